//! Everything in one file, and back. Restoring only adds: it never loses what is on the device.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use reversi_board::{game::GameId, playable::Playable, ringo::Ringo};
use reversi_engine::{Position, internal::Addition};
use serde::{Deserialize, Serialize};

use super::{
    CURRENT_KEY, GAME_PREFIX, PREFIX, PROGRESS_KEY, Saved, Store,
    format::{self, Unreadable},
    game_key,
    people::{DEVICE_KEY, PERSON_PREFIX, POSTMARKS_PREFIX, SESSION_KEY},
};
use crate::people::{Device, LONGEST_NAME, Person, PlayerId};

/// Four times what local storage holds.
pub const LARGEST_BACKUP: usize = 20_000_000;

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(rename = "reversi-backup")]
    version: u32,
    /// Each key of storage, and its text.
    #[serde(default)]
    keys: BTreeMap<String, String>,
}

#[derive(Debug, PartialEq)]
pub enum BadBackup {
    NotOne,
    Newer,
}

/// What a backup held.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    /// Games that are new here, or have gone further.
    pub games: usize,
    /// Games that were here already.
    pub known: usize,
    pub people: usize,
    pub unreadable: usize,
}

/// A signed-in profile's key is not encrypted, so it stays out. So does what only speeds this device up.
fn is_backed_up(key: &str) -> bool {
    key.starts_with(PREFIX) && ![SESSION_KEY, CURRENT_KEY, POSTMARKS_PREFIX].iter().any(|left| key.starts_with(left))
}

/// How far a game has come, and then how much has been added to it.
fn progress<P: Playable>(saved: &Saved<P>) -> impl Ord + use<P> {
    let (main, acts) =
        (saved.game.record.main(), saved.facts.meeting.map(|meeting| meeting.stances.map(|stance| stance.acts)));
    (main.played(), main.ending().is_some(), acts, saved.game.review.is_some())
}

/// Adds one copy's lines and notes to the other, if one is an earlier state of the other.
fn unite<P: Playable>(here: &Saved<P>, theirs: &Saved<P>) -> Option<Saved<P>> {
    let (ahead, behind) = if progress(theirs) > progress(here) { (theirs, here) } else { (here, theirs) };
    let (mut united, earlier) = (ahead.clone(), behind.game.record.main());
    let record = &mut united.game.record;
    let mut fits = record.start() == earlier.start() && record.main().transcript().starts_with(&earlier.transcript());
    fits &= earlier
        .ending()
        .is_none_or(|ending| Some(ending) == record.main().ending() && earlier.played() == record.main().played());
    for addition in earlier.additions() {
        let (note, node) =
            (addition.note.clone(), record.add(Addition { note: Default::default(), ..addition.clone() }));
        match node.map(|node| record.tree().note(node)) {
            Some(known) if known.is_empty() => drop(record.add(addition)),
            known => fits &= known.is_some_and(|known| note.is_empty() || *known == note),
        }
    }
    united.facts.star |= behind.facts.star;
    united.facts.owner = here.facts.owner;
    fits.then_some(united)
}

impl Store {
    /// With what storage has refused.
    pub fn backup(&self) -> String {
        let keys = self.keys(PREFIX).into_iter().filter(|key| is_backed_up(key));
        let keys = keys.filter_map(|key| self.get(&key).map(|text| (key, text))).collect();
        serde_json::to_string(&File { version: 1, keys }).expect("its keys are strings")
    }

    pub fn restore(&self, text: &str) -> Result<Restored, BadBackup> {
        let File { version, keys } = serde_json::from_str(text).map_err(|_| BadBackup::NotOne)?;
        if version > 1 {
            return Err(BadBackup::Newer);
        }
        let (mut restored, first) = (Restored::default(), self.device().first);
        let device = keys.get(DEVICE_KEY).and_then(|text| format::read_value::<Device>(text).ok()).unwrap_or_default();
        // Games without an owner would pass to this device's first player.
        let owner = device.first.filter(|&theirs| first.is_some_and(|first| first != theirs));
        for (key, text) in keys.into_iter().filter(|(key, _)| is_backed_up(key)) {
            let outcome = if let Some(id) = key.strip_prefix(GAME_PREFIX) {
                let id = id.parse().map_err(|_| Unreadable::Damaged);
                let is_new = id.and_then(|id| match self.restore_game::<Position>(id, &text, owner) {
                    Err(Unreadable::OtherKind) => self.restore_game::<Ringo>(id, &text, owner),
                    outcome => outcome,
                });
                is_new.map(|is_new| *if is_new { &mut restored.games } else { &mut restored.known } += 1)
            } else if key.starts_with(PERSON_PREFIX) {
                self.restore_person(&text).map(|is_new| restored.people += usize::from(is_new))
            } else if key == PROGRESS_KEY {
                format::read_progress(&text).map(|theirs| self.change_progress(|progress| progress.merge(theirs)))
            } else {
                if key != DEVICE_KEY && self.get(&key).is_none() {
                    self.set(&key, text);
                }
                Ok(())
            };
            restored.unreadable += usize::from(outcome.is_err());
        }
        if device != Device::default() {
            // Relays are listed, but this device connects only once its player has agreed here.
            self.change_device(|here| {
                (here.first, here.guest) = (here.first.or(device.first), here.guest.or(device.guest));
                if !here.online && here.relays.is_empty() {
                    here.relays = device.relays;
                }
            });
        }
        Ok(restored)
    }

    /// Gives whether it brought anything new. Two games that have gone different ways are both kept, unless they are
    /// between named people, whose ratings must count a game once.
    fn restore_game<P: Playable>(&self, id: GameId, text: &str, owner: Option<PlayerId>) -> Result<bool, Unreadable> {
        let mut theirs = format::read_game::<P>(id, text)?;
        theirs.facts.owner = theirs
            .facts
            .owner
            .or(owner.filter(|_| theirs.facts.meeting.is_none_or(|meeting| meeting.seats == [None; 2])));
        let mut hasher = DefaultHasher::new();
        (id.0, theirs.game.record.main().transcript()).hash(&mut hasher);
        let (mut spare, mut id) = (GameId(hasher.finish()), id);
        loop {
            let here = self.load_game::<P>(id);
            let united = match &here {
                None => Some(theirs.clone()),
                Some(here) => here.as_ref().ok().and_then(|here| unite(here, &theirs)),
            };
            let here = here.and_then(Result::ok).map(|here| format::write_game(&here));
            match united.map(|united| format::write_game(&united)) {
                Some(text) if Some(&text) != here.as_ref() => {
                    self.set(&game_key(id), text);
                    break Ok(true);
                }
                None if theirs.facts.meeting.is_none() => id = spare.take(),
                _ => break Ok(false),
            }
        }
    }

    /// Gives whether the person is new here. A password that has been set here stays.
    fn restore_person(&self, text: &str) -> Result<bool, Unreadable> {
        let theirs: Person = format::read_value(text)?;
        let id = PlayerId::of_key(&theirs.key).filter(|_| theirs.card.is_sound()).ok_or(Unreadable::Damaged)?;
        let here = self.person(id);
        let mut person = here.clone().unwrap_or_else(|| theirs.clone());
        if person.key == theirs.key {
            if !person.is_profile() && theirs.secret.is_some() {
                person.secret = theirs.secret;
            }
            if theirs.card.changed > person.card.changed {
                person.card = theirs.card;
            }
        }
        if person.secret.is_some() {
            let (others, stem) = (self.people(), person.card.name.chars().take(LONGEST_NAME - 3).collect::<String>());
            let mut names =
                [person.card.name].into_iter().chain((2..).map(|number| format!("{} {number}", stem.trim_end())));
            let is_free = |name: &String| !others.iter().any(|(other, known)| *other != id && known.goes_by(name));
            person.card.name = names.find(is_free).unwrap_or_default();
        }
        self.save_person(id, &person);
        Ok(here.is_none())
    }
}

#[cfg(test)]
mod tests;

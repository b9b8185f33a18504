//! Moving what has left the working set into the archive: write, commit, then remove. It can be cut off and run again
//! at any point. Run on what an older release has stored, it is the migration.

use std::collections::BTreeSet;

use super::{
    GAME_PREFIX, REVIEW_PREFIX, Store,
    archive::{Records, Unavailable, Value, Writes, digest, index},
    format::{self, Unreadable},
    game_id, game_key,
    texts::{DELETED, is_archivable},
};
use crate::model::people::Message;
use crate::model::people::PlayerId;

/// How many keys one transaction moves.
const BATCH: usize = 400;

/// What one transaction has made of some texts of the working set.
#[derive(Default)]
struct Outcome {
    /// Each key, and the text that the archive now has.
    moved: Vec<(String, String)>,
    /// Each game that is not made from the version in the archive: its key, its text, and that version's.
    clashes: Vec<[String; 3]>,
}

impl Store {
    fn has_left(&self, key: &str, now: u64) -> bool {
        let stays = |id| self.is_current(id) || self.summary(id).is_none_or(|summary| summary.is_in_play(now));
        match (self.working(key), game_id(key), key.strip_prefix(REVIEW_PREFIX)) {
            (None, ..) => false,
            (Some(text), ..) if text == DELETED => true,
            (_, Some(id), _) => !stays(id),
            (_, _, Some(id)) => id.parse().is_ok_and(|id| self.working(&game_key(id)).is_none() || !stays(id)),
            _ => !key.starts_with(GAME_PREFIX) && self.value::<Message>(key).is_some_and(|message| message.done),
        }
    }

    pub async fn sweep(&self, now: u64) -> Result<(), Unavailable> {
        let refused: Vec<_> = self.0.refused.borrow().keys().cloned().collect();
        refused.iter().filter(|key| self.is_contested(key)).for_each(|key| self.end_contest(key));
        // A clash leaves one version, which the next round moves.
        for _ in 0..2 {
            let keys: Vec<_> = self.working_keys("").into_iter().filter(|key| is_archivable(key)).collect();
            let mut has_clashed = false;
            for keys in keys.chunks(BATCH) {
                has_clashed |= self.move_out(keys, now).await?;
            }
            if !has_clashed {
                break;
            }
        }
        Ok(())
    }

    /// This tab's version found no room, and another tab's has been stored meanwhile. That one stands.
    fn end_contest(&self, key: &str) {
        let Some(own) = self.0.refused.borrow_mut().swap_remove(key) else { return };
        if game_id(key).is_none_or(|id| self.take_version(id, &own.text, None, None).is_err()) {
            self.0.refused.borrow_mut().insert(key.into(), own);
        }
        self.settle(key);
        self.announce(true);
    }

    /// The archive's version stands, and the working set's is taken into it as one from a backup would be.
    fn end_clash(&self, key: &str, text: &str, archived: &str) {
        let Some(id) = game_id(key) else { return };
        self.hold(key);
        self.set_held(key, Some(archived));
        self.0.masked.replace(Some(key.into()));
        let is_taken = self.take_version(id, text, None, None).is_ok();
        // Unless the two have been written in its place.
        if self.0.masked.take().is_some() && is_taken {
            self.take_out(key);
        }
    }

    /// Moves those that have left, and gives whether any of them clashed.
    pub(super) async fn move_out(&self, keys: &[String], now: u64) -> Result<bool, Unavailable> {
        let leaving = keys.iter().filter(|key| self.has_left(key, now));
        let leaving: Vec<_> = leaving.filter_map(|key| Some((key.clone(), self.working(key)?))).collect();
        if leaving.is_empty() {
            return Ok(false);
        }
        let blocks: BTreeSet<_> = leaving.iter().filter_map(|(key, _)| game_id(key)).map(index::block_of).collect();
        let derived = blocks.iter().copied().map(index::key).chain(blocks.first().map(|_| digest::PREFIX.into()));
        let wanted: Vec<_> = leaving.iter().map(|(key, _)| key.clone()).chain(derived).collect();
        let mut outcome = Outcome::default();
        let is_unchanged = |key: &str, text: &String| self.working(key).as_ref() == Some(text);
        let mut decide = |found: Records| {
            outcome = Outcome::of(leaving.iter().filter(|(key, text)| is_unchanged(key, text)), &found);
            outcome.writes(&found, &blocks, &self.local_players())
        };
        self.archive()?.change(&wanted, &mut decide).await.inspect_err(|_| self.lacks_archive())?;

        self.0.career.borrow_mut().outdate(blocks.into_iter());
        // What has changed meanwhile stays for the next sweep.
        for (key, text) in outcome.moved.iter().filter(|(key, text)| is_unchanged(key, text)) {
            self.set_held(key, Some(text));
            self.take_out(key);
        }
        for [key, text, archived] in outcome.clashes.iter().filter(|[key, text, _]| is_unchanged(key, text)) {
            self.end_clash(key, text, archived);
        }
        self.settle("");
        if !outcome.clashes.is_empty() {
            self.announce(true);
        }
        Ok(!outcome.clashes.is_empty())
    }
}

impl Outcome {
    fn of<'a>(leaving: impl Iterator<Item = &'a (String, String)>, found: &Records) -> Self {
        let mut outcome = Self::default();
        for (key, text) in leaving.cloned() {
            match found.get(&key).and_then(Value::text).filter(|&archived| archived != text && text != DELETED) {
                Some(archived) if format::version(archived) == Err(Unreadable::Newer) => {}
                Some(archived)
                    if key.starts_with(GAME_PREFIX) && format::base(&text) != Some(format::stamp(archived)) =>
                {
                    outcome.clashes.push([key, text, archived.into()])
                }
                _ => outcome.moved.push((key, text)),
            }
        }
        outcome
    }

    /// The texts, and the blocks of the index and the digest with their summaries.
    fn writes(&self, found: &Records, blocks: &BTreeSet<u8>, locals: &[PlayerId]) -> Writes {
        let text = |(key, text): &(String, String)| (key.clone(), (text != DELETED).then(|| Value::Text(text.clone())));
        let mut writes: Writes = self.moved.iter().map(text).collect();
        let ids: BTreeSet<_> = writes.iter().filter_map(|(key, _)| game_id(key)).collect();
        let old = index::summaries(writes.iter().filter_map(|(key, _)| found.get_key_value(key)));
        let new = index::summaries(writes.iter().filter_map(|(key, value)| Some((key, value.as_ref()?))));
        let block = |&block: &u8| {
            let summaries = found.get(&index::key(block)).and_then(index::read).map(|mut summaries| {
                summaries.retain(|summary| !ids.contains(&summary.id));
                summaries.extend(new.iter().filter(|summary| index::block_of(summary.id) == block).cloned());
                index::write(&summaries)
            });
            (index::key(block), summaries)
        };
        writes.extend(blocks.iter().map(block));
        if !ids.is_empty() {
            writes
                .extend(digest::write(digest::read_whole(found).and_then(|digest| digest.updated(&old, &new)), locals));
        }
        writes
    }
}

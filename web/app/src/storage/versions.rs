//! Taking in another version of a game: from a backup, or from a tab that did not know the one here.

use reversi_board::{
    by_rules,
    game::{Game, GameId, Origin, Players},
    playable::Playable,
};
use reversi_engine::internal::record::{ROOT, Record};

use crate::{
    model::{
        details::{Details, joined_tags},
        people::PlayerId,
        saved::{Facts, Saved, Summary},
    },
    storage::{
        Store,
        format::{self, Unreadable},
        game_key, review,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    New,
    Known,
    Updated,
    Copied,
}

/// Whether `later` is the same game as `earlier`, or what that may have become.
fn leads_to<P: Playable>(earlier: &Saved<P>, later: &Saved<P>) -> bool {
    let (before, after) = (earlier.game.record.main(), later.game.record.main());
    let has_same_players = match (earlier.facts.meeting, later.facts.meeting) {
        (Some(one), Some(other)) => {
            let keeps_seats = one.seats.iter().zip(other.seats).all(|(seat, later)| seat.is_none() || *seat == later);
            keeps_seats && (one.via, one.terms.rated) == (other.via, other.terms.rated)
        }
        (one, other) => one == other,
    };
    let goes_on = before.start() == after.start() && after.transcript().starts_with(&before.transcript());
    has_same_players && if earlier.game.is_fixed() { before.is_same_game(&after) } else { goes_on }
}

/// Whether a note lies beyond the end of a game, where there is no place for it.
fn has_notes_beyond<P: Playable>(record: &Record<P>, game: &Record<P>) -> bool {
    let end = game.tree().moves_to(game.tree().continuation(ROOT).last().unwrap_or(ROOT));
    let mut noted = record.tree().walk().filter(|&node| !record.tree().note(node).is_empty());
    noted.any(|node| record.tree().moves_to(node).strip_prefix(&end[..]).is_some_and(|rest| !rest.is_empty()))
}

/// A version with the details of another of the same moves, if those have been edited later.
fn edited_as<P: Playable>(version: &Saved<P>, other: &Saved<P>) -> Saved<P> {
    let moves = |saved: &Saved<P>| (*saved.game.record.start(), saved.game.record.main().transcript());
    let mut version = version.clone();
    if other.facts.edited > version.facts.edited && moves(&version) == moves(other) {
        Details::of(&other.game).apply(&mut version.game);
        version.facts.edited = other.facts.edited;
    }
    version
}

/// One game with the lines and notes of both versions, if one is an earlier state of the other. A fixed game that is
/// here keeps its moves, players and result.
fn unite<P: Playable>(here: &Saved<P>, theirs: &Saved<P>) -> Option<Saved<P>> {
    let [here, theirs] = &[edited_as(here, theirs), edited_as(theirs, here)];
    let progress = |Saved { game, facts, .. }: &Saved<P>| {
        let acts = facts.meeting.map(|meeting| meeting.side_states.map(|side_state| side_state.acts));
        (game.record.main().played(), game.record.main_ending().is_some(), acts)
    };
    let is_behind = !here.game.is_fixed() && progress(theirs) > progress(here);
    let (ahead, behind) = if is_behind { (theirs, here) } else { (here, theirs) };
    if !leads_to(behind, ahead) || has_notes_beyond(&behind.game.record, &ahead.game.record) {
        return None;
    }
    let (mut united, blank) = (ahead.clone(), ahead.game.record.plain(0));
    // Where both have marked a square, the later of these stands.
    for version in [theirs, here] {
        united.game.record.take_changes(&blank, &version.game.record);
    }
    if united.game.review.is_none() && united.game.record.is_same_game(&behind.game.record) {
        united.game.review.clone_from(&behind.game.review);
    }
    let hidden = here.facts.hidden.iter().copied().filter(|player| theirs.facts.hidden.contains(player)).collect();
    let star = here.facts.star || theirs.facts.star;
    united.facts = Facts {
        star,
        hidden,
        tags: joined_tags(&here.facts.tags, &theirs.facts.tags),
        meeting: ahead.facts.meeting,
        ..here.facts.clone()
    };
    Some(united)
}

/// The first id to try for a version of a game that has gone another way. It is the same on every device.
fn copy_id<P: Playable>(original: GameId, record: &Record<P>) -> GameId {
    let ending = record.main_ending().map_or("", |ending| ending.word());
    GameId::of(&format!("{original} {} {ending}", record.main().transcript()))
}

/// A version that has gone another way. It is a study, which counts for nobody, if the game here counts or yet may.
fn as_copy<P: Playable>(mut theirs: Saved<P>, is_counted: bool) -> Saved<P> {
    theirs.game.origin = Origin::CopyOf(theirs.game.id);
    if is_counted {
        theirs.game = Game { players: Players::Study, mine: None, ..theirs.game };
        theirs.facts =
            Facts { owner: theirs.facts.owner, star: theirs.facts.star, tags: theirs.facts.tags, ..Facts::default() };
    }
    theirs
}

impl Store {
    /// From the texts of a game and its review. `owner` gets it if it has none.
    pub(super) fn take_version(
        &self,
        id: GameId,
        text: &str,
        review: Option<&str>,
        owner: Option<PlayerId>,
    ) -> Result<Arrival, Unreadable> {
        by_rules!(format::read_rules(text)?, P => Ok(self.take_game(format::read_game::<P>(id, text)?, review, owner)))
    }

    /// The other games that taking a version may read: the one that it is a copy of, and its own copy here.
    pub(super) fn related(&self, id: GameId, text: &str) -> [Option<GameId>; 2] {
        let Ok(Summary { rules, original, .. }) = format::read_summary(id, text) else { return [None; 2] };
        let copy = || by_rules!(rules, P => Some(copy_id(id, &format::read_game::<P>(id, text).ok()?.game.record)));
        [original, self.get(&game_key(id)).filter(|here| here != text).and_then(|_| copy())]
    }

    fn take_game<P: Playable>(&self, mut theirs: Saved<P>, review: Option<&str>, owner: Option<PlayerId>) -> Arrival {
        review::attach(&mut theirs.game, review);
        let has_seats = theirs.facts.meeting.is_some_and(|meeting| meeting.seats != [None; 2]);
        theirs.facts.owner = theirs.facts.owner.or(owner.filter(|_| !has_seats));
        if let Some(arrival) = self.take_back_copy(&theirs).or_else(|| self.put_united(&theirs)) {
            return arrival;
        }
        let (id, record) = (theirs.game.id, &theirs.game.record);
        if record.tree().size() == 0 && !record.tree().is_annotated() {
            return Arrival::Known;
        }
        let are_both_over = record.main_ending().is_some() && self.summary(id).is_some_and(|here| here.state.is_over());
        let (mut ids, is_counted) = (copy_id(id, record), theirs.facts.meeting.is_some() || are_both_over);
        let mut copy = as_copy(theirs, is_counted);
        loop {
            copy.game.id = ids.take();
            match self.put_united(&copy) {
                Some(Arrival::New) => break Arrival::Copied,
                Some(arrival) => break arrival,
                None => {}
            }
        }
    }

    /// The copy that another device has made of the version here is no second game.
    fn take_back_copy<P: Playable>(&self, theirs: &Saved<P>) -> Option<Arrival> {
        let Game { id, origin: Origin::CopyOf(original), ref record, .. } = theirs.game else { return None };
        let here = self.saved::<P>(original).filter(|here| here.game.record.is_same_game(record))?;
        (id == copy_id(original, record) && !self.is_taken(id)).then_some(())?;
        self.put_united(&Saved { game: Game { record: record.clone(), ..here.game }, ..here })
    }

    /// `None` if something else has its id.
    fn put_united<P: Playable>(&self, theirs: &Saved<P>) -> Option<Arrival> {
        let Some(here) = self.load_game::<P>(theirs.game.id) else {
            self.put_game(theirs);
            return Some(Arrival::New);
        };
        let here = here.ok()?;
        let united = unite(&here, theirs)?;
        if united == here {
            return Some(Arrival::Known);
        }
        self.put_game(&united);
        Some(Arrival::Updated)
    }
}

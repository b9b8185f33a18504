//! The links by which a game goes back and forth. Each holds the whole game, since it may be opened with empty storage.

use reversi_board::{text, words::Text};
use reversi_engine::{Color, internal::record::Ending};

use super::{
    Act, Duel, LastWord, Meeting, Round, SIDES, Terms, Via,
    invitation::{Parameters, write_rules},
    replay::move_length,
};
use crate::model::people::clean_name;

/// The game in a link, with `mine` as the side that it was sent to.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply(pub Duel);

/// How a link stands to the saved game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// It is the first of its game here, or adds the opponent's moves, or nothing.
    Fits,
    /// It also adds moves of the player's own, which were made in another browser if at all. The player must decide.
    AddsOwnMoves,
    /// The saved game has gone further.
    Stale,
    /// The player sent it.
    Own,
    /// It was on its way while one of the two resigned, and the other had not heard.
    Crossed,
    /// It differs from the saved game at this move, or goes on after its end. With 0, in its rules or score.
    Rewrites(usize),
}

impl Reply {
    /// The parameters of the link for a side. It also has the end of the game `before`, until that side has moved.
    pub fn write(duel: &Duel, to: Color, before: Option<&Duel>) -> String {
        let mut link = form_urlencoded::Serializer::new(String::new());
        link.append_pair("moves", duel.moves());
        write_rules(&mut link, duel.rules);
        for (side, name) in SIDES.into_iter().zip(&duel.names).filter(|(_, name)| !name.is_empty()) {
            link.append_pair(&side.to_string(), name);
        }
        if let Some(Round { number, of, before: [black, white] }) = duel.meeting.terms.round {
            link.append_pair("round", &format!("{number}-{of}-{black}-{white}"));
        }
        link.extend_pairs(resignation(duel, !to).map(|word| ("end", word)));
        let leads_here = |before: &&Duel| before.sequel().is_some_and(|sequel| sequel.is_same_deal(duel));
        if let Some(before) = before.filter(leads_here).filter(|_| !duel.has_moved(to)) {
            link.append_pair("before", before.moves());
            link.extend_pairs(resignation(before, to).map(|word| ("before-end", word)));
        }
        link.append_pair("to", &to.to_string()).append_pair("id", &duel.id.to_string()).finish()
    }

    pub fn read(parameters: &str) -> Result<Self, Text> {
        let link = Parameters(parameters);
        let rules = link.rules()?;
        let read = || {
            let round = link.get("round").map_or(Some(None), |text| read_round(&text).map(Some))?;
            let meeting = Meeting::new(Via::Link, [None; 2], Terms { round, ..Terms::default() });
            let names = SIDES.map(|side| clean_name(&link.get(&side.to_string()).unwrap_or_default()));
            let duel = Duel { mine: Some(link.side()?), ..Duel::new(link.id()?, rules, names, meeting) };
            played(&duel, &link.get("moves")?, link.get("end"))
        };
        read().map(Self).ok_or_else(|| text!("reply-damaged"))
    }

    /// What a link says of the game before its own, which is `saved`.
    pub fn read_before(parameters: &str, saved: &Duel) -> Option<Self> {
        let link = Parameters(parameters);
        let meeting = Meeting::new(Via::Link, [None; 2], saved.meeting.terms);
        let duel = Duel { mine: Some(!link.side()?), ..Duel::new(saved.id, saved.rules, saved.names.clone(), meeting) };
        played(&duel, &link.get("before")?, link.get("before-end")).map(Self)
    }

    /// The game to keep, given the saved one, and what there is to say about the link.
    pub fn arrive(&self, saved: Option<Duel>) -> (Duel, Arrival) {
        let (Self(link), Some(saved)) = (self, saved) else { return (self.0.clone(), Arrival::Fits) };
        if let Some(duel) = self.crossed(&saved) {
            return (duel, Arrival::Crossed);
        }
        let shared = link.moves().bytes().zip(saved.moves().bytes()).take_while(|(new, old)| new == old).count();
        let shared = shared / move_length(saved.rules);
        let has_own =
            |duel: &Duel, own: bool| duel.replay.movers[shared..].iter().any(|&side| (Some(side) == saved.mine) == own);
        let arrival = match (shared < link.played(), shared < saved.played()) {
            _ if !link.is_same_deal(&saved) => Arrival::Rewrites(0),
            (false, _) if link.mine != saved.mine => Arrival::Own,
            (true, true) => Arrival::Rewrites(shared + 1),
            (true, false) if saved.ending().is_some() => Arrival::Rewrites(shared + 1),
            (false, true) if link.ending().is_some() && saved.ending().is_some() => Arrival::Rewrites(shared + 1),
            (false, true) if has_own(&saved, false) => Arrival::Stale,
            (true, false) if has_own(link, true) || link.mine != saved.mine => Arrival::AddsOwnMoves,
            _ => Arrival::Fits,
        };
        let is_news = shared < link.played() || (link.ending().is_some() && saved.ending().is_none());
        (if is_news && arrival == Arrival::Fits { self.instead_of(&saved) } else { saved }, arrival)
    }

    /// The game, if both have ended it or one has resigned while the other moved. Both devices come to the same one: a
    /// game that is played out stands, and otherwise it ends where the first resigned, in a draw if both did.
    fn crossed(&self, saved: &Duel) -> Option<Duel> {
        let (Self(link), mine) =
            (self, saved.mine.filter(|_| self.0.mine == saved.mine && self.0.is_same_deal(saved))?);
        let (has_resigned, they_have) = (resignation(saved, mine).is_some(), resignation(link, !mine).is_some());
        let only_adds = |earlier: &Duel, later: &Duel, side| {
            later.moves().starts_with(earlier.moves())
                && later.replay.movers[earlier.played()..].iter().all(|&mover| mover == side)
        };
        let (adds_theirs, lacks_own) = (only_adds(saved, link, !mine), only_adds(link, saved, mine));
        let is_played_out = |duel: &Duel| duel.ending() == Some(Ending::PlayedOut);
        match (has_resigned, they_have) {
            (true, true) if adds_theirs || lacks_own => {
                let mut drawn = if adds_theirs { saved.clone() } else { saved.with_moves(link.moves())? };
                drawn.meeting.side_states[!mine as usize].last = Some(LastWord::Resigned);
                Some(drawn)
            }
            (true, false) if adds_theirs && is_played_out(link) => Some(self.instead_of(saved)),
            (true, false) if adds_theirs && link.played() > saved.played() => Some(saved.clone()),
            (false, true) if lacks_own && is_played_out(saved) => Some(saved.clone()),
            _ => None,
        }
    }

    /// A live game with what the link adds of the opponent's, for when no relay can be reached.
    pub fn continues(&self, live: &Duel) -> (Duel, Arrival) {
        let (Self(link), sender) = (self, !self.0.mine.unwrap_or(Color::Black));
        let shared = link.moves().bytes().zip(live.moves().bytes()).take_while(|(new, old)| new == old).count();
        let shared = shared / move_length(live.rules);
        let (added, resigns) = (&link.replay.movers[shared.min(link.played())..], resignation(link, sender).is_some());
        let may_act = live.meeting.is_on() && live.meeting.side_state(sender).last.is_none();
        if link.rules != live.rules {
            return (live.clone(), Arrival::Rewrites(0));
        } else if !added.is_empty() && (shared < live.played() || added.contains(&!sender) || !may_act) {
            return (live.clone(), Arrival::Rewrites(shared + 1));
        }
        let mut duel = live.with_moves(link.moves()).filter(|_| !added.is_empty()).unwrap_or_else(|| live.clone());
        let (theirs, resigns) = (&mut duel.meeting.side_states[sender as usize], resigns && may_act);
        if resigns || !added.is_empty() {
            (theirs.acts, theirs.proof) = (theirs.acts + added.len() as u32 + u32::from(resigns), 0);
            theirs.last = resigns.then_some(LastWord::Resigned);
            duel.meeting.side_states[!sender as usize].seen = theirs.acts;
        }
        (duel, Arrival::Fits)
    }

    /// The link's game in place of a saved one. The player keeps their name.
    pub fn instead_of(&self, saved: &Duel) -> Duel {
        let mut duel = self.0.clone();
        for (side, name) in SIDES.into_iter().zip(&saved.names) {
            if duel.names[side as usize].is_empty() || (duel.mine == Some(side) && !name.is_empty()) {
                duel.names[side as usize].clone_from(name);
            }
        }
        duel
    }
}

/// The word for a side's resignation, if it has resigned.
fn resignation(duel: &Duel, side: Color) -> Option<&'static str> {
    let has_resigned = duel.meeting.side_state(side).last == Some(LastWord::Resigned);
    (has_resigned && duel.ending() != Some(Ending::PlayedOut)).then(|| Ending::Resigned(side).word())
}

/// A game that has not begun, with a link's moves and end. Nobody can resign for the other.
fn played(duel: &Duel, moves: &str, end: Option<String>) -> Option<Duel> {
    let (duel, sender) = (duel.with_moves(&moves.to_lowercase())?, !duel.mine?);
    match end {
        None => Some(duel),
        Some(end) if end == Ending::Resigned(sender).word() => duel.after(sender, &Act::Say(LastWord::Resigned)),
        Some(_) => None,
    }
}

fn read_round(text: &str) -> Option<Round> {
    let numbers: Vec<u8> = text.split('-').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [number, of, black, white] = numbers[..] else { return None };
    Some(Round { number, of, before: [black, white] }).filter(|round| round.is_sound())
}

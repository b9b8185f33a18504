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
    /// It differs from the saved game at this move, or goes on after its end. With 0, in its rules or score.
    Rewrites(usize),
}

impl Reply {
    /// The parameters of the link for a side.
    pub fn write(duel: &Duel, to: Color) -> String {
        let mut link = form_urlencoded::Serializer::new(String::new());
        link.append_pair("moves", duel.moves());
        write_rules(&mut link, duel.rules);
        for (side, name) in SIDES.into_iter().zip(&duel.names).filter(|(_, name)| !name.is_empty()) {
            link.append_pair(&side.to_string(), name);
        }
        if let Some(Round { number, of, before: [black, white] }) = duel.meeting.terms.round {
            link.append_pair("round", &format!("{number}-{of}-{black}-{white}"));
        }
        if let Some(ending @ Ending::Resigned(_)) = duel.ending() {
            link.append_pair("end", ending.word());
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
            let to = link.side()?;
            let duel = Duel::new(link.id()?, rules, names, meeting).with_moves(&link.get("moves")?.to_lowercase())?;
            let duel = Duel { mine: Some(to), ..duel };
            match link.get("end") {
                None => Some(duel),
                // Nobody can resign for the other.
                Some(end) if end == Ending::Resigned(!to).word() => duel.after(!to, &Act::Say(LastWord::Resigned)),
                Some(_) => None,
            }
        };
        read().map(Self).ok_or_else(|| text!("reply-damaged"))
    }

    /// The game to keep, given the saved one, and what there is to say about the link.
    pub fn arrive(&self, saved: Option<Duel>) -> (Duel, Arrival) {
        let (Self(link), Some(saved)) = (self, saved) else { return (self.0.clone(), Arrival::Fits) };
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

fn read_round(text: &str) -> Option<Round> {
    let numbers: Vec<u8> = text.split('-').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [number, of, black, white] = numbers[..] else { return None };
    Some(Round { number, of, before: [black, white] }).filter(|round| round.is_sound())
}

//! The clocks of live games. Each device counts its own player's time, on any screen, while both are connected.

use indexmap::IndexMap;
use reversi_board::game::GameId;
use reversi_engine::Color;

use super::presence::Presence;
use crate::model::meeting::{Act, Duel, LastWord};

/// The player's time is stored in steps of this.
const STEP: u32 = 1000;

/// A turn for which a clock is running.
#[derive(Clone, Copy)]
struct Run {
    side: Color,
    played: usize,
    /// The time that was stored as left when it was last looked at.
    stored: u32,
    /// When it will be at zero.
    ends: u64,
}

#[derive(Default)]
pub struct Clocks {
    running: IndexMap<GameId, Run>,
    /// Since when the player's time has been up.
    out: IndexMap<GameId, u64>,
}

impl Clocks {
    /// Drops the clocks of games that are no longer played.
    pub fn keep(&mut self, is_played: impl Fn(GameId) -> bool) {
        self.running.retain(|&game, _| is_played(game));
        self.out.retain(|&game, _| is_played(game));
    }

    /// Runs a game's clock, and gives what the player, who has this `side`, has done by letting it. Nothing is charged
    /// for the time after the opponent was due to be heard, however late this is called. Time that is up loses the game
    /// only once the opponent has been heard after it, which shows that it was no lost connection.
    pub fn run(&mut self, duel: &Duel, side: Color, presence: &Presence, is_connected: bool, now: u64) -> Option<Act> {
        let (turn, other) = (duel.turn()?, duel.meeting.seat(!side)?);
        let stored = duel.meeting.time_left(turn)?;
        let before = self.running.swap_remove(&duel.id).filter(|run| (run.side, run.played) == (turn, duel.played()));
        let afresh = now + u64::from(stored);
        // The player's own time may also be counted by another tab.
        let ends = before
            .map_or(afresh, |run| if turn == side || run.stored == stored { run.ends.min(afresh) } else { afresh });
        let goes_on = is_connected && presence.has(other, now);
        self.running.extend(goes_on.then_some((duel.id, Run { side: turn, played: duel.played(), stored, ends })));
        if turn != side || stored > 0 {
            self.out.swap_remove(&duel.id);
        } else if presence.heard(other) >= Some(*self.out.entry(duel.id).or_insert(now)) {
            return Some(Act::Say(LastWord::OutOfTime));
        }
        let left = ends.saturating_sub(now.min(presence.until(other)?)).min(stored.into()) as u32;
        let is_due = left < stored && (left == 0 || stored - left >= STEP || !goes_on);
        (turn == side && is_due).then(|| spending(duel, left))
    }

    /// What stores the player's time to the millisecond, as before a move.
    pub fn punch(&self, duel: &Duel, side: Color, now: u64) -> Option<Act> {
        let run = self.running.get(&duel.id).filter(|run| run.side == side)?;
        Some(spending(duel, run.ends.saturating_sub(now) as u32))
    }

    pub fn out_since(&self, game: GameId) -> Option<u64> {
        self.out.get(&game).copied()
    }

    pub fn running(&self) -> IndexMap<GameId, (Color, u64)> {
        self.running.iter().map(|(&game, run)| (game, (run.side, run.ends))).collect()
    }
}

fn spending(duel: &Duel, left: u32) -> Act {
    Act::Spend((u32::from(duel.meeting.terms.minutes) * 60_000).saturating_sub(left))
}

//! When the clock of the game on the main screen runs, and for whom. No browser is needed here.

use reversi_board::{
    game::Game,
    playable::Playable,
    table::{Input, Table},
};
use reversi_engine::{
    Color,
    internal::{record::Ending, rules::SIDES},
};

/// Ringo has no fixed length, so the computer always reckons with so many more moves.
const RINGO_MOVES: u32 = 25;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timing {
    /// Up to when time has been counted, in milliseconds since 1970.
    counted_until: Option<u64>,
    pub is_hidden: bool,
    /// What the computer has been charged for the move in hand.
    charged: u32,
}

/// How many moves each side has made on the clock. It starts after a person's first move, and until then this is `None`.
pub fn timed_moves<P: Playable>(game: &Game<P>) -> Option<[i32; 2]> {
    game.clock?;
    let mut sides = game.record.steps().skip(game.record.dealt()).map(|step| step.side);
    sides.find(|&side| game.players.level_of(side).is_none())?;
    let mut counts = [0; 2];
    sides.for_each(|side| counts[side as usize] += 1);
    Some(counts)
}

impl Timing {
    /// The side whose time is running.
    pub fn running<P: Playable>(&self, table: &Table<P>) -> Option<Color> {
        let is_away = self.is_hidden && table.game.players.you().is_some();
        let is_paused = is_away || table.is_held || table.engine_failed;
        timed_moves(&table.game).filter(|_| table.game.is_under_way() && !is_paused)?;
        table.game.record.latest().turn()
    }

    /// The computer pays no more than its allowance, so a slow device or download does not lose it the game.
    pub fn count<P: Playable>(&mut self, table: &mut Table<P>, now: u64) {
        let since = self.counted_until.replace(now);
        let (Some(side), Some(since), Some(clock)) = (self.running(table), since, &mut table.game.clock) else {
            return;
        };
        let mut spent = u32::try_from(now.saturating_sub(since)).unwrap_or(u32::MAX);
        if table.game.players.level_of(side).is_some() {
            spent = spent.min(table.allowance - self.charged);
            self.charged += spent;
        }
        clock.spend(side, spent);
        if clock.left(side) == 0 {
            table.apply(Input::Declare(Ending::OutOfTime(side)));
        }
    }

    /// `before` are the [`timed_moves`] whose increments the clock has, if the game has been played on or taken back.
    pub fn begin_turn<P: Playable>(&mut self, table: &mut Table<P>, before: Option<[i32; 2]>) {
        let now = timed_moves(&table.game).unwrap_or_default();
        if let Some((clock, before)) = table.game.clock.as_mut().zip(before) {
            SIDES.into_iter().for_each(|side| clock.add_increments(side, now[side as usize] - before[side as usize]));
        }
        let record = &table.game.record;
        let moves = P::on_squares(record).map_or(RINGO_MOVES, |record| record.latest().moves_left().div_ceil(2));
        let allowance = table.game.clock.zip(record.latest().turn()).map(|(clock, side)| clock.allowance(side, moves));
        (table.allowance, self.charged) = (allowance.unwrap_or(u32::MAX), 0);
    }
}

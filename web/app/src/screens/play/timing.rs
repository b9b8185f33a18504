//! When the clock of the game on the main screen runs, and for whom. No browser is needed here.

use reversi_board::{
    playable::Playable,
    table::{Input, Table},
};
use reversi_engine::{Color, internal::record::Ending};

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

impl Timing {
    /// The side whose time is running. It starts with a person's first move.
    pub fn running<P: Playable>(&self, table: &Table<P>) -> Option<Color> {
        let is_away = self.is_hidden && table.game.players.you().is_some();
        let is_paused = is_away || table.is_held || table.engine_failed;
        table.game.clock.filter(|_| table.game.is_under_way() && !is_paused)?;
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

    pub fn begin_turn<P: Playable>(&mut self, table: &mut Table<P>) {
        let record = &table.game.record;
        let moves = P::on_squares(record).map_or(RINGO_MOVES, |record| record.latest().moves_left().div_ceil(2));
        let allowance = table.game.clock.zip(record.latest().turn()).map(|(clock, side)| clock.allowance(side, moves));
        (table.allowance, self.charged) = (allowance.unwrap_or(u32::MAX), 0);
    }
}

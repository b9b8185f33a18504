//! What the discs in hand allow.

use super::Position;

impl Position {
    /// How many more discs the mover and the other side could place: those in hand, but no more than fit the board.
    pub(crate) fn playable_discs(&self) -> [u32; 2] {
        let empties = self.board.empties();
        [self.mover, !self.mover].map(|side| self.discs_left(side).map_or(empties, |left| empties.min(left as u32)))
    }

    /// The most moves that the game can still last.
    pub fn moves_left(&self) -> u32 {
        self.board.empties().min(self.playable_discs().into_iter().sum())
    }
}

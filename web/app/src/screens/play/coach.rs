//! What the game knows of its coach: what the coach has been asked, and what it has drawn. The rest is in the whole app.

use reversi_board::board::{Scene, Tint};
use reversi_engine::{Bitboard, Color, Position, Square, internal::record::NodeId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Matter {
    /// The move that has just been made in this position. The game waits until it has been dealt with.
    Move(Position, Square),
    /// A hint has been asked for so many times in this position.
    Hint(Position, u8),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    pub tints: Vec<(Tint, Bitboard)>,
    pub sequel: Vec<(Color, Square)>,
    /// The move to point out.
    pub best: Option<Square>,
}

/// What the coach makes of a matter.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// It has something to say, and shows this.
    Shows(Sketch),
    Done,
    /// It is done, and the move may deserve praise.
    Admires,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coach {
    pub matter: Option<Matter>,
    sketch: Sketch,
    /// The node of the last move that it has admired.
    pub admired: Option<NodeId>,
}

impl Coach {
    pub fn ask(&mut self, matter: Option<Matter>) {
        (self.matter, self.sketch) = (matter, Sketch::default());
    }

    /// Whether the computer should wait with its reply.
    pub fn holds_the_game(&self) -> bool {
        matches!(self.matter, Some(Matter::Move(..)))
    }

    pub fn hint(&mut self, position: Position) {
        let asked = if let Some(Matter::Hint(_, asked)) = self.matter { asked } else { 0 };
        self.matter = Some(Matter::Hint(position, 3.min(asked + 1)));
    }

    /// A verdict counts only if its matter is still the one at hand. `shown` is the node on the board.
    pub fn hear(&mut self, matter: Matter, verdict: Verdict, shown: NodeId) {
        match verdict {
            _ if self.matter != Some(matter) => {}
            Verdict::Shows(sketch) => self.sketch = sketch,
            Verdict::Done => self.ask(None),
            Verdict::Admires => *self = Self { admired: Some(shown), ..Self::default() },
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        scene.tints.extend_from_slice(&self.sketch.tints);
        scene.sequel.clone_from(&self.sketch.sequel);
        scene.choices.iter_mut().for_each(|choice| choice.best |= Some(choice.square) == self.sketch.best);
    }
}

//! Builds a game from the moves of any format, and keeps the first that cannot be played.

use super::{BadMove, MoveFault, ParseError};
use crate::{
    Game,
    record::{MOST_MOVES, NodeId, Note, ROOT, Record, Tree},
    rules::{CENTRE, Color, Position, Rules, Square},
};

/// How deep variations may be nested. Some programs open one for every move and pass.
pub const DEEPEST: usize = 200;

/// The start that a game with this first move has, unless it says otherwise.
pub fn start_for(first: Square) -> Position {
    let classic = Position::start_of(crate::RuleSet::Classic).filter(|_| CENTRE & first.bit() != 0);
    classic.or(Some(Position::mirrored_start()).filter(|start| start.legal_moves().contains(first))).unwrap_or_default()
}

/// A bad move ends its own line only. The other variations are still read.
pub struct Reader<P: Rules = Position> {
    tree: Tree<P>,
    /// Whether the first move is yet to tell the usual start from the mirrored and the classic one.
    start_is_open: bool,
    /// `None` in a line that has had a bad move.
    at: Option<NodeId>,
    /// Where to go on after each open variation.
    returns: Vec<Option<NodeId>>,
    /// Something that is a fault only if a move follows it.
    obstacle: Option<(String, MoveFault)>,
    fault: Option<(NodeId, String, MoveFault)>,
}

impl Reader {
    pub fn new(start: Option<Position>) -> Self {
        Self { start_is_open: start.is_none(), ..Self::at(start.unwrap_or_default()) }
    }

    pub fn start_is_open(&self) -> bool {
        self.start_is_open
    }

    /// `side` is the one that the text says has moved.
    pub fn play(&mut self, square: Square, side: Option<Color>) -> Result<(), ParseError> {
        if !self.is_stuck() && !self.has_obstacle() && std::mem::take(&mut self.start_is_open) {
            let note = self.tree.note(ROOT).clone();
            self.tree = Tree::new(start_for(square));
            *self.tree.note_mut(ROOT) = note;
        }
        self.grow(square, side)
    }

    pub fn finish(self) -> Result<Record<Position>, ParseError> {
        self.finish_or(|number, text, fault, record| BadMove { number, text, fault, before: Game::of(record) }.into())
    }
}

impl<P: Rules> Reader<P> {
    pub fn at(start: P) -> Self {
        let tree = Tree::new(start);
        Self { tree, start_is_open: false, at: Some(ROOT), returns: Vec::new(), obstacle: None, fault: None }
    }

    pub fn has_begun(&self) -> bool {
        self.tree.size() > 0
    }

    /// Whether the last thing read was a move, and the game is not over.
    pub fn awaits_move(&self) -> bool {
        self.has_begun() && !self.has_obstacle() && self.turn().is_some()
    }

    /// The side to move, unless the line is over or has had a bad move.
    pub fn turn(&self) -> Option<Color> {
        self.tree.position(self.at?).turn()
    }

    pub fn has_obstacle(&self) -> bool {
        self.obstacle.is_some()
    }

    /// Whether nothing that follows can be played any more.
    pub fn is_stuck(&self) -> bool {
        self.at.is_none()
    }

    /// Whether the last move left the opponent without one.
    pub fn pass_is_due(&self) -> bool {
        let turn = |node| self.tree.position(node).turn();
        self.at.is_some_and(|at| self.tree.origin(at).is_some_and(|(before, _)| turn(before) == turn(at)))
    }

    /// Plays a move from a start that is settled.
    pub fn grow(&mut self, mv: P::Move, side: Option<Color>) -> Result<(), ParseError>
    where
        MoveFault: From<P::Illegal>,
    {
        if let Some((text, fault)) = self.obstacle.take() {
            self.refuse(&text, fault);
        }
        let Some(at) = self.at else { return Ok(()) };
        let grown = match self.tree.position(at).turn() {
            Some(turn) if side == Some(!turn) => Err(MoveFault::WrongSide),
            _ => self.tree.grow(at, mv).map_err(MoveFault::from),
        };
        match grown {
            Ok(node) => self.at = Some(node),
            Err(fault) => self.refuse(&mv.to_string(), fault),
        }
        if self.tree.size() > MOST_MOVES { Err(ParseError::TooManyMoves) } else { Ok(()) }
    }

    pub fn pass(&mut self, text: &str) {
        if self.at != Some(ROOT) && !self.pass_is_due() {
            self.doubt(text, MoveFault::NeedlessPass);
        }
    }

    /// Notes something that is harmless after the last move, and a fault between two.
    pub fn doubt(&mut self, text: &str, fault: MoveFault) {
        self.obstacle.get_or_insert_with(|| (shortened(text), fault));
    }

    /// Ends this line at a bad move.
    pub fn refuse(&mut self, text: &str, fault: MoveFault) {
        if let Some(at) = self.at.take() {
            self.fault.get_or_insert_with(|| (at, shortened(text), fault));
        }
    }

    /// Begins a variation here, or, if it `replaces` the last move, before that.
    pub fn open(&mut self, replaces: bool) -> Result<(), ParseError> {
        self.returns.push(self.at);
        self.obstacle = None;
        if replaces {
            self.at = self.at.map(|at| self.tree.origin(at).map_or(at, |(before, _)| before));
        }
        if self.returns.len() > DEEPEST { Err(ParseError::TooDeep) } else { Ok(()) }
    }

    pub fn close(&mut self) {
        if let Some(at) = self.returns.pop() {
            (self.at, self.obstacle) = (at, None);
        }
    }

    /// Whether a variation has been opened and not closed.
    pub fn is_in_variation(&self) -> bool {
        !self.returns.is_empty()
    }

    /// The note on the position reached.
    pub fn note(&mut self) -> Option<&mut Note> {
        Some(self.tree.note_mut(self.at?))
    }

    /// `error` gets the number, text and fault of the bad move, and what there is of the game.
    pub fn finish_or(
        self,
        error: impl FnOnce(usize, String, MoveFault, Record<P>) -> ParseError,
    ) -> Result<Record<P>, ParseError> {
        let bad = self.fault.map(|(at, text, fault)| (self.tree.path(at).len() + 1, text, fault));
        let record = Record::from(self.tree);
        match bad {
            Some((number, text, fault)) => Err(error(number, text, fault, record)),
            None => Ok(record),
        }
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(12).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

//! The record of a game, from which everything shown about it derives.

mod rules;
#[cfg(test)]
mod tests;
mod tree;

pub use rules::{RuleSet, Rules, UnknownRules};
use tree::{NodeId, ROOT, Tree};

use crate::rules::Color;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Neither side can move.
    PlayedOut,
    /// This side gave up.
    Resigned(Color),
    /// The players agreed to a draw.
    Agreed,
}

/// One move of the game, with the positions around it.
pub struct Step<'a, P: Rules> {
    /// The move.
    pub mv: P::Move,
    /// Who played it.
    pub side: Color,
    /// The position in which it was played.
    pub before: &'a P,
    /// The position it led to.
    pub after: &'a P,
}

impl<P: Rules> Step<'_, P> {
    /// Whether the opponent had to pass after this move.
    pub fn forces_pass(&self) -> bool {
        self.after.turn() == Some(self.side)
    }
}

/// A tree of moves, how far along its main line the game has come, and a cursor on the move being looked at.
///
/// Moving the cursor changes nothing about the game. Taking moves back does, and leaves them in the tree to be
/// redone. Places on the main line are counted in moves from the start, passes left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<P: Rules> {
    tree: Tree<P>,
    played: usize,
    cursor: usize,
    /// An ending that the position does not show.
    declared: Option<Ending>,
}

impl<P: Rules> Record<P> {
    /// A game without moves.
    pub fn new(start: P) -> Self {
        Self { tree: Tree::new(start), played: 0, cursor: 0, declared: None }
    }

    fn node(&self, moves: usize) -> NodeId {
        self.tree.main_line().take(moves).last().map_or(ROOT, |(_, node)| node)
    }

    /// The position after so many moves of the main line, or at its end.
    pub fn position_at(&self, moves: usize) -> &P {
        self.tree.position(self.node(moves))
    }

    /// The position before the first move.
    pub fn start(&self) -> &P {
        self.position_at(0)
    }

    /// The position at the cursor.
    pub fn shown(&self) -> &P {
        self.position_at(self.cursor)
    }

    /// The position that the game has reached.
    pub fn latest(&self) -> &P {
        self.position_at(self.played)
    }

    /// How many moves lead to the position shown.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// How many moves have been played and not taken back.
    pub fn played(&self) -> usize {
        self.played
    }

    /// The length of the main line, with the moves that were taken back.
    pub fn known(&self) -> usize {
        self.tree.main_line().count()
    }

    /// The moves played.
    pub fn steps(&self) -> impl Iterator<Item = Step<'_, P>> {
        self.tree.main_line().take(self.played).scan(self.start(), |position, (mv, node)| {
            let after = self.tree.position(node);
            let before = std::mem::replace(position, after);
            Some(Step { mv, side: before.turn()?, before, after })
        })
    }

    /// The move that led to the position shown.
    pub fn shown_step(&self) -> Option<Step<'_, P>> {
        self.steps().take(self.cursor).last()
    }

    /// The moves played, written without spaces.
    pub fn transcript(&self) -> String {
        self.steps().map(|step| step.mv.to_string()).collect()
    }

    /// Every line of the tree, the main line first. Playing each from the start, in reverse order, rebuilds the tree.
    pub fn lines(&self) -> Vec<Vec<P::Move>> {
        self.tree.lines()
    }

    /// Plays a move at the cursor, and the game goes on from there. An illegal move changes nothing.
    pub fn play(&mut self, mv: P::Move) -> Result<(), P::Illegal> {
        self.tree.play(self.node(self.cursor), mv)?;
        self.resume_at(self.cursor + 1);
        Ok(())
    }

    /// Shows the position after so many moves, or the latest.
    pub fn look_at(&mut self, moves: usize) {
        self.cursor = moves.min(self.played);
    }

    /// Takes moves back, or redoes them, until so many are played. A resignation or an agreed draw is taken back too.
    pub fn resume_at(&mut self, moves: usize) {
        self.played = moves.min(self.known());
        (self.cursor, self.declared) = (self.played, None);
    }

    /// Ends a game that is not over yet.
    pub fn declare(&mut self, ending: Ending) {
        if self.ending().is_none() && ending != Ending::PlayedOut {
            (self.cursor, self.declared) = (self.played, Some(ending));
        }
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.declared.or(self.latest().turn().is_none().then_some(Ending::PlayedOut))
    }

    /// Who won. `None` for a draw, and while the game goes on.
    pub fn winner(&self) -> Option<Color> {
        match self.ending()? {
            Ending::PlayedOut => self.latest().winner(),
            Ending::Resigned(loser) => Some(!loser),
            Ending::Agreed => None,
        }
    }
}

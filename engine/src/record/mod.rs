//! The record of a game, from which everything shown about it derives.

mod header;
mod note;
mod study;
#[cfg(test)]
mod tests;
mod tree;
mod turned;

pub use header::{Header, LONGEST_TAG, MOST_EXTRAS, Tag};
pub use note::{LONGEST_LABEL, Mark, Marks, Note};
pub use study::{Addition, MOST_MOVES};
pub use tree::{NodeId, ROOT, Tree};

use crate::rules::{Color, Rules};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Neither side can move.
    PlayedOut,
    /// This side gave up.
    Resigned(Color),
    /// This side left a live game.
    Left(Color),
    /// This side's clock ran out.
    OutOfTime(Color),
    /// This side forfeited the game in another way, such as by not turning up.
    Forfeited(Color),
    /// The players agreed to a draw.
    Agreed,
    /// This side lost an imported game, whose file gives only a score. If it is played out, it lost by komi.
    Lost(Color),
}

impl Ending {
    const WORDS: [(Self, &str); 11] = [
        (Self::Resigned(Color::Black), "black-resigned"),
        (Self::Resigned(Color::White), "white-resigned"),
        (Self::Left(Color::Black), "black-left"),
        (Self::Left(Color::White), "white-left"),
        (Self::OutOfTime(Color::Black), "black-out-of-time"),
        (Self::OutOfTime(Color::White), "white-out-of-time"),
        (Self::Forfeited(Color::Black), "black-forfeited"),
        (Self::Forfeited(Color::White), "white-forfeited"),
        (Self::Agreed, "agreed"),
        (Self::Lost(Color::Black), "black-lost"),
        (Self::Lost(Color::White), "white-lost"),
    ];

    /// Its name in storage and links. A game that was played out needs none.
    pub fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(ending, _)| *ending == self).map_or("", |(_, word)| word)
    }

    /// The side that has lost, whatever the board shows.
    pub fn loser(self) -> Option<Color> {
        match self {
            Self::Resigned(side)
            | Self::Left(side)
            | Self::OutOfTime(side)
            | Self::Forfeited(side)
            | Self::Lost(side) => Some(side),
            Self::PlayedOut | Self::Agreed => None,
        }
    }

    /// Whether it stands even when the moves are played out.
    fn overrules_board(self) -> bool {
        self.loser().is_some()
    }

    /// The ending with this name.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, own)| *own == word).map(|&(ending, _)| ending)
    }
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
    /// Its place in the tree.
    pub node: NodeId,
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
/// redone. The record follows one line of the tree, which outside a study is the main line. Places on that line are
/// counted in moves from the start, passes left out.
#[derive(Clone, Debug)]
pub struct Record<P: Rules> {
    tree: Tree<P>,
    /// The line followed, to its end.
    line: Vec<NodeId>,
    in_variation: bool,
    /// How many moves of the main line stand.
    played: usize,
    cursor: usize,
    /// An ending of the main line that the position does not show.
    declared: Option<Ending>,
    /// How many moves at the start of the main line no player chose.
    dealt: usize,
}

impl<P: Rules> PartialEq for Record<P> {
    fn eq(&self, other: &Self) -> bool {
        let state = |record: &Self| {
            let followed = record.tree.moves_to(record.node(record.known()));
            (record.played, record.cursor, record.declared, record.dealt, followed)
        };
        state(self) == state(other) && self.tree == other.tree
    }
}

impl<P: Rules> Record<P> {
    /// A game without moves.
    pub fn new(start: P) -> Self {
        Self::from(Tree::new(start))
    }

    /// All its lines and notes.
    pub fn tree(&self) -> &Tree<P> {
        &self.tree
    }

    /// The node after so many moves, or at the end of the line.
    pub fn node(&self, moves: usize) -> NodeId {
        self.line[..moves.min(self.line.len())].last().copied().unwrap_or(ROOT)
    }

    /// The node at the cursor.
    pub fn shown_node(&self) -> NodeId {
        self.node(self.cursor)
    }

    /// The position after so many moves, or at the end of the line.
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
        self.position_at(self.played())
    }

    /// How many moves lead to the position shown.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// How many moves have been played and not taken back.
    pub fn played(&self) -> usize {
        if self.in_variation { self.line.len() } else { self.played }
    }

    /// The length of the line, with the moves that were taken back.
    pub fn known(&self) -> usize {
        self.line.len()
    }

    /// The moves played.
    pub fn steps(&self) -> impl Iterator<Item = Step<'_, P>> {
        self.line[..self.played()].iter().filter_map(|&node| self.step_to(node))
    }

    /// The move that leads to a node.
    pub fn step_to(&self, node: NodeId) -> Option<Step<'_, P>> {
        let (before, mv) = self.tree.origin(node).map(|(parent, mv)| (self.tree.position(parent), mv))?;
        Some(Step { mv, side: before.turn()?, before, after: self.tree.position(node), node })
    }

    /// The move that led to the position shown.
    pub fn shown_step(&self) -> Option<Step<'_, P>> {
        self.step_to(self.shown_node())
    }

    /// The moves played, written without spaces.
    pub fn transcript(&self) -> String {
        P::join(self.steps().map(|step| step.mv))
    }

    /// Plays a move at the cursor, and the game goes on from there. An illegal move changes nothing.
    pub fn play(&mut self, mv: P::Move) -> Result<(), P::Illegal> {
        let before: Vec<_> = self.tree.continuation(ROOT).take(self.dealt).collect();
        let node = self.tree.grow(self.shown_node(), mv)?;
        self.line.truncate(self.cursor);
        self.line.push(node);
        for &node in &self.line[if self.in_variation { 0 } else { self.cursor }..] {
            self.tree.favour(node);
        }
        self.line.extend(self.tree.continuation(node));
        (self.in_variation, self.dealt) = (false, self.dealt.min(self.shared(&before)));
        self.resume_at(self.cursor + 1);
        Ok(())
    }

    /// How many moves were dealt as a random start. They are not graded, and undo does not go back into them.
    pub fn dealt(&self) -> usize {
        self.dealt.min(self.played)
    }

    /// Makes so many of the moves played a dealt start.
    pub fn deal(&mut self, moves: usize) {
        self.dealt = moves.min(self.played);
    }

    /// Shows the position after so many moves, or the latest.
    pub fn look_at(&mut self, moves: usize) {
        self.cursor = moves.min(self.played());
    }

    /// Takes moves back, or redoes them, until so many are played. A resignation or an agreed draw is taken back too.
    pub fn resume_at(&mut self, moves: usize) {
        if self.in_variation {
            self.leave_variation();
        }
        self.played = moves.min(self.known());
        (self.cursor, self.declared) = (self.played, None);
    }

    /// Ends a game that is not over yet. A loss also ends one that is played out.
    pub fn declare(&mut self, ending: Ending) {
        let fits = ending.overrules_board() || (self.ending().is_none() && ending != Ending::PlayedOut);
        if fits && self.declared.is_none() && !self.in_variation {
            (self.cursor, self.declared) = (self.played, Some(ending));
        }
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.declared.filter(|_| !self.in_variation).or(self.latest().turn().is_none().then_some(Ending::PlayedOut))
    }

    /// Why the game ended, as programs are told.
    pub fn reason(&self) -> Option<&'static str> {
        Some(match self.ending()? {
            Ending::PlayedOut => self.latest().reason(),
            Ending::Agreed => Ending::Agreed.word(),
            ending => &ending.word()["black-".len()..],
        })
    }

    /// Who won. `None` for a draw, and while the game goes on.
    pub fn winner(&self) -> Option<Color> {
        match self.ending()? {
            Ending::PlayedOut => self.latest().winner(),
            ending => ending.loser().map(|loser| !loser),
        }
    }
}

impl<P: Rules> From<Tree<P>> for Record<P> {
    /// The game of the tree's main line, shown at its end.
    fn from(tree: Tree<P>) -> Self {
        let line: Vec<_> = tree.continuation(ROOT).collect();
        Self { tree, played: line.len(), cursor: line.len(), line, in_variation: false, declared: None, dealt: 0 }
    }
}

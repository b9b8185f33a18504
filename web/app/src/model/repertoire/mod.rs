//! A player's opening lines. They are kept by position, so lines that are turned or transposed are one.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use reversi_engine::{
    Color, Position, RuleSet, Square,
    internal::{
        record::{Addition, Record},
        rules::{Board, Rules, Symmetry, board_of},
    },
};
use serde::{Deserialize, Serialize};

/// A line is kept for so many moves from the start.
pub const LONGEST_LINE: usize = 30;
/// For each colour.
pub const MOST_MOVES: usize = 2000;
/// All four first moves are one, and lines are written from this.
const FIRST_MOVE: Square = Square::new(5, 4).unwrap();

/// Lines whose own moves are within two discs of the book's best. Together they meet each usual reply.
pub const STARTERS: [(Color, &str); 8] = [
    (Color::Black, "f5d6c3d3c4f4f6f3e6"),
    (Color::Black, "f5d6c3d3c4f4c5b3c2"),
    (Color::Black, "f5f6e6f4e3c5c4"),
    (Color::Black, "f5f4e3f6d3"),
    (Color::White, "f5d6c3d3c4f4f6f3"),
    (Color::White, "f5d6c5f4e3c6d3f6e6d7"),
    (Color::White, "f5d6c4d3c3f4"),
    (Color::White, "f5d6c5f4d3e3"),
];

/// As it is stored: for Black and for White, transcripts that have every move between them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Repertoire {
    black: Vec<String>,
    white: Vec<String>,
}

impl Repertoire {
    pub fn lines(&self, side: Color) -> Lines {
        let mut lines = Lines::default();
        for text in [&self.black, &self.white][side as usize] {
            lines.insert(Position::start(), &Position::split(text).unwrap_or_default());
        }
        lines
    }

    pub fn set(&mut self, side: Color, lines: &Lines) {
        *[&mut self.black, &mut self.white][side as usize] =
            lines.from(&Position::start()).into_iter().map(Position::join).collect();
    }

    /// Nothing is left out, so it may come to have more than [`MOST_MOVES`].
    pub fn merge(&mut self, other: &Self) {
        for side in [Color::Black, Color::White] {
            self.set(side, &Lines(&self.lines(side).0 | &other.lines(side).0));
        }
    }
}

/// A position however it is turned.
type Key = (Board, bool);

fn key(position: &Position) -> Key {
    (board_of(position).canonical(), position.turn() == Some(Color::Black))
}

/// The same for each of a position's images.
pub fn identity(position: &Position) -> String {
    let (Board { mover, other }, is_black) = key(position);
    format!("{mover:x} {other:x} {is_black}")
}

/// The four ways to turn a game that keep its start.
pub fn turns() -> Vec<Symmetry> {
    let start = board_of(&Position::start());
    Symmetry::ALL.into_iter().filter(|turn| turn.board(start) == start).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// It has other rules, or starts from a position that no line reaches.
    Foreign,
    Full,
}

/// How a game stands to a repertoire.
#[derive(Clone, Debug, PartialEq)]
pub struct Departure {
    /// The moves that it followed.
    pub followed: Vec<Square>,
    /// Who left it and with which move, unless it was followed to its end or to the game's.
    pub left: Option<(Color, Square)>,
    /// What it has there.
    pub expected: Vec<Square>,
}

/// One colour's moves, each as the positions before and after it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lines(BTreeSet<(Key, Key)>);

impl Lines {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn insert(&mut self, mut position: Position, moves: &[Square]) {
        for &square in moves {
            let is_early = position.empty_squares().len() + LONGEST_LINE > 60;
            let Some(after) = position.play(square).ok().filter(|_| is_early) else { return };
            self.0.insert((key(&position), key(&after)));
            position = after;
        }
    }

    /// Adds lines from a position, and gives how many moves are new. If it refuses, nothing is added.
    pub fn add(&mut self, start: &Position, lines: &[Vec<Square>]) -> Result<usize, Refusal> {
        let is_known = key(start) == key(&Position::start()) || self.0.iter().any(|&(_, after)| after == key(start));
        if !is_known || start.rules() != RuleSet::Standard {
            return Err(Refusal::Foreign);
        }
        let mut grown = self.clone();
        lines.iter().for_each(|line| grown.insert(*start, line));
        let added = grown.0.len() - self.0.len();
        if added > 0 && grown.0.len() > MOST_MOVES {
            return Err(Refusal::Full);
        }
        *self = grown;
        Ok(added)
    }

    /// What only this move led to goes once the lines are [stored](Repertoire::set).
    pub fn remove(&mut self, position: &Position, square: Square) {
        if let Ok(after) = position.play(square) {
            self.0.remove(&(key(position), key(&after)));
        }
    }

    pub fn has(&self, position: &Position, square: Square) -> bool {
        position.play(square).is_ok_and(|after| self.0.contains(&(key(position), key(&after))))
    }

    /// With those that are mirror images of each other.
    pub fn moves(&self, position: &Position) -> Vec<Square> {
        position.legal_moves().into_iter().filter(|&square| self.has(position, square)).collect()
    }

    /// One of each set of mirror images, and the position after it.
    pub fn distinct(&self, position: &Position) -> Vec<(Square, Position)> {
        let (mut moves, mut seen) = (self.moves(position), BTreeSet::new());
        moves.sort_by_key(|&square| square != FIRST_MOVE);
        let after = |square| Some((square, position.play(square).ok()?));
        moves.into_iter().filter_map(after).filter(|(_, after)| seen.insert(key(after))).collect()
    }

    /// Calls back with one way to each position that can be reached from `from`, and whether a line ends there. One that
    /// joins another ends where it does.
    fn walk(&self, from: &Position, mut visit: impl FnMut(&[Square], &Position, bool)) {
        let (mut seen, mut pending) = (BTreeSet::new(), vec![(Vec::new(), *from)]);
        while let Some((path, position)) = pending.pop() {
            let next = if seen.insert(key(&position)) { self.distinct(&position) } else { Vec::new() };
            visit(&path, &position, next.is_empty());
            pending.extend(next.into_iter().rev().map(|(square, after)| ([&path[..], &[square]].concat(), after)));
        }
    }

    /// Lines from a position that have every move after it between them.
    pub fn from(&self, position: &Position) -> Vec<Vec<Square>> {
        let mut lines = Vec::new();
        self.walk(position, |path, _, is_end| lines.extend((is_end && !path.is_empty()).then(|| path.to_vec())));
        lines
    }

    /// The way to each position in which a side has a move to know, the shortest first. The first move is no question.
    pub fn questions(&self, side: Color) -> Vec<(Vec<Square>, Position)> {
        let mut questions = Vec::new();
        self.walk(&Position::start(), |path, position, is_end| {
            questions.extend(
                (!is_end && !path.is_empty() && position.turn() == Some(side)).then(|| (path.to_vec(), *position)),
            );
        });
        questions.sort_by_key(|(path, _)| path.len());
        questions
    }

    /// All of it, as a game with variations.
    pub fn record(&self) -> Record<Position> {
        let (mut record, lines) = (Record::new(Position::start()), self.from(&Position::start()));
        lines.iter().take(1).flatten().try_for_each(|&square| record.play(square)).ok();
        for moves in lines {
            record.add(Addition { shared: 0, moves, note: Default::default() });
        }
        record
    }

    /// `None` for a game that it has nothing to do with. A game that comes back by another order of moves has not left it.
    pub fn departure(&self, record: &Record<Position>) -> Option<Departure> {
        let is_usual = key(record.start()) == key(&Position::start()) && record.start().rules() == RuleSet::Standard;
        (is_usual && record.dealt() == 0 && !self.is_empty()).then_some(())?;
        let (steps, known): (Vec<_>, BTreeSet<_>) =
            (record.steps().collect(), self.0.iter().map(|&(_, after)| after).collect());
        let count = steps.iter().rposition(|step| known.contains(&key(step.after))).map_or(0, |last| last + 1);
        let expected = self.moves(record.position_at(count));
        let left = steps.get(count).filter(|_| !expected.is_empty()).map(|step| (step.side, step.mv));
        Some(Departure { followed: steps[..count].iter().map(|step| step.mv).collect(), left, expected })
    }
}

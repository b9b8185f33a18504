//! What records, links and move lists need to know about a game.

use std::{fmt, str::FromStr};

use super::{Color, IllegalMove, Position, RuleSet, Square};

/// A position in a game for two with automatic passes. The side that opens the game is [`Color::Black`].
pub trait Rules: Copy + PartialEq + fmt::Debug + fmt::Display + 'static {
    /// A move, which reads back from its own text. With `{:#}` it is written as in a link.
    type Move: Copy + PartialEq + fmt::Debug + fmt::Display + FromStr<Err: std::error::Error>;
    /// Why a move is refused.
    type Illegal: Copy + std::error::Error;

    /// How many bytes a move takes in a link.
    const MOVE_LENGTH: usize;
    /// The names of the sides, the one that opens first.
    const SIDES: [&str; 2];

    /// The start of a game with these rules, if they are played with this kind of position.
    fn start_of(rules: RuleSet) -> Option<Self>;

    /// The rules in play.
    fn rule_set(&self) -> RuleSet;

    /// The side to move, or `None` once the game is played out.
    fn turn(&self) -> Option<Color>;

    /// The legal moves.
    fn moves(&self) -> Vec<Self::Move>;

    /// The position after a move.
    fn play(&self, mv: Self::Move) -> Result<Self, Self::Illegal>;

    /// Who has won a game that is played out. `None` is a draw.
    fn winner(&self) -> Option<Color>;

    /// Why a game that is played out has ended, as programs are told.
    fn reason(&self) -> &'static str;

    /// How many discs or pieces a side has on the board.
    fn count(&self, side: Color) -> usize;

    /// How many squares are empty, in a game that ends when there are none.
    fn empties(&self) -> Option<u32> {
        None
    }

    /// What a side would score if the game ended here.
    fn points(&self, side: Color) -> u32 {
        self.count(side) as u32
    }

    /// A side's name.
    fn side_name(side: Color) -> &'static str {
        Self::SIDES[side as usize]
    }

    /// The moves of a clean transcript.
    fn split(text: &str) -> Option<Vec<Self::Move>> {
        let read = |index| text.get(index..index + Self::MOVE_LENGTH)?.parse().ok();
        (0..text.len()).step_by(Self::MOVE_LENGTH).map(read).collect()
    }

    /// The clean transcript of some moves.
    fn join(moves: impl IntoIterator<Item = Self::Move>) -> String {
        moves.into_iter().map(|mv| format!("{mv:#}")).collect()
    }

    /// Counts the ways to play `depth` moves. A pass counts as a move, and a game that ends sooner counts nothing.
    fn perft(&self, depth: u32) -> u64 {
        count_lines(self, depth)
    }
}

pub(super) fn count_lines<P: Rules>(position: &P, depth: u32) -> u64 {
    let after = |mv| {
        let next = position.play(mv).expect("the move is legal");
        count_lines(&next, (depth - 1).saturating_sub(u32::from(next.turn() == position.turn())))
    };
    match depth {
        0 => 1,
        1 => position.moves().len() as u64,
        _ => position.moves().into_iter().map(after).sum(),
    }
}

impl Rules for Position {
    type Move = Square;
    type Illegal = IllegalMove;

    const MOVE_LENGTH: usize = 2;
    const SIDES: [&str; 2] = ["black", "white"];

    fn start_of(rules: RuleSet) -> Option<Self> {
        Position::start_of(rules)
    }

    fn rule_set(&self) -> RuleSet {
        self.rules()
    }

    fn turn(&self) -> Option<Color> {
        Position::turn(self)
    }

    fn moves(&self) -> Vec<Square> {
        self.legal_moves().into_iter().collect()
    }

    fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        Position::play(self, square)
    }

    fn winner(&self) -> Option<Color> {
        let leader = [Color::Black, Color::White].into_iter().find(|&side| self.count(side) > self.count(!side));
        leader.or((self.rules() == RuleSet::Boxed).then_some(Color::White))
    }

    fn reason(&self) -> &'static str {
        "played-out"
    }

    fn count(&self, side: Color) -> usize {
        self.discs(side).len()
    }

    fn empties(&self) -> Option<u32> {
        Some(self.board.empties())
    }

    fn points(&self, side: Color) -> u32 {
        self.score(side)
    }

    fn perft(&self, depth: u32) -> u64 {
        crate::perft(self, depth)
    }
}

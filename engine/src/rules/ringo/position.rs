//! A checked position, with as much of its past as the rules look at.

use super::{
    Cell, Move,
    board::{Board, NEUTRAL, cells},
};
use crate::rules::{Color, RuleSet, Rules};

/// After so many turns of each side without progress, the attackers count as held.
pub const QUIET_TURNS: usize = 50;

/// Why a game of Ringo is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// Two attackers are in the castle.
    Castle,
    /// One attacker is left.
    Captured,
    /// The attackers have no move.
    Blocked,
    /// A position has occurred a third time.
    Repetition,
    /// No attacker has moved inward and nothing has been captured for 50 turns of each side.
    NoProgress,
}

/// The rule that forbids a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("the side to move has no piece there")]
    NoPiece,
    #[error("an attacker in the castle stays there")]
    LeavesCastle,
    #[error("a defender never enters the castle")]
    EntersCastle,
    #[error("the cell is taken")]
    Occupied,
    #[error("a piece steps to a neighbouring cell, never diagonally, or jumps one enemy")]
    TooFar,
    #[error("an attacker never moves outward")]
    Outward,
    #[error("a jump needs an enemy piece to jump over")]
    NoVictim,
    #[error("a piece in the neutral zone cannot be captured")]
    NeutralVictim,
    #[error("the attackers in the neutral zone may not outnumber the defenders on the board")]
    NeutralLimit,
}

/// The pieces, the side to move, and the moves since the last progress. A defender without a move passes by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    /// The steps since the last capture or inward move of an attacker, and after them default ones.
    quiet: [Move; 2 * QUIET_TURNS],
    steps: u8,
    /// Those steps, and the passes since then.
    pub(crate) turns: u8,
}

impl Position {
    pub(crate) fn settled(board: Board) -> Self {
        Self { board, quiet: [Move::default(); 2 * QUIET_TURNS], steps: 0, turns: 0 }.after_any_pass()
    }

    /// The usual start: seven attackers on the rim, and four defenders round the castle.
    pub fn start() -> Self {
        Self::settled(Board::START)
    }

    /// The usual start with only so many attackers, from 2 to 7. With any other number it is `None`.
    pub fn start_with(attackers: usize) -> Option<Self> {
        /// By the number of attackers: a bit for each sector that has one.
        const SECTORS: [u64; 6] = [0b0100_0100, 0b0101_0100, 0b1100_0110, 0b1101_0110, 0b1110_1110, 0b1111_1110];
        Some(Self::settled(Board { attackers: SECTORS.get(attackers.checked_sub(2)?)? << 40, ..Board::START }))
    }

    fn after_any_pass(mut self) -> Self {
        if !self.board.attacker_moves && self.board.moves(true).is_empty() {
            (self.board, self.turns) = (self.board.passed(), self.turns + 1);
        }
        self
    }

    pub(crate) fn quiet_moves(&self) -> &[Move] {
        &self.quiet[..self.steps.into()]
    }

    /// This board and those before it since the last progress, the latest first.
    pub(crate) fn history(&self) -> impl Iterator<Item = Board> {
        let earlier = self.quiet_moves().iter().rev().scan(self.board, |board, &mv| {
            *board = board.before(mv);
            Some(*board)
        });
        std::iter::once(self.board).chain(earlier)
    }

    /// How many times this position has occurred, with the same side to move.
    pub fn occurrences(&self) -> usize {
        self.history().filter(|&board| board == self.board).count()
    }

    /// How many turns each side has left to make progress in.
    pub fn turns_left(&self) -> usize {
        (2 * QUIET_TURNS).saturating_sub(self.turns.into()).div_ceil(2)
    }

    /// Why the game is over, if it is.
    pub fn end(&self) -> Option<End> {
        Some(match self.board {
            Board { castle: 2.., .. } => End::Castle,
            board if board.attacker_count() <= 1 => End::Captured,
            board if board.attacker_moves && board.moves(true).is_empty() => End::Blocked,
            _ if self.occurrences() >= 3 => End::Repetition,
            _ if self.turns_left() == 0 => End::NoProgress,
            _ => return None,
        })
    }

    /// The cell of each of a side's pieces. The castle comes last, once for each attacker in it.
    pub fn pieces(&self, side: Color) -> impl Iterator<Item = Cell> + use<> {
        let (bits, inside) =
            if side == Color::Black { (self.board.attackers, self.board.castle) } else { (self.board.defenders, 0) };
        cells(bits).chain(std::iter::repeat_n(Cell::CASTLE, inside.into()))
    }

    /// Whose piece stands on a cell.
    pub fn piece(&self, cell: Cell) -> Option<Color> {
        [Color::Black, Color::White].into_iter().find(|&side| self.pieces(side).any(|own| own == cell))
    }

    /// How many attackers are in the neutral zone.
    pub fn in_neutral_zone(&self) -> usize {
        (self.board.attackers & NEUTRAL).count_ones() as usize
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Color> {
        self.end().is_none().then_some(if self.board.attacker_moves { Color::Black } else { Color::White })
    }

    /// The moves of the side to move, by sector and ring.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = self.turn().map_or_else(Vec::new, |_| self.board.moves(true).to_vec());
        moves.sort_unstable_by_key(|mv| [mv.from, mv.to].map(|cell| (cell.sector(), cell.ring())));
        moves
    }

    /// The position after a move.
    ///
    /// # Errors
    ///
    /// Names the rule that forbids the move.
    pub fn play(&self, mv: Move) -> Result<Self, Illegal> {
        self.check(mv)?;
        if self.board.is_progress(mv) {
            return Ok(Self::settled(self.board.play(mv)));
        }
        let mut next = Self { board: self.board.play(mv), steps: self.steps + 1, turns: self.turns + 1, ..*self };
        next.quiet[usize::from(self.steps)] = mv;
        Ok(next.after_any_pass())
    }

    /// Who has won, once the game is over. There are no draws.
    pub fn winner(&self) -> Option<Color> {
        Some(if self.end()? == End::Castle { Color::Black } else { Color::White })
    }

    /// Goes through the rules one by one, where the search makes all moves at once.
    fn check(&self, mv: Move) -> Result<(), Illegal> {
        let side = self.turn().ok_or(Illegal::GameOver)?;
        let (attacks, victim) = (side == Color::Black, mv.jumped());
        let enters_zone = attacks && mv.to.is_neutral() && !mv.from.is_neutral();
        let broken = [
            (self.piece(mv.from) != Some(side), Illegal::NoPiece),
            (mv.from == Cell::CASTLE, Illegal::LeavesCastle),
            (mv.to == Cell::CASTLE && !attacks, Illegal::EntersCastle),
            (mv.to != Cell::CASTLE && self.piece(mv.to).is_some(), Illegal::Occupied),
            (!mv.is_step() && victim.is_none(), Illegal::TooFar),
            (attacks && mv.to.ring() > mv.from.ring(), Illegal::Outward),
            (victim.is_some_and(|cell| self.piece(cell) != Some(!side)), Illegal::NoVictim),
            (victim.is_some_and(Cell::is_neutral), Illegal::NeutralVictim),
            (enters_zone && !self.board.has_neutral_room(victim.is_some().into()), Illegal::NeutralLimit),
        ];
        broken.into_iter().find(|&(is_broken, _)| is_broken).map_or(Ok(()), |(_, rule)| Err(rule))
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::start()
    }
}

impl Rules for Position {
    type Move = Move;
    type Illegal = Illegal;

    const MOVE_LENGTH: usize = 4;
    const SIDES: [&str; 2] = ["attacker", "defender"];

    fn start_of(rules: RuleSet) -> Option<Self> {
        (rules == RuleSet::Ringo).then(Self::start)
    }

    fn rule_set(&self) -> RuleSet {
        RuleSet::Ringo
    }

    fn turn(&self) -> Option<Color> {
        Position::turn(self)
    }

    fn moves(&self) -> Vec<Move> {
        self.legal_moves()
    }

    fn play(&self, mv: Move) -> Result<Self, Illegal> {
        Position::play(self, mv)
    }

    fn winner(&self) -> Option<Color> {
        Position::winner(self)
    }

    fn reason(&self) -> &'static str {
        self.end().map_or("", |end| ["castle", "captured", "blocked", "repetition", "no-progress"][end as usize])
    }

    fn count(&self, side: Color) -> usize {
        self.pieces(side).count()
    }
}

//! Exact values under the older rules, where empty squares count for nobody and a side can run out of discs.
//!
//! The main search plays by the standard rules, whose values are close. Once it has solved a position, this plainer
//! solver goes over it again, and only its values are called exact.

use super::{
    Analysis, Line, Outcome, Score,
    searcher::{Interrupted, Node, Searcher, Value},
};
use crate::{
    RuleSet,
    record::Rules,
    rules::{Board, Color, Position, Square, kernel::Kernel, squares},
};

const ENTRIES: usize = 1 << 17;
/// With fewer squares empty, neither the table nor sorting pays.
const CAREFUL_FROM: u32 = 6;
/// With so many squares empty, moves are sorted by the evaluation too.
const EVALUATED_FROM: u32 = 11;

/// A board, and the discs that the mover and the other side have left.
#[derive(Clone, Copy, Default, PartialEq)]
struct State(Board, [u8; 2]);

impl State {
    fn of(position: &Position) -> Self {
        Self(
            position.board,
            [position.mover, !position.mover].map(|side| position.discs_left(side).unwrap_or(64) as u8),
        )
    }

    fn passed(self) -> Self {
        Self(self.0.passed(), [self.1[1], self.1[0]])
    }
}

/// What is known of a value: at least the first number, and at most the second.
type Bounds = (State, i8, i8);

pub struct Recount {
    position: Position,
    table: Vec<Bounds>,
}

/// Makes a line of the standard search claim no more than holds under the rules of this position.
pub fn demote(line: &mut Line, position: &Position) {
    if position.rules() != RuleSet::Standard {
        // The boxed rules change how a game is counted, but not who has more discs.
        let tie = if position.mover == Color::White { Outcome::Win } else { Outcome::Loss };
        let outcome = line.outcome.map(|outcome| if outcome == Outcome::Draw { tie } else { outcome });
        line.outcome = outcome.filter(|_| position.rules() == RuleSet::Boxed);
        line.score = if let Score::Exact(discs) = line.score { Score::Estimate(discs as f32) } else { line.score };
    }
}

impl Recount {
    pub fn new(position: &Position) -> Self {
        Self { position: *position, table: vec![(State::default(), -64, 64); ENTRIES] }
    }

    /// The best `count` of these moves, best first. After an interruption, the table brings it back to where it was.
    pub fn lines<K: Kernel>(
        &mut self,
        searcher: &mut Searcher<K>,
        moves: &[Square],
        count: usize,
    ) -> Result<Vec<Line>, Interrupted> {
        let (start, mut best) = (self.position, Vec::<(Square, i32)>::new());
        for &square in moves {
            let floor = best.get(count - 1).map_or(-65, |&(_, value)| value);
            if self.value_of(searcher, &start, square, (floor, floor + 1))? > floor {
                let value = self.value_of(searcher, &start, square, (floor, 65))?;
                best.insert(best.partition_point(|&(_, other)| other >= value), (square, value));
            }
        }
        best.into_iter().take(count).map(|(square, value)| self.line(searcher, square, value)).collect()
    }

    pub fn analysis(&self, lines: Vec<Line>, nodes: u64) -> Analysis {
        Analysis { lines, depth: self.position.board.empties(), nodes }
    }

    fn line<K: Kernel>(&mut self, searcher: &mut Searcher<K>, first: Square, value: i32) -> Result<Line, Interrupted> {
        let (mut moves, mut position) = (vec![first], self.position.play(first).expect("the move is legal"));
        while let Some(side) = position.turn() {
            let due = if side == self.position.mover { value } else { -value };
            let mut choices = position.legal_moves().into_iter();
            let square = loop {
                let square = choices.next().expect("some move has the position's value");
                if self.value_of(searcher, &position, square, (due - 1, due))? >= due {
                    break square;
                }
            };
            moves.push(square);
            position = position.play(square).expect("the move is legal");
        }
        let outcome = Rules::winner(&position)
            .map_or(Outcome::Draw, |winner| if winner == self.position.mover { Outcome::Win } else { Outcome::Loss });
        Ok(Line { outcome: Some(outcome), ..Line::exact(moves, value) })
    }

    fn value_of<K: Kernel>(
        &mut self,
        searcher: &mut Searcher<K>,
        position: &Position,
        square: Square,
        (alpha, beta): (i32, i32),
    ) -> Value {
        let State(board, [own, other]) = State::of(position);
        Ok(-self.solve(searcher, State(board.play(square), [other, own - 1]), -beta, -alpha)?)
    }

    fn solve<K: Kernel>(&mut self, searcher: &mut Searcher<K>, state: State, mut alpha: i32, mut beta: i32) -> Value {
        searcher.visit()?;
        let (State(board, [own, other]), kernel) = (state, searcher.kernel);
        let moves = if own > 0 { kernel.moves(board) } else { 0 };
        if moves == 0 && other > 0 && kernel.moves(board.passed()) != 0 {
            return Ok(-self.solve(searcher, state.passed(), -beta, -alpha)?);
        } else if moves == 0 {
            return Ok(board.mover.count_ones() as i32 - board.other.count_ones() as i32);
        }

        let is_careful = board.empties() >= CAREFUL_FROM;
        let place = ((board.mover.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ board.other)
            .wrapping_mul(0xbf58_476d_1ce4_e5b9)
            >> 47) as usize;
        let (_, lower, upper) = Some(place)
            .filter(|_| is_careful)
            .map(|place| self.table[place])
            .filter(|known| known.0 == state)
            .unwrap_or((state, -64, 64));
        let (lower, upper) = (i32::from(lower), i32::from(upper));
        if lower >= beta || upper <= alpha || lower == upper {
            return Ok(if lower >= beta { lower } else { upper });
        }
        (alpha, beta) = (alpha.max(lower), beta.min(upper));

        let mut children: arrayvec::ArrayVec<(i32, Board), 40> =
            squares(moves).map(|square| (0, board.after(square, kernel.flips(board, square)))).collect();
        if is_careful {
            for (cost, child) in &mut children {
                let replies = kernel.moves(*child);
                let promise =
                    if board.empties() >= EVALUATED_FROM { searcher.evaluate(&Node::new(*child), replies) } else { 0 };
                *cost = promise + 2 * crate::eval::DISC * replies.count_ones() as i32;
            }
            children.sort_unstable_by_key(|&(cost, _)| cost);
        }
        let mut best = -65;
        for (_, child) in children {
            let (next, floor) = (State(child, [other, own - 1]), alpha.max(best));
            let is_scouted = best > -65 && beta - floor > 1;
            let mut value = -self.solve(searcher, next, if is_scouted { -floor - 1 } else { -beta }, -floor)?;
            if is_scouted && floor < value && value < beta {
                value = -self.solve(searcher, next, -beta, -value)?;
            }
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        if is_careful {
            self.table[place] =
                (state, if best > alpha { best } else { lower } as i8, if best < beta { best } else { upper } as i8);
        }
        Ok(best.clamp(lower, upper))
    }
}

//! Why one move is worse than another, in words and on the board.

use reversi_board::{
    board::{Scene, Tint},
    engine::{Answer, Found, Job},
    host::use_host,
    text,
    words::{Text, spaced},
};
use reversi_engine::{
    Bitboard, Color, Position, Square,
    internal::{self, Contrast, Fact},
};
use yew::prelude::*;

/// How many moves of a line are shown where there is no reason to go with them.
const LINE: usize = 6;
/// A hint's idea is about the moves that lose at least so many discs.
const WORSE_BY: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub sentences: Vec<Text>,
    /// The squares that the sentences are about.
    area: Bitboard,
    /// The moves that follow the one played, as far as the sentences go.
    sequel: Vec<Square>,
}

impl Explanation {
    /// Draws on the position after the move played. The moves that follow are numbered from 2, as in the sentence.
    pub fn draw(&self, scene: &mut Scene) {
        scene.tints.insert(0, (Tint::Area, self.area));
        scene.sequel.clone_from(&self.sequel);
    }
}

/// What goes wrong after the first line. `None` for a fact that is only about the better move.
fn harm(fact: Fact, side: Color, played: &[Square]) -> Option<(Text, Bitboard, usize)> {
    let (square, line) = (played[0], |moves: usize| spaced(&played[..moves]));
    let one = |square: Square| Bitboard::from_iter([square]);
    let counted = |kind: &str, Contrast { moves, played: [own, other], .. }| {
        (
            text!("reason-count", kind = kind, side = side, line = line(moves), own = own, other = other),
            Bitboard::default(),
            moves,
        )
    };
    Some(match fact {
        Fact::WipeOut(moves) => (text!("reason-wipe-out", side = side, line = line(moves)), Bitboard::default(), moves),
        Fact::GivesCorner(corner, 2) => {
            (text!("reason-corner-at-once", side = !side, square = square, corner = corner), one(corner), 2)
        }
        Fact::GivesCorner(corner, moves) => {
            (text!("reason-corner", side = !side, corner = corner, line = line(moves)), one(corner), moves)
        }
        Fact::XSquare(corner) => (text!("reason-x-square", square = square, corner = corner), one(corner), 1),
        Fact::CSquare(corner) => (text!("reason-c-square", square = square, corner = corner), one(corner), 1),
        Fact::Pass(moves) => (text!("reason-pass", side = side, line = line(moves)), Bitboard::default(), moves),
        Fact::Wedge(wedge, moves) => {
            (text!("reason-wedge", side = !side, square = wedge, line = line(moves)), one(wedge), moves)
        }
        Fact::Parity(region) => {
            let squares = spaced(&region.into_iter().collect::<Vec<_>>());
            (text!("reason-parity", side = !side, count = region.len(), squares = squares), region, 1)
        }
        Fact::ReserveSpent => (text!("reason-reserve-spent", side = !side, square = square), one(square), 1),
        Fact::Tempo(moves) => (
            text!("reason-tempo", side = side, line = line(moves - 1)),
            Bitboard::from_iter(played[..moves - 1].to_vec()),
            moves,
        ),
        Fact::Replies(count, _) => {
            (text!("reason-replies", side = !side, square = square, count = count), Bitboard::default(), 1)
        }
        Fact::Stable(contrast) => counted("stable", contrast),
        Fact::Mobility(contrast) => counted("mobility", contrast),
        Fact::Frontier(contrast) => counted("frontier", contrast),
        Fact::MissedWipeOut(_) | Fact::MissedCorner(..) | Fact::MissedPass(_) | Fact::ReserveMissed(_) => return None,
    })
}

/// What the better move does instead, where there is more to say than that it avoids the harm.
fn gain(fact: Fact, side: Color, best: &[Square]) -> Option<(Text, Option<Square>)> {
    let (square, line) = (best[0], |moves: usize| spaced(&best[..moves]));
    Some(match fact {
        Fact::MissedWipeOut(moves) => (text!("better-wipe-out", side = side, line = line(moves)), None),
        Fact::MissedCorner(corner, 1) => (text!("better-corner-at-once", side = side, corner = corner), None),
        Fact::MissedCorner(corner, moves) => {
            (text!("better-corner", side = side, corner = corner, line = line(moves)), Some(corner))
        }
        Fact::MissedPass(moves) => (text!("better-pass", side = !side, line = line(moves)), None),
        Fact::ReserveMissed(reserve) => {
            (text!("better-reserve", side = side, square = square, reserve = reserve), Some(reserve))
        }
        Fact::Parity(_) | Fact::Tempo(_) => (text!("better-reverse", square = square), None),
        Fact::Replies(_, count) => (text!("better-replies", square = square, count = count), None),
        Fact::Stable(counts) | Fact::Mobility(counts) | Fact::Frontier(counts) => {
            (text!("better-count", square = square, own = counts.best[0], other = counts.best[1]), None)
        }
        _ => return None,
    })
}

/// The most telling reason, or else the line.
pub fn explain(position: &Position, played: &[Square], best: &[Square]) -> Explanation {
    let Some((&fact, side)) = internal::explain(position, played, best).first().zip(position.turn()) else {
        let line = &played[..LINE.min(played.len())];
        let sentences = vec![text!("reason-none", line = spaced(line))];
        return Explanation { sentences, sequel: line.iter().skip(1).copied().collect(), ..Explanation::default() };
    };
    let mut explanation = Explanation::default();
    if let Some((sentence, area, moves)) = harm(fact, side, played) {
        explanation = Explanation { sentences: vec![sentence], area, sequel: played[1..moves].into() };
    }
    if let Fact::Replies(..) = fact {
        explanation.area = internal::replies(position, played[0]);
    }
    if let Some((sentence, square)) = gain(fact, side, best) {
        explanation.sentences.push(sentence);
        explanation.area = explanation.area.into_iter().chain(square).collect();
    }
    explanation
}

/// What is wrong with a try, without a word about the better move.
pub fn without_spoiler(position: &Position, played: &[Square], best: &[Square]) -> Option<Text> {
    let side = position.turn()?;
    internal::explain(position, played, best).into_iter().find_map(|fact| Some(harm(fact, side, played)?.0))
}

pub fn is_any_move_good(Found { moves, .. }: &Found) -> bool {
    moves.len() > 1 && moves.iter().all(|valued| valued.discs > moves[0].discs - WORSE_BY)
}

/// What to look for in a position whose moves have all been valued.
pub fn idea(position: &Position, Found { moves, lines, .. }: &Found) -> Text {
    let worse: Vec<_> =
        moves.iter().zip(lines).filter(|(valued, _)| valued.discs <= moves[0].discs - WORSE_BY).collect();
    let idea = lines.first().and_then(|best| internal::idea(position, best, worse.iter().map(|(_, line)| &line[..])));
    let otherwise = match moves.len() {
        1 => "forced",
        _ if worse.is_empty() => "any",
        _ => "counting",
    };
    text!("idea", idea = idea.unwrap_or(otherwise))
}

/// The engine's last word on a job, once it has come. The job stops when it is no longer the one wanted.
#[hook]
pub fn use_answer(job: Option<Job>) -> Option<Answer> {
    let (host, answered) = (use_host(), use_state(|| None));
    let remember = answered.setter();
    use_effect_with(job, move |&job| {
        let on_answer = move |answer| {
            if !matches!(answer, Answer::Progress(_)) {
                remember.set(job.zip(Some(answer)));
            }
        };
        let running = job.map(|job| job.start(&host.engine(), on_answer.into()));
        move || drop(running)
    });
    answered.as_ref().filter(|(asked, _)| Some(*asked) == job).map(|(_, answer)| answer.clone())
}

#[cfg(test)]
mod tests {
    use reversi_board::line::line;
    use reversi_engine::{
        Color::{Black, White},
        Game,
        internal::Rules,
    };

    use super::*;

    fn position(text: &str) -> Position {
        text.parse::<Game>().unwrap().position()
    }

    fn moves(text: &str) -> Vec<Square> {
        Position::split(text).unwrap()
    }

    #[test]
    fn a_line_names_its_sides_and_its_passes() {
        let play = |side: Color, square: &str| text!("line-move", side = side, square = square);
        let all = |parts: Vec<Text>| {
            parts.into_iter().reduce(|before, next| text!("line-then", before = before, next = next)).unwrap()
        };
        let early = position("e6f6c4c5c6d6g7f4g4g6e7h8h6g5");
        assert_eq!(
            line(&early, &moves("g8f8g3")),
            all(vec![play(Black, "g8"), play(White, "f8"), text!("line-pass", side = Black), play(White, "g3")])
        );
        let short = position(&format!("#rules=classic&from={}X0109", Position::start().cells()));
        let out = text!("line-out-of-discs", side = Black);
        assert_eq!(
            line(&short, &moves("f5f6g5d6")),
            all(vec![play(Black, "f5"), play(White, "f6"), out, play(White, "g5"), play(White, "d6")])
        );
        assert_eq!(line(&early, &moves("a1g8")), text!("line-empty"));
    }
}

//! Why one move is worse than another, in words and on the board.

use std::cmp::Ordering;

use reversi_board::{
    board::{Scene, Tint},
    engine::{Answer, Found, Job, Kind, Valued},
    host::Host,
    line::{line, sided},
    text,
    words::Text,
};
use reversi_engine::{
    Bitboard, Color, Position, Square,
    internal::{
        self,
        coach::{Contrast, Fact, StableGap},
    },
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
    sequel: Vec<(Color, Square)>,
}

impl Explanation {
    /// Draws on the position after the move played. The moves that follow are numbered from 2, by their places in
    /// the sentence. A pass has no square and takes no number.
    pub fn draw(&self, scene: &mut Scene) {
        scene.tints.push((Tint::Area, self.area));
        scene.sequel.clone_from(&self.sequel);
    }
}

/// How the mover's count stands beside the opponent's. `more` is how the better of two compares.
fn stand([own, other]: [usize; 2], more: Ordering) -> &'static str {
    match own.cmp(&other) {
        Ordering::Equal => "level",
        order if order == more => "ahead",
        _ => "behind",
    }
}

/// What goes wrong after the first line, the squares that it is about, and how many moves it tells. `None` for a fact
/// that is only about the better move.
fn harm(fact: Fact, position: &Position, played: &[Square]) -> Option<(Text, Bitboard, usize)> {
    let (side, square, line) = (position.turn()?, played[0], |moves: usize| line(position, &played[..moves]));
    let (one, none) = (|square: Square| Bitboard::from_iter([square]), Bitboard::default());
    Some(match fact {
        Fact::WipeOut(moves) => (text!("reason-wipe-out", side = side, line = line(moves)), none, moves),
        Fact::GivesCorner(corner, 2) => {
            (text!("reason-corner-at-once", side = !side, square = square, corner = corner), one(corner), 2)
        }
        Fact::GivesCorner(corner, moves) => {
            (text!("reason-corner", side = !side, corner = corner, line = line(moves)), one(corner), moves)
        }
        Fact::XSquare(corner) => (text!("reason-x-square", square = square, corner = corner), one(corner), 1),
        Fact::CSquare(corner) => (text!("reason-c-square", square = square, corner = corner), one(corner), 1),
        Fact::Pass(moves) => (text!("reason-pass", side = side, line = line(moves)), none, moves),
        Fact::Wedge(wedge, moves) => {
            (text!("reason-wedge", side = !side, square = wedge, line = line(moves)), one(wedge), moves)
        }
        Fact::Parity(region) => {
            let first = region.into_iter().next()?;
            (text!("reason-parity", side = !side, count = region.len(), square = first), region, 1)
        }
        Fact::ReserveSpent => (text!("reason-reserve-spent", side = !side, square = square), one(square), 1),
        Fact::Tempo(moves) => {
            let fight = played[..moves - 1].iter().copied().collect();
            (text!("reason-tempo", side = side, line = line(moves)), fight, moves)
        }
        Fact::Replies(count, _) => (text!("reason-replies", side = !side, square = square, count = count), none, 1),
        Fact::GivesStable(StableGap { moves, least, .. }) => {
            (text!("reason-stable-given", side = !side, count = least, line = line(moves)), none, moves)
        }
        Fact::MissedStable(StableGap { moves, most, .. }) => {
            (text!("reason-stable-missed", side = side, count = most, line = line(moves)), none, moves)
        }
        Fact::Mobility(Contrast { moves, played: counts @ [own, other], .. }) => {
            let (stand, line) = (stand(counts, Ordering::Greater), line(moves));
            (text!("reason-mobility", stand = stand, side = side, own = own, other = other, line = line), none, moves)
        }
        Fact::Frontier(Contrast { moves, played: counts @ [own, other], .. }) => {
            let (stand, line) = (stand(counts, Ordering::Less), line(moves));
            (text!("reason-frontier", stand = stand, side = side, own = own, other = other, line = line), none, moves)
        }
        Fact::MissedWipeOut(_) | Fact::MissedCorner(..) | Fact::MissedPass(_) | Fact::ReserveMissed(_) => return None,
    })
}

/// What the better move does instead, where there is more to say than that it avoids the harm.
fn gain(fact: Fact, position: &Position, best: &[Square]) -> Option<(Text, Option<Square>)> {
    let (side, square, line) = (position.turn()?, best[0], |moves: usize| line(position, &best[..moves]));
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
        Fact::GivesStable(gap) => (text!("better-at-most", square = square, count = gap.most), None),
        Fact::MissedStable(gap) => (text!("better-at-least", square = square, count = gap.least), None),
        Fact::Mobility(counts) | Fact::Frontier(counts) => {
            (text!("better-count", square = square, own = counts.best[0], other = counts.best[1]), None)
        }
        _ => return None,
    })
}

/// The most telling reason, or else the line.
pub fn explain(position: &Position, played: &[Square], best: &[Square]) -> Explanation {
    let sequel = |moves: &[Square]| sided(position, moves).into_iter().skip(1).collect();
    let Some(&fact) = internal::coach::explain(position, played, best).first() else {
        let told = &played[..LINE.min(played.len())];
        let sentences = vec![text!("reason-none", line = line(position, told))];
        return Explanation { sentences, sequel: sequel(told), ..Explanation::default() };
    };
    let mut explanation = Explanation::default();
    if let Some((sentence, area, moves)) = harm(fact, position, played) {
        explanation = Explanation { sentences: vec![sentence], area, sequel: sequel(&played[..moves]) };
    }
    if let Fact::Replies(..) = fact {
        explanation.area = internal::coach::replies(position, played[0]);
    }
    if let Some((sentence, square)) = gain(fact, position, best) {
        explanation.sentences.push(sentence);
        explanation.area = explanation.area.into_iter().chain(square).collect();
    }
    explanation
}

/// What is wrong with a try, without a word about the better move. Nothing is drawn for it, so it cannot be about a
/// shaded area.
pub fn without_spoiler(position: &Position, played: &[Square], best: &[Square]) -> Option<Text> {
    let facts = internal::coach::explain(position, played, best).into_iter();
    let mut plain = facts.filter(|fact| !matches!(fact, Fact::Parity(region) if region.len() > 1));
    plain.find_map(|fact| Some(harm(fact, position, played)?.0))
}

/// A proven loss counts however small it is: under the classic and boxed rules, one disc can decide the game.
fn is_worse(valued: &Valued, best: &Valued) -> bool {
    valued.discs <= best.discs - if valued.kind == Kind::Exact { 1 } else { WORSE_BY }
}

pub fn is_any_move_good(Found { moves, .. }: &Found) -> bool {
    moves.len() > 1 && !moves.iter().any(|valued| is_worse(valued, &moves[0]))
}

/// What to look for in a position whose moves have all been valued.
pub fn idea(position: &Position, Found { moves, lines, .. }: &Found) -> Text {
    let worse: Vec<_> = moves.iter().zip(lines).filter(|(valued, _)| is_worse(valued, &moves[0])).collect();
    let idea =
        lines.first().and_then(|best| internal::coach::idea(position, best, worse.iter().map(|(_, line)| &line[..])));
    let otherwise = match moves.len() {
        1 => "forced",
        _ if worse.is_empty() => "any",
        _ => "counting",
    };
    text!("coach-idea", idea = idea.unwrap_or(otherwise))
}

/// The engine's last word on a job, once it has come. The job stops when it is no longer the one wanted.
#[hook]
pub fn use_answer(job: Option<Job>) -> Option<Answer> {
    let (host, answered) = (Host::get(), use_state(|| None));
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
    use reversi_board::words::Value;
    use reversi_engine::{
        Color::{Black, White},
        Game,
        internal::rules::Rules,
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

    fn random_line(mut position: Position, length: usize, rng: &mut fastrand::Rng) -> (Vec<Square>, Position) {
        let mut moves = Vec::new();
        while let Some(square) = rng.choice(position.moves()).filter(|_| moves.len() < length) {
            moves.push(square);
            position = position.play(square).unwrap();
        }
        (moves, position)
    }

    #[test]
    fn the_board_numbers_the_moves_that_are_told_and_a_count_claims_only_how_it_stands() {
        let (mut rng, mut stands, mut passes) = (fastrand::Rng::with_seed(1), std::collections::BTreeSet::new(), 0);
        for number in 0..1500 {
            let start = random_line(Position::start(), 10 + number % 46, &mut rng).1;
            let [played, best] = [(); 2].map(|()| random_line(start, 10, &mut rng).0);
            let Explanation { sentences, sequel, .. } = explain(&start, &played, &best);
            let (id, values) = (sentences[0].id, &sentences[0].values);
            let value = |name| values.iter().find(|(own, _)| *own == name).map(|(_, value)| value.clone());
            if let Some(told) = value("line").filter(|_| id.starts_with("reason") && !played.is_empty()) {
                assert_eq!(told, line(&start, &played[..=sequel.len()]).into());
                passes += sequel.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
            }
            if let [Some(Value::Word(stand)), Some(Value::Number(own)), Some(Value::Number(other))] =
                ["stand", "own", "other"].map(value)
            {
                let lead = if id == "reason-mobility" { own - other } else { other - own };
                assert_eq!(stand, ["behind", "level", "ahead"][(lead.signum() + 1) as usize]);
                stands.insert((id, stand));
            }
        }
        assert!(stands.len() == 6 && passes > 0, "{stands:?}");
    }

    #[test]
    fn a_draw_is_not_about_as_good_as_a_win_by_one_disc() {
        let found = |kind| {
            let moves = moves("f5d3").into_iter().zip([1, 0]).map(|(mv, discs)| Valued { mv, discs, kind });
            Found { moves: moves.collect(), lines: Vec::new(), depth: 1 }
        };
        assert_eq!([Kind::Estimate, Kind::Exact].map(|kind| is_any_move_good(&found(kind))), [true, false]);
    }
}

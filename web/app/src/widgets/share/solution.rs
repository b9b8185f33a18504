//! Checking the solution that an author has given a puzzle. No browser is needed here.

use reversi_board::engine::{Found, Job, Kind, Valued};
use reversi_engine::{Position, Square, internal::rules::Rules};

/// With more squares empty, the values are estimates.
const MOST_SOLVED: usize = 20;
/// An estimate is not trusted to tell two moves apart by less than so many discs.
const DOUBT: i32 = 3;
/// The most bytes that the element takes in an attribute.
const LONGEST: usize = 2000;

#[derive(Debug, PartialEq)]
pub enum Check {
    /// The engine must answer this first.
    Waiting(Job),
    /// One of the solver's moves is worse than another. `mended` is the solution with the best line from there on.
    Wrong {
        given: Valued,
        best: Valued,
        mended: Vec<Square>,
    },
    TooLong,
    /// The value of the `solution` attribute: the author's line, and each move that is as good as one of it.
    Right(String),
}

/// `known` has the values of every move in the positions that have been asked about.
pub fn check(start: Position, line: &[Square], known: &[(Job, Found)]) -> Check {
    let (mut position, mut lines) = (start, vec![Position::join(line.to_vec())]);
    for (index, &square) in line.iter().enumerate() {
        if position.turn() == start.turn() && position.legal_moves().len() > 1 {
            let job = match position.empty_squares().len() {
                0..=MOST_SOLVED => Job::Solve { position },
                _ => Job::Hint { position, every_move: true },
            };
            let found = known.iter().find(|(asked, _)| *asked == job).map(|(_, found)| found);
            let given = found.and_then(|found| found.moves.iter().find(|valued| valued.mv == square));
            let Some((found, &given)) = found.zip(given) else { return Check::Waiting(job) };
            let best = found.moves[0];
            let doubt = if [given.kind, best.kind] == [Kind::Exact; 2] { 0 } else { DOUBT };
            if given.discs + doubt < best.discs {
                let mended = line[..index].iter().chain(&found.lines[0]).take(line.len()).copied().collect();
                return Check::Wrong { given, best, mended };
            }
            let as_good =
                found.moves.iter().filter(|other| other.mv != square && other.discs + doubt.min(1) >= given.discs);
            lines.extend(as_good.map(|other| Position::join(line[..index].iter().copied().chain([other.mv]))));
        }
        position = position.play(square).expect("a solution is a line of a record");
    }
    Some(lines.join("|")).filter(|lines| lines.len() <= LONGEST).map_or(Check::TooLong, Check::Right)
}

#[cfg(test)]
mod tests {
    use reversi_engine::{Engine, Score, SearchOptions};

    use super::*;

    /// Checks a solution with the engine's answers.
    fn checked(start: &str, line: &str) -> Check {
        let mut engine = Engine::new(include_bytes!("../../../../../engine/data/weights.bin")).unwrap();
        let (start, line, mut known) = (start.parse().unwrap(), Position::split(line).unwrap(), Vec::new());
        loop {
            let (job, position) = match check(start, &line, &known) {
                Check::Waiting(job @ (Job::Solve { position } | Job::Hint { position, .. })) => (job, position),
                done => return done,
            };
            let mut options = SearchOptions::default();
            (options.lines, options.depth) = (64, matches!(job, Job::Hint { .. }).then_some(6));
            let lines = engine.search(&position, &options, &mut std::time::Duration::default).unwrap().lines;
            let valued = |line: &reversi_engine::Line| Valued {
                mv: line.moves[0],
                discs: line.score.discs().round() as i32,
                kind: if matches!(line.score, Score::Exact(_)) { Kind::Exact } else { Kind::Estimate },
            };
            let (moves, lines) = lines.iter().map(|line| (valued(line), line.moves.clone())).unzip();
            known.push((job, Found { moves, lines, depth: 6 }));
        }
    }

    #[test]
    fn a_losing_move_is_refused_and_the_winning_one_is_offered() {
        let start = "OO-XXXX-OOXXOXXXXOOOXXO-XXOOXXOOXOXXOOOOXOXXOOOOXXXXXXO-XOOOOOOOX";
        let Check::Wrong { given, best, mended } = checked(start, "h7") else { panic!("h7 was accepted") };
        assert_eq!((given.discs, best.discs, Position::join(mended).as_str()), (-14, 10, "c1"));
        assert_eq!(checked(start, "c1"), Check::Right("c1".into()));
    }

    #[test]
    fn it_is_exact_with_20_empty_squares_and_allows_an_estimate_3_discs() {
        let is_solved = |count: usize| {
            let start: Position = format!("{}{}X", "-".repeat(count), &"OX".repeat(32)[count..]).parse().unwrap();
            matches!(check(start, &start.moves()[..1], &[]), Check::Waiting(Job::Solve { .. }))
        };
        assert_eq!([20, 21].map(is_solved), [true, false]);
        let (position, moves) = (Position::start(), Position::start().moves());
        let is_right = |loss: i32| {
            let moves: Vec<_> =
                moves.iter().zip([0, -loss]).map(|(&mv, discs)| Valued { mv, discs, kind: Kind::Estimate }).collect();
            let (given, found) = (moves[1].mv, Found { lines: vec![vec![moves[0].mv]], moves, depth: 6 });
            matches!(check(position, &[given], &[(Job::Hint { position, every_move: true }, found)]), Check::Right(_))
        };
        assert_eq!([3, 4].map(is_right), [true, false]);
    }

    #[test]
    fn every_move_that_is_as_good_is_right() {
        let Check::Right(lines) = checked(&Position::start().to_string(), "f5d6") else { panic!("f5 was refused") };
        let mut lines: Vec<_> = lines.split('|').collect();
        lines[1..].sort();
        assert_eq!(lines, ["f5d6", "c4", "d3", "e6"]);
    }
}

//! Puzzles for a child's first day. The task names what to look for, exactly one move does it, and that is a good move.

use reversi_engine::{
    Engine, Position, Square,
    internal::{
        coach::{dangerous_squares, replies},
        rules::{Rules, is_corner},
    },
};

use super::{Entry, Kind, Wanted, search, why::Why};

pub const THEME: &str = "starter";

/// Whether a move does what a task asks.
type Test = fn(&Position, Square) -> bool;

/// Each with the fewest empty squares that it may have, so that there are few discs to look at.
const TASKS: [(&str, usize, Test); 4] = [
    ("two-ways", 48, flips_two_ways),
    ("takes-corner", 40, |_, square| is_corner(square)),
    ("safe", 24, keeps_out),
    ("no-reply", 24, |position, square| position.play(square).is_ok_and(|after| after.turn() == position.turn())),
];

pub const KIND: Kind =
    Kind { quotas: || TASKS.map(|(task, ..)| (task.into(), 15)).into(), promises, entry, levels: &[] };

fn flips_two_ways(position: &Position, square: Square) -> bool {
    let is_beside = |disc: &Square| disc.row().abs_diff(square.row()).max(disc.column().abs_diff(square.column())) == 1;
    position.flips(square).into_iter().filter(is_beside).count() >= 2
}

/// Every other move is an X-square that gives its corner away at once.
fn keeps_out(position: &Position, square: Square) -> bool {
    let is_x = |square: Square| [square.row(), square.column()].iter().all(|line| matches!(line, 1 | 6));
    let gives_corner = |square: Square| replies(position, square).into_iter().any(is_corner);
    let mut others = position.legal_moves().into_iter().filter(|&other| other != square);
    let dangerous = dangerous_squares(position);
    !dangerous.contains(square)
        && !is_corner(square)
        && !gives_corner(square)
        && others.all(|other| is_x(other) && dangerous.contains(other) && gives_corner(other))
}

/// The last task that just one move does: its place, its name and that move.
fn task(position: &Position) -> Option<(usize, &'static str, Square)> {
    let (moves, empties) = (position.moves(), position.empty_squares().len());
    (2..=6).contains(&moves.len()).then_some(())?;
    let only = |(rank, (task, least, test)): (usize, (&'static str, usize, Test))| {
        let [solution] = moves.iter().copied().filter(|&square| test(position, square)).collect::<Vec<_>>()[..] else {
            return None;
        };
        (empties >= least).then_some((rank, task, solution))
    };
    TASKS.into_iter().enumerate().rev().find_map(only)
}

fn promises(_: &mut Engine, position: &Position, is_wanted: Wanted) -> bool {
    task(position).is_some_and(|(_, task, _)| is_wanted(task))
}

fn entry(engine: &mut Engine, position: Position) -> Option<Entry> {
    let ((rank, task, solution), moves) = (task(&position)?, position.moves());
    let lines = search(engine, &position, Some(10), usize::MAX);
    let value = lines.iter().find(|line| line.moves[0] == solution)?.score.discs();
    let row = format!("{}\t{THEME}\t{solution}\t{}", 200 + 50 * rank + 20 * moves.len(), Why::at(task, solution));
    (value >= lines[0].score.discs() - 1.0).then(|| Entry { position, group: task.into(), scores: None, row })
}

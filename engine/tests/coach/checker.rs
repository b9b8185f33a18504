//! Checks the coach's facts with nothing of the engine's: 64 characters, rays and loops.

use reversi_engine::{
    Position, Square,
    internal::coach::{Contrast, Fact, Point, StableGap},
};

const RAYS: [(i32, i32); 8] = [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];
const CORNERS: [usize; 4] = [0, 7, 56, 63];

type Cells = Vec<u8>;

fn rival(side: u8) -> u8 {
    if side == b'X' { b'O' } else { b'X' }
}

fn ray(from: usize, (across, down): (i32, i32)) -> Vec<usize> {
    let points = (1..8).map(|step| (from as i32 % 8 + step * across, from as i32 / 8 + step * down));
    points.take_while(|(x, y)| (0..8).contains(x) && (0..8).contains(y)).map(|(x, y)| (8 * y + x) as usize).collect()
}

fn around(square: usize) -> Vec<usize> {
    RAYS.iter().filter_map(|&direction| ray(square, direction).first().copied()).collect()
}

fn flips(cells: &Cells, side: u8, square: usize) -> Vec<usize> {
    let closed = |&direction: &(i32, i32)| {
        let line = ray(square, direction);
        let end = line.iter().position(|&at| cells[at] != rival(side))?;
        (cells[square] == b'-' && cells[line[end]] == side).then(|| line[..end].to_vec())
    };
    RAYS.iter().filter_map(closed).flatten().collect()
}

fn moves(cells: &Cells, side: u8) -> Vec<usize> {
    (0..64).filter(|&square| !flips(cells, side, square).is_empty()).collect()
}

fn frontier(cells: &Cells, side: u8) -> usize {
    (0..64).filter(|&square| cells[square] == side && around(square).iter().any(|&next| cells[next] == b'-')).count()
}

/// A disc is stable if each of its four lines is full, or has the rim or a stable disc of its colour beside it.
fn stable(cells: &Cells, side: u8) -> usize {
    let mut known = Vec::new();
    for _ in 0..64 {
        for square in (0..64).filter(|&square| cells[square] == side) {
            let is_safe = |line: usize| {
                let halves = [ray(square, RAYS[line]), ray(square, RAYS[line + 4])];
                halves.iter().flatten().all(|&at| cells[at] != b'-')
                    || halves.iter().any(|half| half.first().is_none_or(|next| known.contains(next)))
            };
            if !known.contains(&square) && (0..4).all(is_safe) {
                known.push(square);
            }
        }
    }
    known.len()
}

/// Strikes from `kept` each square that changes hands in some game from here.
fn strike_flipped(cells: &Cells, side: u8, kept: &mut Vec<usize>, enough: usize) {
    let side = if moves(cells, side).is_empty() { rival(side) } else { side };
    for square in moves(cells, side) {
        if kept.len() <= enough {
            return;
        }
        let (flipped, mut next) = (flips(cells, side, square), cells.clone());
        kept.retain(|at| !flipped.contains(at));
        flipped.into_iter().chain([square]).for_each(|at| next[at] = side);
        strike_flipped(&next, rival(side), kept, enough);
    }
}

/// Whether a side has no more stable discs after a move, by trying every game. It takes the claim on trust where there
/// are too many.
fn has_at_most(mv: &Move, side: u8, most: usize) -> bool {
    if mv.after.iter().filter(|&&cell| cell == b'-').count() > 9 {
        return stable(&mv.after, side) <= most;
    }
    let mut kept = (0..64).filter(|&square| mv.after[square] == side).collect();
    strike_flipped(&mv.after, rival(mv.side), &mut kept, most);
    kept.len() <= most
}

fn empty_corner_beside(cells: &Cells, square: usize) -> Option<usize> {
    around(square).into_iter().find(|&next| CORNERS.contains(&next) && cells[next] == b'-')
}

struct Move {
    square: usize,
    side: u8,
    before: Cells,
    after: Cells,
}

impl Move {
    fn forces_pass(&self) -> bool {
        moves(&self.after, rival(self.side)).is_empty() && !moves(&self.after, self.side).is_empty()
    }

    fn is_wedge(&self) -> bool {
        let along = [(self.square / 8, 0), (self.square % 8, 1)].into_iter().filter(|(line, _)| matches!(line, 0 | 7));
        let is_rival = |direction| {
            ray(self.square, RAYS[direction]).first().is_some_and(|&at| self.before[at] == rival(self.side))
        };
        along.into_iter().any(|(_, direction)| is_rival(direction) && is_rival(direction + 4))
    }
}

fn play(start: &Cells, mut side: u8, line: &[Square]) -> Vec<Move> {
    let mut cells = start.clone();
    let step = |square: &Square| {
        side = if moves(&cells, side).is_empty() { rival(side) } else { side };
        let (square, before) = (square.index(), cells.clone());
        let flipped = flips(&before, side, square);
        assert!(!flipped.is_empty(), "{line:?} is not legal at {square} on {}", String::from_utf8_lossy(start));
        flipped.into_iter().chain([square]).for_each(|at| cells[at] = side);
        side = rival(side);
        Move { square, side: rival(side), before, after: cells.clone() }
    };
    line.iter().map(step).collect()
}

/// The first move that touches none of those before it.
fn first_elsewhere(line: &[Move]) -> Option<usize> {
    (1..line.len())
        .find(|&index| line[..index].iter().all(|earlier| !around(earlier.square).contains(&line[index].square)))
}

pub fn is_true(fact: Fact, position: &Position, played: &[Square], best: &[Square]) -> bool {
    let text = position.to_string().into_bytes();
    let (start, me) = (text[..64].to_vec(), text[65]);
    let (you, played, best) = (rival(me), play(&start, me, played), play(&start, me, best));
    // The event is at that move of one line, and nowhere in the first eight of the other.
    let only = |line: &[Move], number: usize, other: &[Move], event: &dyn Fn(&Move) -> bool| {
        event(&line[number - 1]) && !other.iter().take(8).any(event)
    };
    let counts = |Contrast { moves, played: own, best: better }, count: &dyn Fn(&Cells, u8) -> usize, sign: i32| {
        let at = |line: &[Move]| [me, you].map(|side| count(&line[moves - 1].after, side));
        let lead = |[first, second]: [usize; 2]| sign * (first as i32 - second as i32);
        at(&played) == own && at(&best) == better && lead(better) > lead(own)
    };
    let has_more_stable = |StableGap { moves, least, most }, side, more: &[Move], fewer: &[Move]| {
        least > most && stable(&more[moves - 1].after, side) >= least && has_at_most(&fewer[moves - 1], side, most)
    };
    let is_reserve = |cells: &Cells, square| moves(cells, me).contains(&square) && !moves(cells, you).contains(&square);
    let beside = |corner: Square, is_diagonal: bool| {
        empty_corner_beside(&start, played[0].square) == Some(corner.index())
            && empty_corner_beside(&start, best[0].square).is_none()
            && [9, 14, 49, 54].contains(&played[0].square) == is_diagonal
    };
    let takes = |side, corner: Square| {
        move |mv: &Move| mv.side == side && mv.square == corner.index() && CORNERS.contains(&mv.square)
    };
    match fact {
        Fact::WipeOut(number) => only(&played, number, &best, &|mv| !mv.after.contains(&me)),
        Fact::MissedWipeOut(number) => only(&best, number, &played, &|mv| !mv.after.contains(&you)),
        Fact::GivesCorner(corner, number) => only(&played, number, &best, &takes(you, corner)),
        Fact::MissedCorner(corner, number) => {
            takes(me, corner)(&best[number - 1]) && !played.iter().any(takes(me, corner))
        }
        Fact::XSquare(corner) => beside(corner, true),
        Fact::CSquare(corner) => beside(corner, false),
        Fact::Pass(number) => only(&played, number, &best, &|mv| mv.side == you && mv.forces_pass()),
        Fact::MissedPass(number) => only(&best, number, &played, &|mv| mv.side == me && mv.forces_pass()),
        Fact::Wedge(square, number) => {
            played[number - 1].square == square.index()
                && only(&played, number, &best, &|mv| mv.side == you && mv.is_wedge())
        }
        Fact::Parity(region) => {
            let region: Vec<_> = region.into_iter().map(Square::index).collect();
            let is_closed = region.iter().all(|&square| {
                start[square] == b'-' && around(square).iter().all(|next| start[*next] != b'-' || region.contains(next))
            });
            let last = |line: &[Move]| {
                let is_over = [me, you].iter().all(|&side| moves(&line[line.len() - 1].after, side).is_empty());
                line.iter().rfind(|mv| is_over && region.contains(&mv.square)).map(|mv| mv.side)
            };
            is_closed && last(&played) == Some(you) && last(&best) == Some(me)
        }
        Fact::ReserveSpent => is_reserve(&start, played[0].square),
        Fact::ReserveMissed(square) => {
            let has = [&start, &played[0].after, &best[0].after].map(|cells| is_reserve(cells, square.index()));
            has == [false, false, true]
        }
        Fact::Tempo(number) => {
            first_elsewhere(&played) == Some(number - 1)
                && played[number - 1].side == me
                && first_elsewhere(&best).is_some_and(|index| best[index].side == you)
        }
        Fact::Replies(many, few) => {
            many > few && [&played, &best].map(|line| moves(&line[0].after, you).len()) == [many, few]
        }
        Fact::GivesStable(gap) => has_more_stable(gap, you, &played, &best),
        Fact::MissedStable(gap) => has_more_stable(gap, me, &best, &played),
        Fact::Mobility(contrast) => counts(contrast, &|cells, side| moves(cells, side).len(), 1),
        Fact::Frontier(contrast) => counts(contrast, &frontier, -1),
    }
}

/// What a point says beyond its fact, or `None` if it says no more.
pub fn is_plainly_true(point: &Point, position: &Position, played: &[Square], best: &[Square]) -> Option<bool> {
    let text = position.to_string().into_bytes();
    let (start, me) = (text[..64].to_vec(), text[65]);
    let (you, played, best) = (rival(me), play(&start, me, played), play(&start, me, best));
    let area: Vec<_> = point.area.into_iter().map(Square::index).collect();
    let outside = |mv: &Move| -> Vec<_> {
        let is_open = |square: &usize| around(*square).iter().filter(|&&next| mv.after[next] == b'-').count() > 1;
        (0..64).filter(|square| flips(&start, me, mv.square).contains(square)).filter(is_open).collect()
    };
    let after = |line: &[Move], count: usize, side| moves(&line[count.min(line.len()) - 1].after, side);
    let opened = |line: &[Move]| -> Vec<_> {
        after(line, 1, you).into_iter().filter(|square| !moves(&start, you).contains(square)).collect()
    };
    let gaps = |mv: &Move| -> Vec<_> {
        (0..64).filter(|square| around(mv.square).contains(square) && mv.after[*square] == b'-').collect()
    };
    let flipped = |mv: &Move| -> Vec<_> { (0..64).filter(|at| flips(&start, me, mv.square).contains(at)).collect() };
    Some(match point.kind {
        "opens-corner" => {
            let is_corner = |square: &usize| [0, 7, 56, 63].contains(square);
            area.iter().all(|square| is_corner(square) && opened(&played).contains(square))
                && !after(&best, 1, you).iter().any(is_corner)
        }
        "opens" => area == opened(&played) && area.len() > opened(&best).len(),
        "sticks-out" => area == gaps(&played[0]) && area.len() > gaps(&best[0]).len(),
        "greedy" => area == flipped(&played[0]) && area.len() > flipped(&best[0]).len(),
        "fewer-later" | "replies-later" => {
            area.contains(&best[0].square) && area.iter().all(|square| moves(&start, me).contains(square))
        }
        "outside" => area == outside(&played[0]) && area.len() > outside(&best[0]).len() && !opened(&played).is_empty(),
        "replies" => area == after(&played, 1, you) && area.len() > after(&best, 1, you).len(),
        "few-moves" => area == after(&played, 2, me) && area.len() < after(&best, 2, me).len(),
        _ => return None,
    })
}

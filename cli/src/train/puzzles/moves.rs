//! Positions from the whole game in which one move is at least six discs better than any other.

use reversi_engine::{
    Engine, Line, Position, Square,
    internal::{
        coach::{Fact, explain, frontier, is_between, is_natural},
        rules::is_corner,
    },
};

use super::{Entry, Kind, Wanted, glance, search, why::Why};

const GAP: f32 = 6.0;
/// Both must find the gap. One is odd and one even, since a search favours the side that moves last in it.
const DEPTHS: [u32; 2] = [14, 17];
/// With so many squares empty or fewer, the position is solved instead.
const SOLVED: usize = 20;
/// With so many or more, it is still the opening.
const OPENING: usize = 44;
/// A position gets the first that fits. Those that are rare in play have fewer puzzles.
const THEMES: [(&str, usize); 6] =
    [("wedge", 50), ("corner", 80), ("tempo", 180), ("quiet", 260), ("parity", 170), ("mobility", 120)];

pub const KIND: Kind = Kind {
    quotas: || THEMES.map(|(theme, count)| (theme.into(), count)).into(),
    promises,
    entry,
    levels: &[3, 4, 4, 5],
};

/// The two best lines, if they lie at least the gap apart in a game that is still open. `slack` is in discs.
fn apart(lines: Vec<Line>, slack: f32) -> Option<[Line; 2]> {
    let lines: [Line; 2] = lines.try_into().ok()?;
    let [best, next] = lines.each_ref().map(|line| line.score.discs());
    (best - next >= GAP - slack && best > -12.0 - slack && next < 16.0 + slack).then_some(lines)
}

fn is_wedge(position: &Position, square: Square) -> bool {
    position.turn().zip(position.play(square).ok()).is_some_and(|(side, after)| is_between(&after, !side, square))
}

fn theme(position: &Position, [best, next]: &[Line; 2]) -> Option<(&'static str, Why)> {
    let (side, solution) = (position.turn()?, best.moves[0]);
    let (after, flips) = (position.play(solution).ok()?, position.flips(solution));
    let facts = explain(position, &next.moves, &best.moves);
    let told = |test: fn(&Fact) -> bool| Why::of(facts.iter().copied().find(test)?, next.moves[0]);
    let is_late = position.empty_squares().len() <= SOLVED;
    let is_inside = flips.bits() & frontier(&after, side).bits() == 0;
    let whys = [
        is_wedge(position, solution).then(|| Why::at("wedge", solution)),
        told(|fact| matches!(fact, Fact::MissedCorner(_, 2..=7))),
        told(|fact| matches!(fact, Fact::Tempo(_))),
        (is_inside && flips.len() <= 2 && !is_late).then(|| Why::at("quiet", solution)),
        told(|fact| matches!(fact, Fact::Parity(region) if region.len() > 1)),
        told(|fact| matches!(fact, Fact::Replies(_, 1..=6))),
    ];
    let mut fitting =
        THEMES.into_iter().map(|(theme, _)| theme).zip(whys).filter(|&(theme, _)| is_late == (theme == "parity"));
    fitting.find_map(|(theme, why)| Some((theme, why?))).filter(|_| !is_corner(solution))
}

fn promises(engine: &mut Engine, position: &Position, is_wanted: Wanted) -> bool {
    let empties = position.empty_squares().len();
    let mut shows = |depth, slack| apart(glance(engine, position, depth, 2), slack);
    let fits = |lines: [Line; 2]| theme(position, &lines).is_some_and(|(theme, _)| is_wanted(theme));
    let has_wedge = position.legal_moves().into_iter().any(|square| is_wedge(position, square));
    position.legal_moves().len() >= 4
        && THEMES[usize::from(!has_wedge)..].iter().any(|(theme, _)| is_wanted(theme))
        && (empties > SOLVED || (empties >= 10 && is_wanted("parity")))
        && shows(Some(3), GAP / 2.0).is_some()
        && shows((empties > SOLVED).then_some(8), 0.0).is_some_and(fits)
}

fn entry(engine: &mut Engine, position: Position) -> Option<Entry> {
    let (empties, moves) = (position.empty_squares().len(), position.legal_moves().len());
    let mut deep = |depth| apart(search(engine, &position, depth, 2), 0.0);
    let lines = if empties <= SOLVED {
        deep(None)?
    } else {
        let first = deep(Some(DEPTHS[0]))?;
        deep(Some(DEPTHS[1])).filter(|second| second[0].moves[0] == first[0].moves[0])?
    };
    let ((theme, why), solution) = (theme(&position, &lines)?, lines[0].moves[0]);
    let hidden =
        [1, 2, 4, 6].into_iter().filter(|&depth| search(engine, &position, Some(depth), 1)[0].moves[0] != solution);
    let rating = 650 + 30 * moves + 130 * hidden.count() + if is_natural(&position, solution) { 0 } else { 120 };
    let row = format!("{rating}\t{theme}{}\t{solution}\t{why}", if empties >= OPENING { " opening" } else { "" });
    Some(Entry { position, group: theme.into(), scores: None, row })
}

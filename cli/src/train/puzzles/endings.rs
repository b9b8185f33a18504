//! Endgames in which exactly one move wins.

use std::ops::RangeInclusive;

use reversi_engine::{
    Color, Engine, Line, Position, Square,
    internal::{
        coach::{dangerous_squares, explain, idea, is_natural},
        rules::{Rules, is_corner},
    },
};

use super::{Entry, Kind, Wanted, glance, search, why::Why};

const EMPTIES: RangeInclusive<usize> = 4..=16;

pub const KIND: Kind =
    Kind { quotas: || EMPTIES.map(|empties| (empties.to_string(), 50)).collect(), promises, entry, levels: &[4, 5, 6] };

struct Ending {
    position: Position,
    /// Every move, the winning one first.
    lines: Vec<Line>,
}

/// Three in four that the natural move solves are passed over. The rest keep a solver from ruling that move out.
fn promises(engine: &mut Engine, position: &Position, is_wanted: Wanted) -> bool {
    let is_spared = position.discs(Color::Black).len().is_multiple_of(4);
    is_wanted(&position.empty_squares().len().to_string())
        && position.legal_moves().len() >= 3
        && matches!(&glance(engine, position, None, 2)[..], [best, next] if best.score.discs() > 0.0 && next.score.discs() <= 0.0
            && (is_spared || !is_natural(position, best.moves[0])))
}

fn entry(engine: &mut Engine, position: Position) -> Option<Entry> {
    let group = position.empty_squares().len().to_string();
    let ending = Ending::of(engine, position)?;
    let score = |line: &Line| format!(" {}:{:+};", line.moves[0].to_string().to_uppercase(), line.score.discs() as i32);
    let (theme, why) = ending.theme();
    let themes = format!("{theme}{}", if ending.gives_a_corner() { " sacrifice" } else { "" });
    let row = format!("{}\t{themes}\t{}\t{why}", ending.rating(engine), Position::join(ending.forced_line(engine)));
    Some(Entry { position, group, scores: Some(ending.lines.iter().map(score).collect()), row })
}

impl Ending {
    fn of(engine: &mut Engine, position: Position) -> Option<Self> {
        let lines = search(engine, &position, None, usize::MAX);
        (lines.iter().filter(|line| line.score.discs() > 0.0).count() == 1).then_some(Self { position, lines })
    }

    fn solution(&self) -> Square {
        self.lines[0].moves[0]
    }

    /// Whether the solution is a beginner's first thought, and no other move is.
    fn is_obvious(&self) -> bool {
        self.lines.iter().all(|line| is_natural(&self.position, line.moves[0]) == (line.moves[0] == self.solution()))
    }

    fn gives_a_corner(&self) -> bool {
        let after = self.position.play(self.solution()).expect("the move is legal");
        after.turn() != self.position.turn() && self.lines[0].moves.get(1).is_some_and(|&reply| is_corner(reply))
    }

    /// The rarer ideas are too few to practise, and an endgame can always be counted.
    fn theme(&self) -> (&'static str, Why) {
        let (best, others) = (&self.lines[0].moves, &self.lines[1..]);
        let idea = idea(&self.position, best, others.iter().map(|line| &line.moves[..]));
        let shows = |line: &Line| {
            let fact = explain(&self.position, &line.moves, best).into_iter().find(|fact| Some(fact.idea()) == idea)?;
            Some((fact.idea(), Why::of(fact, line.moves[0])?))
        };
        let counted = Why { count: self.lines[0].score.discs() as usize, ..Why::at("counting", others[0].moves[0]) };
        others.iter().find_map(shows).unwrap_or(("counting", counted))
    }

    /// An estimate from how much there is to count and how hidden the move is. No players have been measured.
    fn rating(&self, engine: &mut Engine) -> usize {
        let hidden = [
            search(engine, &self.position, Some(1), 1)[0].moves[0] != self.solution(),
            !self.is_obvious(),
            self.gives_a_corner() || dangerous_squares(&self.position).contains(self.solution()),
        ];
        200 + 90 * self.position.empty_squares().len()
            + 30 * self.lines.len()
            + 100 * hidden.iter().filter(|&&is| is).count()
    }

    /// Best play up to the solver's last move that is the only one to win.
    fn forced_line(&self, engine: &mut Engine) -> Vec<Square> {
        let (mut position, mut line, mut length) = (self.position, Vec::new(), 0);
        loop {
            let is_solvers = position.turn() == self.position.turn();
            let next = match is_solvers {
                true => Self::of(engine, position).map(|ending| ending.solution()),
                false => engine.solve(&position).map(|analysis| analysis.best_move()),
            };
            let Some(square) = next else { return line[..length].into() };
            line.push(square);
            length = if is_solvers { line.len() } else { length };
            position = position.play(square).expect("the move is legal");
        }
    }
}

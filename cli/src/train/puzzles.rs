//! Mines endgame puzzles from self-play: positions in which exactly one move wins.

use std::{collections::HashSet, fmt::Write, ops::RangeInclusive, path::PathBuf, time::Duration};

use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{
    Engine, Level, Line, Position, SearchOptions, Square,
    internal::{
        coach::{dangerous_squares, idea},
        rules::board_of,
    },
};

use crate::{chance::random_move, progress};

const EMPTIES: RangeInclusive<usize> = 4..=16;
const CORNERS: [usize; 4] = [0, 7, 56, 63];

#[derive(clap::Args)]
pub struct Args {
    /// The folder for puzzles.obf and puzzles.tsv
    #[arg(long)]
    out: PathBuf,
    /// How many puzzles to find for each number of empty squares, from 4 to 16
    #[arg(long, default_value_t = 50)]
    each: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

struct Puzzle {
    position: Position,
    /// Every move, the winning one first.
    lines: Vec<Line>,
}

fn search(engine: &mut Engine, position: &Position, set: impl FnOnce(&mut SearchOptions)) -> Vec<Line> {
    let mut options = SearchOptions::default();
    options.book = false;
    set(&mut options);
    engine.search(position, &options, &mut Duration::default).map_or_else(Vec::new, |analysis| analysis.lines)
}

/// The position that a game of two middling players reaches with so many squares empty.
fn self_play(engine: &mut Engine, empties: usize, rng: &mut Rng) -> Option<Position> {
    let mut position = (0..6).try_fold(Position::start(), |position, _| Some(random_move(&position, rng)?.1))?;
    let (level, seed) = (Level::new(rng.u8(4..=6)), rng.u64(..));
    while position.empty_squares().len() > empties {
        let lines = search(engine, &position, |options| (options.level, options.seed) = (level, seed));
        position = position.play(lines.first()?.moves[0]).ok()?;
    }
    Some(position)
}

impl Puzzle {
    /// The position, if exactly one of its moves wins.
    fn of(engine: &mut Engine, position: Position) -> Option<Self> {
        let lines = search(engine, &position, |options| options.lines = usize::MAX);
        (lines.iter().filter(|line| line.score.discs() > 0.0).count() == 1).then_some(Self { position, lines })
    }

    fn solution(&self) -> Square {
        self.lines[0].moves[0]
    }

    fn is_corner(square: Square) -> bool {
        CORNERS.contains(&square.index())
    }

    /// Whether a beginner's first thought, a corner or else the most flips, is the solution.
    fn is_obvious(&self) -> bool {
        let appeal = |square: Square| (Self::is_corner(square), self.position.flips(square).len());
        self.lines[1..].iter().all(|line| appeal(line.moves[0]) < appeal(self.solution()))
    }

    fn gives_a_corner(&self) -> bool {
        let after = self.position.play(self.solution()).expect("the move is legal");
        after.turn() != self.position.turn() && self.lines[0].moves.get(1).is_some_and(|&reply| Self::is_corner(reply))
    }

    fn themes(&self) -> String {
        let idea = idea(&self.position, &self.lines[0].moves, self.lines[1..].iter().map(|line| &line.moves[..]));
        // The rarer ideas are too few to practise, and an endgame can always be counted.
        let idea = idea.filter(|idea| ["corner", "pass", "parity", "stable", "mobility"].contains(idea));
        let themes = [Some(idea.unwrap_or("counting")), self.gives_a_corner().then_some("sacrifice")];
        themes.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// An estimate from how much there is to count and how hidden the move is. No players have been measured.
    fn rating(&self, engine: &mut Engine) -> usize {
        engine.clear();
        let at_a_glance = search(engine, &self.position, |options| options.depth = Some(1))[0].moves[0];
        let hidden = [
            at_a_glance != self.solution(),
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
                true => Self::of(engine, position).map(|puzzle| puzzle.solution()),
                false => engine.solve(&position).map(|analysis| analysis.best_move()),
            };
            let Some(square) = next else { return line[..length].into() };
            line.push(square);
            length = if is_solvers { line.len() } else { length };
            position = position.play(square).expect("the move is legal");
        }
    }
}

pub fn run(args: &Args, weights: &[u8]) -> Result<()> {
    let (mut engine, mut rng, mut seen) = (Engine::new(weights)?, Rng::with_seed(args.seed), HashSet::new());
    let (mut obf, mut tsv) = (String::new(), "rating\tthemes\tline\n".to_owned());
    let bar = progress::bar((args.each * EMPTIES.count()) as u64, "puzzles");
    for empties in EMPTIES {
        let mut found = 0;
        while found < args.each {
            let position =
                self_play(&mut engine, empties, &mut rng).filter(|position| position.legal_moves().len() >= 3);
            let Some(puzzle) = position.and_then(|position| Puzzle::of(&mut engine, position)) else { continue };
            // A few obvious ones keep a solver from ruling out the natural move.
            if (puzzle.is_obvious() && rng.u8(..4) > 0) || !seen.insert(board_of(&puzzle.position).canonical()) {
                continue;
            }
            let score =
                |line: &Line| format!(" {}:{:+};", line.moves[0].to_string().to_uppercase(), line.score.discs() as i32);
            writeln!(obf, "{};{}", puzzle.position, puzzle.lines.iter().map(score).collect::<String>())?;
            let line: String = puzzle.forced_line(&mut engine).iter().map(Square::to_string).collect();
            writeln!(tsv, "{}\t{}\t{line}", puzzle.rating(&mut engine), puzzle.themes())?;
            found += 1;
            bar.inc(1);
        }
    }
    bar.finish();
    super::save(&args.out.join("puzzles.obf"), obf.as_bytes())?;
    super::save(&args.out.join("puzzles.tsv"), tsv.as_bytes())
}

//! Mines puzzles from self-play, and checks them. Those that are in the files stay, since players' records name them.

mod endings;
mod moves;
mod starters;
mod why;

use std::{collections::HashSet, fs, io::ErrorKind, path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use reversi_engine::{
    Engine, Level, Line, Position, SearchOptions,
    internal::rules::{Board, board_of},
};

use crate::{chance::random_move, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The folder of puzzles.obf, puzzles.tsv and moves.tsv
    #[arg(long)]
    out: PathBuf,
    /// Work out every puzzle of the files again, and fail if any line differs
    #[arg(long)]
    check: bool,
    /// The percentage of the full numbers of puzzles to find
    #[arg(long, default_value_t = 100)]
    percent: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// A puzzle as its files have it.
struct Entry {
    position: Position,
    /// The quota that it counts toward.
    group: String,
    /// An ending's exact scores, as in OBF.
    scores: Option<String>,
    /// Its rating, themes, line and explanation, parted by tabs.
    row: String,
}

/// Whether a group lacks puzzles.
type Wanted<'a> = &'a dyn Fn(&str) -> bool;

/// One family of puzzles.
struct Kind {
    /// Each group, and how many puzzles it is to have.
    quotas: fn() -> Vec<(String, usize)>,
    /// A quick look, which spares most positions the deep one.
    promises: fn(&mut Engine, &Position, Wanted) -> bool,
    /// The puzzle that a position is, if it is one.
    entry: fn(&mut Engine, Position) -> Option<Entry>,
    /// The levels whose games have such positions, or none for random moves.
    levels: &'static [u8],
}

const KINDS: [Kind; 3] = [endings::KIND, starters::KIND, moves::KIND];

fn glance(engine: &mut Engine, position: &Position, depth: Option<u32>, lines: usize) -> Vec<Line> {
    let mut options = SearchOptions::default();
    (options.book, options.depth, options.lines) = (false, depth, lines);
    engine.search(position, &options, &mut Duration::default).map_or_else(Vec::new, |analysis| analysis.lines)
}

/// From empty tables, so that a puzzle is the same whatever was searched before it.
fn search(engine: &mut Engine, position: &Position, depth: Option<u32>, lines: usize) -> Vec<Line> {
    engine.clear();
    glance(engine, position, depth, lines)
}

/// The positions of a game that begins with some random moves, in random order.
fn self_play(engine: &mut Engine, levels: &[u8], rng: &mut Rng) -> Vec<Position> {
    let mut options = SearchOptions::default();
    (options.level, options.seed) = (rng.choice(levels).and_then(|&level| Level::new(level)), rng.u64(..));
    let next = |position: &Position| match options.level.filter(|_| position.empty_squares().len() < 56) {
        Some(_) => position.play(engine.search(position, &options, &mut Duration::default)?.best_move()).ok(),
        None => Some(random_move(position, rng)?.1),
    };
    let mut positions: Vec<_> = std::iter::successors(Some(Position::start()), next).collect();
    rng.shuffle(&mut positions);
    positions
}

/// Each file's name and text.
fn files(entries: &[Entry]) -> [(&'static str, String); 3] {
    const COLUMNS: &str = "rating\tthemes\tline\twhy\n";
    let [mut obf, mut endings, mut moves] = [String::new(), COLUMNS.into(), format!("position\t{COLUMNS}")];
    for Entry { position, scores, row, .. } in entries {
        match scores {
            Some(scores) => (obf, endings) = (obf + &format!("{position};{scores}\n"), endings + row + "\n"),
            None => moves += &format!("{position}\t{row}\n"),
        }
    }
    [("puzzles.obf", obf), ("puzzles.tsv", endings), ("moves.tsv", moves)]
}

pub fn run(args: &Args, weights: &[u8]) -> Result<()> {
    let read = |name: &str| match fs::read_to_string(args.out.join(name)) {
        Err(error) if error.kind() == ErrorKind::NotFound && !args.check => Ok(String::new()),
        text => text.with_context(|| format!("cannot read {name}")),
    };
    let (obf, tsv) = (read("puzzles.obf")?, read("moves.tsv")?);
    let (easy, others): (Vec<_>, Vec<_>) = tsv.lines().skip(1).partition(|line| line.contains(starters::THEME));
    let (mut engine, mut rng, mut entries) = (Engine::new(weights)?, Rng::with_seed(args.seed), Vec::<Entry>::new());
    for (kind, known) in KINDS.iter().zip([obf.lines().collect(), easy, others]) {
        let first = entries.len();
        let quotas: Vec<_> =
            (kind.quotas)().into_iter().map(|(group, full)| (group, full * args.percent / 100)).collect();
        let bar = progress::bar(quotas.iter().map(|&(_, count)| count as u64).sum(), "puzzles");
        for line in bar.wrap_iter(known.into_iter()) {
            let position = line.split([';', '\t']).next().unwrap_or_default().parse()?;
            let entry = (kind.entry)(&mut engine, position);
            ensure!(entry.is_some() || !args.check, "this is no puzzle: {line}");
            entries.extend(entry);
        }
        let mut seen: HashSet<Board> = entries.iter().map(|entry| board_of(&entry.position).canonical()).collect();
        let lacks = |entries: &[Entry], wanted: &str| {
            let found = entries[first..].iter().filter(|entry| entry.group == wanted).count();
            quotas.iter().any(|(group, count)| group == wanted && found < *count)
        };
        while !args.check && quotas.iter().any(|(group, _)| lacks(&entries, group)) {
            // One from a game, since its neighbours turn on the same point.
            let mut fresh = self_play(&mut engine, kind.levels, &mut rng)
                .into_iter()
                .filter(|position| seen.insert(board_of(position).canonical()));
            let is_wanted = |group: &str| lacks(&entries, group);
            let entry = fresh.find_map(|position| {
                let entry =
                    (kind.promises)(&mut engine, &position, &is_wanted).then(|| (kind.entry)(&mut engine, position));
                entry.flatten().filter(|entry| is_wanted(&entry.group))
            });
            entries.extend(entry.inspect(|_| bar.inc(1)));
        }
        bar.finish();
    }
    for (name, text) in files(&entries) {
        if args.check {
            let wrong = read(name)?.lines().zip(text.lines()).position(|(given, found)| given != found);
            ensure!(wrong.is_none(), "line {} of {name} differs from what the engine finds", wrong.unwrap_or(0) + 1);
        } else {
            super::save(&args.out.join(name), text.as_bytes())?;
        }
    }
    Ok(())
}

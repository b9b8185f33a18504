//! Grows the opening book by drop-out expansion.
//!
//! Each position in the book has its best few moves valued by a search. The next position to add is the one that
//! is cheapest to reach, where each move costs a little and each disc given away costs more. Good lines so run deep,
//! and sidelines stay short. Values are backed up from the ends of the lines.

use std::{
    collections::{BTreeMap, HashMap},
    fs::{self, OpenOptions},
    io::Write,
    path::PathBuf,
};

use anyhow::{Context, Result};
use reversi_engine::{
    Engine, Game, Position, SearchOptions, Square,
    internal::{
        openings::{CONTINUES, LAST},
        rules::{Board, board_of},
    },
};

use crate::progress;

/// What a move costs, in discs given away.
const MOVE_COST: f32 = 0.7;
/// How many moves of each position are valued.
const LINES: usize = 3;
/// The first moves are few, and all worth knowing.
const ALL_MOVES_UNTIL: usize = 3;
/// Positions added between two backings-up.
const BATCH: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// The book file to write
    #[arg(long)]
    out: PathBuf,
    /// Where each search is noted, so that a stopped run resumes
    #[arg(long)]
    journal: PathBuf,
    /// How many positions the book holds
    #[arg(long, default_value_t = 1000)]
    positions: usize,
    /// The depth of each search
    #[arg(long, default_value_t = 16)]
    depth: u32,
}

/// A position in the book, as it was first reached.
struct Node {
    game: Game,
    searched: Vec<(Square, f32)>,
}

#[derive(Default)]
struct Builder {
    entries: BTreeMap<Board, Node>,
}

fn key(position: &Position) -> Board {
    board_of(position).canonical()
}

fn after(game: &Game, square: Square) -> Game {
    let mut game = game.clone();
    game.play(square).expect("the move is legal");
    game
}

pub fn run(args: &Args, weights: &[u8]) -> Result<()> {
    let mut journal = OpenOptions::new().create(true).append(true).open(&args.journal)?;
    let mut builder = Builder::default();
    for line in fs::read_to_string(&args.journal)?.lines() {
        let (moves, searched): (String, Vec<(String, f32)>) =
            serde_json::from_str(line).context("the journal is damaged")?;
        let searched = searched.iter().map(|(square, value)| Ok((square.parse()?, *value))).collect::<Result<_>>()?;
        builder.add(moves.parse()?, searched);
    }

    let mut engine = Engine::new(weights)?;
    let mut options = SearchOptions::default();
    (options.book, options.depth) = (false, Some(args.depth));
    let bar = progress::bar(args.positions as u64, "positions");
    while builder.entries.len() < args.positions {
        for game in builder.cheapest(BATCH.min(args.positions - builder.entries.len())) {
            options.lines = if game.moves().len() <= ALL_MOVES_UNTIL { usize::MAX } else { LINES };
            let analysis = engine
                .search(&game.position(), &options, &mut std::time::Duration::default)
                .context("the game is over")?;
            let searched: Vec<_> = analysis.lines.iter().map(|line| (line.moves[0], line.score.discs())).collect();
            let named: Vec<_> = searched.iter().map(|(square, value)| (square.to_string(), value)).collect();
            journal.write_all(format!("{}\n", serde_json::json!([game.transcript(), named])).as_bytes())?;
            builder.add(game, searched);
        }
        bar.set_position(builder.entries.len() as u64);
    }
    bar.finish();
    let (start, mut file) = (builder.entries.get(&key(&Position::start())).context("the book is empty")?, Vec::new());
    builder.write(start, &builder.backed_up(), &mut file);
    super::save(&args.out, &file)
}

impl Builder {
    fn add(&mut self, game: Game, searched: Vec<(Square, f32)>) {
        self.entries.insert(key(&game.position()), Node { game, searched });
    }

    /// The entries in the order of play. Each move fills a square, so every line runs forward through this.
    fn in_order(&self) -> Vec<(&Board, &Node)> {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_by_key(|(board, _)| std::cmp::Reverse(board.empties()));
        entries
    }

    /// The moves of each position with their backed-up values, best first.
    fn backed_up(&self) -> HashMap<Board, Vec<(Square, f32)>> {
        let mut values: HashMap<Board, Vec<(Square, f32)>> = HashMap::new();
        for (&board, entry) in self.in_order().into_iter().rev() {
            let position = entry.game.position();
            let value = |&(square, searched): &(Square, f32)| {
                let next = position.play(square).expect("the move is legal");
                let sign = if next.turn() == position.turn() { 1.0 } else { -1.0 };
                (square, values.get(&key(&next)).map_or(searched, |moves| sign * moves[0].1))
            };
            let mut moves: Vec<_> = entry.searched.iter().map(value).collect();
            moves.sort_by(|a, b| b.1.total_cmp(&a.1));
            values.insert(board, moves);
        }
        values
    }

    /// The games that lead most cheaply to positions not yet in the book.
    fn cheapest(&self, count: usize) -> Vec<Game> {
        let values = self.backed_up();
        let mut reached = BTreeMap::from([(key(&Position::start()), (0.0, Game::new()))]);
        for (board, entry) in self.in_order() {
            let Some((cost, _)) = reached.remove(board) else { continue };
            for &(square, value) in &values[board] {
                let (cost, game) = (cost + MOVE_COST + values[board][0].1 - value, after(&entry.game, square));
                let next = key(&game.position());
                if game.position().turn().is_some() && reached.get(&next).is_none_or(|&(known, _)| cost < known) {
                    reached.insert(next, (cost, game));
                }
            }
        }
        let mut frontier: Vec<_> = reached.into_values().collect();
        frontier.sort_by(|a, b| a.0.total_cmp(&b.0));
        frontier.into_iter().take(count).map(|(_, game)| game).collect()
    }

    /// Writes a position and, depth first, those that were first reached from it.
    fn write(&self, node: &Node, values: &HashMap<Board, Vec<(Square, f32)>>, file: &mut Vec<u8>) {
        let moves = &values[&key(&node.game.position())];
        for (index, &(square, value)) in moves.iter().enumerate() {
            let game = after(&node.game, square);
            let child = self.entries.get(&key(&game.position())).filter(|child| child.game.moves() == game.moves());
            let flags = LAST * u8::from(index + 1 == moves.len()) + CONTINUES * u8::from(child.is_some());
            file.extend([square.index() as u8 + flags, ((2.0 * value).round() as i8).cast_unsigned()]);
            child.into_iter().for_each(|child| self.write(child, values, file));
        }
    }
}

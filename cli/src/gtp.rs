//! `reversi gtp`: the engine over the Go Text Protocol, version 2, as Reversi programs such as GRhino speak it.

use std::{
    io::{BufRead, stdin},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use reversi_engine::{Color, Engine, Game, Level, Position, SearchOptions};

use crate::{output::say, threads::Threads};

const COMMANDS: [&str; 15] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "set_game",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "undo",
    "showboard",
    "final_score",
];

#[derive(clap::Args)]
pub struct Args {
    /// Play as this level, from 1 to 10 [default: 10, unless a time is given]
    #[arg(long, value_parser = level)]
    level: Option<Level>,
    /// Think at most this long on a move
    #[arg(long, value_name = "MILLISECONDS")]
    time_ms: Option<u64>,
    /// Do not use the opening book
    #[arg(long)]
    no_book: bool,
    /// Decides among book moves, and a level's mistakes
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

/// Reads a level's number.
pub fn level(text: &str) -> Result<Level> {
    text.parse().ok().and_then(Level::new).context("a level is a number from 1 to 10")
}

pub fn run(args: &Args, weights: &[u8]) -> Result<()> {
    let mut options = SearchOptions::default();
    options.time = args.time_ms.map(Duration::from_millis);
    options.level = args.level.or(options.time.is_none().then_some(Level::STRONGEST));
    (options.book, options.seed) = (!args.no_book, args.seed);
    let mut session =
        Session { engine: args.threads.engine(weights)?, options, game: Game::new(), was_pass: Vec::new(), komi: 0.0 };

    for line in stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).to_ascii_lowercase();
        let words: Vec<&str> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
        let (id, command) = match &words[..] {
            [] => continue,
            [id, command @ ..] if id.parse::<u32>().is_ok() => (*id, command),
            command => ("", command),
        };
        match session.answer(command) {
            Ok(answer) => say!("={id} {answer}\n")?,
            Err(error) => say!("?{id} {error}\n")?,
        }
        if command == ["quit"] {
            break;
        }
    }
    Ok(())
}

struct Session {
    engine: Engine,
    options: SearchOptions,
    game: Game,
    /// For each `play` and `genmove` that `undo` can take back. The game itself passes without being told.
    was_pass: Vec<bool>,
    /// What White gets besides its discs. The widest margin is the best whatever it is.
    komi: f32,
}

impl Session {
    fn answer(&mut self, command: &[&str]) -> Result<String> {
        let position = self.game.position();
        match *command {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Reversi".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["showboard"] => return Ok(diagram(&position)),
            ["final_score"] => return final_score(&position, self.komi),
            ["genmove", side] => return self.generate(color(side)?),
            ["play", side, vertex] => self.play(color(side)?, vertex)?,
            ["komi", komi] => {
                self.komi = komi.parse().ok().filter(|komi: &f32| komi.is_finite()).context("syntax error")?
            }
            ["quit"] | ["set_game", "othello" | "reversi"] => {}
            ["set_game", ..] => bail!("unsupported game"),
            ["boardsize", "8"] | ["clear_board"] => {
                (self.game, self.was_pass) = (Game::new(), Vec::new());
                self.options.seed = self.options.seed.wrapping_add(1);
            }
            ["boardsize", _] => bail!("unacceptable size"),
            ["undo"] => {
                if !self.was_pass.pop().context("cannot undo")? {
                    self.game.undo();
                }
            }
            [name, ..] if COMMANDS.contains(&name) => bail!("syntax error"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    fn play(&mut self, side: Color, vertex: &str) -> Result<()> {
        let passes = vertex == "pass";
        ensure!(passes != (self.game.position().turn() == Some(side)), "illegal move");
        if !passes {
            self.game.play(vertex.parse().context("syntax error")?).context("illegal move")?;
        }
        self.was_pass.push(passes);
        Ok(())
    }

    fn generate(&mut self, side: Color) -> Result<String> {
        let (position, started) = (self.game.position(), Instant::now());
        let analysis = (position.turn() == Some(side))
            .then(|| self.engine.search(&position, &self.options, &mut || started.elapsed()));
        let vertex = analysis.flatten().map_or("pass".into(), |analysis| analysis.best_move().to_string());
        self.play(side, &vertex)?;
        Ok(vertex)
    }
}

fn color(word: &str) -> Result<Color> {
    match word {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err(anyhow!("syntax error")),
    }
}

fn final_score(position: &Position, komi: f32) -> Result<String> {
    ensure!(position.turn().is_none(), "cannot score");
    Ok(match 2.0 * position.score(Color::Black) as f32 - 64.0 - komi {
        0.0 => "0".into(),
        lead @ 0.0.. => format!("B+{lead}"),
        lead => format!("W+{}", -lead),
    })
}

fn diagram(position: &Position) -> String {
    let cells = position.cells();
    (0..8).fold("\n  abcdefgh".into(), |text: String, row| format!("{text}\n{} {}", row + 1, &cells[8 * row..][..8]))
}

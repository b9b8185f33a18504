//! The players of a match.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use reversi_engine::{Color, Engine, Position, SearchOptions, Square};

use crate::{chance::random_move, gtp};

pub trait Player {
    fn new_game(&mut self, seed: u64) -> Result<()>;

    /// Chooses a move for `side`, who is to move.
    fn choose(&mut self, position: &Position, side: Color) -> Result<Square>;

    /// Hears of a move that it did not choose.
    fn hear(&mut self, _side: Color, _square: Square) -> Result<()> {
        Ok(())
    }
}

/// The player that a description from the command line stands for.
pub fn create(description: &str, weights: &[u8]) -> Result<Box<dyn Player>> {
    let create = || -> Result<Box<dyn Player>> {
        Ok(match description.strip_prefix("gtp:") {
            Some(command) => Box::new(Outside::start(command)?),
            None if description == "random" => Box::new(Random(Rng::with_seed(0))),
            None => Box::new(Ours::new(description, weights)?),
        })
    };
    create().with_context(|| format!("cannot use the player \"{description}\""))
}

struct Random(Rng);

impl Player for Random {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.0.seed(seed);
        Ok(())
    }

    fn choose(&mut self, position: &Position, _: Color) -> Result<Square> {
        Ok(random_move(position, &mut self.0).context("the game is over")?.0)
    }
}

struct Ours {
    engine: Engine,
    options: SearchOptions,
}

impl Ours {
    fn new(description: &str, weights: &[u8]) -> Result<Self> {
        let (mut options, mut own_weights) = (SearchOptions::default(), None);
        for setting in description.split(',') {
            match setting.split_once(':') {
                Some(("level", number)) => options.level = Some(gtp::level(number)?),
                Some(("depth", depth)) => options.depth = Some(depth.parse()?),
                Some(("nodes", nodes)) => options.nodes = Some(nodes.parse()?),
                Some(("time-ms", time)) => options.time = Some(Duration::from_millis(time.parse()?)),
                Some(("book", book)) => options.book = book.parse()?,
                Some(("weights", path)) => own_weights = Some(std::fs::read(path)?),
                _ => bail!("unknown setting \"{setting}\": see --help"),
            }
        }
        if (options.level, options.depth, options.nodes, options.time) == (None, None, None, None) {
            bail!("it needs a level, depth, nodes or time-ms");
        }
        Ok(Self { engine: Engine::new(own_weights.as_deref().unwrap_or(weights))?, options })
    }
}

impl Player for Ours {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.engine.clear();
        self.options.seed = seed;
        Ok(())
    }

    fn choose(&mut self, position: &Position, _: Color) -> Result<Square> {
        let started = Instant::now();
        let analysis = self.engine.search(position, &self.options, &mut || started.elapsed());
        Ok(analysis.context("the game is over")?.best_move())
    }
}

/// Another program, over GTP.
struct Outside {
    process: Child,
    answers: BufReader<ChildStdout>,
    /// Who is next if nobody passes.
    next: Color,
}

impl Outside {
    fn start(command: &str) -> Result<Self> {
        let words = shlex::split(command).context("its quotes do not match")?;
        let (program, arguments) = words.split_first().context("it names no program")?;
        let mut process = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(process.stdout.take().context("it has no output")?);
        let mut outside = Self { process, answers, next: Color::Black };
        outside.require("boardsize 8")?;
        Ok(outside)
    }

    /// Sends a command. The inner result is the program's answer or its refusal.
    fn ask(&mut self, command: &str) -> Result<Result<String, String>> {
        let input = self.process.stdin.as_mut().context("the program has no input")?;
        input.write_all(format!("{command}\n").as_bytes()).context("the program has ended")?;
        for line in (&mut self.answers).lines() {
            match line?.split_at_checked(1) {
                Some(("=", answer)) => return Ok(Ok(answer.trim().into())),
                Some(("?", refusal)) => return Ok(Err(refusal.trim().into())),
                _ => {}
            }
        }
        bail!("the program has ended")
    }

    fn require(&mut self, command: &str) -> Result<String> {
        self.ask(command)?.or_else(|refusal| bail!("the program refused \"{command}\": {refusal}"))
    }

    /// Some programs must be told of a pass. Others pass by themselves and refuse to be told, which does no harm.
    fn give_turn_to(&mut self, side: Color) -> Result<()> {
        if std::mem::replace(&mut self.next, !side) != side {
            self.ask(&format!("play {} pass", !side))?.ok();
        }
        Ok(())
    }
}

impl Player for Outside {
    fn new_game(&mut self, _: u64) -> Result<()> {
        self.next = Color::Black;
        self.require("clear_board").map(drop)
    }

    fn choose(&mut self, _: &Position, side: Color) -> Result<Square> {
        self.give_turn_to(side)?;
        let answer = self.require(&format!("genmove {side}"))?;
        answer.parse().with_context(|| format!("the program answered \"{answer}\""))
    }

    fn hear(&mut self, side: Color, square: Square) -> Result<()> {
        self.give_turn_to(side)?;
        self.require(&format!("play {side} {square}")).map(drop)
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        // Either call fails only if the program has ended already.
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

//! What each command of GTP does. One that fails changes nothing.

use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use reversi_engine::{Color, Engine, Level, Position, SearchOptions, Square};

use super::{
    clocks::Clocks,
    sgf::{self, Loaded},
    syntax::{BAD_SYNTAX, ILLEGAL, color, float, int, seconds, vertex},
};
use crate::turns::margin;

const COMMANDS: [&str; 19] = [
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
    "time_settings",
    "time_left",
    "final_score",
    "loadsgf",
    "reg_genmove",
    "showboard",
];

pub struct Session {
    engine: Engine,
    /// As the flags give them.
    options: SearchOptions,
    /// Added to the seed, so that the games of a session differ.
    games: u64,
    position: Position,
    /// The position before each move and pass that `undo` can take back.
    history: Vec<Position>,
    /// What White gets besides its discs. The widest margin is the best whatever it is.
    komi: f32,
    clocks: Clocks,
}

impl Session {
    pub fn new(engine: Engine, options: SearchOptions) -> Self {
        let (position, clocks) = (Position::start(), Clocks::default());
        Self { engine, options, games: 0, position, history: Vec::new(), komi: 0.0, clocks }
    }

    pub fn answer(&mut self, command: &[&str]) -> Result<String> {
        match *command {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Reversi".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name.to_ascii_lowercase().as_str()).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["showboard"] => return Ok(diagram(&self.position)),
            ["final_score"] => return final_score(&self.position, self.komi),
            ["genmove", side] => return self.generate(color(side)?).map(written),
            ["reg_genmove", side] => return Ok(written(self.suggest(color(side)?))),
            ["play", side, place] => self.play(color(side)?, vertex(place)?)?,
            ["undo"] => self.position = self.history.pop().context("cannot undo")?,
            ["komi", komi] => self.komi = float(komi)?,
            ["time_settings", main, period, moves] => {
                self.clocks = Clocks::new(seconds(main)?, seconds(period)?, int(moves)?);
            }
            ["time_left", side, time, moves] => self.clocks.correct(color(side)?, seconds(time)?, int(moves)?),
            ["loadsgf", name] => self.load(name, u32::MAX)?,
            ["loadsgf", name, number] => self.load(name, int(number)?)?,
            ["clear_board"] => self.clear(),
            ["boardsize", size] => {
                ensure!(int(size)? == 8, "unacceptable size");
                self.clear();
            }
            ["set_game", ref name @ ..] => {
                let name = name.join(" ").to_ascii_lowercase();
                ensure!(name == "othello" || name == "reversi", "unsupported game");
            }
            ["quit"] => {}
            [name, ..] if COMMANDS.contains(&name) => bail!(BAD_SYNTAX),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    fn clear(&mut self) {
        (self.position, self.history) = (Position::start(), Vec::new());
        self.games += 1;
        self.clocks.restart();
    }

    /// Sets up the position before the move with this number.
    fn load(&mut self, name: &str, number: u32) -> Result<()> {
        let Loaded { mut positions, komi } = sgf::load(name).context("cannot load file")?;
        positions.truncate(number.max(1) as usize);
        let position = positions.pop().expect("a game has a start");
        (self.position, self.history, self.komi) = (position, positions, komi);
        Ok(())
    }

    /// The position has made any forced pass by itself, so the side that is not to move can only pass.
    fn play(&mut self, side: Color, square: Option<Square>) -> Result<()> {
        ensure!(square.is_some() == (self.position.turn() == Some(side)), ILLEGAL);
        let next = square.map_or(Ok(self.position), |square| self.position.play(square)).context(ILLEGAL)?;
        self.history.push(std::mem::replace(&mut self.position, next));
        Ok(())
    }

    fn generate(&mut self, side: Color) -> Result<Option<Square>> {
        let (mut options, started) = (self.options.clone(), Instant::now());
        options.seed = options.seed.wrapping_add(self.games);
        if let Some(clock) = self.clocks.of(side) {
            clock.limit(&mut options, &self.position);
        }
        let square = self.choose(side, options);
        self.play(side, square)?;
        self.clocks.charge(side, started.elapsed());
        Ok(square)
    }

    /// A regression test must not depend on the clock or on the tests before it.
    fn suggest(&mut self, side: Color) -> Option<Square> {
        self.engine.clear();
        self.choose(side, self.options.clone())
    }

    fn choose(&mut self, side: Color, mut options: SearchOptions) -> Option<Square> {
        self.position.turn().filter(|&turn| turn == side)?;
        options.level = options.level.or(options.time.is_none().then_some(Level::STRONGEST));
        let started = Instant::now();
        Some(self.engine.search(&self.position, &options, &mut || started.elapsed())?.best_move())
    }
}

fn written(square: Option<Square>) -> String {
    square.map_or("pass".into(), |square| square.to_string())
}

fn final_score(position: &Position, komi: f32) -> Result<String> {
    ensure!(position.turn().is_none(), "cannot score");
    Ok(match margin(position, Color::Black) as f32 - komi {
        0.0 => "0".into(),
        lead @ 0.0.. => format!("B+{lead}"),
        lead => format!("W+{}", -lead),
    })
}

/// Row 1 is at the top, as everywhere in Reversi, although Go has it at the bottom.
fn diagram(position: &Position) -> String {
    let cells = position.cells();
    (0..8).fold("\n  abcdefgh".into(), |text: String, row| format!("{text}\n{} {}", row + 1, &cells[8 * row..][..8]))
}

//! The game that an NBoard interface has set up: its turns, and the clocks of its players.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Error, Result, ensure};
use reversi_engine::{Color, ParseError, Position, Square};

use crate::{
    clock::Clock,
    turns::{self, Turn},
};

/// `F5` or `PA`, which may be followed by `/value/seconds`.
pub struct Move {
    /// `None` for a pass.
    square: Option<Square>,
    spent: Duration,
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().split(['/', ' ']).next().unwrap_or_default();
        let is_pass = ["pa", "pass"].iter().any(|pass| pass.eq_ignore_ascii_case(name));
        let square = if is_pass { None } else { Some(name.parse().ok().context("a move is a square or PA")?) };
        Ok(Self { square, spent: text.split('/').nth(2).and_then(duration).unwrap_or_default() })
    }
}

/// `[[hours:]minutes:]seconds`.
fn duration(text: &str) -> Option<Duration> {
    let seconds = text.split(':').try_fold(0.0, |sum, part| Some(60.0 * sum + part.trim().parse::<f64>().ok()?))?;
    Duration::try_from_secs_f64(seconds).ok()
}

/// The main time of a clock in GGF. Not counting on the increment or extension that may follow is safe.
fn main_time(clock: &str) -> Option<Duration> {
    duration(clock.split(['/', ',']).next()?).filter(|time| !time.is_zero())
}

/// The names and values of a game in GGF, which has no escapes.
fn properties(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split(']').filter_map(|property| {
        let (before, value) = property.split_once('[')?;
        Some((before.trim_end().rsplit(|letter: char| !letter.is_ascii_alphabetic()).next()?, value))
    })
}

pub struct Game {
    /// From the start to the present one.
    turns: Vec<Turn>,
    /// By side. `None` without a clock, and once it is overdrawn: if the game goes on, nobody enforces it.
    time_left: [Option<Duration>; 2],
}

impl Game {
    pub fn new() -> Self {
        Self { turns: vec![Turn { position: Position::start(), side: Color::Black }], time_left: [None; 2] }
    }

    /// The engine's reader checks the game. It keeps neither times nor passes, which are therefore looked up here.
    pub fn read(text: &str) -> Result<Self> {
        ensure!(text.starts_with("(;"), "it is not GGF");
        let checked = match text.parse() {
            Ok(game) | Err(ParseError::LongTags(game)) => game,
            Err(error) => return Err(error.into()),
        };
        let mut game = Self::new();
        let (mut first, mut ends_in_pass) = (checked.start().turn().unwrap_or(Color::Black), false);
        for (name, value) in properties(text) {
            match name {
                "BO" if value.trim_end().ends_with('*') => first = Color::Black,
                "BO" if value.trim_end().ends_with('O') => first = Color::White,
                "TI" => game.time_left = [main_time(value); 2],
                "TB" => game.time_left[Color::Black as usize] = main_time(value),
                "TW" => game.time_left[Color::White as usize] = main_time(value),
                "B" | "W" => {
                    let Move { square, spent } = value.parse()?;
                    game.charge(if name == "B" { Color::Black } else { Color::White }, spent);
                    ends_in_pass = square.is_none();
                }
                _ => {}
            }
        }
        game.turns = turns::along(Turn { position: checked.start(), side: first }, &checked.moves());
        if ends_in_pass {
            game.play(Move { square: None, spent: Duration::ZERO })?;
        }
        Ok(game)
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn turn(&self) -> Turn {
        *self.turns.last().expect("a game has a start")
    }

    /// The clock of the side whose turn it is.
    pub fn clock(&self) -> Option<Clock> {
        self.time_left[self.turn().side as usize].map(|time| Clock::new(time, None))
    }

    /// A forced pass may be left out. An illegal move changes nothing.
    pub fn play(&mut self, Move { square, spent }: Move) -> Result<()> {
        let turn = self.turn();
        let next = match square {
            Some(square) => {
                let position = turn.position.play(square).with_context(|| format!("{square} cannot be played"))?;
                self.turns.extend(turn.must_pass().then(|| turn.passed()));
                Turn { position, side: !self.turn().side }
            }
            None => {
                ensure!(turn.position.turn() != Some(turn.side), "{} has a move and cannot pass", turn.side);
                turn.passed()
            }
        };
        self.charge(!next.side, spent);
        self.turns.push(next);
        Ok(())
    }

    fn charge(&mut self, side: Color, spent: Duration) {
        let left = &mut self.time_left[side as usize];
        *left = left.and_then(|left| left.checked_sub(spent));
    }
}

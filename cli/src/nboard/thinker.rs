//! The searches of `go`, `hint` and `analyze`, and what they tell the interface.

use std::time::{Duration, Instant};

use anyhow::Result;
use reversi_engine::{Analysis, Color, Engine, Host, Line, Position, Score, SearchOptions, Square};

use super::{game::Game, inbox::Inbox};
use crate::{
    output::say,
    turns::{self, Turn, margin},
};

const DEFAULT_DEPTH: u32 = 12;

pub struct Thinker<'a> {
    engine: Engine,
    inbox: &'a Inbox,
    /// How far to look in the midgame.
    pub depth: u32,
    /// Changes with each `go`, so that the games of a session differ.
    seed: u64,
}

impl<'a> Thinker<'a> {
    pub fn new(engine: Engine, inbox: &'a Inbox) -> Self {
        Self { engine, inbox, depth: DEFAULT_DEPTH, seed: 0 }
    }

    /// Names a move. It is not played, since the user may have changed the board meanwhile.
    pub fn go(&mut self, game: &Game) -> Result<()> {
        let turn = game.turn();
        if turn.position.turn() != Some(turn.side) {
            return say!("=== PA");
        }
        let mut options = self.options(&turn.position);
        self.seed += 1;
        (options.book, options.seed) = (true, self.seed);
        if let Some(clock) = game.clock() {
            clock.limit(&mut options, &turn.position);
        }
        let (analysis, seconds) = self.search_aloud(turn, &options)?;
        say!("=== {}/{}/{seconds:.3}", name(analysis.best_move()), value(analysis.score(), &turn.position, turn.side))
    }

    pub fn hint(&mut self, turn: Turn, lines: usize) -> Result<()> {
        if turn.position.turn().is_none() {
            say!("search PA {}.00 0 100%", margin(&turn.position, turn.side))?;
        } else {
            let mut options = self.options(&turn.position);
            options.lines = if turn.must_pass() { 1 } else { lines };
            self.search_aloud(turn, &options)?;
        }
        say!("status")
    }

    /// Values each turn for Black, from the last, so that each search finds the later ones in its tables.
    pub fn analyze(&mut self, game: &Game) -> Result<()> {
        say!("status Analyzing")?;
        let mut later: Option<(Position, String)> = None;
        for (moves, &Turn { position, .. }) in game.turns().iter().enumerate().rev() {
            // A pass changes nothing on the board, and so nothing in its value.
            let known = later.take().filter(|(known, _)| *known == position);
            let value = known.map_or_else(|| self.value_for_black(&position), |(_, value)| value);
            if self.inbox.is_interrupted() {
                break;
            }
            say!("analysis {moves} {value}")?;
            later = Some((position, value));
        }
        say!("status")
    }

    fn value_for_black(&mut self, position: &Position) -> String {
        match self.engine.search(position, &self.options(position), &mut Watch::new(self.inbox, None)) {
            Some(analysis) => value(analysis.score(), position, Color::Black),
            None => format!("{}.00", margin(position, Color::Black)),
        }
    }

    /// The protocol leaves the endgame to the engine. A solve costs far less than a midgame search of its depth.
    fn options(&self, position: &Position) -> SearchOptions {
        let solved_from = (2 * self.depth).min(self.depth / 2 + 14);
        let mut options = SearchOptions::default();
        options.depth = (position.empty_squares().len() as u32 > solved_from).then_some(self.depth);
        options.book = false;
        options
    }

    /// Searches a game that is not over, and tells the lines of each pass. Gives the result and the seconds taken.
    fn search_aloud(&mut self, turn: Turn, options: &SearchOptions) -> Result<(Analysis, f64)> {
        say!("status Thinking")?;
        let mut watch = Watch::new(self.inbox, Some(turn));
        let analysis = self.engine.search(&turn.position, options, &mut watch).expect("the game is not over");
        watch.report(&analysis);
        let seconds = watch.elapsed().as_secs_f64();
        watch.outcome?;
        say!("nodestats {} {seconds:.3}", analysis.nodes)?;
        Ok((analysis, seconds))
    }
}

/// A search's contact with the interface.
struct Watch<'a> {
    inbox: &'a Inbox,
    started: Instant,
    /// The turn whose lines are told, unless the search is a silent one.
    aloud: Option<Turn>,
    /// The last report, which the result mostly repeats.
    told: String,
    /// Whether the reports could be written.
    outcome: Result<()>,
}

impl<'a> Watch<'a> {
    fn new(inbox: &'a Inbox, aloud: Option<Turn>) -> Self {
        Self { inbox, started: Instant::now(), aloud, told: String::new(), outcome: Ok(()) }
    }
}

impl Host for Watch<'_> {
    fn elapsed(&mut self) -> Duration {
        self.started.elapsed()
    }

    fn should_stop(&mut self) -> bool {
        self.outcome.is_err() || self.inbox.is_interrupted()
    }

    fn report(&mut self, analysis: &Analysis) {
        let Some(turn) = self.aloud else { return };
        let text = analysis.lines.iter().map(|line| told(turn, line, analysis.depth)).collect::<Vec<_>>().join("\n");
        if text != self.told && self.outcome.is_ok() {
            self.outcome = say!("{text}");
            self.told = text;
        }
    }
}

fn name(square: Square) -> String {
    square.to_string().to_ascii_uppercase()
}

/// The score of a position's search, as one side sees it.
fn value(score: Score, position: &Position, side: Color) -> String {
    let discs = if position.turn() == Some(side) { score.discs() } else { -score.discs() };
    // Adding zero keeps a draw from being written as -0.00.
    format!("{:.2}", discs + 0.0)
}

fn told(turn: Turn, line: &Line, depth: u32) -> String {
    let mut squares = line.moves.iter().copied().map(name).peekable();
    let written = |turn: Turn| {
        squares.peek()?;
        if turn.must_pass() { Some("PA".into()) } else { squares.next() }
    };
    let names: Vec<_> = turns::along(turn, &line.moves).into_iter().map_while(written).collect();
    let (kind, depth) = match line.score {
        Score::Book(_) => ("book", depth.to_string()),
        Score::Exact(_) => ("search", "100%".into()),
        _ => ("search", depth.to_string()),
    };
    format!("{kind} {} {} 0 {depth}", names.join("-"), value(line.score, &turn.position, turn.side))
}

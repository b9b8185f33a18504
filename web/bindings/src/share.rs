//! One worker's share of an analysis. It tells of every pass, so that the page can put equal passes together.

use std::time::Duration;

use reversi_engine::{
    Analysis, Bitboard, Engine, Host, Position, Score,
    internal::{
        openings::book_value,
        rules::board_of,
        search::{Task, has_book},
    },
};
use reversi_protocol::{Found, Goal, Passes};

use crate::{found, now, options};

/// During a long pass, the nodes are told once in so many milliseconds.
const HEARTBEAT: f64 = 500.0;

pub struct Share {
    task: Task,
    news: News,
    /// How many passes have been told, and when.
    told: (usize, f64),
}

struct News {
    position: Position,
    passes: Vec<Found>,
}

impl Host for News {
    fn elapsed(&mut self) -> Duration {
        Duration::ZERO
    }

    fn report(&mut self, analysis: &Analysis) {
        let mut analysis = analysis.clone();
        for line in &mut analysis.lines {
            if has_book(&self.position) && !matches!(line.score, Score::Exact(_)) {
                line.score = book_value(board_of(&self.position), line.moves[0]).map_or(line.score, Score::Book);
            }
        }
        self.passes.push(found::of_reversi(analysis));
    }
}

impl Share {
    /// `None` if none of the moves is legal.
    pub fn new(engine: &mut Engine, position: Position, moves: Bitboard) -> Option<Self> {
        let task = Task::of_share(engine, &position, moves, &options::of_goal(&Goal::Solve))?;
        Some(Self { task, news: News { position, passes: Vec::new() }, told: (0, now()) })
    }

    /// Searches about so many more nodes, and gives the last news if that was all.
    pub fn advance(&mut self, engine: &mut Engine, nodes: u64) -> Option<Passes> {
        let result = self.task.advance(engine, &mut self.news, nodes)?;
        if self.news.passes.is_empty() {
            self.news.report(&result);
        }
        Some(self.tell())
    }

    pub fn progress(&mut self) -> Option<Passes> {
        (!self.news.passes.is_empty() || now() - self.told.1 >= HEARTBEAT).then(|| self.tell())
    }

    fn tell(&mut self) -> Passes {
        let (first, passes) = (self.told.0, std::mem::take(&mut self.news.passes));
        self.told = (first + passes.len(), now());
        Passes { first, passes, nodes: self.task.nodes() as f64 }
    }
}

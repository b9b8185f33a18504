//! One worker's share of an analysis. It tells of every pass, so that the page can put equal passes together.

use std::time::Duration;

use reversi_engine::{
    Analysis, Engine, Host, Position, Score, Square,
    internal::{
        notation::is_ringo,
        openings::book_value,
        rules::board_of,
        search::{Task, has_book},
        siege,
    },
};
use reversi_protocol::{Found, Goal, Passes};

use crate::{Failure, found, now, options, search::position_of};

/// During a long pass, the nodes are told once in so many milliseconds.
const HEARTBEAT: f64 = 500.0;

enum Work {
    Reversi(Box<Task>, News),
    Ringo(Box<siege::Task<'static>>),
}

pub struct Share {
    work: Work,
    /// Those that have not been told.
    passes: Vec<Found>,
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
    /// An error if none of the moves is legal.
    pub fn new(engine: &mut Engine, state: &str, moves: &[String]) -> Result<Self, Failure> {
        let options = options::of_goal(&Goal::Solve);
        let work = if is_ringo(state) {
            let moves: Vec<_> = moves.iter().filter_map(|name| name.parse().ok()).collect();
            let task = siege::Task::among(siege::Weights::built_in(), &position_of(state)?, &moves, &options);
            task.map(|task| Work::Ringo(task.into()))
        } else {
            let (position, moves) = (position_of(state)?, moves.iter().filter_map(|name| name.parse::<Square>().ok()));
            let task = Task::of_share(engine, &position, moves.collect(), &options);
            task.map(|task| Work::Reversi(task.into(), News { position, passes: Vec::new() }))
        };
        Ok(Self { work: work.ok_or_else(|| Failure::ours("illegal move"))?, passes: Vec::new(), told: (0, now()) })
    }

    /// Searches about so many more nodes, and gives the last news if that was all.
    pub fn advance(&mut self, engine: &mut Engine, nodes: u64) -> Option<Passes> {
        let has_ended = match &mut self.work {
            Work::Reversi(task, news) => {
                let result = task.advance(engine, news, nodes);
                if let Some(result) = result.as_ref().filter(|_| news.passes.is_empty() && self.passes.is_empty()) {
                    news.report(result);
                }
                self.passes.append(&mut news.passes);
                result.is_some()
            }
            Work::Ringo(task) => {
                let result = task.advance(&mut Duration::default, nodes);
                self.passes.extend(task.take_passes().into_iter().map(found::of_ringo));
                result.is_some()
            }
        };
        has_ended.then(|| self.tell())
    }

    pub fn progress(&mut self) -> Option<Passes> {
        (!self.passes.is_empty() || now() - self.told.1 >= HEARTBEAT).then(|| self.tell())
    }

    fn tell(&mut self) -> Passes {
        let (first, passes) = (self.told.0, std::mem::take(&mut self.passes));
        self.told = (first + passes.len(), now());
        let nodes = match &self.work {
            Work::Reversi(task, _) => task.nodes(),
            Work::Ringo(task) => task.nodes(),
        };
        Passes { first, passes, nodes: nodes as f64 }
    }
}

//! One request for a move, from the first look into the book to the choice.

use std::time::Duration;

use fastrand::Rng;

use super::{
    Analysis, Engine, Host, Level, Line, Score, SearchOptions,
    deepening::Deepening,
    levels::{Habits, TIME_CAP},
    placing,
    root::{likeness, mirrored},
    searcher::{Limits, Searcher},
    stocked::Stocked,
    team::{HAS_THREADS, Member, Team},
    wipe_out,
};
use crate::{
    RuleSet,
    openings::book_move,
    rules::{
        Bitboard, Position,
        kernel::{Kernel, with_best_kernel},
    },
};

/// A search that runs in slices, so that a worker can read its messages in between.
pub struct Task {
    position: Position,
    deepening: Deepening,
    /// An answer that needs no search.
    known: Option<Analysis>,
    /// A forced wipe-out, which the pruning of the search can overlook.
    wipe_out: Option<Line>,
    habits: Option<&'static Habits>,
    lines: usize,
    limits: Limits,
    rng: Rng,
    nodes: u64,
    level: Level,
}

impl Task {
    /// Prepares a search, unless the game is over.
    pub fn new(engine: &mut Engine, position: &Position, options: &SearchOptions) -> Option<Self> {
        Self::among(engine, position, position.legal_moves(), options, false)
    }

    /// The same for one of the [`shares`](super::shares), whose search is there to be watched and may never end.
    pub fn of_share(
        engine: &mut Engine,
        position: &Position,
        share: Bitboard,
        options: &SearchOptions,
    ) -> Option<Self> {
        Self::among(engine, position, share, options, true)
    }

    fn among(
        engine: &mut Engine,
        position: &Position,
        among: Bitboard,
        options: &SearchOptions,
        is_watched: bool,
    ) -> Option<Self> {
        position.legal_moves().into_iter().find(|&square| among.contains(square))?;
        let level = options.level.unwrap_or(Level::STRONGEST);
        engine.prepare_for(level);
        let board = position.board;
        let style = options.level.map(|level| level.style());
        let habits = style.and_then(|style| style.habits.as_ref());
        let depth = tighter(options.depth, style.map(|style| style.depth)).unwrap_or(u32::MAX);
        let limits = Limits {
            nodes: tighter(options.nodes, style.map(|style| style.nodes)).unwrap_or(u64::MAX),
            time: tighter(options.time, style.map(|_| TIME_CAP)).unwrap_or(Duration::MAX),
        };
        let lines = options.lines.max(1);
        // Mixing in the board keeps one seed from making the same slip on every move.
        let mut rng = Rng::with_seed(options.seed ^ board.mover.rotate_left(32) ^ board.other);

        let is_standard = position.rules() == RuleSet::Standard;
        let is_limited = depth < position.moves_left() || limits.nodes < u64::MAX || limits.time < Duration::MAX;
        let wipe_out = habits.is_none().then(|| wipe_out::among(position, among.0)).flatten();
        let mut known = None;
        if lines == 1 && habits.is_none() {
            // Under the older rules it need not be the widest win, but a player who cannot see the end takes it.
            let is_far = is_limited && position.moves_left() > placing::SHORT_GAME;
            known = wipe_out.clone().filter(|_| is_standard || is_far).map(|line| (line.moves.len() as u32, line));
            if known.is_none() && options.book && has_book(position) {
                let line = |(square, value)| Line { moves: vec![square], score: Score::Book(value), outcome: None };
                known = book_move(board, &mut rng).map(|chosen| (0, line(chosen)));
            }
        }
        let mut known = known.map(|(depth, line)| Analysis { lines: vec![line], depth, nodes: 0 });
        if (is_limited || is_watched) && placing::is_needed(position) {
            known = Some(placing::analysis(engine, position, &mut rng));
            known.iter_mut().for_each(|known| known.lines.truncate(lines));
        }
        let wipe_out = wipe_out.filter(|_| is_standard);
        let deepening = Deepening::new(position, among.0, depth, if habits.is_some() { usize::MAX } else { lines });
        Some(Self { position: *position, deepening, known, wipe_out, habits, lines, limits, rng, nodes: 0, level })
    }

    /// Positions visited so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches about `slice` more nodes, and gives the result if the search has ended.
    pub fn advance(&mut self, engine: &mut Engine, host: &mut dyn Host, slice: u64) -> Option<Analysis> {
        if self.known.is_some() {
            return self.known.take();
        }
        // A weaker level may have had its turn since the last slice.
        engine.filled_by = engine.filled_by.max(self.level);
        let Engine { memory, proofs, helpers, .. } = engine;
        let (shared, nodes) = ((HAS_THREADS && !helpers.is_empty()).then(|| self.deepening.clone()), self.nodes);
        let mut lead = |member: Option<Member>| {
            with_best_kernel!(|kernel| {
                let mut searcher = Searcher::new(kernel, memory, proofs, host, nodes);
                searcher.member = member;
                let ended = self.make_passes(&mut searcher, slice);
                searcher.pool_nodes();
                (ended, searcher.nodes)
            })
        };
        let ended;
        (ended, self.nodes) = if let Some(search) = shared {
            Team::run((memory, helpers), search, nodes, |member| lead(Some(member)).0)
        } else {
            lead(None)
        };
        ended.then(|| {
            let mut analysis = self.analysis(self.nodes);
            if let Some(habits) = self.habits {
                habits.choose(self.position.board, &mut analysis.lines, &mut self.rng);
                analysis.lines.truncate(self.lines);
            }
            analysis
        })
    }

    fn analysis(&self, nodes: u64) -> Analysis {
        let mut analysis = self.deepening.analysis(nodes);
        if let Some(won) = &self.wipe_out {
            let twin = |square| Some(mirrored(won, square, likeness(&self.position, won.moves[0], square)?));
            let mut lines: Vec<_> = self.position.legal_moves().into_iter().filter_map(twin).collect();
            analysis.lines.retain(|line| lines.iter().all(|won| won.moves[0] != line.moves[0]));
            lines.append(&mut analysis.lines);
            lines.truncate(self.lines);
            analysis.lines = lines;
        }
        analysis
    }

    /// Returns whether the search has ended, and not just its slice.
    fn make_passes<K: Kernel>(&mut self, searcher: &mut Searcher<K>, slice: u64) -> bool {
        let limits = Limits { nodes: self.limits.nodes.min(self.nodes.saturating_add(slice)), ..self.limits };
        while !self.deepening.is_finished() {
            // The first pass takes microseconds and always completes, so that there is a move to give.
            searcher.limits = self.deepening.has_answer().then_some(limits);
            if self.deepening.deepen(searcher).is_err() {
                return searcher.nodes < limits.nodes || searcher.has_reached(self.limits);
            }
            let mut progress = self.analysis(searcher.nodes);
            progress.lines.truncate(self.lines);
            searcher.host.report(&progress);
            if searcher.has_reached(self.limits) {
                return true;
            }
        }
        true
    }
}

/// Whether the book's values hold: they suppose that nobody will run out of discs.
pub fn has_book(position: &Position) -> bool {
    Stocked::of(position).is_even()
}

fn tighter<T: Ord>(first: Option<T>, second: Option<T>) -> Option<T> {
    first.into_iter().chain(second).min()
}

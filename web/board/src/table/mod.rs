//! A game being played or looked through, and what can happen to it. The app and the element each add their own
//! comings and goings around this. No browser is needed here.

pub mod commentary;
pub mod effects;

use reversi_engine::{
    Color, Position,
    internal::record::{Ending, NodeId},
};

use yew::{Callback, Html};

use crate::{
    board::Scene,
    engine::{Answer, Found, Job, Valued},
    game::Game,
    hints::{self, Hints, Switches},
    narration,
    pace::paced,
    playable::{Drawing, Playable},
    text,
    words::Text,
};

/// The computer's move is held back this long, so that the move before it is seen to finish.
const REPLY_MILLISECONDS: u32 = 800;
/// After a pass, there is a sentence to read as well.
const REPLY_AFTER_PASS_MILLISECONDS: u32 = 1800;

/// What the last input did, for sound, motion and the live region.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Nothing to tell of.
    Quiet,
    /// The move at the cursor was just made.
    Moved,
    /// Another position is shown.
    Jumped,
    /// The game was resigned or agreed drawn.
    Declared,
    Refused(Text),
}

#[derive(Clone, Debug)]
pub enum Input<P: Playable = Position> {
    Choose(P::Move),
    /// Play a move as a variation.
    Explore(P::Move),
    Look(usize),
    /// Look at a node, and follow the favoured moves from there.
    Visit(NodeId),
    /// Look so many moves on from the cursor, or back.
    Step(isize),
    Undo,
    Redo,
    Declare(Ending),
    AskBest,
    Answered(Job<P>, Answer<P::Move>),
    RetryEngine,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table<P: Playable = Position> {
    pub game: Game<P>,
    pub event: Event,
    /// Counts events, so that two alike are told apart.
    pub events: u32,
    /// The engine is dealing a random start.
    pub dealing: bool,
    /// The computer waits with its move.
    pub is_held: bool,
    /// How many milliseconds its clock allows it for that.
    pub allowance: u32,
    /// The engine failed. It is not asked again until the player says so.
    pub engine_failed: bool,
    /// The position in which the best move was asked for.
    best_asked: Option<P>,
    /// The newest values, and the position they are for.
    values: Option<(P, Found<P::Move>)>,
    /// They are the engine's last word.
    pub is_settled: bool,
}

impl Table {
    pub fn scene(&self, switches: Switches) -> Scene {
        hints::scene(&self.game.record, self.hints(switches), self.event == Event::Moved)
    }
}

impl<P: Playable> Table<P> {
    pub fn new(game: Game<P>) -> Self {
        Self {
            game,
            event: Event::Quiet,
            events: 0,
            dealing: false,
            is_held: false,
            allowance: u32::MAX,
            engine_failed: false,
            best_asked: None,
            values: None,
            is_settled: false,
        }
    }

    /// Clears the table for another game.
    pub fn replace(&mut self, game: Game<P>) {
        *self = Self { events: self.events, ..Self::new(game) };
        self.tell(Event::Jumped);
    }

    /// Shows another version of the same game.
    pub fn follow(&mut self, game: Game<P>) {
        let before = std::mem::replace(&mut self.game, game).record.cursor();
        self.tell(arrival(before, self.game.record.cursor()));
    }

    pub fn tell(&mut self, event: Event) {
        (self.event, self.events) = (event, self.events + 1);
    }

    /// Whether the cursor is on the last move.
    pub fn is_at_latest(&self) -> bool {
        self.game.record.cursor() == self.game.record.played()
    }

    /// What the engine must do for the game to go on.
    pub fn game_job(&self) -> Option<Job<P>> {
        let (position, seed) = (*self.game.record.latest(), self.game.id.0 as u32);
        if self.engine_failed || self.is_held || self.game.record.ending().is_some() {
            None
        } else if self.dealing {
            Some(Job::Opening { seed })
        } else {
            Some(Job::Move {
                position,
                level: self.game.players.level_of(position.turn()?)?,
                seed,
                time: self.allowance,
            })
        }
    }

    /// How many milliseconds must pass before the reply is shown.
    pub fn reply_delay(&self) -> u32 {
        let has_passed = narration::passer(&self.game.record).is_some();
        self.allowance.min(paced(if has_passed { REPLY_AFTER_PASS_MILLISECONDS } else { REPLY_MILLISECONDS }))
    }

    /// The side that hints are for. There is none while the player can only wait.
    pub fn advised(&self) -> Option<Color> {
        let over = self.is_at_latest() && self.game.record.ending().is_some();
        let waiting = self.dealing || (self.is_at_latest() && !self.game.is_human_turn(self.game.record.cursor()));
        self.game.record.shown().turn().filter(|_| !over && !waiting)
    }

    pub fn wants_best(&self, switches: Switches) -> bool {
        switches.best && self.best_asked == Some(*self.game.record.shown())
    }

    /// What the engine must do for the hints.
    pub fn hint_job(&self, switches: Switches) -> Option<Job<P>> {
        let wanted = (switches.values || self.wants_best(switches)) && !self.engine_failed;
        wanted.then(|| Job::Hint { position: *self.game.record.shown(), every_move: switches.values })
    }

    /// What the engine has found so far in the position shown.
    pub fn found(&self) -> Option<&Found<P::Move>> {
        self.values.as_ref().filter(|(position, _)| position == self.game.record.shown()).map(|(_, found)| found)
    }

    /// The best moves in the position shown, as far as they are known.
    pub fn values(&self) -> &[Valued<P::Move>] {
        self.found().map_or(&[], |found| &found.moves)
    }

    pub fn hints(&self, switches: Switches) -> Hints<'_, P::Move> {
        Hints {
            switches,
            best: self.values().first().filter(|_| self.wants_best(switches)).map(|best| best.mv),
            values: if switches.values { self.values() } else { &[] },
        }
    }

    /// `decorate` adds marks and the like to a square board.
    pub fn drawing<'a>(
        &'a self,
        hints: Hints<'a, P::Move>,
        coordinates: bool,
        decorate: &'a dyn Fn(&mut Scene),
        on_choose: Callback<P::Move>,
    ) -> Drawing<'a, P> {
        Drawing {
            record: &self.game.record,
            hints,
            animate: self.event == Event::Moved,
            coordinates,
            decorate,
            on_choose,
        }
    }

    /// The board of a [`drawing`](Self::drawing).
    pub fn board(
        &self,
        hints: Hints<P::Move>,
        coordinates: bool,
        decorate: &dyn Fn(&mut Scene),
        on_choose: Callback<P::Move>,
    ) -> Html {
        P::draw(self.drawing(hints, coordinates, decorate, on_choose))
    }

    pub fn apply(&mut self, input: Input<P>) {
        let record = &mut self.game.record;
        let event = match input {
            Input::Choose(mv) => Some(self.choose(mv).map_or_else(Event::Refused, |()| Event::Moved)),
            Input::Explore(mv) => {
                Some(record.explore(mv).map_or_else(|why| Event::Refused(P::tell_refusal(mv, why)), |()| Event::Moved))
            }
            Input::Visit(node) => {
                let before = record.shown_node();
                record.visit(node);
                let is_next = record.tree().children(before).contains(&node);
                (node != before).then_some(if is_next { Event::Moved } else { Event::Jumped })
            }
            Input::Look(moves) => {
                let before = record.cursor();
                record.look_at(moves);
                (record.cursor() != before).then(|| arrival(before, record.cursor()))
            }
            Input::Step(moves) => {
                let target = record.cursor().saturating_add_signed(moves);
                return self.apply(Input::Look(target));
            }
            Input::Undo => self.game.undo_target().map(|moves| self.resume_at(moves)),
            Input::Redo => self.game.redo_target().map(|moves| self.resume_at(moves)),
            Input::Declare(ending) => (record.ending().is_none() && !self.dealing).then(|| {
                record.declare(ending);
                Event::Declared
            }),
            Input::AskBest => {
                self.best_asked = Some(*record.shown());
                Some(Event::Quiet)
            }
            Input::Answered(job, answer) => self.answered(job, answer),
            Input::RetryEngine => {
                self.engine_failed = false;
                None
            }
        };
        if let Some(event) = event {
            self.tell(event);
        }
    }

    fn resume_at(&mut self, moves: usize) -> Event {
        let before = self.game.record.cursor();
        self.game.record.resume_at(moves);
        self.best_asked = None;
        arrival(before, moves)
    }

    fn choose(&mut self, mv: P::Move) -> Result<(), Text> {
        let cursor = self.game.record.cursor();
        if self.game.record.ending().is_some() && self.is_at_latest() {
            return Err(text!("illegal-over"));
        }
        if self.dealing || !self.game.is_human_turn(cursor) {
            return Err(text!("illegal-not-your-turn"));
        }
        self.game.record.play(mv).map_err(|why| P::tell_refusal(mv, why))
    }

    /// An answer counts only if its question is still the one being asked.
    fn answered(&mut self, job: Job<P>, answer: Answer<P::Move>) -> Option<Event> {
        let is_last = matches!(answer, Answer::Moves(_));
        match (job, answer) {
            (Job::Hint { position, .. }, Answer::Progress(values) | Answer::Moves(values)) => {
                (self.values, self.is_settled) = (Some((position, values)), is_last)
            }
            (Job::Hint { .. } | Job::Compare { .. }, Answer::Failed) => self.engine_failed = true,
            _ if self.game_job() != Some(job) => {}
            (_, Answer::Progress(_) | Answer::Compared(_)) => {}
            (_, Answer::Failed) => self.engine_failed = true,
            (_, Answer::Moves(found)) => self.engine_failed = self.append(found.moves.first()?.mv).is_err(),
            (_, Answer::Opening(moves)) => {
                self.engine_failed = moves.into_iter().any(|mv| self.game.record.play(mv).is_err());
                self.game.record.deal(usize::MAX);
                self.dealing = false;
                return Some(Event::Jumped);
            }
        }
        None
    }

    /// Makes a move that is not the player's. One who is looking at an earlier move is left there.
    pub fn append(&mut self, mv: P::Move) -> Result<(), P::Illegal> {
        let (watching, record) = (self.is_at_latest(), &mut self.game.record);
        let cursor = record.cursor();
        record.look_at(record.played());
        let played = record.play(mv);
        if !watching {
            record.look_at(cursor);
        } else if played.is_ok() {
            self.tell(Event::Moved);
        }
        played
    }
}

/// One step forward is shown as the move being made.
fn arrival(from: usize, to: usize) -> Event {
    if to == from + 1 { Event::Moved } else { Event::Jumped }
}

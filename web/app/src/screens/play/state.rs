//! The game on the main screen: where it lives, and how one game gives way to another. No browser is needed here.

use std::{ops::Deref, rc::Rc};

use reversi_board::{
    clock::Clock,
    game::{Game, GameId, Origin, Players},
    playable::Playable,
    ringo::EVEN,
    table::{Event, Input, Table},
    text,
    words::Text,
};
use reversi_engine::{
    Color, Level, Position, RuleSet,
    internal::{
        notation::write_link,
        record::{NodeId, Record},
    },
};
use serde::{Deserialize, Serialize};
use yew::Reducible;

use super::{
    coach::{Coach, Matter, Verdict},
    timing::{Timing, timed_moves},
};
use crate::{
    model::{
        faults,
        preferences::{ColorChoice, GameOptions, Opponent, Start},
        siege_match::{Leg, Siege},
    },
    platform::browser,
    route::{Route, Source},
    storage::{Change, Store},
};

/// The game in a link as far as it can be read, and what is wrong with the rest.
pub type Linked<P> = (Record<P>, Option<Text>);

/// Where the game on screen lives.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// It is the player's current game.
    Home,
    /// It is saved beside the current game.
    Aside,
    /// It is only in a link, which may have a fault. Playing on makes it a game of the player's own.
    Link { fault: Option<Text> },
}

/// The game as it was before a move from an earlier position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replaced {
    game: u64,
    transcript: String,
    /// How many moves it lost.
    count: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Play<P: Playable = Position> {
    table: Table<P>,
    /// A new game has been asked for that needs the other kind of board.
    pub wants_other_board: bool,
    pub place: Place,
    /// Whether the coach is switched on.
    pub is_coached: bool,
    pub coach: Coach,
    /// The number of the table's event that took a finished game into this copy.
    pub copied_at: Option<u32>,
    /// The settings, as they were when it last heard of them.
    pub options: GameOptions,
    /// Whether the player has asked for this game, which is then kept even before its first move.
    is_set_up: bool,
    pub replaced: Option<Replaced>,
    timing: Timing,
    /// A random id for the next game to be made.
    next_id: GameId,
}

impl<P: Playable> Deref for Play<P> {
    type Target = Table<P>;

    fn deref(&self) -> &Table<P> {
        &self.table
    }
}

#[derive(Clone, Debug)]
pub enum Action<P: Playable = Position> {
    Table(Input<P>),
    NewGame(GameOptions),
    /// The same players again, with colours swapped against the computer. It is the second game of a match, if that is due.
    Rematch(Start),
    /// The level was changed, which takes effect at once.
    SetLevel(Level),
    /// The game options were changed, which replaces a game that has not begun.
    Reconfigure(GameOptions),
    /// Go on from the position shown, in a game of one's own.
    PlayOn(Players),
    SetCoached(bool),
    /// The best move, or with the coach on, the next step toward it.
    Hint,
    Coach(Matter, Verdict),
    /// Bring back the moves that were replaced, or let them go.
    BringBack(bool),
    /// The time, in milliseconds since 1970.
    Time(u64),
    /// Nothing has happened, but the clock is due to be looked at.
    Tick,
    Hidden(bool),
    Stored(Change<P>),
}

impl<P: Playable> From<Input<P>> for Action<P> {
    fn from(input: Input<P>) -> Self {
        Self::Table(input)
    }
}

impl<P: Playable> Play<P> {
    pub fn resume(mut game: Game<P>, place: Place, entropy: u64) -> Self {
        game.record.leave_variation();
        let mut play = Self {
            table: Table::new(game),
            place,
            wants_other_board: false,
            is_coached: false,
            coach: Coach::default(),
            copied_at: None,
            options: GameOptions::default(),
            is_set_up: true,
            replaced: None,
            timing: Timing::default(),
            next_id: GameId(entropy),
        };
        play.timing.begin_turn(&mut play.table, None);
        play
    }

    pub fn fresh(options: GameOptions, entropy: u64) -> Self {
        let mut play = Self::resume(Game::new(GameId(0), Players::Friends, faults::blank()), Place::Home, entropy);
        play.apply(Action::NewGame(options));
        play.table.event = Event::Quiet;
        play
    }

    pub fn from_link((record, fault): Linked<P>, entropy: u64) -> Self {
        Self::resume(Game::new(GameId(0), Players::Friends, record), Place::Link { fault }, entropy)
    }

    /// The game that an address names, or else the current one, or else a new one.
    pub fn open(
        route: &Route,
        store: &Store,
        read: &dyn Fn(&str) -> Linked<P>,
        options: GameOptions,
        entropy: u64,
    ) -> Self {
        let resume = |id| {
            let place = if store.current() == Some(id) { Place::Home } else { Place::Aside };
            let game = store.open(id).filter(|game| game.players != Players::Study && !store.is_duel(id))?;
            let is_blank = game.record.known() == 0 && !game.has_begun();
            let mut play = Self { options, ..Self::resume(game, place, entropy) };
            // It was left before its start had been dealt.
            let rules = play.game.record.start().rule_set();
            play.table.dealing =
                is_blank && options.start.deals(rules) && P::start_of(rules).as_ref() == Some(play.game.record.start());
            Some(play)
        };
        let wanted = match route {
            Route::Link(parameters) => Some(Self { options, ..Self::from_link(read(parameters), entropy) }),
            &Route::Begin(rules) => {
                Some(Self::fresh(GameOptions { rules, opponent: Opponent::Computer, ..options }, entropy))
            }
            Route::New => Some(Self::fresh(options, entropy)),
            Route::Game(id) => resume(*id),
            _ => None,
        };
        // The settings alone give the same game again, unless chance has a say.
        let is_set_up = options.color == ColorChoice::Random || options.handicap() == EVEN;
        let unasked = || Self { is_set_up, ..Self::fresh(options, entropy) };
        wanted.or_else(|| resume(store.current()?)).unwrap_or_else(unasked)
    }

    pub fn is_link(&self) -> bool {
        matches!(self.place, Place::Link { .. })
    }

    /// Whether it belongs in storage.
    pub fn is_worth_keeping(&self) -> bool {
        match self.place {
            Place::Link { .. } => false,
            Place::Home => self.is_set_up || self.game.has_begun() || self.game.record.known() > 0,
            Place::Aside => true,
        }
    }

    /// The finished game that this one has become a copy of during this visit.
    pub fn original(&self) -> Option<GameId> {
        let Origin::CopyOf(original) = self.game.origin else { return None };
        self.copied_at.map(|_| original)
    }

    /// Where the analysis board finds this game.
    pub fn source(&self) -> Source {
        let is_stored = !self.is_link() && self.game.has_begun();
        if is_stored { Source::Saved(self.game.id) } else { Source::Link(write_link(&self.game.record)) }
    }

    /// The side whose time is running.
    pub fn running(&self) -> Option<Color> {
        self.timing.running(self)
    }

    /// How many moves could be brought back.
    pub fn replaced_moves(&self) -> Option<usize> {
        let Replaced { game, transcript, count } = self.replaced.as_ref()?;
        (*game == self.game.id.0 && !self.game.record.transcript().starts_with(transcript)).then_some(*count)
    }

    /// The rules and the handicap that the game began with. The settings decide if a start fits two handicaps.
    pub fn set_up(&self) -> (RuleSet, u8) {
        let (first, mut steps) = (self.game.record.start(), [self.options.handicap()].into_iter().chain(0..=EVEN));
        (first.rule_set(), steps.find(|&steps| first.has_handicap(steps, self.game.players)).unwrap_or(0))
    }

    /// Of a match, whose terms the first has set.
    fn is_second_game(&self) -> bool {
        Siege::of(&self.game).is_some_and(|siege| siege.leg != Leg::First)
    }

    /// Tells one turn from another.
    fn turn(&self) -> (GameId, NodeId) {
        (self.game.id, self.game.record.node(self.game.record.played()))
    }

    pub fn apply(&mut self, action: impl Into<Action<P>>) {
        let (action, before) =
            (action.into(), (self.game.id, self.game.record.shown_node(), self.game.record.ending()));
        let is_own_move = matches!(action, Action::Table(Input::Choose(_)));
        let is_here = !matches!(action, Action::Stored(_));
        let fixed = (is_here && self.game.is_fixed()).then(|| self.game.clone());
        let (turn, timed) = (self.turn(), timed_moves(&self.game).unwrap_or_default());
        self.act(action);
        if fixed.is_some_and(|fixed| fixed.id == self.game.id && !fixed.may_become(&self.game)) {
            self.fork();
        }
        if turn != self.turn() {
            let timed = Some(timed).filter(|_| is_here && turn.0 == self.game.id);
            self.timing.begin_turn(&mut self.table, timed);
        }
        // What the coach has to say is about the position shown.
        let record = &self.table.game.record;
        if before.0 != self.game.id {
            self.coach = Coach::default();
        }
        if before != (self.table.game.id, record.shown_node(), record.ending()) {
            self.ask_coach(is_own_move);
        }
        self.table.is_held = self.coach.holds_the_game();
    }

    /// Has the coach judge the move shown, or else drop what it was saying.
    fn ask_coach(&mut self, is_wanted: bool) {
        let step = P::on_squares(&self.table.game.record).and_then(Record::shown_step);
        let step = step.filter(|step| is_wanted && self.is_coached && step.after.turn().is_some());
        self.coach.ask(step.map(|step| Matter::Move(*step.before, step.mv)));
    }

    fn act(&mut self, action: Action<P>) {
        let game = &mut self.table.game;
        match action {
            // A player who has left a warning for its lesson finds it again.
            Action::SetCoached(on) => {
                let played = game.record.played();
                let awaits_reply =
                    played > game.record.dealt() && game.is_human_turn(played - 1) && !game.is_human_turn(played);
                self.is_coached = on;
                self.ask_coach(awaits_reply && self.is_at_latest() && self.game.record.ending().is_none());
            }
            Action::Hint => match P::on_squares(&game.record).filter(|_| self.is_coached) {
                Some(record) => self.coach.hint(*record.shown()),
                None => self.table.apply(Input::AskBest),
            },
            Action::Coach(matter, verdict) => self.coach.hear(matter, verdict, game.record.shown_node()),
            Action::Table(Input::Choose(mv)) => self.choose(mv),
            Action::Table(input) => self.table.apply(input),
            Action::BringBack(is_wanted) => {
                let moves = self.replaced.take().filter(|_| is_wanted).and_then(|old| P::split(&old.transcript));
                if let Some(moves) = moves {
                    game.record.look_at(0);
                    moves.into_iter().try_for_each(|mv| game.record.play(mv)).ok();
                    self.table.tell(Event::Jumped);
                }
            }
            Action::Time(now) => self.timing.count(&mut self.table, now),
            Action::Tick => {}
            Action::Hidden(is_hidden) => self.timing.is_hidden = is_hidden,
            Action::NewGame(options) => {
                let (players, clock) =
                    (options.players(self.next_id.0 >> 63 == 1), Clock::new(options.minutes, options.increment));
                self.options = options;
                self.begin((options.rules, options.handicap()), players, options.start, clock);
                self.enter_match(options.is_match.then_some(Leg::First));
            }
            Action::Rematch(start) => {
                let players = match game.players {
                    Players::Computer { human, level } => Players::Computer { human: !human, level },
                    _ => Players::Friends,
                };
                let clock = game.clock.and_then(|clock| Clock::new(clock.minutes, clock.increment));
                let (leg, first) = (Siege::of(game).map(Siege::next), *game.record.start());
                self.begin(self.set_up(), players, start, clock);
                if matches!(leg, Some(Leg::Second(_))) {
                    self.table.game.record = Record::new(first);
                }
                self.enter_match(leg);
            }
            Action::SetLevel(level) => {
                let (players, siege) = (game.players, Siege::of(game));
                game.set_level(level);
                self.options.level = level;
                // An even start follows the level, until the game has begun.
                let is_open = self.place == Place::Home && !self.game.has_begun() && !self.is_second_game();
                if is_open && self.game.players != players && self.set_up().1 == EVEN {
                    self.begin((RuleSet::Ringo, EVEN), self.game.players, Start::Usual, self.game.clock);
                    self.enter_match(siege.map(|siege| siege.leg));
                }
            }
            Action::Reconfigure(options) => {
                let is_news = std::mem::replace(&mut self.options, options) != options;
                if is_news && self.place == Place::Home && !game.has_begun() && !self.is_second_game() {
                    self.act(Action::NewGame(options));
                }
            }
            Action::PlayOn(players) => {
                game.record.resume_at(game.record.cursor());
                game.players = players;
                self.fork();
                self.table.tell(Event::Jumped);
            }
            Action::Stored(Change::Replaced(theirs)) if !game.stems_from(&theirs) => {}
            Action::Stored(Change::Replaced(mut theirs)) => {
                theirs.record.leave_variation();
                if theirs.record.is_same_game(&game.record) { *game = *theirs } else { self.table.follow(*theirs) }
            }
            // Another tab has begun a game in its place.
            Action::Stored(Change::Deleted) if !game.has_begun() => game.id = self.next_id.take(),
            Action::Stored(Change::Deleted) => self.place = Place::Link { fault: Some(text!("game-deleted")) },
        }
    }

    /// A move in a link goes on against the computer. One from an earlier position replaces the moves after it.
    fn choose(&mut self, mv: P::Move) {
        let record = &self.game.record;
        let (side, count) = (record.shown().turn(), record.played() - record.cursor());
        let is_same_move = record.steps().nth(record.cursor()).is_some_and(|step| step.mv == mv);
        let count = count - usize::from(is_same_move);
        let replaced = (count > 0).then(|| Replaced { game: self.game.id.0, transcript: record.transcript(), count });
        self.table.apply(Input::Choose(mv));
        match side.filter(|_| self.event == Event::Moved) {
            Some(human) if self.is_link() => {
                self.table.game.players = Players::Computer { human, level: self.options.level };
                self.fork();
            }
            Some(_) if count > 0 => self.replaced = replaced,
            _ => {}
        }
    }

    fn begin(&mut self, (rules, handicap): (RuleSet, u8), players: Players, start: Start, clock: Option<Clock>) {
        let Some(position) = P::start_of(rules) else { return self.wants_other_board = true };
        let id = self.next_id.take();
        let position = position.handicapped(handicap, players, id.0);
        self.table.replace(Game { clock, ..Game::new(id, players, Record::new(position)) });
        (self.place, self.is_set_up, self.table.dealing) = (Place::Home, true, handicap == 0 && start.deals(rules));
    }

    /// Makes the game that has just begun part of a match, if it is one of Ringo.
    fn enter_match(&mut self, leg: Option<Leg>) {
        if let Some(leg) = leg.filter(|_| P::on_squares(&self.game.record).is_none() && !self.wants_other_board) {
            self.table.game.header = leg.header();
        }
    }

    /// Goes on in a copy without a clock, and leaves the link or the finished game as it was.
    fn fork(&mut self) {
        let (id, is_link, events, game) = (self.next_id.take(), self.is_link(), self.events, &mut self.table.game);
        if is_link {
            (game.origin, self.place, self.copied_at) = (Origin::Here, Place::Aside, None);
        } else {
            (game.origin, self.copied_at) = (Origin::CopyOf(game.id), Some(events));
        }
        (game.id, game.review, game.clock) = (id, None, None);
    }
}

impl<P: Playable> Reducible for Play<P> {
    type Action = Action<P>;

    fn reduce(self: Rc<Self>, action: Action<P>) -> Rc<Self> {
        let mut play = Rc::unwrap_or_clone(self);
        if play.game.clock.is_some() {
            play.apply(Action::Time(browser::milliseconds()));
        }
        play.apply(action);
        play.into()
    }
}

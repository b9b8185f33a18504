//! The game on the main screen: where it lives, and how one game gives way to another. No browser is needed here.

use std::{ops::Deref, rc::Rc};

use reversi_board::{
    engine::{Answer, Job},
    game::{Game, GameId, Origin, Players},
    playable::Playable,
    table::{Event, Input, Table},
    text,
    words::Text,
};
use reversi_engine::{
    Level, Position, RuleSet,
    internal::{notation::write_link, record::Record},
};
use yew::Reducible;

use super::coach::{Coach, Explainer};
use crate::{
    model::{
        faults,
        preferences::{GameOptions, Opponent, Start},
    },
    route::{Route, Source},
    storage::{Change, Store},
};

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
    /// The same players again, with colours swapped against the computer.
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
    Why(Explainer),
    DismissCoach,
    /// An answer to the coach's own question.
    Advised(Job, Answer),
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
        Self {
            table: Table::new(game),
            place,
            wants_other_board: false,
            is_coached: false,
            coach: Coach::Quiet,
            copied_at: None,
            next_id: GameId(entropy),
        }
    }

    pub fn fresh(options: GameOptions, entropy: u64) -> Self {
        let mut play = Self::resume(Game::new(GameId(0), Players::Friends, faults::blank()), Place::Home, entropy);
        play.apply(Action::NewGame(options));
        play.table.event = Event::Quiet;
        play
    }

    /// The game in a link's parameters, as far as it can be read.
    pub fn from_link(parameters: &str, entropy: u64) -> Self {
        let (record, fault) = faults::open_record(parameters);
        Self::resume(Game::new(GameId(0), Players::Friends, record), Place::Link { fault }, entropy)
    }

    /// The game that an address names, or else the current one, or else a new one.
    pub fn open(route: &Route, store: &Store, options: GameOptions, entropy: u64) -> Self {
        let resume = |id| {
            let place = if store.current() == Some(id) { Place::Home } else { Place::Aside };
            let game = store.open(id).filter(|game| game.players != Players::Study && !store.is_duel(id))?;
            Some(Self::resume(game, place, entropy))
        };
        let wanted = match route {
            Route::Link(parameters) => Some(Self::from_link(parameters, entropy)),
            &Route::Begin(rules) => {
                Some(Self::fresh(GameOptions { rules, opponent: Opponent::Computer, ..options }, entropy))
            }
            Route::Game(id) => resume(*id),
            _ => None,
        };
        wanted.or_else(|| resume(store.current()?)).unwrap_or_else(|| Self::fresh(options, entropy))
    }

    pub fn is_link(&self) -> bool {
        matches!(self.place, Place::Link { .. })
    }

    /// Whether it belongs in storage.
    pub fn is_worth_keeping(&self) -> bool {
        match self.place {
            Place::Link { .. } => false,
            Place::Home => self.game.has_begun() || self.game.record.known() > 0,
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

    pub fn apply(&mut self, action: impl Into<Action<P>>) {
        let (action, before) =
            (action.into(), (self.game.id, self.game.record.shown_node(), self.game.record.ending()));
        let is_own_move = matches!(action, Action::Table(Input::Choose(_)));
        let fixed = self.game.is_fixed().then(|| self.game.clone()).filter(|_| !matches!(action, Action::Stored(_)));
        self.act(action);
        if fixed.is_some_and(|fixed| fixed.id == self.game.id && !fixed.may_become(&self.game)) {
            self.fork();
        }
        // What the coach has to say is about the position shown.
        let record = &self.table.game.record;
        if before != (self.game.id, record.shown_node(), record.ending()) {
            let checked = P::on_squares(record)
                .and_then(Record::shown_step)
                .filter(|step| is_own_move && self.is_coached && step.after.turn().is_some());
            self.coach = checked.map_or(Coach::Quiet, |step| Coach::Checking(*step.before, step.mv));
        }
        self.table.is_held = self.coach.holds_the_game();
    }

    fn act(&mut self, action: Action<P>) {
        let game = &mut self.table.game;
        match action {
            Action::SetCoached(on) => (self.is_coached, self.coach) = (on, Coach::Quiet),
            Action::Hint => match P::on_squares(&game.record).filter(|_| self.is_coached) {
                Some(record) => self.coach.hint(*record.shown()),
                None => self.table.apply(Input::AskBest),
            },
            Action::Why(explain) => self.coach.explain(explain),
            Action::DismissCoach => self.coach = Coach::Quiet,
            Action::Advised(job, answer) => self.coach.answered(job, answer),
            Action::Table(input) => {
                let plays_on = matches!(input, Input::Choose(_)) && self.is_link();
                self.table.apply(input);
                if plays_on && self.event == Event::Moved {
                    self.fork();
                }
            }
            Action::NewGame(options) => {
                self.begin(options.rules, options.players(self.next_id.0 >> 63 == 1), options.start)
            }
            Action::Rematch(start) => {
                let players = match game.players {
                    Players::Computer { human, level } => Players::Computer { human: !human, level },
                    _ => Players::Friends,
                };
                let rules = game.record.start().rule_set();
                self.begin(rules, players, start);
            }
            Action::SetLevel(level) => game.set_level(level),
            Action::Reconfigure(options) => {
                if self.place == Place::Home && !game.has_begun() {
                    self.apply(Action::NewGame(options));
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
            Action::Stored(Change::Deleted) => self.place = Place::Link { fault: Some(text!("game-deleted")) },
        }
    }

    fn begin(&mut self, rules: RuleSet, players: Players, start: Start) {
        let Some(position) = P::start_of(rules) else { return self.wants_other_board = true };
        let id = self.next_id.take();
        self.table.replace(Game::new(id, players, Record::new(position)));
        (self.place, self.table.dealing) = (Place::Home, start == Start::Balanced && GameOptions::can_deal(rules));
    }

    /// Goes on in a copy, and leaves the link or the finished game as it was.
    fn fork(&mut self) {
        let (id, is_link, events, game) = (self.next_id.take(), self.is_link(), self.events, &mut self.table.game);
        if is_link {
            (game.origin, self.place, self.copied_at) = (Origin::Here, Place::Aside, None);
        } else {
            (game.origin, self.copied_at) = (Origin::CopyOf(game.id), Some(events));
        }
        (game.id, game.review) = (id, None);
    }
}

impl<P: Playable> Reducible for Play<P> {
    type Action = Action<P>;

    fn reduce(self: Rc<Self>, action: Action<P>) -> Rc<Self> {
        let mut play = Rc::unwrap_or_clone(self);
        play.apply(action);
        play.into()
    }
}

//! The analysis screen: what it adds to a game under analysis, such as its review, retries and marks. No browser
//! is needed here.

use std::{ops::Deref, rc::Rc};

use reversi_board::{
    engine::{Answer, Job},
    game::Game,
    hints::Switches,
    playable::Playable,
    table::Input,
    text,
    words::Text,
};
use reversi_engine::{
    Position, Square,
    internal::{
        notation::Document,
        record::Mark,
        review::{Grade, Judgement, Review},
        rules::Symmetry,
        search::Effort,
    },
};
use serde::{Deserialize, Serialize};
use yew::Reducible;

pub use super::game::Edit;
use super::{
    game::Analysis,
    retry::{Retry, Scope},
};
use crate::{
    model::{
        faults,
        preferences::{Choices, choices},
    },
    route::{Route, Source},
    storage::Store,
    widgets::exercise,
};

choices! {
    Tab { Moves = "moves", Review = "review", Engine = "engine", Explorer = "explorer", Notes = "notes", Board = "board" }
    /// What a tap on the board does while notes are being written.
    Brush { Move = "move", Circle = "circle", Cross = "cross", Letter = "letter" }
}

/// What Back and a reload find again, besides the game.
#[derive(Serialize, Deserialize)]
pub struct Place {
    tab: Tab,
    brush: Brush,
    view: usize,
    /// The engine, the moves' numbers, and the reason behind a mistake.
    switches: [bool; 3],
    /// The effort of the review under way.
    reviewing: Option<usize>,
    /// Of the mistake being retried.
    retried: exercise::Place,
}

/// A review under way.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub effort: usize,
    /// The index of each move still to be judged.
    pub left: Vec<usize>,
    /// Whether the key moments may take the screen when it ends.
    opens_moments: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Study<P: Playable = Position> {
    analysis: Analysis<P>,
    pub run: Option<Run>,
    pub retry: Option<Retry<P>>,
    pub tab: Tab,
    pub brush: Brush,
    pub view: Symmetry,
    pub engine_on: bool,
    /// Whether the engine thinks about each position until it is solved or left.
    pub is_endless: bool,
    /// Whether it has done with the position shown.
    is_resting: bool,
    /// Positions a second, once that has been measured.
    pub speed: Option<f64>,
    pub numbers_on: bool,
}

impl<P: Playable> Deref for Study<P> {
    type Target = Analysis<P>;

    fn deref(&self) -> &Analysis<P> {
        &self.analysis
    }
}

#[derive(Clone, Debug)]
pub enum Action<P: Playable = Position> {
    Edit(Edit<P>),
    /// A tap on a square or cell with the brush.
    Draw(Square),
    /// Judge the moves that have no judgement yet, or if there are none, all of them more deeply.
    Review,
    /// The answer for the move with this index.
    Judged(usize, Job<P>, Answer<P::Move>),
    CancelReview,
    /// The player is in a dialog, which the end of the review must not take away.
    Busy,
    StartRetry(Scope),
    AskWhy,
    NextRetry,
    StopRetry,
    Tab(Tab),
    Brush(Brush),
    Turn(Symmetry),
    Engine(bool),
    /// Think without a time limit, or stop thinking.
    Endless(bool),
    /// The time for this position is up, or it is solved.
    Rest(P),
    Speed(f64),
    Numbers(bool),
}

impl<P: Playable> From<Input<P>> for Action<P> {
    fn from(input: Input<P>) -> Self {
        Self::Edit(Edit::Table(input))
    }
}

impl<P: Playable> From<Edit<P>> for Action<P> {
    fn from(edit: Edit<P>) -> Self {
        Self::Edit(edit)
    }
}

fn view_in(source: &Source) -> Option<Symmetry> {
    let Source::Link(link) = source else { return None };
    Symmetry::ALL.get(link.split('&').find_map(|pair| pair.strip_prefix("view="))?.parse::<usize>().ok()?).copied()
}

impl<P: Playable> Study<P> {
    pub fn view_number(&self) -> usize {
        Symmetry::ALL.iter().position(|&view| view == self.view).unwrap_or(0)
    }

    fn new(mut analysis: Analysis<P>) -> Self {
        let game = &mut analysis.table.game;
        game.review.iter_mut().for_each(|review| review.fit(&game.record));
        Self {
            tab: if game.review.is_some() { Tab::Review } else { Tab::Moves },
            analysis,
            run: None,
            retry: None,
            brush: Brush::Move,
            view: Symmetry::default(),
            engine_on: true,
            is_endless: false,
            is_resting: false,
            speed: None,
            numbers_on: false,
        }
    }

    pub fn of_link((Document { header, record }, fault): (Document<P>, Option<Text>), entropy: u64) -> Self {
        Self::new(Analysis::of_link(header, record, fault, entropy))
    }

    pub fn of_saved(game: Game<P>, entropy: u64) -> Self {
        Self::new(Analysis::of_saved(game, entropy))
    }

    /// A review's address reviews the game at once, unless that has been done.
    pub fn open(route: &Route, store: &Store, entropy: u64) -> Self {
        let open = |id| store.open(id).filter(|game| game.is_fixed() || !store.is_duel(game.id));
        let mut analysis = match route.source() {
            Some(Source::Link(link)) => Self::of_link(faults::open_document(&link), entropy),
            Some(Source::Saved(id)) if let Some(game) = open(id) => Self::of_saved(game, entropy),
            _ => Self::of_link((faults::open_document("").0, Some(text!("game-missing"))), entropy),
        };
        let is_reviewed =
            analysis.review().is_some_and(|review| review.is_complete() && review.engine == Review::ENGINE);
        match *route {
            Route::Review(_) if !is_reviewed => analysis.apply(Action::Review),
            Route::Review(_) => analysis.apply(Action::StartRetry(Scope::Key)),
            Route::Explorer(ref source) if P::on_squares(analysis.record()).is_some() => {
                (analysis.tab, analysis.view) = (Tab::Explorer, view_in(source).unwrap_or_default())
            }
            Route::Retry(_, index) | Route::Moment(_, index) => {
                analysis.apply(Action::StartRetry(if matches!(route, Route::Retry(..)) {
                    Scope::All
                } else {
                    Scope::Key
                }));
                analysis.retry = analysis.retry.take().and_then(|retry| retry.at(index));
            }
            _ => {}
        }
        analysis
    }

    pub fn place(&self) -> Place {
        Place {
            tab: self.tab,
            brush: self.brush,
            view: self.view_number(),
            switches: [self.engine_on, self.numbers_on, self.retry.as_ref().is_some_and(|retry| retry.is_asked_why)],
            reviewing: self.run.as_ref().map(|run| run.effort),
            retried: self.retry.as_ref().map(|retry| retry.exercise.place()).unwrap_or_default(),
        }
    }

    pub fn return_to(
        &mut self,
        Place { tab, brush, view, switches: [engine, numbers, why], reviewing, retried }: Place,
    ) {
        // It may have ended since, and a deeper one was not asked for.
        if reviewing.is_some() && reviewing == self.next_effort() {
            self.apply(Action::Review);
        }
        (self.tab, self.brush, self.engine_on, self.numbers_on) = (tab, brush, engine, numbers);
        self.view = Symmetry::ALL.get(view).copied().unwrap_or_default();
        if let Some(retry) = &mut self.retry {
            retry.exercise.return_to(retried);
            retry.is_asked_why = why;
        }
    }

    /// The review, once it has begun.
    pub fn review(&self) -> Option<&Review<P::Move>> {
        self.game.review.as_ref().filter(|review| self.run.is_some() || review.moves.iter().any(Option::is_some))
    }

    /// The judgement and grade of the move that led to the position shown.
    pub fn judgement(&self) -> Option<(Judgement<P::Move>, Grade)> {
        let number = Some(self.record().cursor()).filter(|_| self.record().shows_main_line())?;
        self.review()?.of_move(&self.record().main(), number)
    }

    /// The move that would have been better than the one shown.
    pub fn better(&self) -> Option<P::Move> {
        self.judgement().filter(|&(_, grade)| grade > Grade::Best).map(|(judged, _)| judged.best)
    }

    /// The effort of the review that could be started now, if there is one left.
    pub fn next_effort(&self) -> Option<usize> {
        let review = self.review().filter(|review| review.engine == Review::ENGINE);
        let effort = review.map_or(0, |review| review.effort + usize::from(review.is_complete()));
        let has_moves = !Review::new(self.record()).gradable().is_empty();
        (has_moves && self.run.is_none() && effort < Effort::STEPS.len()).then_some(effort)
    }

    /// The moves that the review under way has yet to judge, each with its index.
    pub fn review_jobs(&self) -> Vec<(usize, Job<P>)> {
        let (Some(Run { effort, left, .. }), main) = (&self.run, self.record().main()) else { return Vec::new() };
        let steps = main.steps().enumerate().filter(|(index, _)| left.contains(index));
        steps
            .map(|(index, step)| {
                (index, Job::Compare { position: *step.before, played: step.mv, rival: None, effort: *effort })
            })
            .collect()
    }

    /// Whether the moves shown are valued. They are not while a review has the cores, or in a retry.
    pub fn shows_values(&self) -> bool {
        self.engine_on && self.run.is_none() && self.retry.is_none()
    }

    pub fn is_thinking(&self) -> bool {
        self.shows_values() && !self.is_resting && !self.engine_failed && self.record().shown().turn().is_some()
    }

    /// `overlays` are the ones chosen in the settings.
    pub fn switches(&self, overlays: Switches) -> Switches {
        Switches { legal: true, best: false, values: self.engine_on, ..overlays }
    }

    pub fn apply(&mut self, action: impl Into<Action<P>>) {
        let before = self.record().clone();
        self.act(action.into());
        self.is_resting &= before.shown() == self.record().shown();
        if !before.is_same_game(self.record()) {
            let game = &mut self.analysis.table.game;
            game.review.iter_mut().for_each(|review| review.fit(&game.record));
            (self.run, self.retry) = (None, None);
        }
    }

    /// Whether a tap on the board marks it.
    pub fn is_drawing(&self) -> bool {
        self.tab == Tab::Notes && self.brush != Brush::Move
    }

    fn act(&mut self, action: Action<P>) {
        match action {
            Action::Edit(Edit::Table(input)) if let Some(retry) = &mut self.retry => retry.exercise.apply(input),
            Action::Draw(square) => self.draw(square),
            Action::Edit(edit) => self.analysis.apply(edit),
            Action::Review => self.start_review(),
            Action::Judged(index, job, answer) => self.judged(index, job, answer),
            Action::CancelReview => self.run = None,
            Action::Busy => self.run.iter_mut().for_each(|run| run.opens_moments = false),
            Action::StartRetry(scope) => {
                self.retry = self.review().and_then(|review| Retry::new(&self.game, review, scope))
            }
            Action::AskWhy => self.retry.iter_mut().for_each(|retry| retry.is_asked_why = true),
            Action::NextRetry => self.retry = self.retry.take().and_then(Retry::next),
            Action::StopRetry => self.retry = None,
            Action::Tab(tab) => self.tab = tab,
            Action::Brush(brush) => self.brush = brush,
            Action::Turn(symmetry) => self.view = self.view.after(symmetry),
            Action::Engine(on) => (self.engine_on, self.is_endless, self.is_resting) = (on, false, false),
            Action::Endless(on) => (self.is_endless, self.is_resting) = (on, !on),
            Action::Rest(position) => self.is_resting |= position == *self.record().shown(),
            // Elsewhere it would draw the screen again for nothing.
            Action::Speed(speed) => self.speed = Some(speed).filter(|_| self.tab == Tab::Engine),
            Action::Numbers(on) => self.numbers_on = on,
        }
    }

    /// A second tap with the same brush rubs the mark out.
    fn draw(&mut self, square: Square) {
        let marks = &self.record().note().marks;
        let mut letters = ('A'..='Z').map(|letter| Mark::Label(letter.into()));
        let mark = match (self.brush, marks.get(square)) {
            (Brush::Circle, Some(Mark::Circle))
            | (Brush::Cross, Some(Mark::Cross))
            | (Brush::Letter, Some(Mark::Label(_))) => None,
            (Brush::Circle, _) => Some(Mark::Circle),
            (Brush::Cross, _) => Some(Mark::Cross),
            _ => letters.find(|letter| marks.iter().all(|(_, used)| used != letter)),
        };
        self.analysis.apply(Edit::Mark(square, mark));
    }

    fn start_review(&mut self) {
        self.tab = Tab::Review;
        let Some(effort) = self.next_effort() else { return };
        let game = &mut self.analysis.table.game;
        game.review.take_if(|review| review.engine != Review::ENGINE);
        let review = game.review.get_or_insert_with(|| Review::new(&game.record));
        let left = if review.is_complete() { review.gradable().collect() } else { review.unjudged() };
        (self.run, self.analysis.is_saved, self.analysis.table.engine_failed) =
            (Some(Run { effort, left, opens_moments: effort == 0 }), true, false);
    }

    /// An answer counts only if its question is still being asked.
    fn judged(&mut self, index: usize, job: Job<P>, answer: Answer<P::Move>) {
        let is_wanted = self.review_jobs().contains(&(index, job));
        let (Some(run), Some(review), true) = (&mut self.run, &mut self.analysis.table.game.review, is_wanted) else {
            return;
        };
        let Answer::Compared(compared) = answer else {
            return (self.run, self.analysis.table.engine_failed) = (None, true);
        };
        review.moves[index] = Some(compared.judgement);
        run.left.retain(|&other| other != index);
        if run.left.is_empty() {
            let opens_moments = run.opens_moments;
            (review.effort, self.run) = (run.effort, None);
            // A player who has begun to look around meanwhile is left to it.
            if opens_moments && self.tab == Tab::Review && self.is_at_latest() && self.record().shows_main_line() {
                self.act(Action::StartRetry(Scope::Key));
            }
        }
    }
}

impl<P: Playable> Reducible for Study<P> {
    type Action = Action<P>;

    fn reduce(self: Rc<Self>, action: Action<P>) -> Rc<Self> {
        let mut analysis = Rc::unwrap_or_clone(self);
        analysis.apply(action);
        analysis.into()
    }
}

//! A tab: the screen on show, and what its effects do after each action.

use fastrand::Rng;
use reversi_board::{
    game::{Game, GameId},
    table::Input,
};
use reversi_engine::{
    Position,
    internal::notation::{Archive, Document},
};

use crate::{
    model::preferences::{GameOptions, Opponent},
    route::{Route, Source},
    screens::{
        analysis::{self, state::Study},
        play::state::{self as play, Place, Play},
    },
    storage::{Kept, Store, archive::memory::at_once, tests::Memory},
};

pub enum Screen {
    Play(Box<Play>),
    Analysis(Box<Study>),
}

pub struct Tab {
    local: Memory,
    pub store: Store,
    pub screen: Screen,
    kept: Kept<Position>,
    entropy: Rng,
    now: u64,
}

impl Tab {
    /// It shows a new game for two.
    pub fn new(local: Memory, seed: u64) -> Self {
        let mut entropy = Rng::with_seed(seed);
        let screen = Screen::Play(Play::fresh(Self::options(), entropy.u64(..)).into());
        Self { store: Store::on(&local), local, screen, kept: Kept::default(), entropy, now: 0 }
    }

    fn options() -> GameOptions {
        GameOptions { opponent: Opponent::Friend, ..GameOptions::default() }
    }

    pub fn game(&self) -> &Game {
        match &self.screen {
            Screen::Play(play) => &play.game,
            Screen::Analysis(analysis) => &analysis.game,
        }
    }

    /// Saves, and follows what has been stored elsewhere, until screen and storage agree.
    pub fn settle(&mut self) {
        self.now += 1;
        for _ in 0..4 {
            let is_kept = match &self.screen {
                Screen::Play(play) => play.is_worth_keeping(),
                Screen::Analysis(analysis) => analysis.is_saved,
            };
            let game = self.game().clone();
            if matches!(&self.screen, Screen::Play(play) if play.place == Place::Home) {
                self.store.make_current(is_kept.then_some(game.id));
            }
            let Some(change) = is_kept.then(|| self.kept.sync(&self.store, &game, self.now)).flatten() else { return };
            match &mut self.screen {
                Screen::Play(play) => play.apply(play::Action::Stored(change)),
                Screen::Analysis(analysis) => analysis.apply(analysis::state::Edit::Stored(change)),
            }
        }
        panic!("the screen and storage do not come to agree");
    }

    pub fn visit(&mut self, route: &Route) {
        let (store, entropy) = (&self.store, self.entropy.u64(..));
        (crate::WHOLE.fetch)(store, route).into_iter().for_each(at_once);
        self.screen = match route {
            Route::Analysis(_) | Route::Review(_) => Screen::Analysis(Study::open(route, store, entropy).into()),
            _ => Screen::Play(
                Play::open(route, store, &crate::model::faults::open_record, Self::options(), entropy).into(),
            ),
        };
        self.kept = Kept::default();
        self.settle();
    }

    pub fn reload(&mut self) {
        self.store = Store::on(&self.local);
        let game = self.game();
        self.visit(&match &self.screen {
            Screen::Play(_) => Route::Game(game.id),
            Screen::Analysis(analysis) if analysis.is_saved => Route::Analysis(Source::Saved(game.id)),
            Screen::Analysis(_) => Route::Analysis(Source::Link(Document::from(game.record.clone()).link().unwrap())),
        });
    }

    pub fn play(&mut self, action: impl Into<play::Action>) {
        let Screen::Play(play) = &mut self.screen else { panic!("this is not the main screen") };
        play.apply(action);
        self.settle();
    }

    pub fn play_moves(&mut self, moves: &str) {
        (0..moves.len()).step_by(2).for_each(|at| self.play(Input::Choose(moves[at..at + 2].parse().unwrap())));
    }

    pub fn edit(&mut self, action: impl Into<analysis::state::Action>) {
        let Screen::Analysis(analysis) = &mut self.screen else { panic!("this is not the analysis board") };
        analysis.apply(action);
        self.settle();
    }

    /// Imports a text's first game, and begins to review it.
    pub fn import(&mut self, text: &str) -> GameId {
        let summary = Archive::from_text(text).unwrap().read(0, None);
        self.now += 1;
        let id =
            at_once(self.store.import(Document { header: summary.header, record: summary.game.unwrap() }, self.now));
        self.visit(&Route::Review(Source::Saved(id)));
        id
    }

    pub fn finish_review(&mut self) {
        let Screen::Analysis(analysis) = &self.screen else { return };
        for (index, job) in analysis.review_jobs() {
            self.edit(analysis::state::Action::Judged(index, job, analysis::tests::answer(job, 0)));
        }
    }
}

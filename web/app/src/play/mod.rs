//! The main screen: a game, against the computer, against a friend, or from a link.

mod commentary;
mod controls;
mod dialogs;
mod effects;
mod notes;
mod player_bar;
mod share;
mod state;
mod status;
#[cfg(test)]
mod tests;

use controls::{EndButtons, Toolbar};
use dialogs::{Dialogs, Question};
use notes::Notes;
use player_bar::PlayerBar;
use reversi_board::{
    board::Board,
    hints::{self, Hints},
    move_list::{self, MoveList, Stepper},
    say,
    words::use_words,
};
use reversi_engine::{Color, internal::opening_name};
use state::{Action, Event, Place, Play};
use status::StatusLine;
use yew::prelude::*;

use crate::{
    browser,
    preferences::{GameOptions, HintOptions, use_preferences},
    route::Route,
    storage::{Store, use_store},
};

#[derive(Properties, PartialEq)]
pub struct PlayScreenProps {
    /// What to open. The screen keeps the address up to date from then on.
    pub route: Route,
    /// Messages from the rest of the app, shown with the screen's own.
    pub children: Html,
}

/// What every part of the screen gets.
#[derive(Properties, PartialEq)]
struct PartProps {
    play: UseReducerHandle<Play>,
    /// The dialog that is open.
    question: UseStateHandle<Option<Question>>,
}

impl PartProps {
    fn on<E>(&self, action: Action) -> Callback<E> {
        let play = self.play.dispatcher();
        Callback::from(move |_| play.dispatch(action.clone()))
    }

    fn ask<E>(&self, question: Option<Question>) -> Callback<E> {
        let open = self.question.setter();
        Callback::from(move |_| open.set(question))
    }
}

fn open(route: &Route, store: &Store, options: GameOptions) -> Play {
    let entropy = browser::entropy();
    let resume = |id| {
        let place = if store.current() == Some(id) { Place::Home } else { Place::Aside };
        Some(Play::resume(store.open(id)?, place, entropy))
    };
    let wanted = match route {
        Route::Link(parameters) => Some(Play::from_link(parameters, entropy)),
        Route::Game(id) => resume(*id),
        _ => None,
    };
    wanted.or_else(|| resume(store.current()?)).unwrap_or_else(|| Play::fresh(options, entropy))
}

fn hints_for(play: &Play, options: HintOptions) -> Hints<'_> {
    play.advised().map_or_else(Hints::default, |side| Hints {
        legal: options.legal.includes(side),
        flips: options.flips.includes(side),
        best: play.values().first().filter(|_| play.wants_best(options)).map(|best| best.square),
        values: if options.values.includes(side) { play.values() } else { &[] },
    })
}

#[function_component]
pub fn PlayScreen(PlayScreenProps { route, children }: &PlayScreenProps) -> Html {
    let (words, store, preferences) = (use_words(), use_store(), use_preferences().current);
    let play = use_reducer_eq(|| open(route, &store, preferences.game));
    let question = use_state(|| None);
    effects::use_engine(&play, &preferences);
    effects::use_game_options(&play, preferences.game);
    effects::use_saving(&play);
    effects::use_address(&play);
    effects::use_arrow_keys(&play);
    effects::use_sounds(&play, preferences.sound);

    let on_choose = use_callback(play.dispatcher(), |square, play| play.dispatch(Action::Choose(square)));
    let on_look = use_callback(play.dispatcher(), |moves, play| play.dispatch(Action::Look(moves)));
    let record = &play.game.record;
    let scene = hints::scene(record, hints_for(&play, preferences.hints), play.event == Event::Moved);
    let part = || PartProps { play: play.clone(), question: question.clone() };

    html! {
        <main class="play">
            <h1 class="unseen" tabindex="-1">{ say!(words, "title-play") }</h1>
            <div class="players">
                <PlayerBar play={play.clone()} side={Color::Black} />
                <PlayerBar play={play.clone()} side={Color::White} />
            </div>
            <Board {scene} coordinates={preferences.coordinates} {on_choose} />
            <StatusLine ..part() />
            <Toolbar ..part() />
            <div class="notes">{ children.clone() }<Notes ..part() /></div>
            <section class="record" aria-label={say!(words, "moves")}>
                <div class="record-buttons">
                    <EndButtons ..part() />
                    <Stepper cursor={record.cursor()} moves={record.played()} on_look={on_look.clone()} />
                </div>
                <p class="opening">{ opening_name(record).map(|name| say!(words, "opening", name = name)) }</p>
                <MoveList entries={move_list::entries(record)} cursor={record.cursor()} {on_look} />
            </section>
            <Dialogs ..part() />
        </main>
    }
}

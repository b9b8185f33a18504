//! The main screen: a game, against the computer, against a friend, or from a link.

mod coach;
mod coach_note;
mod controls;
mod dialogs;
mod effects;
mod notes;
mod state;
#[cfg(test)]
mod tests;

use coach_note::CoachNote;
use controls::{EndButtons, Toolbar};
use dialogs::{Dialogs, Question};
use notes::Notes;
use reversi_board::{
    board::Board,
    game::Players,
    move_list::{self, MoveList},
    player_bar::player_bars,
    say,
    status::{Spoken, StatusLine},
    stepper::Stepper,
    table::{
        Input, commentary,
        effects::{use_engine, use_sounds},
    },
    words::use_words,
};
use reversi_engine::internal::opening_name;
use state::{Action, Place, Play};
use yew::prelude::*;

use crate::{
    browser,
    preferences::{GameOptions, use_preferences},
    route::Route,
    storage::{Store, use_store},
    ui::{Note, use_arrow_keys, use_focus_rescue},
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
    fn on<E>(&self, action: impl Into<Action>) -> Callback<E> {
        let (play, action) = (self.play.dispatcher(), action.into());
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
        Some(Play::resume(store.open(id).filter(|game| game.players != Players::Study)?, place, entropy))
    };
    let wanted = match route {
        Route::Link(parameters) => Some(Play::from_link(parameters, entropy)),
        Route::Game(id) => resume(*id),
        _ => None,
    };
    wanted.or_else(|| resume(store.current()?)).unwrap_or_else(|| Play::fresh(options, entropy))
}

#[function_component]
pub fn PlayScreen(PlayScreenProps { route, children }: &PlayScreenProps) -> Html {
    let (words, store, preferences) = (use_words(), use_store(), use_preferences().current);
    let play = use_reducer_eq(|| open(route, &store, preferences.game));
    let question = use_state(|| None);
    let on_input = use_callback(play.dispatcher(), |input: Input, play| play.dispatch(input.into()));
    let switches = preferences.hints.of(play.advised());
    use_engine(&play, switches, &on_input);
    use_sounds(&play, preferences.sound);
    effects::use_game_options(&play, preferences.game);
    effects::use_coach(&play, preferences.coach);
    effects::use_saving(&play);
    effects::use_address(&play);
    use_arrow_keys(&on_input);
    use_focus_rescue(play.game.id, "h1");
    let missing = use_state(|| matches!(route, Route::Game(id) if *id != play.game.id));
    let dismiss = use_callback(missing.setter(), |(), missing| missing.set(false));

    let on_choose = use_callback(on_input.clone(), |square, on_input| on_input.emit(Input::Choose(square)));
    let on_look = use_callback(on_input.clone(), |moves, on_input| on_input.emit(Input::Look(moves)));
    let on_visit = use_callback(on_input.clone(), |node, on_input| on_input.emit(Input::Visit(node)));
    let (record, mut scene) = (&play.game.record, play.scene(switches));
    play.coach.draw(&mut scene);
    let part = || PartProps { play: play.clone(), question: question.clone() };

    html! {
        <main class="play">
            <h1 class="unseen" tabindex="-1">{ say!(words, "title-play") }</h1>
            { player_bars(&play, &words) }
            <Board {scene} coordinates={preferences.coordinates} {on_choose} />
            <StatusLine status={commentary::status(&play, switches)} spoken={Spoken::of(&play, switches)} {on_input}>
                if !play.is_link() {
                    <button type="button" class="primary" onclick={part().on(Action::Rematch(preferences.game.start))}>
                        { say!(words, "rematch") }
                    </button>
                }
            </StatusLine>
            <CoachNote ..part() />
            <Toolbar ..part() />
            <div class="notes">
                { children.clone() }
                if *missing {
                    <Note urgent=true on_dismiss={dismiss}><p>{ say!(words, "game-missing") }</p></Note>
                }
                <Notes ..part() />
            </div>
            <section class="record" aria-label={say!(words, "moves")}>
                <div class="record-buttons">
                    <EndButtons ..part() />
                    <Stepper cursor={record.cursor()} moves={record.played()} {on_look} />
                </div>
                <p class="opening">
                    <span>{ opening_name(record).map(|name| say!(words, "opening", name = name)) }</span>
                    <a href={Route::Analysis(play.source()).href()}>{ say!(words, "analyse") }</a>
                </p>
                <MoveList entries={move_list::entries(record)} current={record.shown_node()} {on_visit} />
            </section>
            <Dialogs ..part() />
        </main>
    }
}

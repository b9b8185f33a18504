//! The main screen: a game, against the computer, against a friend, or from a link.

mod coach;
mod coach_note;
mod controls;
mod dialogs;
mod effects;
mod notes;
pub mod state;
#[cfg(test)]
pub mod tests;

use coach_note::CoachNote;
use controls::{EndButtons, Toolbar};
use dialogs::{Dialogs, Question};
use notes::Notes;
use reversi_board::{
    game::Game,
    move_list::{self, MoveList},
    playable::Playable,
    player_bar::player_bars,
    say,
    status::{Spoken, StatusLine},
    stepper::Stepper,
    table::{
        Input, commentary,
        effects::{use_engine, use_sounds},
    },
    text,
    words::{Words, use_words},
};
use reversi_engine::{
    RuleSet,
    internal::{link_rules, opening_name},
};
use state::{Action, Play};
use yew::prelude::*;

use crate::{
    model::preferences::GameOptions,
    platform::browser,
    route::Route,
    session::{use_preferences, use_store},
    storage::Store,
    ui::{Note, use_arrow_keys, use_focus_rescue},
};

/// An attribute of the page, by which the small build has the whole one open the share dialog.
pub const SHARING: &str = "data-sharing";

/// Draws the inside of the share dialog.
pub type Sharer<P> = Callback<(Game<P>, Words), Html>;

#[derive(Properties, PartialEq)]
pub struct PlayScreenProps<P: Playable> {
    /// What to open. The screen keeps the address up to date from then on.
    pub route: Route,
    pub sharer: Sharer<P>,
    /// Messages from the rest of the app, shown with the screen's own.
    pub children: Html,
}

/// What every part of the screen gets.
#[derive(Properties, PartialEq)]
struct PartProps<P: Playable> {
    play: UseReducerHandle<Play<P>>,
    /// The dialog that is open.
    question: UseStateHandle<Option<Question>>,
}

impl<P: Playable> PartProps<P> {
    fn on<E>(&self, action: impl Into<Action<P>>) -> Callback<E> {
        let (play, action) = (self.play.dispatcher(), action.into());
        Callback::from(move |_| play.dispatch(action.clone()))
    }

    fn ask<E>(&self, question: Option<Question>) -> Callback<E> {
        let open = self.question.setter();
        Callback::from(move |_| open.set(question))
    }
}

/// Which board the game that [`Play::open`] will find is played on.
pub fn is_ringo(route: &Route, store: &Store, options: GameOptions) -> bool {
    let wanted = match route {
        Route::Link(parameters) => Some(link_rules(parameters) == Ok(Some(RuleSet::Ringo))),
        Route::Begin(rules) => Some(*rules == RuleSet::Ringo),
        Route::Game(id) => store.is_ringo(*id).filter(|_| !store.is_duel(*id)),
        _ => None,
    };
    wanted.or_else(|| store.is_ringo(store.current()?)).unwrap_or(options.rules == RuleSet::Ringo)
}

#[function_component]
pub fn PlayScreen<P: Playable>(PlayScreenProps { route, sharer, children }: &PlayScreenProps<P>) -> Html {
    let (words, store, preferences) = (use_words(), use_store(), use_preferences().current);
    let play = use_reducer_eq(|| Play::<P>::open(route, &store, preferences.game, browser::entropy()));
    let question = use_state(|| browser::take_page_attribute(SHARING).map(|_| Question::Share));
    let on_input = use_callback(play.dispatcher(), |input: Input<P>, play| play.dispatch(input.into()));
    let switches = preferences.hints.of(play.advised());
    use_engine(&play, switches, &on_input);
    use_sounds(&play, preferences.sound);
    effects::use_game_options(&play, preferences.game);
    effects::use_coach(&play, preferences.coach);
    effects::use_other_board(&play);
    effects::use_saving(&play);
    effects::use_address(&play);
    use_arrow_keys(&on_input);
    use_focus_rescue(play.game.id, "h1");
    let missing = use_state(|| matches!(route, Route::Game(id) if *id != play.game.id));
    let dismiss = use_callback(missing.setter(), |(), missing| missing.set(false));

    let on_choose = use_callback(on_input.clone(), |mv, on_input| on_input.emit(Input::Choose(mv)));
    let on_look = use_callback(on_input.clone(), |moves, on_input| on_input.emit(Input::Look(moves)));
    let on_visit = use_callback(on_input.clone(), |node, on_input| on_input.emit(Input::Visit(node)));
    let on_retry = use_callback(on_input.clone(), |(), on_input| on_input.emit(Input::RetryEngine));
    let (record, rules) = (&play.game.record, play.game.record.start().rule_set());
    let mut spoken = Spoken::of(&play, switches);
    spoken.sentences.extend((play.copied_at == Some(play.events)).then(|| text!("game-copied")));
    let part = || PartProps { play: play.clone(), question: question.clone() };

    html! {
        <main class="play">
            <h1 class="unseen" tabindex="-1">{ if rules == RuleSet::Ringo { say!(words, "rules-name", rules = "ringo") } else { say!(words, "title-play") } }</h1>
            { player_bars(&play, &words) }
            { play.board(play.hints(switches), preferences.coordinates, &|scene| play.coach.draw(scene), on_choose) }
            <StatusLine status={commentary::status(&play, switches)} {spoken} {on_retry}>
                if !play.is_link() {
                    <button type="button" class="primary" onclick={part().on(Action::Rematch(preferences.game.start))}>
                        { say!(words, "rematch") }
                    </button>
                }
            </StatusLine>
            <CoachNote<P> ..part() />
            <Toolbar<P> ..part() />
            <div class="notes">
                { children.clone() }
                if *missing {
                    <Note urgent=true on_dismiss={dismiss}><p>{ say!(words, "game-missing") }</p></Note>
                }
                <Notes<P> ..part() />
            </div>
            <section class="record" aria-label={say!(words, "moves")}>
                <div class="record-buttons">
                    <EndButtons<P> ..part() />
                    <Stepper cursor={record.cursor()} moves={record.played()} {on_look} />
                </div>
                <p class="opening">
                    if rules == RuleSet::Standard {
                        <span>{ P::on_squares(record).and_then(opening_name).map(|name| say!(words, "opening", name = name)) }</span>
                    } else {
                        <a href={Route::rules(rules).href()}>{ say!(words, "rules-name", rules = rules.to_string()) }</a>
                    }
                    if P::on_squares(record).is_some() {
                        <a href={Route::Analysis(play.source()).href()}>{ say!(words, "analyse") }</a>
                    }
                </p>
                <MoveList entries={move_list::entries(record)} current={record.shown_node()} {on_visit} />
            </section>
            <Dialogs<P> play={play.clone()} question={question.clone()} sharer={sharer.clone()} />
        </main>
    }
}

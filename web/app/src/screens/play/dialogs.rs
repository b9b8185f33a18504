//! The questions that the main screen asks.

use reversi_board::{
    playable::Playable,
    say,
    table::Input,
    words::{Words, use_words},
};
use reversi_engine::{Color, RuleSet, internal::record::Ending};
use yew::prelude::*;

use super::{PartProps, Sharer, state::Action};
use crate::{
    route::Route,
    session::use_preferences,
    ui::{Dialog, switch},
    widgets::GameForm,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    NewGame,
    Resign,
    Draw,
    Share,
}

pub(super) fn dialog<P: Playable>(props: &PartProps<P>, words: &Words, sharer: &Sharer<P>) -> Html {
    let game = &props.play.game;
    let on_close = props.ask(None);
    // A submit button closes its dialog, which returns the focus to where it was.
    let button = |label: AttrValue, action: Option<Input<P>>| {
        html! { <button class={action.is_some().then_some("primary")} onclick={action.map(|action| props.on(action))}>{ label }</button> }
    };
    let resign = |side| Some(Input::Declare(Ending::Resigned(side)));

    let (title, content) = match *props.question {
        None => return Html::default(),
        Some(Question::NewGame) => (
            say!(words, "new-game"),
            html! { <NewGame<P> play={props.play.clone()} question={props.question.clone()} /> },
        ),
        Some(Question::Share) => (say!(words, "share-title"), sharer.emit((game.clone(), words.clone()))),
        Some(Question::Resign) => (
            say!(words, "resign-title"),
            html! {
                <div class="buttons">
                    { button(say!(words, "keep-playing"), None) }
                    if let Some(you) = game.players.you() {
                        { button(say!(words, "resign"), resign(you)) }
                    } else {
                        { for [Color::Black, Color::White].map(|side| button(say!(words, "resign-side", side = P::side_name(side)), resign(side))) }
                    }
                </div>
            },
        ),
        Some(Question::Draw) => (
            say!(words, "draw-title", side = P::side_name(game.record.latest().turn().unwrap_or(Color::Black))),
            html! {
                <div class="buttons">
                    { button(say!(words, "draw-decline"), None) }
                    { button(say!(words, "draw-accept"), Some(Input::Declare(Ending::Agreed))) }
                </div>
            },
        ),
    };
    html! { <Dialog {title} {on_close}>{ content }</Dialog> }
}

/// The choices here are a draft until the game is started, so that closing the dialog changes nothing.
#[function_component]
fn NewGame<P: Playable>(props: &PartProps<P>) -> Html {
    let (words, preferences) = (use_words(), use_preferences());
    let draft = use_state(|| preferences.current.game);
    let coach = use_state(|| preferences.current.coach);
    let (is_coached, set_coach) = (*coach, coach.setter());
    let start = {
        let (options, play, remember) = (
            *draft,
            props.play.dispatcher(),
            preferences.setter(move |all, game| (all.game, all.coach) = (game, is_coached)),
        );
        move |_| {
            play.dispatch(Action::NewGame(options));
            remember.emit(options);
        }
    };
    let on_change = use_callback(draft.setter(), |options, draft| draft.set(options));
    html! {
        <>
            <GameForm options={*draft} {on_change} />
            if draft.rules != RuleSet::Ringo {
                { switch(say!(words, "coach-setting"), *coach, (move |on| set_coach.set(on)).into()) }
            }
            if props.play.game.is_under_way() && !props.play.is_link() {
                <p class="aside">{ say!(words, "new-game-kept") }</p>
            }
            <div class="buttons">
                <a class="aside" href={Route::Friends(None).href()}>{ say!(words, "friends-elsewhere") }</a>
                <button class="primary" autofocus=true onclick={start}>{ say!(words, "start") }</button>
            </div>
        </>
    }
}

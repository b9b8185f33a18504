//! The notes beside the board: moves that were replaced, what can be done with a shared game, and the rule in one sentence.

use reversi_board::{playable::Playable, say, words::use_words};
use reversi_engine::{Color, RuleSet};
use yew::prelude::*;

use super::{
    PartProps,
    state::{Action, Place},
};
use crate::{
    route::Route,
    session::{use_preferences, use_store},
    ui::{Note, button},
};
use reversi_board::game::Players;

#[function_component]
pub(super) fn Notes<P: Playable>(props: &PartProps<P>) -> Html {
    let (words, store, preferences) = (use_words(), use_store(), use_preferences());
    let (play, rules) = (&props.play, props.play.game.record.start().rule_set());
    let has_own_game = *use_memo(play.place.clone(), |place| *place != Place::Home && store.has_game_under_way());
    let way_back = has_own_game.then(|| html! { <a href={Route::Home.href()}>{ say!(words, "back-to-my-game") }</a> });
    let play_on = |label, players| {
        let is_over = play.game.record.shown().turn().is_none();
        html! { <button type="button" disabled={is_over} onclick={props.on(Action::PlayOn(players))}>{ label }</button> }
    };
    let play_as = |human| {
        let players = Players::Computer { human, level: preferences.current.game.level };
        play_on(say!(words, "link-play-as", side = P::side_name(human)), players)
    };

    if let Some(count) = play.replaced_moves() {
        return html! {
            <Note on_dismiss={props.on(Action::BringBack(false))}>
                <div class="offer">
                    <p role="alert">{ say!(words, "moves-replaced", count = count) }</p>
                    { button(say!(words, "moves-bring-back"), false, props.on(Action::BringBack(true))) }
                </div>
            </Note>
        };
    }
    if let Some(original) = play.original() {
        let link = html! { <a href={Route::Game(original).href()}>{ say!(words, "game-original") }</a> };
        return html! { <Note><p>{ say!(words, "game-copied") }{ " " }{ link }</p></Note> };
    }
    match &play.place {
        Place::Link { fault } => html! {
            <>
                if let Some(fault) = fault {
                    <Note urgent=true><p>{ words.say(fault) }</p></Note>
                }
                <Note>
                    <p>{ say!(words, "link-play-on") }</p>
                    <div class="buttons">{ for [Color::Black, Color::White].map(play_as) }</div>
                    <div class="buttons">{ way_back }{ play_on(say!(words, "link-play-both"), Players::Friends) }</div>
                </Note>
            </>
        },
        Place::Aside => way_back
            .map(|link| html! { <Note><p>{ say!(words, "other-game") }{ " " }{ link }</p></Note> })
            .unwrap_or_default(),
        Place::Home if rules != RuleSet::Standard && play.game.has_begun() => Html::default(),
        Place::Home if rules != RuleSet::Standard => html! {
            <Note><p>{ say!(words, "rules-in-short", rules = rules.to_string()) }{ " " }<a href={Route::rules(rules).href()}>{ say!(words, "how-to-play") }</a></p></Note>
        },
        Place::Home if preferences.current.tip => html! {
            <Note on_dismiss={preferences.setter(|all, ()| all.tip = false)}>
                if play.game.record.ending().is_some() {
                    <p>{ say!(words, "tip-after") }{ " " }<a href={Route::Learn.href()}>{ say!(words, "course") }</a></p>
                } else {
                    <p>{ say!(words, "tip") }{ " " }<a href={Route::HowToPlay.href()}>{ say!(words, "how-to-play") }</a></p>
                }
            </Note>
        },
        Place::Home => Html::default(),
    }
}

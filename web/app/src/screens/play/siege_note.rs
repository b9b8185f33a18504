//! What is said beside Ringo's board: how a match stands, or that the defence can have an even game.

use std::cmp::Ordering;

use reversi_board::{
    game::Game,
    ringo::{EVEN, Ringo},
    text,
    words::{Text, use_words},
};
use reversi_engine::Color;
use yew::prelude::*;

use super::{
    panel::GameProps,
    state::{Action, Place, Play},
};
use crate::{
    model::{
        preferences::{ColorChoice, GameOptions},
        siege_match::{Attack, Leg, Siege},
    },
    session::use_preferences,
    widgets::even_offer,
};

pub fn siege_note(play: UseReducerHandle<Play<Ringo>>) -> Html {
    html! { <SiegeNote {play} /> }
}

/// The verdict, if there is one, and what it rests on or what is left to do.
fn sentences(game: &Game<Ringo>, siege @ Siege { leg, moves, attack }: Siege) -> (Option<Text>, Vec<Text>) {
    // Who attacks in this game, and who defends. Between friends, each is named by the game in which they attack.
    let [now, other] = match (game.players.you(), leg) {
        (Some(Color::Black), _) => ["you", "computer"],
        (Some(Color::White), _) => ["computer", "you"],
        (None, Leg::First) => ["first", "second"],
        (None, Leg::Second(_)) => ["second", "first"],
    };
    let tell = |who: &str, attack: Attack| match attack {
        Some(count) => text!("match-taken", who = who, count = count),
        None => text!("match-held", who = who),
    };
    let verdict = siege.result().map(|result| match result {
        Ordering::Greater => text!("match-won", who = now),
        Ordering::Equal => text!("match-drawn"),
        Ordering::Less => text!("match-won", who = other),
    });
    let so_far = text!("match-moves", count = moves);
    let rest = match (leg, attack) {
        (Leg::First, None) => vec![text!("match-game", number = 1), text!("match-aim"), so_far],
        (Leg::First, Some(first)) => vec![text!("match-game", number = 1), tell(now, first)],
        (Leg::Second(first), None) if verdict.is_none() => {
            vec![text!("match-game", number = 2), tell(other, first), so_far]
        }
        (Leg::Second(first), None) => vec![tell(other, first), so_far],
        (Leg::Second(first), Some(second)) => vec![tell(other, first), tell(now, second)],
    };
    (verdict, rest)
}

#[function_component]
fn SiegeNote(GameProps { play }: &GameProps<Ringo>) -> Html {
    let (words, preferences, game) = (use_words(), use_preferences(), &play.game);
    if let Some(siege) = Siege::of(game) {
        let (verdict, rest) = sentences(game, siege);
        return html! {
            <div class="siege" role="group" aria-label={words.say(&text!("match"))}>
                <p><strong role="status">{ verdict.map(|verdict| words.say(&verdict)) }</strong>{ words.say_all(&rest) }</p>
            </div>
        };
    }
    let attackers = game.record.start().pieces(Color::Black).count() as u8;
    let options = GameOptions { color: ColorChoice::White, attackers, ..play.options };
    let is_open = play.place == Place::Home && !game.has_begun();
    if is_open && play.set_up().1 == EVEN {
        return html! { <div class="siege"><p>{ words.say(&text!("even-explained")) }</p></div> };
    }
    let is_offered = is_open && game.players.you() == Some(Color::White) && options.is_hard_defence();
    let (dispatcher, remember) = (play.dispatcher(), preferences.setter(|all, game| all.game = game));
    let accept = Callback::from(move |options| {
        dispatcher.dispatch(Action::NewGame(options));
        remember.emit(options);
    });
    html! { <div class="siege">{ is_offered.then(|| even_offer(&words, options, &accept)) }</div> }
}

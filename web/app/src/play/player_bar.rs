//! A player's name, disc count and whether it is their turn.

use reversi_board::{say, words::use_words};
use reversi_engine::Color;
use yew::prelude::*;

use super::state::Play;

#[derive(Properties, PartialEq)]
pub struct PlayerBarProps {
    pub play: UseReducerHandle<Play>,
    pub side: Color,
}

#[function_component]
pub fn PlayerBar(PlayerBarProps { play, side }: &PlayerBarProps) -> Html {
    let words = use_words();
    let (record, players, side) = (&play.game.record, play.game.players, *side);
    let over = play.is_at_latest() && record.ending().is_some();
    let to_move = !over && record.shown().turn() == Some(side);
    let thinking = players.level_of(side).is_some() && play.game_job().is_some() && !play.dealing;
    let count = record.shown().discs(side).len();
    let state = if thinking {
        Some(say!(words, "player-thinking"))
    } else if to_move {
        Some(say!(words, "player-to-move"))
    } else {
        (over && record.winner() == Some(side)).then(|| say!(words, "player-winner"))
    };
    html! {
        <div
            role="group"
            class={classes!("player", state.is_some().then_some("active"), thinking.then_some("thinking"))}
            aria-label={say!(words, "player-summary", side = side, count = count)}
        >
            <span class={classes!("disc", side.to_string())}>{ count }</span>
            <span class="name">{ words.say(&players.name(side)) }</span>
            <span class="state">{ state.or_else(|| players.you().map(|_| say!(words, "side", side = side))) }</span>
        </div>
    }
}

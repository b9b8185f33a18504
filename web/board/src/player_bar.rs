//! Each player's name, disc count and whether it is their turn.

use reversi_engine::Color;
use yew::prelude::*;

use crate::{playable::Playable, say, table::Table, text, words::Words};

pub fn player_bars<P: Playable>(table: &Table<P>, words: &Words) -> Html {
    player_bars_with(table, words, &|_| Html::default())
}

/// `extra` adds something, such as a clock, to the end of a side's bar.
pub fn player_bars_with<P: Playable>(table: &Table<P>, words: &Words, extra: &dyn Fn(Color) -> Html) -> Html {
    html! { <div class="players" part="players">{ for [Color::Black, Color::White].map(|side| bar(table, side, words, extra(side))) }</div> }
}

fn bar<P: Playable>(table: &Table<P>, side: Color, words: &Words, extra: Html) -> Html {
    let (record, players) = (&table.game.record, table.game.players);
    let over = table.is_at_latest() && record.ending().is_some();
    let thinking = players.level_of(side).is_some() && table.game_job().is_some() && !table.dealing;
    let count = record.shown().count(side);
    let state = if thinking {
        Some(say!(words, "player-thinking"))
    } else if over {
        (record.winner() == Some(side)).then(|| say!(words, "player-winner"))
    } else {
        (record.shown().turn() == Some(side)).then(|| say!(words, "player-to-move"))
    };
    html! {
        <div
            role="group"
            class={classes!("player", state.is_some().then_some("active"), thinking.then_some("thinking"))}
            aria-label={words.say(&record.shown().tell_count(side))}
        >
            <span class={classes!("disc", side.to_string())}>{ count }</span>
            <span class="name">{ words.say(&table.game.name(side)) }</span>
            <span class="state">{ state.or_else(|| Some(text!("side", side = P::side_name(side))).filter(|colour| *colour != table.game.name(side)).map(|colour| words.say(&colour))) }</span>
            if let Some(count) = record.shown().in_hand(side) {
                <span class="in-hand">{ say!(words, "player-in-hand", count = count) }</span>
            }
            { extra }
        </div>
    }
}

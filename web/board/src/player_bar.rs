//! Each player's name, disc count and whether it is their turn.

use reversi_engine::{
    Color, Position,
    internal::rules::{Rules, SIDES},
};
use yew::Html;

use crate::{
    markup::{Markup, tag},
    playable::Playable,
    say,
    table::Table,
    text,
    words::Words,
};

fn both() -> Markup {
    tag("div", "players").set("part", "players")
}

pub fn players<P: Playable>(table: &Table<P>, words: &Words) -> Markup {
    both().child(bar(table, Color::Black, words)).child(bar(table, Color::White, words))
}

pub fn player_bars<P: Playable>(table: &Table<P>, words: &Words) -> Html {
    players(table, words).into()
}

/// `extra` adds something, such as a clock, to the end of a side's bar.
pub fn player_bars_with<P: Playable>(table: &Table<P>, words: &Words, extra: &dyn Fn(Color) -> Html) -> Html {
    both().holding(SIDES.map(|side| bar(table, side, words).holding([extra(side)])))
}

fn bar<P: Playable>(table: &Table<P>, side: Color, words: &Words) -> Markup {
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
    let (name, colour) = (table.game.name(side), text!("side", side = P::side_name(side)));
    let in_hand = record.shown().in_hand(side);
    let in_hand = in_hand.map(|count| tag("span", "in-hand").text(say!(words, "player-in-hand", count = count)));
    tag("div", "player")
        .class(state.is_some().then_some("active"))
        .class(thinking.then_some("thinking"))
        .set("role", "group")
        .set("aria-label", words.say(&record.shown().tell_count(side)))
        .child(tag("span", "disc").class(Some(Position::side_name(side))).text(count.to_string()))
        .child(tag("span", "name").text(words.say(&name)))
        .child(
            tag("span", "state")
                .text(state.or_else(|| (colour != name).then(|| words.say(&colour))).unwrap_or_default()),
        )
        .child(in_hand.unwrap_or_default())
}

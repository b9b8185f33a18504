//! A person's picture, and the tabs of the pages about players and their games.

use reversi_board::{say, words::Words};
use yew::prelude::*;

use crate::{model::people::Card, route::Route};

/// The photo, or the picture, or else the name's first letter.
pub fn avatar(card: &Card) -> Html {
    match card.photo() {
        Some(photo) => html! { <img class="avatar" alt="" src={photo.to_owned()} /> },
        None if let Some(emoji) = card.emoji() => {
            html! { <span class="avatar pictured" aria-hidden="true">{ emoji }</span> }
        }
        None => html! { <span class="avatar" aria-hidden="true">{ card.name.chars().next().unwrap_or('?') }</span> },
    }
}

pub fn record_tabs(words: &Words, current: &Route) -> Html {
    let tabs = [
        (Route::Games, say!(words, "tab-games")),
        (Route::Insights, say!(words, "insights")),
        (Route::Library(None), say!(words, "library")),
        (Route::Ranking, say!(words, "ranking")),
        (Route::Profile, say!(words, "profile")),
        (Route::Backup, say!(words, "backup")),
    ];
    let tab = |(to, label): (Route, AttrValue)| html! { <a href={to.href()} aria-current={(to == *current).then_some("page")}>{ label }</a> };
    html! { <nav class="tabs" aria-label={say!(words, "games")}>{ for tabs.map(tab) }</nav> }
}

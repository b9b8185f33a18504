//! The games of a file, to search and choose from.

use reversi_board::{say, words::use_words};
use reversi_protocol::files::Row;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::state::{Listing, PAGE, Query};
use crate::{
    ui::{button, switch},
    widgets::game_line,
};

#[derive(Properties, PartialEq)]
pub struct GameListProps {
    pub listing: Listing,
    pub query: Query,
    pub on_query: Callback<Query>,
    pub on_choose: Callback<usize>,
    /// What can be done with many at once.
    pub children: Html,
}

#[function_component]
pub fn GameList(GameListProps { listing, query, on_query, on_choose, children }: &GameListProps) -> Html {
    let words = use_words();
    let (typed, only_bad) = (query.words.clone(), query.only_bad);
    let oninput = on_query.reform(move |event: InputEvent| Query {
        words: event.target_unchecked_into::<HtmlInputElement>().value(),
        only_bad,
        count: PAGE,
    });
    let more = Query { count: query.count + PAGE, ..query.clone() };
    let row = |row @ &Row { index, .. }: &Row| {
        html! {
            <li key={index}>
                <button type="button" onclick={on_choose.reform(move |_| index)}><span class="aside">{ index + 1 }</span>{ game_line(&words, row) }</button>
            </li>
        }
    };
    html! {
        <>
            <h2 tabindex="-1">{ say!(words, "import-count", count = listing.total) }</h2>
            <input type="search" aria-label={say!(words, "import-search")} placeholder={say!(words, "import-search")} value={typed.clone()} {oninput} />
            if listing.bad > 0 {
                { switch(say!(words, "import-only-bad", count = listing.bad), only_bad, on_query.reform(move |only_bad| Query { words: typed.clone(), only_bad, count: PAGE })) }
            }
            <p class="aside" role="status">
                { (listing.matching < listing.total).then(|| say!(words, "import-matching", count = listing.matching)) }
            </p>
            { children.clone() }
            <ul class="listing">{ for listing.rows.iter().map(row) }</ul>
            if listing.matching > listing.rows.len() {
                { button(say!(words, "games-more"), false, on_query.reform(move |_| more.clone())) }
            }
        </>
    }
}

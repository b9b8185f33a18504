//! The games of a file, to search and choose from.

use reversi_board::{narration, say, text, words::use_words};
use reversi_engine::{
    Color, Position,
    internal::record::{Ending, Tag},
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::state::{Listing, PAGE, Query, Row};
use crate::ui::{button, switch};

#[derive(Properties, PartialEq)]
pub struct GameListProps {
    pub listing: Listing,
    pub query: Query,
    pub on_query: Callback<Query>,
    pub on_choose: Callback<usize>,
}

#[function_component]
pub fn GameList(GameListProps { listing, query, on_query, on_choose }: &GameListProps) -> Html {
    let words = use_words();
    let (typed, only_bad) = (query.words.clone(), query.only_bad);
    let oninput = on_query.reform(move |event: InputEvent| Query {
        words: event.target_unchecked_into::<HtmlInputElement>().value(),
        only_bad,
        count: PAGE,
    });
    let more = Query { count: query.count + PAGE, ..query.clone() };
    let row = |&Row { index, ref header, moves, score, ending, winner, ref fault }: &Row| {
        let [black, white] = [Color::Black, Color::White].map(|side| match header.get(Tag::of(side)) {
            "" => text!("side", side = side),
            name => text!("player-named", name = name),
        });
        let result = match (score, ending.map(Ending::loser)) {
            (Some([black, white]), _) => format!("{black}–{white}").into(),
            (_, Some(Some(Color::White))) => "1–0".into(),
            (_, Some(Some(Color::Black))) => "0–1".into(),
            (_, Some(None)) => "½–½".into(),
            (None, None) => say!(words, "import-moves", count = moves),
        };
        // Who won is said where no score says it.
        let is_untold = ending.is_some() || score.is_some_and(|[black, white]| black == white);
        let verdict = winner.filter(|_| is_untold).map(|side| text!("result-win", side = side));
        let outcome: Vec<_> = verdict.into_iter().chain(ending.and_then(narration::declared::<Position>)).collect();
        let facts = [header.get(Tag::Event), header.get(Tag::Date)].into_iter().filter(|fact| !fact.is_empty());
        html! {
            <li key={index}>
                <button type="button" onclick={on_choose.reform(move |_| index)}>
                    <span class="aside">{ index + 1 }</span>
                    <span>
                        <span>{ say!(words, "games-players", black = black, white = white) }</span>
                        <span class="aside">{ fault.as_ref().map_or_else(|| facts.collect::<Vec<_>>().join(" · ").into(), |fault| words.say(fault)) }</span>
                        if !outcome.is_empty() {
                            <span class="aside">{ words.say_all(&outcome) }</span>
                        }
                    </span>
                    <strong>{ if fault.is_some() { "!".into() } else { result } }</strong>
                </button>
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
            <ul class="listing">{ for listing.rows.iter().map(row) }</ul>
            if listing.matching > listing.rows.len() {
                { button(say!(words, "games-more"), false, on_query.reform(move |_| more.clone())) }
            }
        </>
    }
}

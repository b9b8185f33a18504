//! The end of a day's practice: how it went, and what comes tomorrow.

use reversi_board::{say, words::Words};
use yew::prelude::*;

use super::TodayProps;
use crate::{
    model::practice::{CARDS_A_DAY, Deck, Kind},
    route::{Puzzles, Route},
    storage::Store,
};

pub(super) fn summary(
    words: &Words,
    deck: &Deck,
    TodayProps { day, lines, children, .. }: &TodayProps,
    store: &Store,
) -> Html {
    let (turns, due) = (deck.turns(*day), deck.due(day + 1));
    let right = turns.iter().filter(|&&(_, outcome)| outcome == Some(true)).count();
    let row = |(kind, word): (Kind, &str)| {
        let count = due.iter().filter(|&&id| deck.card(id).is_some_and(|card| card.kind == kind)).count();
        (count > 0).then(|| html! { <li>{ say!(words, "practice-due", kind = word, count = count) }</li> })
    };
    html! {
        <main class="page">
            { children.clone() }
            <h1 tabindex="-1">{ say!(words, "practice-done") }</h1>
            <p>{ say!(words, "practice-score", right = right, total = turns.len()) }{ " " }{ say!(words, "puzzle-rating", rating = store.progress().rating.to_string()) }</p>
            <h2>{ say!(words, "practice-tomorrow") }</h2>
            <ul>
                { for [(Kind::Line, "line"), (Kind::Mistake, "mistake"), (Kind::Puzzle, "puzzle")].into_iter().filter_map(row) }
                if due.len() < CARDS_A_DAY {
                    <li>{ say!(words, "practice-due", kind = "new", count = CARDS_A_DAY - due.len()) }</li>
                }
            </ul>
            <p class="aside">
                { say!(words, "practice-explained") }
                if lines.iter().all(|lines| lines.is_empty()) {
                    { " " }<a href={Route::Openings(String::new()).href()}>{ say!(words, "openings") }</a>
                }
            </p>
            <div class="buttons start">
                <a class="button primary" href={Route::Home.href()}>{ say!(words, "play-now") }</a>
                <a class="button" href={Route::Puzzles(Puzzles::Any).href()}>{ say!(words, "puzzles") }</a>
            </div>
        </main>
    }
}

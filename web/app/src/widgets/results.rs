//! Wins, draws and losses, and the colour with which they were had.

use reversi_board::{say, words::Words};
use yew::prelude::*;

use crate::{
    model::preferences::{Choices, choices},
    ui::segments,
};

choices! {
    Colour { Any = "any", Black = "black", White = "white" }
}

pub fn colour_choice(words: &Words, as_black: Option<bool>, on_change: Callback<Option<bool>>) -> Html {
    let chosen = as_black.map_or(Colour::Any, |is_black| if is_black { Colour::Black } else { Colour::White });
    let on_change = on_change.reform(|colour| (colour != Colour::Any).then_some(colour == Colour::Black));
    segments(
        say!(words, "library-colour"),
        chosen,
        |choice| say!(words, "library-colour-choice", choice = choice),
        on_change,
    )
}

/// Their shares in figures, over a bar in the same order.
pub fn result_bar(words: &Words, counts @ [wins, draws, losses]: [usize; 3]) -> Html {
    let (all, said) =
        ((wins + draws + losses).max(1), say!(words, "results-counts", wins = wins, draws = draws, losses = losses));
    let part = |class: &'static str, from: usize, count: usize| html! { <rect {class} x={from.to_string()} width={count.to_string()} height="1" /> };
    html! {
        <div class="results" title={said.clone()}>
            <span class="unseen">{ said }</span>
            <div aria-hidden="true">{ for counts.map(|count| html! { <span>{ format!("{}%", (100 * count + all / 2) / all) }</span> }) }</div>
            <svg viewBox={format!("0 0 {all} 1")} preserveAspectRatio="none" aria-hidden="true">
                { part("won", 0, wins) }{ part("drawn", wins, draws) }{ part("lost", wins + draws, losses) }
            </svg>
        </div>
    }
}

//! The rules, on one short page.

use reversi_board::{
    picture::{Picture, diagram},
    say,
    words::use_words,
};
use reversi_engine::{Game, internal::record_of};
use yew::prelude::*;

use crate::route::Route;

fn figure(moves: &str, legal: bool, caption: AttrValue) -> Html {
    let record = record_of(moves.parse::<Game>().expect("the moves are legal"));
    html! {
        <figure>
            { diagram(&record, Picture { legal, flipped: true, ..Picture::default() }) }
            <figcaption>{ caption }</figcaption>
        </figure>
    }
}

#[function_component]
pub fn HowToPlay() -> Html {
    let words = use_words();
    html! {
        <>
            <h1 tabindex="-1">{ say!(words, "how-to-play") }</h1>
            <p>{ say!(words, "how-goal") }</p>

            <h2>{ say!(words, "how-move-title") }</h2>
            <p>{ say!(words, "how-move") }</p>
            <div class="figures">
                { figure("", true, say!(words, "how-figure-start")) }
                { figure("f5", false, say!(words, "how-figure-flip")) }
                { figure("f5d6c3d3c4f4c5b3c2e6d7", false, say!(words, "how-figure-lines")) }
            </div>

            <h2>{ say!(words, "how-end-title") }</h2>
            <p>{ say!(words, "how-pass") }</p>
            <p>{ say!(words, "how-end") }</p>

            <h2>{ say!(words, "how-tips-title") }</h2>
            <ul>
                <li>{ say!(words, "how-tip-corners") }</li>
                <li>{ say!(words, "how-tip-beside") }</li>
                <li>{ say!(words, "how-tip-few") }</li>
            </ul>

            <h2>{ say!(words, "how-keys-title") }</h2>
            <p>{ say!(words, "how-keys") }</p>
            <p><a class="button primary" href={Route::Home.href()}>{ say!(words, "play-now") }</a></p>
        </>
    }
}

//! The rules, with boards to try them on, and a little history.

use reversi_board::{say, text, words::use_words};
use reversi_engine::Position;
use yew::prelude::*;

use super::diagram::diagram;
use crate::route::Route;

#[function_component]
pub fn HowToPlay() -> Html {
    let words = use_words();
    let diagram = diagram::<Position>;
    html! {
        <>
            <h1 tabindex="-1">{ say!(words, "how-to-play") }</h1>
            <p>{ say!(words, "how-goal") }</p>

            <h2>{ say!(words, "how-move-title") }</h2>
            <p>{ say!(words, "how-move") }</p>
            <div class="gallery">
                { diagram(&words, "", text!("how-try-start")) }
                { diagram(&words, "f5d6c3d3c4f4c5b3c2e6", text!("how-try-lines", square = "d7")) }
            </div>

            <h2>{ say!(words, "how-end-title") }</h2>
            <p>{ say!(words, "how-pass") }</p>
            <p>{ say!(words, "how-end") }</p>
            <div class="gallery">
                { diagram(&words, "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8", text!("how-try-pass", square = "f8")) }
                { diagram(&words, "e6f4e3f6g5d6e7f5", text!("how-try-end", square = "c5")) }
            </div>

            <h2>{ say!(words, "how-tips-title") }</h2>
            <ul>
                <li>{ say!(words, "how-tip-corners") }</li>
                <li>{ say!(words, "how-tip-beside") }</li>
                <li>{ say!(words, "how-tip-few") }</li>
            </ul>
            <div class="buttons start">
                <a class="button primary" href={Route::Lesson("first-flip".into(), None).href()}>{ say!(words, "course-start") }</a>
                <a class="button" href={Route::Home.href()}>{ say!(words, "play-now") }</a>
            </div>

            <h2>{ say!(words, "how-history-title") }</h2>
            <p>{ say!(words, "how-history") }</p>

            <div class="buttons start">
                <a class="button" href={Route::OlderRules.href()}>{ say!(words, "older-title") }</a>
                <a class="button" href={Route::RingoRules.href()}>{ say!(words, "rules-name", rules = "ringo") }</a>
            </div>

            <h2>{ say!(words, "how-keys-title") }</h2>
            <p>{ say!(words, "how-keys") }</p>
        </>
    }
}

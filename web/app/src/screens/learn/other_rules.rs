//! The rules of the other games in the box.

use reversi_board::{ringo::Ringo, say, text, words::use_words};
use reversi_engine::{Position, RuleSet};
use yew::prelude::*;

use super::diagram::diagram;
use crate::route::Route;

#[function_component]
pub fn OlderRules() -> Html {
    let words = use_words();
    let last_discs = "#rules=classic&from=XXXXO---XXXXOXXXXOXXOOXXXXOXOXXXXXXXOXXXXXOOOOXXXXXXXXXXOXXXXXXXX0102";
    let tie = "#rules=boxed&from=XOOOOOOXOOOOOOOOOOXXXOOOOOXXOOOOOOXOXXOOOOOOXXOOOOOOOOOO-OOOOOOXX";
    html! {
        <>
            <h1 tabindex="-1">{ say!(words, "older-title") }</h1>
            <p>{ say!(words, "older-intro") }{ " " }<a href={Route::HowToPlay.href()}>{ say!(words, "how-to-play") }</a></p>

            <h2>{ say!(words, "rules-name", rules = "classic") }</h2>
            <p>{ say!(words, "older-classic") }</p>
            <div class="gallery">
                { diagram::<Position>(&words, "#rules=classic&moves=", text!("older-try-centre")) }
                { diagram::<Position>(&words, last_discs, text!("older-try-discs", square = "f1")) }
            </div>

            <h2>{ say!(words, "rules-name", rules = "boxed") }</h2>
            <p>{ say!(words, "older-boxed") }</p>
            <div class="gallery">{ diagram::<Position>(&words, tie, text!("older-try-tie", square = "a8")) }</div>
            <p>{ say!(words, "rules-choose") }</p>
            <p><a class="button primary" href={Route::Begin(RuleSet::Classic).href()}>{ say!(words, "play-now") }</a></p>
        </>
    }
}

#[function_component]
pub fn RingoRules() -> Html {
    let words = use_words();
    html! {
        <>
            <h1 tabindex="-1">{ say!(words, "rules-name", rules = "ringo") }</h1>
            <p>{ say!(words, "ringo-intro") }</p>

            <h2>{ say!(words, "ringo-moving-title") }</h2>
            <p>{ say!(words, "ringo-moving") }</p>
            <p>{ say!(words, "ringo-capturing") }</p>
            <div class="gallery">
                { diagram::<Ringo>(&words, "", text!("ringo-try-start")) }
                { diagram::<Ringo>(&words, "c4,f5,g6/c3,e1,g2 A", text!("ringo-try-capture", from = "c4", to = "c2")) }
            </div>

            <h2>{ say!(words, "ringo-places-title") }</h2>
            <p>{ say!(words, "ringo-zone-rule") }</p>
            <p>{ say!(words, "ringo-castle-rule") }</p>
            <div class="gallery">
                { diagram::<Ringo>(&words, "a3,a5,b4,f5/a2,e1 A", text!("ringo-try-zone", from = "b4", to = "a4")) }
                { diagram::<Ringo>(&words, "b2,f4,k0/c1,h2 D", text!("ringo-try-castle", from = "c1", to = "g1")) }
            </div>

            <h2>{ say!(words, "ringo-winning-title") }</h2>
            <p>{ say!(words, "ringo-winning") }</p>
            <p>{ say!(words, "ringo-balance") }</p>
            <h2>{ say!(words, "ringo-decided-title") }</h2>
            <p>{ say!(words, "ringo-decided") }</p>
            <p>{ say!(words, "ringo-held") }</p>
            <h2>{ say!(words, "how-keys-title") }</h2>
            <p>{ say!(words, "ringo-keys") }</p>
            <p>{ say!(words, "rules-choose") }</p>
            <div class="buttons start">
                <a class="button primary" href={Route::Lesson("ringo".into(), None).href()}>{ say!(words, "ringo-lesson") }</a>
                <a class="button" href={Route::Begin(RuleSet::Ringo).href()}>{ say!(words, "play-now") }</a>
            </div>
        </>
    }
}

//! The files that are fetched only when a screen needs them.

use reversi_board::{host::Host, say, words::use_words};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::button;

/// What stands in for a screen while its code or data is on its way, or has failed to come.
pub fn waiting(words: &reversi_board::words::Words, retry: Option<Callback<MouseEvent>>) -> Html {
    html! {
        <>
            if let Some(retry) = retry {
                <p role="alert">{ say!(words, "load-failed") }</p>
                <p>{ button(say!(words, "try-again"), true, retry) }</p>
            } else {
                <p role="status" class="aside">{ say!(words, "loading") }</p>
            }
        </>
    }
}

/// The text of a data file, or what to show until it has come. While another name loads, the last one's text stays.
#[hook]
pub fn use_data(name: String) -> Result<AttrValue, Html> {
    let (words, host, attempt) = (use_words(), Host::get(), use_state(|| 0));
    let (loaded, failed) = (use_state(|| None), use_state(|| None));
    let (load, fail) = (loaded.setter(), failed.setter());
    use_effect_with((name, *attempt), move |(name, attempt)| {
        let (name, attempt) = (name.clone(), *attempt);
        spawn_local(async move {
            match host.load_data(&name).await.ok().and_then(|text| text.as_string()) {
                Some(text) => load.set(Some(AttrValue::from(text))),
                None => fail.set(Some(attempt)),
            }
        });
    });
    let has_failed = *failed == Some(*attempt);
    let waiting = || waiting(&words, has_failed.then(|| (move |_| attempt.set(*attempt + 1)).into()));
    (*loaded).clone().ok_or_else(|| html! { <main class="page">{ waiting() }</main> })
}

//! The sets of this device.

use reversi_board::{game::GameId, say, words::use_words};
use yew::prelude::*;

use crate::{model::sets::Set, platform::browser, route::SetsAt, session::use_session, ui::button, widgets::set_title};

#[function_component]
pub fn SetList() -> Html {
    let (words, store) = (use_words(), use_session().store);
    let sets = store.sets();
    let row = |(id, set): &(GameId, Set)| {
        html! {
            <li>
                <a href={SetsAt::Set(*id).route().href()}>
                    <strong><bdi>{ set_title(&words, set) }</bdi></strong>
                    <span class="aside">{ say!(words, "set-counts", tasks = set.tasks.len(), results = set.results.len()) }</span>
                </a>
            </li>
        }
    };
    // One that was begun and left empty is taken up again.
    let blank = sets.iter().find(|(_, set)| set.title.is_empty() && set.tasks.is_empty()).map(|&(id, _)| id);
    let begin = move |_| {
        let id = blank.unwrap_or(GameId(browser::entropy()));
        store.save_set(id, &Set { changed: browser::now(), ..Set::default() });
        SetsAt::Set(id).route().go();
    };
    html! {
        <>
            <div class="heading"><h1 tabindex="-1">{ say!(words, "sets") }</h1>{ button(say!(words, "set-new"), true, begin.into()) }</div>
            if sets.is_empty() {
                <p>{ say!(words, "sets-empty") }</p>
            } else {
                <ul class="collections" aria-label={say!(words, "sets")}>{ for sets.iter().map(row) }</ul>
            }
        </>
    }
}

//! What pupils have sent back: taking in a link or a code, and the table of who got what at the first try.

use reversi_board::{
    say, text,
    words::{Text, Words, use_words},
};
use yew::prelude::*;

use super::{SetProps, bad_link};
use crate::{
    model::{
        people::LONGEST_NAME,
        sets::{Marked, Set},
    },
    platform::browser,
    route::{Route, SetsAt},
    session::use_store,
    ui::{Filled, Form, text_field, work},
};

/// Longer than any result's link, which may be pasted in place of a code.
const LONGEST_ENTRY: usize = 20_000;

#[derive(Properties, PartialEq)]
pub struct ResultScreenProps {
    pub link: String,
}

/// It files the result, and gives way to the page of its set.
#[function_component]
pub fn ResultScreen(ResultScreenProps { link }: &ResultScreenProps) -> Html {
    let (words, store, set) = (use_words(), use_store(), Set::from_result_link(link));
    use_effect_with(set.clone().ok(), move |set| {
        set.clone().into_iter().for_each(|set| SetsAt::Set(store.take_set(None, set)).route().replace())
    });
    set.err().map(|fault| bad_link(&words, say!(words, "set-results"), fault)).unwrap_or_default()
}

async fn enter(SetProps { id, set, store }: SetProps, form: Filled) -> Result<Option<Text>, Text> {
    let entry = form.text("code");
    let Marked { name, outcomes } = match entry.split_once('#').map(|(_, fragment)| Route::parse(fragment.trim())) {
        Some(Route::Result(link)) => {
            let mut theirs =
                Set::from_result_link(&link).map_err(|fault| text!("set-bad-link", fault = fault.word()))?;
            theirs.results.pop().filter(|_| theirs.fingerprint() == set.fingerprint()).ok_or(text!("set-bad-code"))?
        }
        _ => Marked { name: form.text("pupil"), outcomes: set.read_code(&entry).ok_or(text!("set-bad-code"))? },
    };
    let right = outcomes.iter().filter(|&&is_right| is_right).count();
    store.change_set(id, browser::now(), |set| set.take(&name, outcomes));
    Ok(Some(text!("practice-score", right = right, total = set.tasks.len())))
}

/// A mark for each task, with its number.
pub fn marks(words: &Words, outcomes: &[bool]) -> Html {
    let mark = |(number, &is_right): (usize, &bool)| {
        let label = say!(words, "task-outcome", number = number, right = u32::from(is_right));
        html! { <li class={is_right.then_some("right")} title={label.clone()}><span class="unseen">{ label }</span><span aria-hidden="true">{ number }{ if is_right { "✓" } else { "✗" } }</span></li> }
    };
    html! { <ol class="marks">{ for (1..).zip(outcomes).map(mark) }</ol> }
}

#[function_component]
pub(super) fn Results(props @ SetProps { set, .. }: &SetProps) -> Html {
    let words = use_words();
    let row = |Marked { name, outcomes }: &Marked| {
        let right = outcomes.iter().filter(|&&is_right| is_right).count();
        html! {
            <tr>
                <th scope="row"><bdi>{ if name.is_empty() { say!(words, "insights-unnamed") } else { name.clone().into() } }</bdi></th>
                <td>{ format!("{right}/{}", outcomes.len()) }</td>
                <td>{ marks(&words, outcomes) }</td>
            </tr>
        }
    };
    let misses = |index: usize| set.results.iter().filter(|marked| marked.outcomes.get(index) == Some(&false)).count();
    let hardest = (0..set.tasks.len()).rev().max_by_key(|&index| misses(index)).filter(|&index| misses(index) > 1);
    let fields = html! {
        <div key={set.results.len()} class="form">
            { text_field("pupil", say!(words, "set-pupil"), "", LONGEST_NAME) }
            { text_field("code", say!(words, "set-code-or-link"), "", LONGEST_ENTRY) }
        </div>
    };
    let heading = |column: &str| html! { <th scope="col">{ say!(words, "set-column", column = column) }</th> };
    html! {
        <>
            if set.is_fixed() {
                <h2>{ say!(words, "set-results") }</h2>
                <table class="figures marked" aria-label={say!(words, "set-results")}>
                    <thead><tr>{ for ["pupil", "score", "tasks"].map(heading) }</tr></thead>
                    <tbody>{ for set.results.iter().map(row) }</tbody>
                </table>
                <p class="aside">
                    { hardest.map(|index| say!(words, "set-hardest", number = index + 1, count = misses(index))) }{ " " }{ say!(words, "set-trust") }
                </p>
            }
            <details class="fold">
                <summary>{ say!(words, "set-enter-code") }</summary>
                <Form work={work(props.clone(), enter)} submit={say!(words, "openings-more")} minor=true>{ for [fields] }</Form>
            </details>
        </>
    }
}

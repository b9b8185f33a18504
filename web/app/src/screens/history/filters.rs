//! The fields that narrow the history, and the record against the computer.

use reversi_board::{say, text, words::Words};
use reversi_engine::Level;
use yew::prelude::*;

use super::state::Filter;
use crate::{
    model::{
        overview::Overview,
        people::PlayerId,
        preferences::Choices,
        viewer::{Against, Outcome, Viewer},
    },
    session::Session,
    ui::{search_field, select, switch},
    widgets::dotted,
};

pub fn choose_player(
    words: &Words,
    session: &Session,
    locals: &[PlayerId],
    whose: &UseStateHandle<Option<PlayerId>>,
) -> Html {
    let choices: Vec<_> = [None].into_iter().chain(locals.iter().copied().map(Some)).collect();
    let names = choices
        .iter()
        .map(|choice| words.say(&choice.and_then(|id| session.name_of(id)).unwrap_or(text!("games-everyone"))));
    let (chosen, whose) = (choices.iter().position(|choice| choice == &**whose).unwrap_or(0), whose.setter());
    select(
        "whose",
        say!(words, "games-whose"),
        names.collect(),
        chosen,
        (move |index: usize| whose.set(choices[index])).into(),
    )
}

pub fn filters(words: &Words, filter: &UseStateHandle<Filter>, matching: Option<usize>) -> Html {
    fn setter<T: 'static>(filter: &UseStateHandle<Filter>, set: fn(&mut Filter, T)) -> Callback<T> {
        let filter = filter.clone();
        Callback::from(move |value| {
            let mut changed = (*filter).clone();
            set(&mut changed, value);
            filter.set(changed);
        })
    }
    let outcomes = Outcome::ALL.iter().filter(|(outcome, _)| *outcome != Outcome::Decided);
    let outcomes = outcomes.map(|&(_, choice)| say!(words, "games-result-choice", choice = choice)).collect();
    let opponents =
        Against::ALL.iter().map(|&(_, choice)| say!(words, "games-opponent-choice", choice = choice)).collect();
    let is_set = **filter != Filter::default();
    html! {
        <details class="fold">
            <summary>{ say!(words, "games-filter") }<span class={classes!("aside", is_set.then_some("set"))} role="status">{ matching.map(|count| say!(words, "games-count", count = count)) }</span></summary>
            { select("outcome", say!(words, "games-result"), outcomes, filter.outcome as usize, setter(filter, |filter, index: usize| filter.outcome = Outcome::ALL[index].0)) }
            { select("against", say!(words, "opponent"), opponents, filter.against as usize, setter(filter, |filter, index: usize| filter.against = Against::ALL[index].0)) }
            { search_field(say!(words, "games-name"), &filter.name, setter(filter, |filter, name| filter.name = name)) }
            { switch(say!(words, "games-starred"), filter.starred, setter(filter, |filter, on| filter.starred = on)) }
        </details>
    }
}

pub fn against_levels(words: &Words, viewer: &Viewer, overview: &Overview) -> Html {
    let table = viewer.against_levels(overview);
    let row = |(&(is_ringo, level), counts): (&(bool, u8), &[usize; 3])| {
        let name = [
            is_ringo.then(|| text!("rules-name", rules = "ringo")),
            Level::new(level).map(|level| text!("level-name", level = level)),
        ];
        html! { <tr><th scope="row">{ dotted(words, name) }</th>{ for counts.map(|count| html! { <td>{ count }</td> }) }</tr> }
    };
    let heading = |choice: &str| html! { <th scope="col">{ say!(words, "games-result-choice", choice = choice) }</th> };
    html! {
        if !table.is_empty() {
            <details class="fold">
                <summary>{ say!(words, "games-levels") }</summary>
                <table class="figures">
                    <thead><tr><th scope="col">{ say!(words, "level") }</th>{ for ["win", "draw", "loss"].map(heading) }</tr></thead>
                    <tbody>{ for table.iter().map(row) }</tbody>
                </table>
            </details>
        }
    }
}

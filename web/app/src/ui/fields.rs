//! Labelled form fields.

use js_sys::Array;
use web_sys::{File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::model::preferences::Choices;

/// One of a few choices, all in view. `label` gives the words for a choice's stored name.
pub fn segments<T: Choices>(
    legend: AttrValue,
    chosen: T,
    label: impl Fn(&str) -> AttrValue,
    on_change: Callback<T>,
) -> Html {
    some_segments(legend, chosen, |_| true, label, on_change)
}

/// The same with only the choices that are `offered`.
pub fn some_segments<T: Choices>(
    legend: AttrValue,
    chosen: T,
    offered: impl Fn(T) -> bool,
    label: impl Fn(&str) -> AttrValue,
    on_change: Callback<T>,
) -> Html {
    let choices: Vec<_> = T::ALL.iter().filter(|&&(choice, _)| offered(choice)).collect();
    let labels = choices.iter().map(|&&(choice, word)| (word, label(word), choice == chosen)).collect();
    draw_segments(legend, labels, on_change.reform(move |index: usize| choices[index].0))
}

/// Not generic, so that there is one copy of the markup in the page's code.
fn draw_segments(legend: AttrValue, choices: Vec<(&'static str, AttrValue, bool)>, on_change: Callback<usize>) -> Html {
    let radio = |(index, (word, label, checked))| {
        html! {
            <label>
                <input type="radio" name={legend.clone()} value={word} {checked} onchange={on_change.reform(move |_| index)} />
                <span>{ label }</span>
            </label>
        }
    };
    html! {
        <fieldset class="segments">
            <legend>{ legend.clone() }</legend>
            <div>{ for choices.into_iter().enumerate().map(radio) }</div>
        </fieldset>
    }
}

/// One of many choices, by its index.
pub fn select(
    id: &'static str,
    label: AttrValue,
    choices: Vec<AttrValue>,
    chosen: usize,
    on_change: Callback<usize>,
) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize);
    let option = |(index, choice): (usize, AttrValue)| html! { <option selected={index == chosen}>{ choice }</option> };
    html! {
        <div class="field">
            <label for={id}>{ label }</label>
            <select {id} {onchange}>{ for choices.into_iter().enumerate().map(option) }</select>
        </div>
    }
}

/// One of many values.
pub fn pick<T: Copy + PartialEq + 'static>(
    (id, label): (&'static str, AttrValue),
    values: &[T],
    name: impl Fn(T) -> AttrValue,
    chosen: T,
    on_change: Callback<T>,
) -> Html {
    let (chosen, values) = (values.iter().position(|&value| value == chosen).unwrap_or(0), values.to_vec());
    select(
        id,
        label,
        values.iter().copied().map(name).collect(),
        chosen,
        on_change.reform(move |index: usize| values[index]),
    )
}

pub fn switch(label: AttrValue, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="field"><span>{ label }</span><input type="checkbox" role="switch" {checked} {onchange} /></label> }
}

fn on_typing(on_input: Callback<String>) -> Callback<InputEvent> {
    on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())
}

pub fn search_field(label: AttrValue, text: &str, on_input: Callback<String>) -> Html {
    html! {
        <label class="field">
            <span>{ label }</span>
            <input type="search" autocomplete="off" spellcheck="false" value={text.to_owned()} oninput={on_typing(on_input)} />
        </label>
    }
}

/// A line of text whose owner hears each change.
pub fn typed(label: AttrValue, text: &str, longest: usize, on_input: Callback<String>) -> Html {
    html! {
        <label class="typed">
            <span>{ label }</span>
            <input type="text" autocomplete="off" maxlength={longest.to_string()} value={text.to_owned()} oninput={on_typing(on_input)} />
        </label>
    }
}

/// Gives the files that have been chosen, if any have.
fn on_choosing(on_files: Callback<Array>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let files = input.files().map(|files| Array::from(&files)).filter(|files| files.length() > 0);
        // So that choosing the same file again is a change.
        input.set_value("");
        files.into_iter().for_each(|files| on_files.emit(files));
    })
}

pub fn file_button(label: AttrValue, accept: &'static str, on_file: Callback<File>) -> Html {
    let onchange = on_choosing(on_file.reform(|files: Array| files.get(0).into()));
    html! { <label class="button">{ label }<input class="unseen" type="file" {accept} {onchange} /></label> }
}

pub fn files_button(label: AttrValue, is_primary: bool, on_files: Callback<Array>) -> Html {
    html! {
        <label class={classes!("button", is_primary.then_some("primary"))}>
            { label }<input class="unseen" type="file" multiple=true onchange={on_choosing(on_files)} />
        </label>
    }
}

//! Labelled form fields.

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
    let labels: Vec<_> = T::ALL.iter().map(|&(choice, word)| (word, label(word), choice == chosen)).collect();
    draw_segments(legend, labels, on_change.reform(|index: usize| T::ALL[index].0))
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

pub fn file_button(label: AttrValue, accept: &'static str, on_file: Callback<File>) -> Html {
    let onchange = on_file.filter_reform(|event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let file = input.files()?.get(0);
        // So that choosing the same file again is a change.
        input.set_value("");
        file
    });
    html! { <label class="button">{ label }<input class="unseen" type="file" {accept} onchange={move |event| { onchange.emit(event); }} /></label> }
}

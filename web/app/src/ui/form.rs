//! A form whose work takes a moment and can fail. The browser keeps what has been typed, so a failure loses none of it.

use std::{future::Future, pin::Pin, rc::Rc};

use reversi_board::words::{Text, use_words};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FormData, HtmlFormElement};
use yew::prelude::*;

use super::Note;

/// What a form held when it was sent.
pub struct Filled(FormData);

impl Filled {
    /// `None` if the form has no such field.
    pub fn get(&self, name: &str) -> Option<String> {
        self.0.get(name).as_string()
    }

    pub fn text(&self, name: &str) -> String {
        self.get(name).unwrap_or_default()
    }
}

/// It ends with what there is to say of its success, or with its fault.
pub type Work = Pin<Box<dyn Future<Output = Result<Option<Text>, Text>>>>;

/// Makes a form's work from an async closure, which gets a clone of `with`.
pub fn work<T: Clone + 'static>(
    with: T,
    run: impl AsyncFn(T, Filled) -> Result<Option<Text>, Text> + 'static,
) -> Callback<Filled, Work> {
    let run = Rc::new(run);
    Callback::from(move |filled| {
        let (run, with) = (run.clone(), with.clone());
        Box::pin(async move { run(with, filled).await }) as Work
    })
}

#[derive(Properties, PartialEq)]
pub struct FormProps {
    pub work: Callback<Filled, Work>,
    pub submit: AttrValue,
    /// The button is not the main one of its screen.
    #[prop_or_default]
    pub minor: bool,
    #[prop_or_default]
    pub children: Html,
}

#[function_component]
pub fn Form(FormProps { work, submit, minor, children }: &FormProps) -> Html {
    let (words, is_busy, outcome) = (use_words(), use_state(|| false), use_state(|| Ok(None)));
    let onsubmit = {
        let (work, is_busy, outcome) = (work.clone(), is_busy.clone(), outcome.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let form = event.target_unchecked_into::<HtmlFormElement>();
            let Some(data) = FormData::new_with_form(&form).ok().filter(|_| !*is_busy) else { return };
            let (work, is_busy, outcome) = (work.emit(Filled(data)), is_busy.setter(), outcome.clone());
            is_busy.set(true);
            outcome.set(Ok(None));
            spawn_local(async move {
                let result = work.await;
                // Passwords do not stay on the page.
                if result.is_ok() && matches!(form.query_selector("[type=password], [name=relay]"), Ok(Some(_))) {
                    form.reset();
                }
                outcome.set(result);
                is_busy.set(false);
            });
        }
    };
    html! {
        <form class="form" novalidate=true {onsubmit}>
            { children.clone() }
            if let Err(fault) = &*outcome {
                <Note urgent=true><p>{ words.say(fault) }</p></Note>
            }
            <div class="buttons">
                <p class="aside" role="status">{ outcome.as_ref().ok().and_then(Option::as_ref).map(|text| words.say(text)) }</p>
                <button class={(!minor).then_some("primary")} aria-disabled={is_busy.then_some("true")}>{ submit }</button>
            </div>
        </form>
    }
}

pub fn text_field(name: &'static str, label: AttrValue, initial: &str, longest: usize) -> Html {
    html! {
        <label class="typed">
            <span>{ label }</span>
            <input type="text" {name} maxlength={longest.to_string()} autocomplete="off" spellcheck="false" ~defaultValue={JsValue::from(initial)} />
        </label>
    }
}

pub fn password_field(name: &'static str, label: AttrValue, is_new: bool) -> Html {
    let autocomplete = if is_new { "new-password" } else { "current-password" };
    html! { <label class="typed"><span>{ label }</span><input type="password" {name} {autocomplete} /></label> }
}

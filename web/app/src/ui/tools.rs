//! What the screens with a board have in common: tool buttons, and the keys that step through the moves.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
use reversi_board::{icon::Icon, playable::Playable, stepper::take_key, table::Input};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{platform::browser, route::Route};

/// A button that cannot be used stays focusable: a `disabled` one would drop the focus just after it was pressed.
pub fn tool(icon: Icon, label: AttrValue, onclick: Option<Callback<MouseEvent>>) -> Html {
    html! {
        <button type="button" aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            { icon.draw() }<span>{ label }</span>
        </button>
    }
}

/// A link that looks like a [`tool`].
pub fn tool_link(icon: Icon, label: AttrValue, to: &Route) -> Html {
    html! { <a class="button" href={to.href()}>{ icon.draw() }<span>{ label }</span></a> }
}

pub fn button(label: AttrValue, is_primary: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class={is_primary.then_some("primary")} {onclick}>{ label }</button> }
}

/// The arrow keys step through the moves, unless the board, a field or a dialog has use for them.
#[hook]
pub fn use_arrow_keys<P: Playable>(on_input: &Callback<Input<P>>) {
    use_memo(on_input.clone(), |on_input| {
        let (on_input, options) = (on_input.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), "keydown", options, move |event| {
            if matches!(document().query_selector("dialog[open]"), Ok(None))
                && !browser::is_in_field(event)
                && let Some(input) = take_key(event.unchecked_ref())
            {
                on_input.emit(input);
            }
        })
    });
}

/// When `key` changes, the button that changed it may be gone, or the screen may have loaded only now. The focus then
/// goes to the first match of `selector`.
#[hook]
pub fn use_focus_rescue<K: PartialEq + 'static>(key: K, selector: &'static str) {
    let is_first = use_mut_ref(|| true);
    use_effect_with(key, move |_| {
        if !is_first.replace(false)
            && document().active_element().is_some_and(|focused| focused.matches("body, .top nav a").unwrap_or(false))
        {
            browser::focus(selector);
        }
    });
}

/// When `key` changes, takes a player who is using the keyboard to what needs them next.
#[hook]
pub fn use_keyboard_focus<K: PartialEq + 'static>(key: K, selector: &'static str) {
    let (is_first, by_keyboard) = (use_mut_ref(|| true), use_mut_ref(|| false));
    let (on_key, on_pointer) = (by_keyboard.clone(), by_keyboard.clone());
    browser::use_window_event("keydown", move |_| *on_key.borrow_mut() = true);
    browser::use_window_event("pointerdown", move |_| *on_pointer.borrow_mut() = false);
    use_effect_with(key, move |_| {
        if !is_first.replace(false) && *by_keyboard.borrow() {
            browser::focus(selector);
        }
    });
}

//! What the screens with a board have in common: tool buttons, and where the focus goes.

use gloo::utils::document;
use reversi_board::{icon::Icon, playable::Playable, say, table::Input, words::Words};
use yew::prelude::*;

use crate::{platform::browser, route::Route};

pub fn tool(icon: Icon, label: AttrValue, onclick: Option<Callback<MouseEvent>>) -> Html {
    draw_tool(icon, label, onclick, false)
}

/// A tool that takes both taps of a double tap.
pub fn stepping_tool(icon: Icon, label: AttrValue, onclick: Option<Callback<MouseEvent>>) -> Html {
    draw_tool(icon, label, onclick, true)
}

/// A button that cannot be used stays focusable: a `disabled` one would drop the focus just after it was pressed.
fn draw_tool(icon: Icon, label: AttrValue, onclick: Option<Callback<MouseEvent>>, repeats: bool) -> Html {
    html! {
        <button type="button" aria-disabled={onclick.is_none().then_some("true")} data-repeats={repeats.then_some("")} {onclick}>
            { icon.draw() }<span>{ label }</span>
        </button>
    }
}

pub fn undo_tools<P: Playable>(words: &Words, can_undo: bool, can_redo: bool, on_input: &Callback<Input<P>>) -> Html {
    let on = |input: Input<P>| on_input.reform(move |_| input.clone());
    html! {
        <>
            { stepping_tool(Icon::UNDO, say!(words, "undo"), can_undo.then(|| on(Input::Undo))) }
            { stepping_tool(Icon::REDO, say!(words, "redo"), can_redo.then(|| on(Input::Redo))) }
        </>
    }
}

/// A link that looks like a [`tool`].
pub fn tool_link(icon: Icon, label: AttrValue, to: &Route) -> Html {
    html! { <a class="button" href={to.href()}>{ icon.draw() }<span>{ label }</span></a> }
}

pub fn button(label: AttrValue, is_primary: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class={is_primary.then_some("primary")} {onclick}>{ label }</button> }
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

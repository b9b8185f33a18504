//! The shortcuts of the screens with a board. They rest while a field or a dialog has use for the keys.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use reversi_board::{playable::Playable, stepper::take_key, table::Input, typing::key_name};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::platform::browser;

#[hook]
fn use_keys<P: Playable>(on_input: &Callback<Input<P>>, take: fn(&KeyboardEvent) -> Option<Input<P>>) {
    use_memo(on_input.clone(), |on_input| {
        let (on_input, options) = (on_input.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), "keydown", options, move |event| {
            if !browser::has_dialog()
                && let Some(input) = take(event.unchecked_ref())
            {
                on_input.emit(input);
            }
        })
    });
}

/// They step through the moves, unless the board has the focus.
#[hook]
pub fn use_arrow_keys<P: Playable>(on_input: &Callback<Input<P>>) {
    const FIELDS: &str = "input:not([role=switch], [type=file]), textarea, select";
    use_keys(on_input, |event| if browser::is_in(event, FIELDS) { None } else { take_key(event) });
}

#[hook]
pub fn use_undo_keys<P: Playable>(on_input: &Callback<Input<P>>) {
    use_keys(on_input, |event| {
        let is_shortcut = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        let input = match key_name(&event.key(), &event.code()).as_str() {
            _ if !is_shortcut || browser::is_in(event, ":read-write") => return None,
            "z" if !event.shift_key() => Input::Undo,
            "z" => Input::Redo,
            "y" if event.ctrl_key() => Input::Redo,
            _ => return None,
        };
        event.prevent_default();
        Some(input)
    });
}

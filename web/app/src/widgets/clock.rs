//! The face of a side's clock.

use reversi_board::{say, words::Words};
use yew::prelude::*;

/// With fewer seconds left, it stands out.
const LOW: u32 = 20;

pub fn clock_face(words: &Words, milliseconds: u32, is_running: bool) -> Html {
    let seconds = milliseconds.div_ceil(1000);
    html! {
        <span role="timer" aria-label={say!(words, "clock")} class={classes!("clock", is_running.then_some("running"), (seconds < LOW).then_some("low"))}>
            { format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10) }
        </span>
    }
}

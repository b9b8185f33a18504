//! The face of a side's clock.

use gloo::timers::callback::Timeout;
use reversi_board::{
    say,
    words::{Words, use_words},
};
use yew::prelude::*;

use crate::platform::browser;

/// With fewer seconds left, it stands out.
const LOW: u32 = 20;

pub fn minutes_and_seconds(milliseconds: u32) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}

pub fn clock_face(words: &Words, milliseconds: u32, is_running: bool) -> Html {
    let seconds = milliseconds.div_ceil(1000);
    html! {
        <span role="timer" aria-label={say!(words, "clock")} class={classes!("clock", is_running.then_some("running"), (seconds < LOW).then_some("low"))}>
            { minutes_and_seconds(milliseconds) }
        </span>
    }
}

/// The milliseconds until a time, if there is one. The component is drawn again with each second that passes.
#[hook]
pub fn use_time_left(ends: Option<u64>) -> u32 {
    let (left, redraw) =
        (ends.map_or(0, |ends| ends.saturating_sub(browser::milliseconds()) as u32), use_force_update());
    use_effect(move || {
        let timer = (left > 0).then(|| Timeout::new((left - 1) % 1000 + 1, move || redraw.force_update()));
        move || drop(timer)
    });
    left
}

#[derive(Properties, PartialEq)]
pub struct TimeLeftProps {
    /// When it will be at zero, in milliseconds since 1970.
    pub ends: u64,
}

/// A clock that is running.
#[function_component]
pub fn TimeLeft(&TimeLeftProps { ends }: &TimeLeftProps) -> Html {
    clock_face(&use_words(), use_time_left(Some(ends)), true)
}

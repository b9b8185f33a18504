//! Keeps the engine and the loudspeaker in step with a table.

use std::{cell::Cell, rc::Rc};

use gloo::timers::callback::Timeout;
use js_sys::Date;
use yew::prelude::*;

use super::{Input, Table, commentary};
use crate::{
    engine::{Answer, Job},
    hints::Switches,
    host::Host,
    playable::Playable,
    sound::Sound,
};

/// Runs a job for as long as it is wanted, and delivers a move no sooner than `delay` milliseconds after the start.
#[hook]
pub fn use_job<P: Playable>(job: Option<Job<P>>, delay: u32, on_input: &Callback<Input<P>>) {
    let host = Host::get();
    let on_input = on_input.clone();
    use_effect_with(job, move |&job| {
        let (started, held) = (Date::now(), Rc::new(Cell::new(None)));
        let running = job.map(|job| {
            let held = Rc::downgrade(&held);
            let on_answer = move |answer| {
                let wait = if matches!(answer, Answer::Moves(_)) {
                    delay.saturating_sub((Date::now() - started) as u32)
                } else {
                    0
                };
                let on_input = on_input.clone();
                if let Some(held) = held.upgrade() {
                    held.set(Some(Timeout::new(wait, move || on_input.emit(Input::Answered(job, answer)))));
                }
            };
            job.start(&host.engine(), on_answer.into())
        });
        move || drop((running, held))
    });
}

/// Has the engine make the computer's moves and find the hints.
#[hook]
pub fn use_engine<P: Playable>(table: &Table<P>, switches: Switches, on_input: &Callback<Input<P>>) {
    use_job(table.game_job(), table.reply_delay(), on_input);
    use_job(table.hint_job(switches), 0, on_input);
}

#[hook]
pub fn use_sounds<P: Playable>(table: &Table<P>, enabled: bool) {
    let sounds = if enabled { commentary::sounds(table) } else { Vec::new() };
    // The first sound opens the audio device, which is slow, so the move is drawn first.
    use_effect_with(table.events, move |_| {
        Timeout::new(0, || sounds.into_iter().for_each(Sound::play)).forget();
    });
}

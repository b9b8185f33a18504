//! Keeps the engine and the loudspeaker in step with a table.

use std::{cell::Cell, rc::Rc};

use gloo::timers::callback::Timeout;
use js_sys::Date;
use yew::prelude::*;

use super::{Input, Table, commentary};
use crate::{
    engine::{Answer, Job, Running},
    hints::Switches,
    host::Host,
    playable::Playable,
    sound::Sound,
};

/// A job under way, or its answer while that is held back. Dropping it withdraws both.
pub struct Errand {
    _running: Running,
    _held: Rc<Cell<Option<Timeout>>>,
}

impl Errand {
    /// Delivers a move no sooner than `delay` milliseconds from now.
    pub fn start<P: Playable>(job: Job<P>, delay: u32, on_input: Callback<Input<P>>) -> Self {
        let (started, held) = (Date::now(), Rc::new(Cell::new(None)));
        let holder = Rc::downgrade(&held);
        let on_answer = move |answer| {
            let is_last = matches!(answer, Answer::Moves(_));
            let wait = if is_last { delay.saturating_sub((Date::now() - started) as u32) } else { 0 };
            let on_input = on_input.clone();
            if let Some(held) = holder.upgrade() {
                held.set(Some(Timeout::new(wait, move || on_input.emit(Input::Answered(job, answer)))));
            }
        };
        Self { _running: job.start(&Host::get().engine(), on_answer.into()), _held: held }
    }
}

/// Runs a job for as long as it is wanted.
#[hook]
pub fn use_job<P: Playable>(job: Option<Job<P>>, delay: u32, on_input: &Callback<Input<P>>) {
    let on_input = on_input.clone();
    use_effect_with(job, move |&job| {
        let errand = job.map(|job| Errand::start(job, delay, on_input));
        move || drop(errand)
    });
}

/// Has the engine make the computer's moves and find the hints.
#[hook]
pub fn use_engine<P: Playable>(table: &Table<P>, switches: Switches, on_input: &Callback<Input<P>>) {
    use_job(table.game_job(), table.reply_delay(), on_input);
    use_job(table.hint_job(switches), 0, on_input);
}

/// The first sound opens the audio device, which is slow, so the move is drawn first.
pub fn play_soon(sounds: Vec<Sound>) {
    Timeout::new(0, || sounds.into_iter().for_each(Sound::play)).forget();
}

#[hook]
pub fn use_sounds<P: Playable>(table: &Table<P>, enabled: bool) {
    let sounds = if enabled { commentary::sounds(table) } else { Vec::new() };
    use_effect_with(table.events, move |_| play_soon(sounds));
}

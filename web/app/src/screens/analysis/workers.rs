//! The engine's workers on the analysis board: those of a review, and those that value the position shown.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::timers::callback::Timeout;
use reversi_board::{
    engine::{Answer, Job, Running, bytes_of, message},
    host::{Channel, Host},
    table::Input,
};
use reversi_protocol::{self as protocol, unpack};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    kind::Studied,
    passes::Gathered,
    state::{Action, Study},
};
use crate::{
    platform::browser,
    session::{Workers, cores},
};

/// How many milliseconds the workers together give a position, before they spare the battery.
const BRIEF_THOUGHT: u32 = 20_000;
/// The speed is told at most once in so many milliseconds.
const SPEED_INTERVAL: u64 = 1000;

/// Shares the moves of a review out among workers of its own, which end with it.
#[hook]
pub fn use_review<P: Studied>(analysis: &UseReducerHandle<Study<P>>) {
    let analysis = analysis.clone();
    use_effect_with(analysis.run.as_ref().map(|run| run.effort), move |_| {
        let jobs = analysis.review_jobs();
        let workers = Workers::new(cores().min(jobs.len()));
        let queue = Rc::new(RefCell::new(jobs.into_iter()));
        for worker in workers.0.clone() {
            let (queue, analysis) = (Rc::downgrade(&queue), analysis.dispatcher());
            spawn_local(async move {
                while let Some((index, job)) = queue.upgrade().and_then(|queue| queue.borrow_mut().next()) {
                    let answer = job.finish(&worker).await;
                    if queue.strong_count() > 0 {
                        if browser::has_dialog() {
                            analysis.dispatch(Action::Busy);
                        }
                        analysis.dispatch(Action::Judged(index, job, answer));
                    }
                }
            });
        }
        move || drop((queue, workers))
    });
}

/// Shares the moves of the position shown out among the page's worker and some more, while the page can be seen.
#[hook]
pub fn use_values<P: Studied>(analysis: &UseReducerHandle<Study<P>>) {
    let (shown, is_visible) = (*analysis.record().shown(), browser::use_is_visible());
    let is_on = analysis.shows_values();
    let helpers = use_memo(is_on, |&is_on| Workers::new(if is_on { cores() - 1 } else { 0 }));
    let gathered = use_memo(shown, |shown| RefCell::new(Gathered::new(shown.shares(cores()).len())));
    let thinking = (analysis.is_thinking() && is_visible).then_some(shown);

    let dispatcher = analysis.dispatcher();
    use_effect_with(thinking, move |&position| {
        let workers = [Host::get().engine()].into_iter().chain(helpers.0.clone());
        // The jobs are cancelled before their workers can end, which would be taken for a failure.
        let running = position.map(|position| (think(position, workers, &gathered, &dispatcher), helpers));
        move || drop(running)
    });
    let dispatcher = analysis.dispatcher();
    use_effect_with(thinking.filter(|_| !analysis.is_endless), move |&position| {
        let rest = |position| move || dispatcher.dispatch(Action::Rest(position));
        let timer = position.map(|position| Timeout::new(BRIEF_THOUGHT / cores() as u32, rest(position)));
        move || drop(timer)
    });
}

fn think<P: Studied>(
    position: P,
    workers: impl Iterator<Item = Channel>,
    gathered: &Rc<RefCell<Gathered>>,
    analysis: &UseReducerDispatcher<Study<P>>,
) -> Vec<Running> {
    gathered.borrow_mut().restart();
    let (gathered, analysis) = (gathered.clone(), analysis.clone());
    let started = browser::milliseconds();
    let speed_due = Cell::new(started + SPEED_INTERVAL);
    let hear = Rc::new(move |index: usize, bytes: Vec<u8>, is_last: bool| {
        let answer =
            |answer| analysis.dispatch(Input::Answered(Job::Hint { position, every_move: true }, answer).into());
        let Some(news) = unpack(&bytes) else { return answer(Answer::Failed) };
        let deeper = gathered.borrow_mut().add::<P>(index, news, is_last);
        let (nodes, is_finished) = (gathered.borrow().nodes(), gathered.borrow().is_finished());
        deeper.into_iter().map(Answer::Progress).for_each(answer);
        let now = browser::milliseconds();
        if is_finished {
            analysis.dispatch(Action::Rest(position));
        } else if now >= speed_due.get() {
            speed_due.set(now + SPEED_INTERVAL);
            analysis.dispatch(Action::Speed(1000.0 * nodes / (now - started) as f64));
        }
    });
    let ask = |(index, (moves, worker)): (usize, (Vec<P::Move>, Channel))| {
        let moves = moves.into_iter().map(|mv| mv.to_string()).collect();
        let job = message(&protocol::Job::Analyse { position: position.state(), moves }, true);
        let (on_progress, on_end) = (hear.clone(), hear.clone());
        Running::start(
            &worker,
            &job,
            move |bytes| on_progress(index, bytes, false),
            move |result| on_end(index, result.map(bytes_of).unwrap_or_default(), true),
        )
    };
    position.shares(cores()).into_iter().zip(workers).enumerate().map(ask).collect()
}

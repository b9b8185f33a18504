//! Keeps the engine, a puzzle's opponent and the loudspeaker in step with a board.

use gloo::timers::callback::Timeout;
use reversi_board::{
    engine::Job,
    playable::Playable,
    table::{
        commentary,
        effects::{Errand, play_soon},
    },
};
use yew::Callback;

use crate::state::{Action, Widget};

pub struct Errands<P: Playable> {
    /// The computer's move, and the hints.
    jobs: [Option<(Job<P>, Errand)>; 2],
    reply: Option<(P, Timeout)>,
    /// The number of the last event that has been sounded.
    heard: u32,
}

impl<P: Playable> Errands<P> {
    pub fn new() -> Self {
        Self { jobs: [None, None], reply: None, heard: 0 }
    }

    /// Starts what is wanted now, and stops what no longer is.
    pub fn follow(&mut self, widget: &Widget<P>, on_action: &Callback<Action<P>>) {
        let (table, delay) = (&widget.table, widget.table.reply_delay());
        let wanted = [(table.game_job(), delay), (table.hint_job(widget.switches()), 0)];
        for (running, (job, delay)) in self.jobs.iter_mut().zip(wanted) {
            if running.as_ref().map(|running| running.0) != job {
                *running = job.map(|job| (job, Errand::start(job, delay, on_action.reform(Action::Table))));
            }
        }
        let (awaited, on_action) = (widget.awaits_reply().then_some(*widget.record().latest()), on_action.clone());
        if self.reply.as_ref().map(|reply| reply.0) != awaited {
            self.reply = awaited.map(|position| (position, Timeout::new(delay, move || on_action.emit(Action::Reply))));
        }
        if std::mem::replace(&mut self.heard, table.events) != table.events && widget.look.sound {
            play_soon(commentary::sounds(table));
        }
    }
}

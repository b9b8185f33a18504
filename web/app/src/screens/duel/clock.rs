//! Presence and the clock of a live game. Each player's own page counts their time, and only while both are connected.

use std::{cell::Cell, rc::Rc};

use gloo::timers::callback::Interval;
use reversi_board::words::Words;
use reversi_engine::Color;
use yew::prelude::*;

use super::seat::Seat;
use crate::{
    model::meeting::{Act, LastWord},
    platform::browser::milliseconds,
    widgets::clock_face,
};

/// A longer gap between ticks means that the device slept.
const LONGEST_TICK: u64 = 5000;

#[derive(Clone)]
pub struct Clock {
    seat: Seat,
    /// The side whose time is running.
    running: Option<Color>,
    /// Since when it has run without that being stored.
    since: Rc<Cell<u64>>,
}

impl Clock {
    fn unstored(&self) -> u32 {
        milliseconds().saturating_sub(self.since.get()) as u32
    }

    /// Stores the time that the player has used.
    pub fn punch(&self) {
        if let Some(side) = self.running.filter(|&side| self.seat.plays(side)) {
            let time = self.unstored().min(LONGEST_TICK as u32);
            self.since.set(milliseconds());
            self.seat.act(side, &Act::Spend(time));
        }
    }

    pub fn draw(&self, words: &Words, side: Color) -> Html {
        let Some(left) = self.seat.duel.meeting.time_left(side) else { return Html::default() };
        let is_running = self.running == Some(side);
        clock_face(words, left.saturating_sub(if is_running { self.unstored() } else { 0 }), is_running)
    }
}

#[hook]
pub fn use_clock(seat: &Seat) -> Clock {
    let (duel, service) = (&seat.duel, seat.session.service.clone().filter(|_| seat.pair().is_some()));
    let heard = service.as_ref().and_then(|service| service.heard(duel.id));
    let running = duel.turn().filter(|_| heard.is_some() && duel.meeting.terms.minutes > 0);
    let since = use_memo((running, running.map(|side| duel.meeting.side_state(side).spent), duel.played()), |_| {
        Cell::new(milliseconds())
    });
    let clock = Clock { seat: seat.clone(), running, since };

    let (latest, redraw) = (use_mut_ref(|| clock.clone()), use_force_update());
    latest.replace(clock.clone());
    use_effect_with(running, move |running| {
        let ticks = running.map(|_| {
            Interval::new(500, move || {
                let clock = latest.borrow().clone();
                clock.punch();
                redraw.force_update();
            })
        });
        move || drop(ticks)
    });

    // When time is up, the opponent is asked for a sign of life, and only an answer ends the game.
    let out = seat.side.filter(|&side| duel.allows(side, &Act::Say(LastWord::OutOfTime)));
    let (out_since, flagged) = (*use_memo(out, |_| milliseconds()), seat.clone());
    use_effect_with(out.filter(|_| heard > Some(out_since)), move |out| {
        out.iter().for_each(|&side| flagged.act(side, &Act::Say(LastWord::OutOfTime)));
    });
    use_effect_with((service, duel.id, out), |(service, id, _)| {
        let service = service.clone();
        service.iter().for_each(|service| service.watch(Some(*id)));
        move || service.iter().for_each(|service| service.watch(None))
    });
    clock
}

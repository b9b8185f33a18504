//! What is said about a game: whose turn it is, what it is played for, and the time that is left.

use reversi_board::{table::commentary::Status, text, words::Words};
use reversi_engine::Color;
use yew::prelude::*;

use super::{championship::standings, seat::Seat};
use crate::{
    model::meeting::Via,
    widgets::{TimeLeft, clock_face, describe_ratings, describe_terms},
};

/// The table's status, with names in place of colours.
pub fn status(seat: &Seat, status: Status, is_at_latest: bool) -> Status {
    match (status, seat.duel.turn(), seat.duel.winner()) {
        (Status::Plain(_), Some(turn), _) if is_at_latest => Status::Plain(match seat.side {
            Some(side) if side == turn => text!("status-your-turn"),
            Some(_) if seat.via() == Via::Link => text!("reply-waiting", name = seat.name(turn)),
            Some(_) => text!("duel-waiting", name = seat.name(turn)),
            None => text!("duel-turn", name = seat.name(turn)),
        }),
        (Status::Over(_, how), _, Some(winner)) if seat.side == Some(winner) => {
            Status::Over(text!("result-you-win"), how)
        }
        (Status::Over(_, how), _, Some(winner)) => Status::Over(text!("duel-wins", name = seat.name(winner)), how),
        (status, ..) => status,
    }
}

pub fn clock(words: &Words, seat: &Seat, side: Color) -> Html {
    let running = seat
        .session
        .outlook
        .clocks
        .get(&seat.duel.id)
        .filter(|(running, _)| *running == side && seat.duel.turn() == Some(side));
    match (running, seat.duel.meeting.time_left(side)) {
        (Some(&(_, ends)), _) => html! { <TimeLeft {ends} /> },
        (None, left) => left.map(|left| clock_face(words, left, false)).unwrap_or_default(),
    }
}

/// The players' ratings, and at the end their changes.
pub fn ratings(words: &Words, seat: &Seat) -> Option<Html> {
    let duel = &seat.duel;
    let ratings = describe_ratings(words, &duel.meeting, &seat.names(), duel.ending().map(|_| duel.winner()))?;
    Some(html! { <p class={classes!("terms", "ratings", duel.ending().is_none().then_some("aside"))}>{ ratings }</p> })
}

pub fn terms(words: &Words, seat: &Seat) -> Html {
    html! {
        <>
            { standings(words, seat) }
            <p class="terms aside">{ describe_terms(words, seat.duel.rules, seat.duel.meeting.terms) }</p>
            { ratings(words, seat).filter(|_| seat.duel.ending().is_none()) }
        </>
    }
}

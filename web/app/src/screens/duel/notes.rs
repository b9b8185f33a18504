//! What is said about a game: whose turn it is, the championship's score, and the state of the connection.

use reversi_board::{
    say,
    table::commentary::Status,
    text,
    words::{Text, Words},
};
use reversi_engine::Color;
use yew::prelude::*;

use super::seat::Seat;
use crate::{
    model::meeting::{SIDES, Via},
    online::Reach,
    route::Route,
    ui::Note,
    widgets::{describe_terms, reach_text},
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

fn points(halves: u8) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, half) => format!("{whole}{}", "½".repeat(half.into())),
    }
}

/// How the championship has ended, once it has.
fn title(seat: &Seat, [black, white]: [u8; 2]) -> Option<Text> {
    let (round, ending) = (seat.duel.meeting.terms.round?, seat.duel.ending()?);
    let leader = SIDES.into_iter().find(|&side| if side == Color::Black { black > white } else { white > black });
    let champion = match seat.duel.sequel() {
        // Whoever leaves gives up the rest.
        None => ending.loser().map(|loser| !loser),
        Some(_) if round.number == round.of => leader,
        // In the next round, each has the other's colour.
        Some(next) => {
            let next = seat.session.store.duel(next.id)?.meeting;
            Some(SIDES.into_iter().find(|&side| next.has_withdrawn(side) && !next.has_withdrawn(!side))?)
        }
    };
    Some(champion.map_or(text!("championship-drawn"), |side| text!("championship-won", name = seat.name(side))))
}

pub fn terms(words: &Words, seat: &Seat) -> Html {
    let score = seat.duel.score().map(|score| {
        // The same player stands first in every round.
        let first = SIDES[seat.duel.meeting.terms.round.map_or(0, |round| usize::from(round.number % 2 == 0))];
        let [left, right] = [first, !first].map(|side| points(score[side as usize]));
        html! {
            <p class="standings" role="status">
                <span>{ words.say(&seat.name(first)) }{ " " }<strong>{ format!("{left} : {right}") }</strong>{ " " }{ words.say(&seat.name(!first)) }</span>
                { title(seat, score).map(|title| html! { <strong>{ " " }{ words.say(&title) }</strong> }) }
            </p>
        }
    });
    html! { <>{ score }<p class="terms aside">{ describe_terms(words, seat.duel.rules, seat.duel.meeting.terms) }</p></> }
}

/// The relays' state, and while they can be reached, the opponent's.
pub fn connection(words: &Words, seat: &Seat, may_be_away: bool) -> Html {
    let (service, duel) = (seat.session.service.as_ref(), &seat.duel);
    let Some(side) = seat.side.filter(|_| seat.via() == Via::Live) else {
        return html! {
            if seat.via() == Via::Live && duel.turn().is_some() {
                <Note><p>{ say!(words, "duel-not-yours") }{ " " }<a href={Route::Profile.href()}>{ say!(words, "sign-in") }</a></p></Note>
            }
        };
    };
    // Contacts come out of a backup only with the key by which they know the player.
    if duel.turn().is_some() && seat.pair().is_some_and(|(me, other)| seat.session.store.contact(me, other).is_none()) {
        return html! { <Note><p>{ say!(words, "duel-without-key") }</p></Note> };
    }
    let (reach, is_here) =
        (seat.session.reach(duel.meeting.seat(!side)), service.and_then(|service| service.heard(duel.id)).is_some());
    let (class, text) = match reach {
        Some(Reach::Connected) if duel.turn().is_some() && is_here => {
            ("here", text!("duel-here", name = seat.name(!side)))
        }
        Some(Reach::Connected) if duel.turn().is_some() && may_be_away => {
            ("away", text!("duel-away", name = seat.name(!side)))
        }
        _ => ("away", reach_text(reach)),
    };
    html! {
        <p class={classes!("presence", class)} role="status">
            { words.say(&text) }
            if reach.is_none_or(|reach| reach == Reach::Down) {
                { " " }<a href={Route::Online.href()}>{ say!(words, "online-settings") }</a>
            }
        </p>
    }
}

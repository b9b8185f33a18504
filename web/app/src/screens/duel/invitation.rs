//! A live game before both have agreed to it.

use reversi_board::{say, text, words::Words};
use reversi_engine::Color;
use yew::prelude::*;

use super::{notes::connection, seat::Seat};
use crate::{
    model::meeting::{Act, Invitation, LastWord},
    online::Mailbox,
    route::Route,
    ui::button,
    widgets::{LinkToSend, describe_terms, side_name},
};

fn link(seat: &Seat) -> Option<String> {
    let mailbox = Mailbox { store: seat.session.store.clone(), me: seat.session.player()? };
    mailbox.invitation(&seat.duel).as_ref().map(Invitation::write)
}

pub fn page(words: &Words, seat: &Seat) -> Html {
    let (duel, meeting, side) = (&seat.duel, seat.duel.meeting, seat.side.unwrap_or(Color::Black));
    let name = meeting.seat(!side).and_then(|id| seat.session.name_of(id)).unwrap_or(text!("friend-unnamed"));
    let is_open = meeting.seat(!side).is_none() && !meeting.is_called_off();
    let title = match seat.side {
        None => text!("duel-not-yours"),
        _ if meeting.has_withdrawn(side) => text!("invitation-ended"),
        _ if meeting.has_withdrawn(!side) => text!("invitation-refused", name = name),
        _ if is_open => text!("invitation-link"),
        _ if meeting.invites(side) => text!("join-title", name = name),
        _ => text!("invitation-waiting", name = name),
    };
    // A refused invitation is listed until the player has seen the refusal, and has let it go in turn.
    let let_go = seat.offer(side, Act::Say(LastWord::Withdrew)).unwrap_or_default();
    let leave = move |event| {
        let_go.emit(event);
        Route::Friends(None).go();
    };
    let withdraw = match meeting.terms.round {
        Some(round) if round.number > 1 => say!(words, "championship-give-up"),
        _ if meeting.invites(side) => say!(words, "draw-decline"),
        _ => say!(words, "invitation-withdraw"),
    };
    html! {
        <>
            <h1 tabindex="-1" aria-live="polite">{ words.say(&title) }</h1>
            <p>{ describe_terms(words, duel.rules, meeting.terms) }{ " · " }{ say!(words, "join-side", side = side_name(duel.rules, side)) }</p>
            if meeting.is_called_off() || seat.side.is_none() {
                <p>{ button(say!(words, "friends"), true, leave.into()) }</p>
            } else {
                if let Some(link) = link(seat).filter(|_| is_open) {
                    <p>{ say!(words, "invitation-explained") }</p>
                    <LinkToSend {link} label={say!(words, "invitation-link")} />
                } else if !meeting.invites(side) {
                    <p class="aside">{ say!(words, "invitation-later") }</p>
                } else if meeting.terms.rated {
                    <p class="aside">{ say!(words, "rated-explained") }</p>
                }
                { connection(words, seat, false) }
                <div class="buttons">
                    { seat.offer(side, Act::Say(LastWord::Withdrew)).map(|onclick| button(withdraw, false, onclick)) }
                    { seat.offer(side, Act::Join).map(|onclick| button(say!(words, "draw-accept"), true, onclick)) }
                </div>
            }
        </>
    }
}

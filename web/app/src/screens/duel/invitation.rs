//! A live game before both have agreed to it.

use reversi_board::{say, text, words::Words};
use reversi_engine::Color;
use yew::prelude::*;

use super::{championship::GiveUp, connection, seat::Seat};
use crate::{
    model::meeting::{Act, Invitation, LastWord},
    online::Reach,
    route::Route,
    ui::button,
    widgets::{LinkToSend, NotifySwitch, describe_terms, side_name},
};

fn link(seat: &Seat) -> Option<String> {
    let refused = |relay: &str| matches!(seat.session.outlook.relays.get(relay), Some((Reach::Refused, _)));
    seat.session.mailbox()?.invitation(&seat.duel, refused).as_ref().map(Invitation::write)
}

pub fn page(words: &Words, seat: &Seat) -> Html {
    let (duel, meeting, side) = (&seat.duel, seat.duel.meeting, seat.side.unwrap_or(Color::Black));
    let name = meeting.seat(!side).and_then(|id| seat.session.name_of(id)).unwrap_or(text!("friend-unnamed"));
    let is_open = meeting.seat(!side).is_none() && !meeting.is_called_off();
    let is_later = meeting.terms.is_later_round();
    let title = match seat.side {
        None => text!("join-title-plain"),
        _ if is_later && meeting.has_withdrawn(side) => text!("championship-you-gave-up"),
        _ if is_later && meeting.has_withdrawn(!side) => text!("championship-conceded", name = name),
        _ if meeting.has_withdrawn(side) => text!("invitation-ended"),
        _ if meeting.has_withdrawn(!side) => text!("invitation-refused", name = name),
        _ if is_open => text!("invitation-link"),
        _ if meeting.invites(side) => text!("join-title", name = name),
        _ => text!("invitation-waiting", name = name),
    };
    // A refusal is listed until the player has seen it, and has let it go.
    let (store, id, is_refused) = (seat.session.store.clone(), duel.id, seat.side.is_some() && meeting.is_called_off());
    let leave = move |_| {
        if is_refused {
            store.hide(id);
        }
        Route::Friends(None).go();
    };
    let withdraw = |onclick| match (is_later, meeting.invites(side)) {
        (true, _) => html! { <GiveUp on_confirm={onclick} /> },
        (false, true) => button(say!(words, "draw-decline"), false, onclick),
        (false, false) => button(say!(words, "invitation-withdraw"), false, onclick),
    };
    let accept = meeting.invites(side).then(|| {
        let seat = seat.clone();
        button(say!(words, "draw-accept"), true, (move |_| seat.accept(side)).into())
    });
    html! {
        <>
            <h1 tabindex="-1" aria-live="polite">{ words.say(&title) }</h1>
            <p>{ describe_terms(words, duel.rules, meeting.terms) }{ " · " }{ say!(words, "join-side", side = side_name(duel.rules, side)) }</p>
            if meeting.is_called_off() || seat.side.is_none() {
                { seat.side.is_none().then(|| connection::state(words, seat, false)) }
                <p>{ button(say!(words, "friends"), seat.side.is_some(), leave.into()) }</p>
            } else {
                if let Some(link) = link(seat).filter(|_| is_open) {
                    <p>{ say!(words, "invitation-explained") }</p>
                    <LinkToSend {link} label={say!(words, "invitation-link")} code={say!(words, "invitation-code-explained")} />
                } else if !meeting.invites(side) && !is_open {
                    <p class="aside">{ say!(words, "invitation-later") }</p>
                } else if meeting.terms.rated && !is_open {
                    <p class="aside">{ say!(words, "rated-explained") }</p>
                }
                { connection::state(words, seat, false) }
                if !meeting.invites(side) {
                    <NotifySwitch />
                }
                <div class="buttons">{ seat.offer(side, Act::Say(LastWord::Withdrew)).map(withdraw) }{ accept }</div>
            }
        </>
    }
}

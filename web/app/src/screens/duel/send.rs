//! The link that takes a game to the opponent.

use reversi_board::{say, words::use_words};
use reversi_engine::Color;
use yew::prelude::*;

use super::seat::Seat;
use crate::{
    model::meeting::{Duel, Reply, Via},
    ui::{Dialog, button},
    widgets::LinkToSend,
};

#[derive(Properties, PartialEq)]
pub struct SendProps {
    pub seat: Seat,
}

/// What the dialog has in it.
#[function_component]
pub fn ReplyLink(SendProps { seat }: &SendProps) -> Html {
    let (words, store, id, to) =
        (use_words(), seat.session.store.clone(), seat.duel.id, !seat.side.unwrap_or(Color::Black));
    let before = store.duel(Duel::id_before(id)).filter(|_| seat.via() == Via::Link);
    let link = Reply::write(&seat.duel, to, before.as_ref());
    html! {
        <>
            <p>{ say!(words, "reply-explained", name = seat.name(to)) }</p>
            if seat.via() == Via::Live {
                <p class="aside">{ say!(words, "reply-live-explained") }</p>
            }
            <LinkToSend {link} label={say!(words, "share-link")} on_sent={move |()| store.note_sent(id)} />
        </>
    }
}

/// The way on for a live game that cannot reach its relays.
#[function_component]
pub fn GoOnByLink(SendProps { seat }: &SendProps) -> Html {
    let (words, is_open) = (use_words(), use_state(|| false));
    let open = use_callback(is_open.setter(), |open, is_open| is_open.set(open));
    html! {
        <div class="buttons">
            { button(say!(words, "reply-go-on"), false, open.reform(|_| true)) }
            if *is_open {
                <Dialog title={say!(words, "reply-go-on")} on_close={open.reform(|()| false)}><ReplyLink seat={seat.clone()} /></Dialog>
            }
        </div>
    }
}

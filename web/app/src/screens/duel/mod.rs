//! The screen of a game between two named people. What it shows is read from storage, and what the player does is
//! written there, whether the opponent is at this device, behind a link, or live.

mod championship;
mod connection;
mod controls;
mod invitation;
mod notes;
mod reply;
mod seat;
mod send;
mod table;

pub use reply::ReplyScreen;
use reversi_board::{by_rules, game::GameId, say, words::use_words};
use seat::Seat;
use table::DuelTable;
use yew::prelude::*;

use crate::{
    route::Route,
    session::{use_session, use_watch},
};

#[derive(Properties, PartialEq)]
pub struct DuelScreenProps {
    pub id: GameId,
    /// Messages from the rest of the app.
    pub children: Html,
}

#[function_component]
pub fn DuelScreen(DuelScreenProps { id, children }: &DuelScreenProps) -> Html {
    let (words, session) = (use_words(), use_session());
    use_watch(*id);
    let (children, seat) = (children.clone(), session.store.duel(*id).map(|duel| Seat::new(session, duel)));
    match seat {
        Some(seat) if !seat.duel.meeting.is_on() => {
            html! { <main class="page">{ children }{ invitation::page(&words, &seat) }</main> }
        }
        Some(seat) => by_rules!(seat.duel.rules, P => html! { <DuelTable<P> {seat} {children} /> }),
        None => html! {
            <main class="page">
                { children }
                <h1 tabindex="-1">{ say!(words, "friends") }</h1>
                <p>{ say!(words, "game-missing") }</p>
                <p><a class="button primary" href={Route::Friends(None).href()}>{ say!(words, "new-game") }</a></p>
            </main>
        },
    }
}

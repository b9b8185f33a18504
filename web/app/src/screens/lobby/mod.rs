//! "Play a friend": the games that wait, the way to begin another, and contacts.

mod consent;
mod join;
mod name;
mod relays;
mod setup;
mod waiting;

pub use join::JoinScreen;
pub use relays::OnlineScreen;
use reversi_board::{say, words::use_words};
use setup::Setup;
use waiting::Waiting;
use yew::prelude::*;

use crate::{model::people::PlayerId, route::Route, session::use_session, widgets::avatar};

#[derive(Properties, PartialEq)]
pub struct FriendsProps {
    /// The contact whom the form is to invite.
    pub invite: Option<PlayerId>,
}

#[function_component]
pub fn FriendsScreen(&FriendsProps { invite }: &FriendsProps) -> Html {
    let (words, session) = (use_words(), use_session());
    let (contacts, messages) =
        session.player().map(|me| (session.store.contacts(me), session.store.open_messages(me))).unwrap_or_default();
    let contact = |id: PlayerId| {
        let unread = messages.iter().filter(|(from, message)| *from == id && !message.own).count();
        Some(html! {
            <li><a href={Route::Player(id).href()}>
                { avatar(&session.store.person(id)?.card) }
                <span><strong>{ words.say(&session.name_of(id)?) }</strong></span>
                if unread > 0 {
                    <span class="badge">{ say!(words, "chat-unread", count = unread) }</span>
                }
            </a></li>
        })
    };
    let contacts: Vec<_> =
        contacts.into_iter().filter(|(_, contact)| !contact.blocked).filter_map(|(id, _)| contact(id)).collect();

    html! {
        <>
            <h1 tabindex="-1">{ say!(words, "friends") }</h1>
            if invite.is_none() {
                <Waiting />
            }
            if !contacts.is_empty() && invite.is_none() {
                <h2 id="contacts">{ say!(words, "contacts") }</h2>
                <ul class="roster" aria-labelledby="contacts">{ for contacts }</ul>
            }
            <h2>{ say!(words, "new-game") }</h2>
            <Setup {invite} />
            <p><a href={Route::Online.href()}>{ say!(words, "online-settings") }</a></p>
        </>
    }
}

//! "Play a friend": the games that wait, the way to begin another, and contacts.

mod consent;
mod join;
mod name;
mod relays;
mod setup;

use std::rc::Rc;

pub use join::JoinScreen;
pub use relays::OnlineScreen;
use reversi_board::{
    say, text,
    words::{Text, use_words},
};
use setup::Setup;
use yew::prelude::*;

use crate::{
    model::{
        meeting::{SIDES, Via},
        people::PlayerId,
        saved::Summary,
    },
    route::Route,
    session::{Session, use_session},
    widgets::{avatar, describe_terms},
};

/// Whom a game is with, how it stands, and whether it waits for the player. `None` if it is over, or someone else's.
fn standing(session: &Session, summary: &Summary) -> Option<(Text, Text, bool)> {
    let meeting = summary.facts.meeting?;
    let name = |side| {
        let written = Some(summary.names[side as usize].as_str()).filter(|name| !name.is_empty());
        let known = meeting.seat(side).and_then(|id| session.name_of(id));
        known.or(written.map(|name| text!("player-named", name = name))).unwrap_or(text!("friend-unnamed"))
    };
    let side = match meeting.via {
        Via::Device => {
            let [black, white] = SIDES.map(name);
            return Some((
                text!("games-players", black = black, white = white),
                text!("waiting", what = "device"),
                false,
            ));
        }
        Via::Link => summary.mine?,
        Via::Live => meeting.side_of(session.player()?)?,
    };
    let contact = session.player().zip(meeting.seat(!side)).and_then(|(me, other)| session.store.contact(me, other));
    let what = match summary.state.turn() {
        _ if meeting.has_withdrawn(side) || (meeting.has_withdrawn(!side) && meeting.side_state(side).acts == 0) => {
            return None;
        }
        _ if meeting.is_called_off() => "declined",
        _ if meeting.invites(side) => contact.filter(|contact| !contact.blocked).map(|_| "invited")?,
        Some(turn) if turn == side => "turn",
        Some(_) => "their-turn",
        None => "answer",
    };
    Some((name(!side), text!("waiting", what = what), ["invited", "turn"].contains(&what)))
}

#[derive(Properties, PartialEq)]
pub struct FriendsProps {
    /// The contact whom the form is to invite.
    pub invite: Option<PlayerId>,
}

#[function_component]
pub fn FriendsScreen(&FriendsProps { invite }: &FriendsProps) -> Html {
    let (words, session) = (use_words(), use_session());
    let open = session.store.working_summaries(|summary| summary.facts.meeting.is_some() && !summary.state.is_over());
    let mut games: Vec<_> = open.iter().filter_map(|summary| Some((summary, standing(&session, summary)?))).collect();
    games.sort_by_key(|(_, (.., is_waiting))| !is_waiting);
    let game = |(summary, (name, state, is_waiting)): &(&Rc<Summary>, (Text, Text, bool))| {
        let terms = summary.facts.meeting.map(|meeting| describe_terms(&words, summary.rules, meeting.terms));
        html! {
            <li><a href={Route::Duel(summary.id).href()}>
                <span><strong>{ words.say(name) }</strong><span class="aside">{ terms }</span></span>
                <span class={if *is_waiting { "badge" } else { "aside" }}>{ words.say(state) }</span>
            </a></li>
        }
    };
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
            if !games.is_empty() && invite.is_none() {
                <ul class="roster" aria-label={say!(words, "friends-games")}>{ for games.iter().map(game) }</ul>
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

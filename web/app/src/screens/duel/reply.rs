//! What a link of a game by link opens: the game, brought up to date, and a word if the link does not fit it.

use reversi_board::{say, text, words::use_words};
use yew::prelude::*;

use super::{DuelScreen, seat::Seat, send::GoOnByLink};
use crate::{
    model::{
        meeting::{Arrival, Reply, Via},
        people::{LONGEST_NAME, clean_name},
    },
    platform::browser,
    route::Route,
    session::{Session, use_session},
    ui::{Filled, Form, Note, button, text_field, work},
    widgets::{side_name, use_who_is_playing},
};

#[derive(Properties, PartialEq)]
pub struct ReplyScreenProps {
    /// The link's parameters. They stay in the address, so that a reload works without storage.
    pub link: String,
    pub children: Html,
}

/// A game that is new here is filed once it is known who is playing.
#[function_component]
pub fn ReplyScreen(ReplyScreenProps { link, children }: &ReplyScreenProps) -> Html {
    let (words, store) = (use_words(), use_session().store);
    let is_new = use_memo((), |()| Reply::read(link).is_ok_and(|reply| !store.knows_reply(&reply)));
    match use_who_is_playing(*is_new) {
        Some(question) => {
            html! { <main class="page">{ children.clone() }<h1 tabindex="-1">{ say!(words, "friends") }</h1>{ question }</main> }
        }
        None => html! { <Opened link={link.clone()}>{ children.clone() }</Opened> },
    }
}

#[function_component]
fn Opened(ReplyScreenProps { link, children }: &ReplyScreenProps) -> Html {
    let (words, session) = (use_words(), use_session());
    let store = session.store.clone();
    let opened = use_memo((), |()| store.take_reply(link, browser::now()));
    let is_dismissed = use_state(|| false);
    let (reply, arrival) = match &*opened {
        Ok(opened) => opened.clone(),
        Err(fault) => {
            return html! { <main class="page"><h1 tabindex="-1">{ say!(words, "friends") }</h1><Note urgent=true><p>{ words.say(fault) }</p></Note></main> };
        }
    };

    let (id, setter) = (reply.0.id, is_dismissed.setter());
    let dismiss = Callback::from(move |()| setter.set(true));
    let live =
        store.duel(id).filter(|saved| saved.meeting.via == Via::Live).map(|live| Seat::new(session.clone(), live));
    // A finished or live game stays as it is, so a link that differs can only be looked at.
    let is_fixed = live.is_some() || store.duel(id).is_some_and(|saved| saved.ending().is_some());
    let other = (is_fixed && matches!(arrival, Arrival::Rewrites(1..)))
        .then(|| Route::Link(format!("moves={}&rules={}", reply.0.moves(), reply.0.rules)));
    let choice = match (arrival, reply.0.mine) {
        (Arrival::AddsOwnMoves | Arrival::Rewrites(1..), _) if !is_fixed => Some(say!(words, "reply-adopt")),
        (Arrival::Own, Some(side))
            if !is_fixed && store.duel(id).is_some_and(|saved| saved.moves() == reply.0.moves()) =>
        {
            Some(say!(words, "link-play-as", side = side_name(reply.0.rules, side)))
        }
        _ => None,
    };
    let adopt = {
        let store = store.clone();
        dismiss.reform(move |_| {
            store.duel(id).iter().for_each(|saved| store.save_duel(&reply.instead_of(saved), browser::now()))
        })
    };
    let remark = match arrival {
        _ if *is_dismissed => None,
        Arrival::Fits => None,
        Arrival::AddsOwnMoves => Some(text!("reply-own-moves")),
        Arrival::Stale => Some(text!("reply-stale")),
        Arrival::Crossed => Some(text!("reply-crossed")),
        Arrival::Own => Some(text!("reply-own")),
        Arrival::Rewrites(number) => Some(text!("reply-rewrites", number = number)),
    };
    let is_unnamed = store.duel(id).is_some_and(|duel| {
        duel.ending().is_none() && duel.mine.is_some_and(|side| duel.names[side as usize].is_empty())
    });
    let name = work(session, async move |session: Session, form: Filled| {
        let name = clean_name(&form.text("name"));
        if name.is_empty() {
            return Ok(None);
        }
        session.store.overview().await;
        let me = session.play_as(session.store.claim(&name, None)?, &name, true).await?;
        if let Some((side, mut duel)) = session.store.duel(id).and_then(|duel| Some((duel.mine?, duel))) {
            duel.names[side as usize] = name;
            session.store.save_duel(&duel, browser::now());
            session.store.hand_over(id, me);
        }
        Ok(None)
    });
    html! {
        <DuelScreen {id}>
            if let Some(remark) = remark {
                <Note urgent=true on_dismiss={dismiss}>
                    <p>{ words.say(&remark) }</p>
                    if let Some(other) = other {
                        <p><a href={other.href()}>{ say!(words, "reply-look") }</a></p>
                    }
                    if let Some(choice) = choice {
                        <div class="buttons">{ button(choice, false, adopt) }</div>
                    }
                </Note>
            }
            { children.clone() }
            // The opponent may be the only one who cannot reach the relays.
            if let Some(seat) = live.filter(|seat| seat.side.is_some() && !seat.is_cut_off()) {
                <GoOnByLink {seat} />
            }
            if is_unnamed {
                <Form work={name} submit={say!(words, "profile-save")} minor=true>
                    { text_field("name", say!(words, "your-name"), "", LONGEST_NAME) }
                </Form>
            }
        </DuelScreen>
    }
}

//! Blocking a contact, after saying what that will do.

use reversi_board::{say, text, words::use_words};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::person::PersonProps;
use crate::{
    online::Dealings,
    platform::browser,
    session::{use_career, use_session},
    ui::{Dialog, button},
};

#[function_component]
pub fn Block(&PersonProps { id }: &PersonProps) -> Html {
    let (words, session, career, is_asking) = (use_words(), use_session(), use_career(), use_state(|| false));
    let ask = use_callback(is_asking.setter(), |ask, is_asking| is_asking.set(ask));
    let Some((mailbox, name)) = session.mailbox().zip(session.name_of(id)) else { return Html::default() };
    let (store, me) = (session.store.clone(), mailbox.me);
    let toggle = match store.contact(me, id).is_some_and(|contact| contact.blocked) {
        true => button(
            say!(words, "contact-unblock"),
            false,
            (move |_| store.change_contact(me, id, |contact| contact.unblock(browser::now()))).into(),
        ),
        false => button(say!(words, "contact-block"), false, ask.reform(|_| true)),
    };
    let question = career.filter(|_| *is_asking).map(|career| {
        let Dealings { games, invitations, championships } = mailbox.dealings(id, &career.overview, browser::now());
        let meetings = || games.iter().filter_map(|&game| session.store.summary(game)?.facts.meeting);
        let is_rated = meetings().any(|meeting| meeting.terms.rated);
        let has_championship = !championships.is_empty() || meetings().any(|meeting| meeting.terms.round.is_some());
        let effects = [
            (!games.is_empty()).then(|| text!("block-games", count = games.len())),
            is_rated.then(|| text!("block-rated")),
            (!invitations.is_empty()).then(|| text!("block-invitations")),
            has_championship.then(|| text!("block-championships")),
        ];
        let effects: Vec<_> = effects.into_iter().flatten().collect();
        let block = move |_| {
            let mailbox = mailbox.clone();
            spawn_local(async move { mailbox.block(id, browser::now()).await });
        };
        html! {
            <Dialog title={say!(words, "block-title", name = name)} on_close={ask.reform(|()| false)}>
                <p>{ say!(words, "block-explained") }</p>
                if !effects.is_empty() {
                    <p><strong>{ words.say_all(&effects) }</strong></p>
                }
                <div class="buttons">
                    <button>{ say!(words, "block-not") }</button>
                    <button class="primary" onclick={block}>{ say!(words, "contact-block") }</button>
                </div>
            </Dialog>
        }
    });
    html! { <>{ toggle }{ question }</> }
}

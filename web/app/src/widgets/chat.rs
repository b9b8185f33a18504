//! The private conversation with one contact.

use gloo::{events::EventListener, utils::window};
use reversi_board::{
    icon::Icon,
    say,
    words::{Value, use_words},
};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::{
    model::people::{LONGEST_MESSAGE, Message, PlayerId},
    online::Mailbox,
    platform::browser,
    session::{use_session, use_vault},
};

/// How many messages are shown at first, and added by "Show more".
const PAGE: usize = 50;

#[derive(Properties, PartialEq)]
pub struct ChatProps {
    pub me: PlayerId,
    pub other: PlayerId,
}

#[function_component]
pub fn Chat(&ChatProps { me, other }: &ChatProps) -> Html {
    let (words, session, vault) = (use_words(), use_session(), use_vault());
    let (shown, log, field) = (use_state(|| PAGE), use_node_ref(), use_node_ref());
    use_effect_with((session.store.clone(), me, other), move |(store, ..)| {
        let store = store.clone();
        spawn_local(async move { store.fetch_messages(me, Some(other)).await.unwrap_or_default() });
    });
    let (total, messages) = session.store.messages(me, other, *shown);
    let texts = use_memo((messages.clone(), vault.clone()), |(messages, vault)| {
        messages.iter().map(|message| vault.as_ref()?.unseal(&message.sealed).ok()).collect::<Vec<_>>()
    });

    // A message is read once it has been in view. On a phone, the conversation is below the board.
    let (store, seen) = (session.store.clone(), log.clone());
    use_effect_with((total, vault.is_some()), move |&(_, is_legible)| {
        let mark_read = move || {
            if is_legible && seen.cast().is_some_and(|log| browser::is_in_view(&log)) {
                let unread =
                    store.open_messages(me).into_iter().filter(|(from, message)| *from == other && !message.own);
                unread.for_each(|(_, message)| store.save_message(me, other, &Message { done: true, ..message }));
            }
        };
        mark_read();
        let listeners = ["scroll", "resize", "visibilitychange"].map(|name| {
            let mark_read = mark_read.clone();
            EventListener::new(&window(), name, move |_| mark_read())
        });
        move || drop(listeners)
    });
    let list = log.clone();
    use_effect_with((total, vault.is_some()), move |_| {
        list.cast::<Element>().iter().for_each(|list| list.set_scroll_top(i32::MAX / 2))
    });

    let onsubmit = {
        let (session, field) = (session.clone(), field.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let (session, field) = (session.clone(), field.clone());
            // Just after a page has loaded, the library may still be on its way.
            spawn_local(async move {
                let vault = session
                    .nostr()
                    .await
                    .ok()
                    .and_then(|nostr| nostr.vault(session.me.as_ref()?.secret.as_ref()?).ok());
                let Some((field, vault)) = field.cast::<HtmlInputElement>().zip(vault) else { return };
                if !field.value().trim().is_empty() {
                    Mailbox { store: session.store, me }.write(other, vault.seal(field.value().trim()), browser::now());
                    field.set_value("");
                }
            });
        }
    };
    let name = session.name_of(other).map(|name| words.say(&name));
    let line = |(message, text): (&Message, &Option<String>)| {
        html! {
            <p key={format!("{}{}", message.at, message.own)} class={message.own.then_some("own")}>
                <span class="unseen">{ if message.own { Some(say!(words, "player-you")) } else { name.clone() } }{ ": " }</span>
                <bdi>{ text.clone() }</bdi>
                <small>
                    { say!(words, "chat-time", date = Value::Time(message.at)) }
                    if message.own && !message.done {
                        { " · " }{ say!(words, "chat-on-its-way") }
                    }
                </small>
            </p>
        }
    };
    let is_blocked = session.store.contact(me, other).is_some_and(|contact| contact.blocked);
    let more = (total > *shown).then(|| {
        let shown = shown.clone();
        crate::ui::button(say!(words, "games-more"), false, (move |_| shown.set(*shown + PAGE)).into())
    });
    html! {
        <section class="chat" aria-label={say!(words, "chat")}>
            <div ref={log} role="log" tabindex="0" aria-label={say!(words, "chat")}>
                { more }
                <>{ for messages.iter().zip(texts.iter()).map(line) }</>
                if total == 0 {
                    <span class="aside">{ say!(words, "chat-empty") }</span>
                }
            </div>
            if is_blocked {
                <p class="aside">{ say!(words, "contact-blocked") }</p>
            } else {
                <form {onsubmit} onkeydown={|event: KeyboardEvent| if event.key() == "Escape" { browser::focus("[role=gridcell][tabindex='0']") }}>
                    <input ref={field} type="text" maxlength={LONGEST_MESSAGE.to_string()} autocomplete="off" enterkeyhint="send"
                        aria-label={say!(words, "chat-message")} placeholder={say!(words, "chat-message")} />
                    <button class="quiet" aria-label={say!(words, "chat-send")}>{ Icon::SEND.draw() }</button>
                </form>
            }
        </section>
    }
}

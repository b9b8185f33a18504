//! The settings of online play: relays, invitations and the block list.

use reversi_board::{
    icon::Icon,
    say, text,
    words::{Text, use_words},
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::consent;
use crate::{
    model::people::{PlayerId, Relays},
    platform::browser,
    session::{Session, use_session},
    ui::{Filled, Form, Note, button, switch, text_field, work},
    widgets::reach_text,
};

const LONGEST_ADDRESS: usize = 200;

/// Takes this tab's player online, with these relays for all their play.
async fn agree(session: &Session, addresses: &[String]) -> Result<(), Text> {
    let me = session.identify().await?;
    session.ensure_key(me).await?;
    session.store.change_relays(me, |relays| relays.agree(None, addresses));
    Ok(())
}

/// A field for a relay, which is kept only if a test event comes back through it.
#[function_component]
pub fn AddRelay() -> Html {
    let words = use_words();
    let add = work(use_session(), async |session: Session, form: Filled| {
        let address = browser::relay_address(&form.text("relay")).ok_or_else(|| text!("relay-bad-address"))?;
        if !session.nostr().await?.test(&address).await.is_ok_and(|works| works.is_truthy()) {
            return Err(text!("relay-fails", relay = address));
        }
        agree(&session, &[address]).await?;
        Ok(Some(text!("relay-works")))
    });
    html! {
        <Form work={add} submit={say!(words, "relay-add")} minor=true>
            { text_field("relay", say!(words, "relay-address"), "", LONGEST_ADDRESS) }
            <p class="aside">{ say!(words, "relay-add-explained") }</p>
        </Form>
    }
}

#[function_component]
pub fn OnlineScreen() -> Html {
    let (words, session, fault) = (use_words(), use_session(), use_state(|| None));
    let relays = session.relays_of(session.player());
    let go_online = {
        let (session, fault) = (session.clone(), fault.setter());
        Callback::from(move |addresses: Vec<String>| {
            let (session, fault) = (session.clone(), fault.clone());
            spawn_local(async move { fault.set(agree(&session, &addresses).await.err()) });
        })
    };
    let change = |address: &String, change: fn(&mut Relays, &String)| {
        let (store, me, address) = (session.store.clone(), session.player(), address.clone());
        move || me.iter().for_each(|&me| store.change_relays(me, |relays| change(relays, &address)))
    };
    let relay = |address: &String| {
        let (is_for_all, is_the_sites) = (relays.for_all.contains(address), session.site_relays.contains(address));
        let contacts = relays.contacts_on(address).into_iter().filter_map(|id| session.name_of(id));
        let contacts: Vec<_> = contacts.map(|name| words.say(&name).to_string()).collect();
        let (is_agreed, chosen) = (relays.agreed().contains(address), address.clone());
        let purpose = match contacts[..] {
            _ if is_for_all => say!(words, "relay-for-all"),
            [] if is_agreed => say!(words, "relay-for-earlier"),
            [] => say!(words, "relay-unused"),
            _ => say!(words, "relay-for-contacts", names = contacts.join(", ")),
        };
        let (go_online, narrow) = (go_online.clone(), change(address, Relays::not_for_all));
        let set_for_all = move |on| if on { go_online.emit(vec![chosen.clone()]) } else { narrow() };
        let remove = change(address, |relays, address| relays.remove(address));
        html! {
            <li key={address.as_str()}>
                <div>
                    <span><strong>{ address }</strong><span class="aside">{ purpose }</span></span>
                    if session.player().is_some() && (is_agreed || !is_the_sites) {
                        <button type="button" class="quiet" aria-label={say!(words, "relay-remove", relay = address.as_str())} onclick={move |_| remove()}>{ Icon::DELETE.draw() }</button>
                    }
                </div>
                <fieldset aria-label={address.clone()}>{ switch(say!(words, "relay-use-for-all"), is_for_all, set_for_all.into()) }</fieldset>
            </li>
        }
    };
    let mut addresses = [relays.listed(), session.site_relays.to_vec()].concat();
    addresses.sort();
    addresses.dedup();
    // With nothing agreed to, the switch stands for the site's relays, and the note beside it names them.
    let asked = if relays.agreed().is_empty() { session.site_relays.to_vec() } else { Vec::new() };
    let consent = consent::note(&words, &relays, &asked, false);
    let set_online = {
        let (go_online, store, me) = (go_online.clone(), session.store.clone(), session.player());
        let go_offline = move || me.iter().for_each(|&me| store.change_relays(me, |relays| relays.online = false));
        move |on| if on { go_online.emit(asked.clone()) } else { go_offline() }
    };
    let store = session.store.clone();
    let refuse = move |on| store.change_device(|device| device.refuses_invitations = on);
    let unblock = |(me, id): (PlayerId, PlayerId)| {
        let store = session.store.clone();
        let unblock = move |_| store.change_contact(me, id, |contact| contact.blocked = false);
        html! { <li><span>{ session.name_of(id).map(|name| words.say(&name)) }</span>{ button(say!(words, "contact-unblock"), false, unblock.into()) }</li> }
    };
    let blocked = session.player().into_iter().flat_map(|me| {
        session.store.contacts(me).into_iter().filter(|(_, contact)| contact.blocked).map(move |(id, _)| (me, id))
    });
    let blocked: Vec<_> = blocked.map(unblock).collect();

    html! {
        <>
            <h1 tabindex="-1">{ say!(words, "online-settings") }</h1>
            <p>{ say!(words, "relay-explained") }</p>
            if let Some(name) = session.player().and_then(|me| session.name_of(me)) {
                <p class="aside">{ say!(words, "online-whose", name = name) }</p>
            }
            if !relays.agreed().is_empty() || !session.site_relays.is_empty() {
                { switch(say!(words, "online-connect"), !relays.in_use().is_empty(), set_online.into()) }
            }
            { consent }
            <p class="aside" role="status">{ session.reach(None).map(|reach| words.say(&reach_text(Some(reach)))) }</p>
            if let Some(fault) = &*fault {
                <Note urgent=true><p>{ words.say(fault) }</p></Note>
            }
            { switch(say!(words, "online-refuse"), session.store.device().refuses_invitations, refuse.into()) }

            <h2 id="relays">{ say!(words, "relays") }</h2>
            if !addresses.is_empty() {
                <ul class="roster relays" aria-labelledby="relays">{ for addresses.iter().map(relay) }</ul>
            }
            <AddRelay />

            <h2>{ say!(words, "block-list") }</h2>
            if blocked.is_empty() {
                <p class="aside">{ say!(words, "block-list-empty") }</p>
            } else {
                <ul class="roster inert">{ for blocked }</ul>
            }
        </>
    }
}

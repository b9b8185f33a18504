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
    online::{Exchange, Reach},
    platform::browser,
    session::{Session, Tested, use_session},
    ui::{Filled, Form, Note, button, switch, text_field, work},
    widgets::{NotifySwitch, reach_text, trouble_text},
};

const LONGEST_ADDRESS: usize = 200;

/// Takes this tab's player online, with these relays for all their play.
async fn agree(session: &Session, addresses: &[String]) -> Result<(), Text> {
    let tested = session.test_public(addresses).await?;
    session.go_online(session.identify().await?, &tested).await
}

/// A field for a relay, which is kept only if it passes a test.
#[function_component]
pub fn AddRelay() -> Html {
    let words = use_words();
    let add = work(use_session(), async |session: Session, form: Filled| {
        let address = browser::relay_address(&form.text("relay")).ok_or_else(|| text!("relay-bad-address"))?;
        let tested = Tested { working: vec![address], failing: Vec::new() };
        session.nostr().await?.test(&tested.working).await.into_iter().collect::<Result<(), _>>()?;
        session.go_online(session.identify().await?, &tested).await?;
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
    let (relays, is_testing) = (session.relays_of(session.player()), use_state(|| false));
    let go_online = {
        let (session, fault, is_testing) = (session.clone(), fault.setter(), is_testing.setter());
        Callback::from(move |addresses: Vec<String>| {
            let (session, fault, is_testing) = (session.clone(), fault.clone(), is_testing.clone());
            is_testing.set(addresses.iter().any(|address| session.offer.has_public(address)));
            spawn_local(async move {
                fault.set(agree(&session, &addresses).await.err());
                is_testing.set(false);
            });
        })
    };
    let change = |address: &String, change: fn(&mut Relays, &String)| {
        let (store, me, address) = (session.store.clone(), session.player(), address.clone());
        move || me.iter().for_each(|&me| store.change_relays(me, |relays| change(relays, &address)))
    };
    let retrier = session.clone();
    let try_again = Callback::from(move |_| retrier.online(Exchange::try_again));
    let relay = |address: &String| {
        let (is_for_all, is_offered) = (relays.for_all.contains(address), session.offer.relays.contains(address));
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
        let trouble = session.outlook.relays.get(address).and_then(|(reach, trouble)| {
            let is_down = *reach >= Reach::Down;
            trouble.as_ref().map(|trouble| trouble_text(address, trouble)).or(is_down.then(|| reach_text(Some(*reach))))
        });
        let remove = change(address, |relays, address| relays.remove(address));
        html! {
            <li key={address.as_str()}>
                <div>
                    <span><strong>{ address }</strong><span class="aside">{ purpose }</span></span>
                    if session.player().is_some() && (is_agreed || !is_offered) {
                        <button type="button" class="quiet" aria-label={say!(words, "relay-remove", relay = address.as_str())} onclick={move |_| remove()}>{ Icon::DELETE.draw() }</button>
                    }
                </div>
                if let Some(trouble) = trouble {
                    <Note>
                        <p>{ words.say(&trouble) }</p>
                        <div class="buttons">{ button(say!(words, "try-again"), false, try_again.clone()) }</div>
                    </Note>
                }
                <fieldset aria-label={address.clone()}>{ switch(say!(words, "relay-use-for-all"), is_for_all, set_for_all.into()) }</fieldset>
            </li>
        }
    };
    let mut addresses = [relays.listed(), session.offer.relays.to_vec()].concat();
    addresses.sort();
    addresses.dedup();
    // With nothing agreed to, the switch stands for the offered relays, and the note beside it names them.
    let asked = if relays.agreed().is_empty() { session.offer.relays.to_vec() } else { Vec::new() };
    let consent = consent::note(&words, &relays, &asked, Some(&session.offer));
    let set_online = {
        let (go_online, store, me) = (go_online.clone(), session.store.clone(), session.player());
        let go_offline = move || me.iter().for_each(|&me| store.change_relays(me, |relays| relays.online = false));
        move |on| if on { go_online.emit(asked.clone()) } else { go_offline() }
    };
    let store = session.store.clone();
    let refuse = move |on| store.change_device(|device| device.refuses_invitations = on);
    let unblock = |(me, id): (PlayerId, PlayerId)| {
        let store = session.store.clone();
        let unblock = move |_| store.change_contact(me, id, |contact| contact.unblock(browser::now()));
        html! { <li><span>{ session.name_of(id).map(|name| words.say(&name)) }</span>{ button(say!(words, "contact-unblock"), false, unblock.into()) }</li> }
    };
    let blocked = session.player().into_iter().flat_map(|me| {
        session.store.contacts(me).into_iter().filter(|(_, contact)| contact.blocked).map(move |(id, _)| (me, id))
    });
    let blocked: Vec<_> = blocked.map(unblock).collect();
    let state =
        is_testing.then(|| text!("relay-testing")).or(session.outlook.reach(None).map(|reach| reach_text(Some(reach))));

    html! {
        <>
            <h1 tabindex="-1">{ say!(words, "online-settings") }</h1>
            <p>{ say!(words, "relay-explained") }</p>
            if let Some(name) = session.player().and_then(|me| session.name_of(me)) {
                <p class="aside">{ say!(words, "online-whose", name = name) }</p>
            }
            if !relays.agreed().is_empty() || !session.offer.relays.is_empty() {
                { switch(say!(words, "online-connect"), *is_testing || !relays.in_use().is_empty(), set_online.into()) }
            }
            { consent }
            <p class="aside" role="status">{ state.map(|state| words.say(&state)) }</p>
            if let Some(fault) = &*fault {
                <Note urgent=true><p>{ words.say(fault) }</p></Note>
            }
            <NotifySwitch />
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

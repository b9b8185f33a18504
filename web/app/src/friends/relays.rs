//! The settings of online play: relays, invitations and the block list.

use reversi_board::{icon::Icon, say, text, words::use_words};
use yew::prelude::*;

use crate::{
    browser,
    club::{Club, use_club},
    people::{Device, PlayerId},
    ui::{Filled, Form, button, reach_text, switch, text_field, work},
};

const LONGEST_ADDRESS: usize = 200;

/// A field for a relay, which is kept only if a test event comes back through it.
#[function_component]
pub fn AddRelay() -> Html {
    let words = use_words();
    let add = work(use_club(), async |club: Club, form: Filled| {
        let address = browser::relay_address(&form.text("relay")).ok_or_else(|| text!("relay-bad-address"))?;
        if !club.nostr().await?.test(&address).await.is_ok_and(|works| works.is_truthy()) {
            return Err(text!("relay-fails", relay = address));
        }
        club.store.change_device(|device| device.agree_to(&[address]));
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
    let (words, club) = (use_words(), use_club());
    let device = club.store.device();
    let setter = |set: fn(&mut Device, bool)| {
        let store = club.store.clone();
        Callback::from(move |on| store.change_device(|device| set(device, on)))
    };
    let relay = |address: &String| {
        let (store, gone) = (club.store.clone(), address.clone());
        let remove = move |_| store.change_device(|device| device.relays.retain(|relay| *relay != gone));
        html! {
            <li>
                <span>{ address }</span>
                <button type="button" class="quiet" aria-label={say!(words, "relay-remove", relay = address.as_str())} onclick={remove}>{ Icon::DELETE.draw() }</button>
            </li>
        }
    };
    let unblock = |(me, id): (PlayerId, PlayerId)| {
        let store = club.store.clone();
        let unblock = move |_| store.change_contact(me, id, |contact| contact.blocked = false);
        html! { <li><span>{ club.name_of(id).map(|name| words.say(&name)) }</span>{ button(say!(words, "contact-unblock"), false, unblock.into()) }</li> }
    };
    let blocked = club.player().into_iter().flat_map(|me| {
        club.store.contacts(me).into_iter().filter(|(_, contact)| contact.blocked).map(move |(id, _)| (me, id))
    });
    let blocked: Vec<_> = blocked.map(unblock).collect();
    let go_online =
        setter(|device, on| (device.online, device.site_relays) = (on, device.site_relays || device.relays.is_empty()));

    html! {
        <>
            <h1 tabindex="-1">{ say!(words, "online-settings") }</h1>
            <p>{ say!(words, "relay-explained") }</p>
            { switch(say!(words, "online-connect"), device.online, go_online) }
            <p class="aside" role="status">{ club.service.as_ref().map(|service| words.say(&reach_text(Some(service)))) }</p>
            { switch(say!(words, "online-refuse"), device.refuses_invitations, setter(|device, on| device.refuses_invitations = on)) }

            <h2>{ say!(words, "relays") }</h2>
            if !club.site_relays.is_empty() {
                { switch(say!(words, "relay-of-site", relays = club.site_relays.join(", ")), device.site_relays, setter(|device, on| device.site_relays = on)) }
            }
            if !device.relays.is_empty() {
                <ul class="roster inert">{ for device.relays.iter().map(relay) }</ul>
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

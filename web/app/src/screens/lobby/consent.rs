//! Saying what a button will connect to, before it is pressed.

use reversi_board::{text, words::Words};
use yew::prelude::*;

use crate::{model::people::Relays, session::Offer, ui::Note};

/// The offered relays that the player has neither agreed to for all their play nor switched off.
pub fn added(relays: &Relays, offer: &Offer) -> Vec<String> {
    offer
        .relays
        .iter()
        .filter(|relay| !relays.for_all.contains(relay) && !relays.unused.contains(relay))
        .cloned()
        .collect()
}

/// Names the relays that are `asked` for, and those that going online would wake. Without an `offer`, they are an
/// invitation's, and are for that contact alone.
pub fn note(words: &Words, relays: &Relays, asked: &[String], offer: Option<&Offer>) -> Html {
    let woken: Vec<_> = relays.agreed().into_iter().filter(|relay| !relays.online && !asked.contains(relay)).collect();
    let purpose = if offer.is_some() { "all" } else { "contact" };
    let said = [
        (!asked.is_empty()).then(|| text!("relay-consent", relays = asked.join(", "), purpose = purpose)),
        offer.filter(|offer| asked.iter().any(|relay| offer.has_public(relay))).map(|_| text!("relay-public")),
        (!woken.is_empty()).then(|| text!("relay-wakes", relays = woken.join(", "))),
    ];
    let said: Vec<_> = said.into_iter().flatten().collect();
    html! {
        if !said.is_empty() {
            <Note><p>{ words.say_all(&said) }</p></Note>
        }
    }
}

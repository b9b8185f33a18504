//! Saying what a button will connect to, before it is pressed.

use reversi_board::{text, words::Words};
use yew::prelude::*;

use crate::{model::people::Relays, ui::Note};

/// The site's relays that the player has neither agreed to for all their play nor switched off.
pub fn added(relays: &Relays, site: &[String]) -> Vec<String> {
    site.iter().filter(|relay| !relays.for_all.contains(relay) && !relays.unused.contains(relay)).cloned().collect()
}

/// Names the relays that are `asked` for, and those that going online would wake.
pub fn note(words: &Words, relays: &Relays, asked: &[String], is_for_contact: bool) -> Html {
    let woken: Vec<_> = relays.agreed().into_iter().filter(|relay| !relays.online && !asked.contains(relay)).collect();
    let purpose = if is_for_contact { "contact" } else { "all" };
    let said = [
        (!asked.is_empty()).then(|| text!("relay-consent", relays = asked.join(", "), purpose = purpose)),
        (!woken.is_empty()).then(|| text!("relay-wakes", relays = woken.join(", "))),
    ];
    let said: Vec<_> = said.into_iter().flatten().collect();
    html! {
        if !said.is_empty() {
            <Note><p>{ words.say_all(&said) }</p></Note>
        }
    }
}

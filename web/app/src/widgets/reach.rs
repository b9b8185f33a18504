//! Saying how well the relays can be reached, and what they object to.

use reversi_board::{
    say, text,
    words::{Text, Words},
};
use yew::prelude::*;

use crate::{
    model::people::PlayerId,
    online::{Exchange, Reach, Trouble},
    session::Session,
    ui::{Note, button},
};

pub fn reach_text(reach: Option<Reach>) -> Text {
    match reach {
        None => text!("reach-off"),
        Some(reach) => {
            text!("reach", reach = ["connected", "held-up", "connecting", "down", "refused"][reach as usize])
        }
    }
}

pub fn trouble_text(relay: &str, trouble: &Trouble) -> Text {
    let (what, reason) = match trouble {
        Trouble::WrongClock => return text!("relay-wrong-clock", relay = relay),
        Trouble::Refuses(reason) => ("all", reason),
        Trouble::RefusesSigns(reason) => ("signs", reason),
        Trouble::Fails(reason) => ("now", reason),
    };
    text!("relay-trouble", relay = relay, what = what, reason = reason.as_str())
}

/// What the relays to someone object to. While one of them works, only a wrong clock is worth a player's attention.
pub fn troubles(words: &Words, session: &Session, to: Option<PlayerId>) -> Html {
    let (outlook, session) = (&session.outlook, session.clone());
    let works = outlook.reach(to) == Some(Reach::Connected);
    let all = || outlook.relays_to(to).filter_map(|(relay, (_, trouble))| Some((relay, trouble.as_ref()?)));
    let wrong_clock = all().find(|(_, trouble)| **trouble == Trouble::WrongClock);
    let others = all().filter(|(_, trouble)| !works && **trouble != Trouble::WrongClock);
    let said: Vec<_> =
        wrong_clock.into_iter().chain(others).map(|(relay, trouble)| trouble_text(relay, trouble)).collect();
    html! {
        if !said.is_empty() {
            <Note urgent=true>
                { for said.iter().map(|text| html! { <p>{ words.say(text) }</p> }) }
                <div class="buttons">{ button(say!(words, "try-again"), false, (move |_| session.online(Exchange::try_again)).into()) }</div>
            </Note>
        }
    }
}

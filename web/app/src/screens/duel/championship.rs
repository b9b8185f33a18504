//! A championship's score and winner, and giving it up.

use reversi_board::{
    say,
    words::{Words, use_words},
};
use yew::prelude::*;

use super::seat::Seat;
use crate::{
    model::meeting::{SIDES, Via},
    platform::browser,
    ui::{Dialog, button},
    widgets::describe_title,
};

fn points(halves: u8) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, half) => format!("{whole}{}", "½".repeat(half.into())),
    }
}

pub fn standings(words: &Words, seat: &Seat) -> Option<Html> {
    let (duel, score, next) = (&seat.duel, seat.duel.score()?, seat.duel.sequel());
    let next = next.and_then(|next| seat.session.store.duel(next.id)).map(|next| next.meeting);
    // The same player stands first in every round.
    let first = SIDES[usize::from(duel.meeting.terms.round?.number % 2 == 0)];
    let [left, right] = [first, !first].map(|side| points(score[side as usize]));
    let is_between = duel.ending().is_some()
        && duel.meeting.has_next_round()
        && next.is_none_or(|next| !next.is_on() && !next.is_called_off());
    let (id, mailbox) =
        (duel.id, seat.session.mailbox().filter(|_| is_between && seat.via() == Via::Live && seat.side.is_some()));
    Some(html! {
        <>
            <p class="standings" role="status">
                <span>{ words.say(&seat.name(first)) }{ " " }<strong>{ format!("{left} : {right}") }</strong>{ " " }{ words.say(&seat.name(!first)) }</span>
                { duel.title(next).map(|title| html! { <strong>{ " " }{ describe_title(words, title, &seat.names()) }</strong> }) }
            </p>
            if let Some(mailbox) = mailbox {
                <div class="terms"><GiveUp on_confirm={move |_| { mailbox.give_up_after(id, browser::now()); }} /></div>
            }
        </>
    })
}

#[derive(Properties, PartialEq)]
pub struct GiveUpProps {
    pub on_confirm: Callback<MouseEvent>,
}

#[function_component]
pub fn GiveUp(GiveUpProps { on_confirm }: &GiveUpProps) -> Html {
    let (words, is_asking) = (use_words(), use_state(|| false));
    let ask = use_callback(is_asking.setter(), |ask, is_asking| is_asking.set(ask));
    html! {
        <>
            { button(say!(words, "championship-give-up"), false, ask.reform(|_| true)) }
            if *is_asking {
                <Dialog title={say!(words, "championship-give-up")} on_close={ask.reform(|()| false)}>
                    <p>{ say!(words, "championship-give-up-explained") }</p>
                    <div class="buttons">
                        <button>{ say!(words, "keep-playing") }</button>
                        <button class="primary" onclick={on_confirm}>{ say!(words, "championship-give-up") }</button>
                    </div>
                </Dialog>
            }
        </>
    }
}

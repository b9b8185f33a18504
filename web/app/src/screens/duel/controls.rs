//! The buttons of a game between two people, and the questions that they ask.

use reversi_board::{icon::Icon, say, words::Words};
use yew::prelude::*;

use super::{connection::Absence, seat::Seat, send::ReplyLink};
use crate::{
    model::meeting::{Act, LastWord, SIDES, Via},
    platform::browser,
    route::{Route, Source},
    ui::{Dialog, Note, button, tool, tool_link},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Resign,
    Leave,
    Send,
    Share,
}

pub type Ask = Callback<Option<Question>>;

fn asking(ask: &Ask, question: Question) -> Callback<MouseEvent> {
    ask.reform(move |_| Some(question))
}

/// Whether the opponent of a game by link has yet to be told something: it is their turn, or the player has ended it.
fn has_reply(seat: &Seat) -> bool {
    let duel = &seat.duel;
    seat.via() == Via::Link
        && match duel.ending() {
            None => duel.turn() != seat.side,
            Some(ending) => ending.loser().or(duel.last_mover()) == seat.side,
        }
}

/// The one thing to do next, which stands beside the status.
pub fn main_button(words: &Words, seat: &Seat, ask: &Ask) -> Html {
    if has_reply(seat) {
        return button(say!(words, "reply-send"), true, asking(ask, Question::Send));
    }
    if seat.via() == Via::Link && seat.duel.ending().is_none() {
        return html! { <button type="button" class="primary" aria-disabled="true">{ say!(words, "reply-send") }</button> };
    }
    sequel(words, seat).map(|(label, onclick)| button(label, true, onclick)).unwrap_or_default()
}

fn sequel(words: &Words, seat: &Seat) -> Option<(AttrValue, Callback<MouseEvent>)> {
    let next = seat.sequel()?.meeting;
    let (is_next_round, seat) = (next.terms.is_later_round(), seat.clone());
    (!is_next_round || !next.is_called_off()).then_some(())?;
    Some((
        if is_next_round { say!(words, "championship-next") } else { say!(words, "rematch") },
        (move |_| seat.go_on()).into(),
    ))
}

/// `on_hint` is there if the engine may help.
pub fn toolbar(words: &Words, seat: &Seat, ask: &Ask, on_hint: Option<Callback<MouseEvent>>) -> Html {
    let (duel, via) = (&seat.duel, seat.via());
    let actor = seat.side.or(duel.turn()).filter(|&side| seat.plays(side) && duel.turn().is_some());
    let may_undo = via != Via::Live && !duel.meeting.terms.rated;
    html! {
        <div class="toolbar">
            if duel.ending().is_some() {
                if let Some((label, onclick)) = sequel(words, seat).filter(|_| has_reply(seat)) {
                    { tool(Icon::RESTART, label, Some(onclick)) }
                }
                { tool_link(Icon::NEW, say!(words, "new-game"), &Route::Friends(None)) }
                if duel.played() > 0 {
                    { tool_link(Icon::REVIEW, say!(words, "review"), &Route::Review(Source::Saved(duel.id))) }
                }
                { tool(Icon::SHARE, say!(words, "share"), Some(asking(ask, Question::Share))) }
            } else {
                if may_undo {
                    { tool(Icon::UNDO, say!(words, "undo"), duel.last_mover().and_then(|side| seat.offer(side, Act::Undo))) }
                }
                if may_undo && via == Via::Device {
                    { tool(Icon::HINT, say!(words, "hint"), on_hint) }
                }
                if via != Via::Link {
                    { tool(Icon::DRAW, say!(words, "offer-draw"), actor.and_then(|side| seat.offer(side, Act::OfferDraw))) }
                }
                { tool(Icon::RESIGN, say!(words, "resign"), actor.map(|_| asking(ask, Question::Resign))) }
                if via == Via::Live {
                    { tool(Icon::LEAVE, say!(words, "leave"), actor.map(|_| asking(ask, Question::Leave))) }
                }
            }
            { chat_button(words, seat) }
        </div>
    }
}

/// Leads to the conversation, and tells of messages that have not been in view.
fn chat_button(words: &Words, seat: &Seat) -> Option<Html> {
    let (me, other) = seat.pair()?;
    let unread =
        seat.session.store.open_messages(me).iter().filter(|(from, message)| *from == other && !message.own).count();
    Some(html! {
        <button type="button" onclick={|_| { browser::reveal(".chat"); browser::focus(".chat input") }}>
            { Icon::CHAT.draw() }<span>{ say!(words, "chat-short") }</span>
            if unread > 0 {
                <b class="badge">{ unread }</b>
            }
        </button>
    })
}

/// What waits for the player's answer: another board, a claim, another game, or a draw.
pub fn offers(words: &Words, seat: &Seat, is_declined: bool) -> Html {
    let (duel, sequel, id) = (&seat.duel, seat.sequel(), seat.duel.id);
    let (session, playing) = (seat.session.clone(), seat.side.filter(|_| duel.turn().is_some()));
    if let Some((side, &theirs)) = playing.zip(seat.session.outlook.disputes.get(&id)) {
        let give_way = move |_| session.online(|exchange| exchange.give_way(id));
        return html! {
            <Note urgent=true>
                <p>{ say!(words, "duel-dispute", name = seat.name(!side), theirs = theirs, own = duel.played()) }</p>
                <div class="buttons">{ button(say!(words, "duel-give-way"), false, give_way.into()) }</div>
            </Note>
        };
    }
    if let Some((side, countdown)) = playing.zip(seat.session.outlook.countdown) {
        return html! { <Absence {countdown} name={seat.name(!side)} /> };
    }
    if let Some(side) = seat
        .side
        .filter(|&side| sequel.is_some_and(|sequel| sequel.meeting.invites(!side) && !sequel.meeting.invites(side)))
    {
        return html! { <Note urgent=true><p>{ say!(words, "duel-wants-more", name = seat.name(!side)) }</p></Note> };
    }
    let Some(side) = SIDES.into_iter().find(|&side| duel.meeting.offers_draw(side) && duel.turn().is_some()) else {
        return html! {
            if let Some(side) = seat.side.filter(|_| duel.turn().is_some() && is_declined) {
                <p class="terms aside" role="status">{ say!(words, "draw-declined", name = seat.name(!side)) }</p>
            }
        };
    };
    match seat.offer(!side, Act::DeclineDraw).zip(seat.offer(!side, Act::Say(LastWord::Drew))) {
        Some((decline, accept)) => html! {
            <Note urgent=true>
                <p>{ say!(words, "draw-offered", name = seat.name(side)) }</p>
                <div class="buttons">{ button(say!(words, "draw-decline"), false, decline) }{ button(say!(words, "draw-accept"), true, accept) }</div>
            </Note>
        },
        None => html! { <p class="terms aside" role="status">{ say!(words, "draw-waiting") }</p> },
    }
}

/// `share` draws the share dialog's content.
pub fn dialog(words: &Words, seat: &Seat, question: Question, ask: &Ask, share: &dyn Fn() -> Html) -> Html {
    let give_up = |word, explained: Option<AttrValue>| {
        let label = |side| match (word, seat.side) {
            (LastWord::Left, _) => say!(words, "leave"),
            (_, Some(_)) => say!(words, "resign"),
            (_, None) => say!(words, "duel-resigns", name = seat.name(side)),
        };
        let choice = |side| {
            let onclick = seat.offer(side, Act::Say(word))?;
            Some(html! { <button class="primary" {onclick}>{ label(side) }</button> })
        };
        html! {
            <>
                { explained.map(|explained| html! { <p>{ explained }</p> }) }
                <div class="buttons"><button>{ say!(words, "keep-playing") }</button>{ for SIDES.into_iter().filter_map(choice) }</div>
            </>
        }
    };
    let leaving = say!(words, "leave-explained", minutes = u32::from(seat.duel.meeting.terms.minutes));
    let (title, content) = match question {
        Question::Resign => (say!(words, "resign-title"), give_up(LastWord::Resigned, None)),
        Question::Leave => (say!(words, "leave-title"), give_up(LastWord::Left, Some(leaving))),
        Question::Share => (say!(words, "share-title"), share()),
        Question::Send => (say!(words, "reply-send"), html! { <ReplyLink seat={seat.clone()} /> }),
    };
    html! { <Dialog {title} on_close={ask.reform(|()| None)}>{ content }</Dialog> }
}

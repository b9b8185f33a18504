//! The list of games with friends that are not done with.

use std::rc::Rc;

use reversi_board::{
    say, text,
    words::{Text, use_words},
};
use yew::prelude::*;

use crate::{
    model::{
        meeting::{SIDES, Via},
        saved::Summary,
    },
    platform::browser,
    route::Route,
    session::{Session, use_career, use_session},
    widgets::describe_terms,
};

/// Whom a game is with, and how it stands, in a word of `waiting`. `None` if it is done with, or someone else's.
fn standing(session: &Session, summary: &Summary) -> Option<(Text, &'static str)> {
    let meeting =
        summary.facts.meeting.filter(|_| session.player().is_none_or(|me| !summary.facts.hidden.contains(&me)))?;
    let name = |side| {
        let written = Some(summary.names[side as usize].as_str()).filter(|name| !name.is_empty());
        let known = meeting.seat(side).and_then(|id| session.name_of(id));
        known.or(written.map(|name| text!("player-named", name = name))).unwrap_or(text!("friend-unnamed"))
    };
    let side = match meeting.via {
        Via::Device => {
            let [black, white] = SIDES.map(name);
            let what = if summary.state.is_over() { "next-round" } else { "device" };
            return Some((text!("games-players", black = black, white = white), what));
        }
        Via::Link => summary.mine?,
        Via::Live => meeting.side_of(session.player()?)?,
    };
    let contact = session.player().zip(meeting.seat(!side)).and_then(|(me, other)| session.store.contact(me, other));
    let what = match summary.state.turn() {
        _ if meeting.has_withdrawn(side) => return None,
        _ if meeting.is_called_off() && meeting.terms.is_later_round() => "given-up",
        _ if meeting.is_called_off() => (meeting.side_state(side).acts > 0).then_some("declined")?,
        _ if meeting.invites(side) => contact.filter(|contact| !contact.blocked).map(|_| "invited")?,
        Some(turn) if turn == side => "turn",
        _ if meeting.unsent => "unsent",
        Some(_) => "their-turn",
        None if summary.state.is_over() => "next-round",
        None => "answer",
    };
    Some((name(!side), what))
}

fn is_for_player(what: &str) -> bool {
    ["invited", "turn", "unsent"].contains(&what)
}

#[function_component]
pub fn Waiting() -> Html {
    let (words, session, career, now) = (use_words(), use_session(), use_career(), browser::now());
    let mut open = session.store.working_summaries(|summary| {
        summary
            .facts
            .meeting
            .is_some_and(|meeting| !summary.state.is_over() || (meeting.unsent && summary.is_in_play(now)))
    });
    let between_rounds = career.iter().flat_map(|career| career.overview.between_rounds(now));
    open.extend(
        between_rounds.filter(|game| open.iter().all(|listed| listed.id != game.id)).cloned().collect::<Vec<_>>(),
    );
    let mut games: Vec<_> = open.iter().filter_map(|summary| Some((summary, standing(&session, summary)?))).collect();
    games.sort_by_key(|(_, (_, what))| !is_for_player(what));
    let game = |(summary, (name, what)): &(&Rc<Summary>, (Text, &str))| {
        let terms = summary.facts.meeting.map(|meeting| describe_terms(&words, summary.rules, meeting.terms));
        html! {
            <li><a href={Route::Duel(summary.id).href()}>
                <span><strong>{ words.say(name) }</strong><span class="aside">{ terms }</span></span>
                <span class={if is_for_player(what) { "badge" } else { "aside" }}>{ say!(words, "waiting", what = *what) }</span>
            </a></li>
        }
    };
    html! {
        if !games.is_empty() {
            <ul class="roster" aria-label={say!(words, "friends-games")}>{ for games.iter().map(game) }</ul>
        }
    }
}

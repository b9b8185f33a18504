//! What is said about the line between the two players of a live game.

use reversi_board::{
    say, text,
    words::{Text, Words, use_words},
};
use yew::prelude::*;

use super::{seat::Seat, send::GoOnByLink};
use crate::{
    model::meeting::Via,
    online::{Countdown, Exchange, Reach, Release},
    platform::browser,
    route::Route,
    session::use_session,
    ui::{Note, button},
    widgets::{ChoosePlayer, minutes_and_seconds, reach_text, troubles, use_time_left},
};

/// For someone who looks at a live game that is not theirs. It may be that of a player who is not signed in here.
fn sign_in(words: &Words, seat: &Seat) -> Html {
    let mut players = seat.session.locals();
    players.retain(|&(id, _)| seat.duel.meeting.side_of(id).is_some());
    html! {
        <>
            <Note><p>{ say!(words, "duel-not-yours") }</p></Note>
            <ChoosePlayer {players} list="player" submit={say!(words, "sign-in")} />
        </>
    }
}

/// The relays' state, and while they can be reached, the opponent's.
pub fn state(words: &Words, seat: &Seat, may_be_away: bool) -> Html {
    let (outlook, duel) = (&seat.session.outlook, &seat.duel);
    let is_open = duel.ending().is_none() && !duel.meeting.is_called_off();
    let side = match seat.side {
        None if seat.via() == Via::Live && is_open => return sign_in(words, seat),
        Some(side) if seat.via() == Via::Live => side,
        _ => return Html::default(),
    };
    // Contacts come out of a backup only with the key by which they know the player.
    if duel.turn().is_some() && seat.pair().is_some_and(|(me, other)| seat.session.store.contact(me, other).is_none()) {
        return html! { <Note><p>{ say!(words, "duel-without-key") }</p></Note> };
    }
    let (other, name) = (duel.meeting.seat(!side), seat.name(!side));
    let (reach, is_here) = (outlook.reach(other), other.is_some_and(|other| outlook.present.contains(&other)));
    let (class, text) = match reach {
        Some(Reach::Connected) if duel.turn().is_some() && is_here => ("here", text!("duel-here", name = name.clone())),
        Some(Reach::Connected) if duel.turn().is_some() && may_be_away => {
            ("away", text!("duel-away", name = name.clone()))
        }
        _ => ("away", reach_text(reach)),
    };
    let is_cut_off = seat.is_cut_off();
    let has_more_to_say = duel.meeting.is_on() && (is_open || duel.meeting.has_news(side));
    html! {
        <>
            <p class={classes!("presence", class)} role="status">
                { words.say(&text) }
                if is_cut_off {
                    { " " }<a href={Route::Online.href()}>{ say!(words, "online-settings") }</a>
                }
            </p>
            { troubles(words, &seat.session, other) }
            if is_cut_off && has_more_to_say {
                <GoOnByLink seat={seat.clone()} />
            }
            { other.and_then(|other| outlook.releases.get(&other)).map(|&release| other_release(words, release, name)) }
        </>
    }
}

fn other_release(words: &Words, release: Release, name: Text) -> Html {
    html! {
        <Note urgent=true>
            if release == Release::Older {
                <p>{ say!(words, "duel-older", name = name) }</p>
            } else {
                <p>{ say!(words, "duel-newer", name = name) }</p>
                <div class="buttons">{ button(say!(words, "reload"), false, (|_| browser::reload()).into()) }</div>
            }
        </Note>
    }
}

#[derive(Properties, PartialEq)]
pub struct AbsenceProps {
    pub countdown: Countdown,
    /// The opponent's.
    pub name: Text,
}

/// The time until one of the two can claim the game, and the button that does.
#[function_component]
pub fn Absence(AbsenceProps { countdown, name }: &AbsenceProps) -> Html {
    let (words, session, name) = (use_words(), use_session(), name.clone());
    let left = use_time_left(if let Countdown::ToClaim(at) | Countdown::ToBeClaimed(at) = *countdown {
        Some(at)
    } else {
        None
    });
    let text = match countdown {
        Countdown::ToClaim(_) if left == 0 => text!("claim-open", name = name),
        Countdown::ToClaim(_) => text!("claim-soon", name = name),
        Countdown::Claiming => text!("claim-asking", name = name),
        Countdown::ToBeClaimed(_) if left == 0 => text!("claim-against-open", name = name),
        Countdown::ToBeClaimed(_) => text!("claim-against-soon", name = name),
    };
    html! {
        <Note>
            <div class="offer absence">
                <p role="status">{ words.say(&text) }</p>
                if left > 0 {
                    <strong role="timer">{ minutes_and_seconds(left) }</strong>
                } else if matches!(countdown, Countdown::ToClaim(_)) {
                    { button(say!(words, "claim-win"), true, (move |_| session.online(Exchange::claim)).into()) }
                }
            </div>
        </Note>
    }
}

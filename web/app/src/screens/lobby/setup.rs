//! The form that begins a game with a friend.

use reversi_board::{
    game::GameId,
    say, text,
    words::{Text, use_words},
};
use reversi_engine::{Color, RuleSet};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::{FriendsProps, consent, name::use_name, relays::AddRelay};
use crate::{
    model::{
        meeting::{Duel, Meeting, Round, Terms, Via},
        people::{Claim, LONGEST_NAME, PlayerId, clean_name},
        preferences::{Choices, ColorChoice, choices, rules_name},
    },
    platform::browser,
    route::Route,
    session::{Session, use_session},
    ui::{Filled, Form, password_field, pick, recall, segments, switch, text_field, use_place, work},
};

const RULES: [RuleSet; 4] = [RuleSet::Standard, RuleSet::Classic, RuleSet::Boxed, RuleSet::Ringo];
const GAMES: [u8; 6] = [1, 2, 4, 6, 10, 20];
const MINUTES: [u8; 7] = [0, 1, 3, 5, 10, 20, 30];

choices! {
    Way { Live = "live", Link = "link", Device = "device" }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Draft {
    /// Until the player chooses, it is live if there is a relay.
    way: Option<Way>,
    /// Without one: whoever opens the link, or a new guest.
    opponent: Option<PlayerId>,
    color: ColorChoice,
    #[serde(with = "rules_name")]
    rules: RuleSet,
    games: u8,
    minutes: u8,
    rated: bool,
    /// Whether to agree to the relays that the site has added.
    more_relays: bool,
}

/// The player and their opponent. Nobody is made or renamed until both names are known to be good.
async fn players(
    session: &Session,
    way: Way,
    draft: Draft,
    form: &Filled,
) -> Result<(PlayerId, Option<PlayerId>), Text> {
    let own = form.get("name").or_else(|| Some(session.person()?.card.name)).unwrap_or_default();
    let (own, friend) = (clean_name(&own), clean_name(&form.text("friend")));
    let me = session.store.claim(&own, None)?;
    let opponent = match (way, draft.opponent) {
        (Way::Link, _) => None,
        (Way::Live, contact) => contact.map(Claim::Known),
        // A profile agrees to a rated game with its password.
        (Way::Device, Some(other)) if draft.rated => {
            Some(Claim::Known(session.unlock(other, &form.text("password")).await?.player))
        }
        (Way::Device, Some(other)) => Some(Claim::Known(other)),
        (Way::Device, None) if friend.is_empty() => return Err(text!("setup-needs-name")),
        (Way::Device, None) if friend.to_lowercase() == own.to_lowercase() => return Err(text!("setup-same-player")),
        (Way::Device, None) => Some(session.store.claim_other(&friend)?),
    };
    if opponent == Some(me) && me != Claim::New {
        return Err(text!("setup-same-player"));
    }
    let me = session.play_as(me, &own, true).await?;
    let Some(opponent) = opponent else { return Ok((me, None)) };
    Ok((me, Some(session.enrol(opponent, &friend).await?)))
}

/// `asked` are the relays that the form has named as new.
async fn begin(session: &Session, way: Way, draft: Draft, asked: &[String], form: &Filled) -> Result<GameId, Text> {
    let (store, entropy) = (&session.store, browser::entropy());
    let is_white =
        draft.color == ColorChoice::White || (draft.color == ColorChoice::Random && browser::entropy() % 2 == 1);
    let side = if is_white { Color::White } else { Color::Black };
    let tested = session.test_public(if way == Way::Live { asked } else { &[] }).await?;
    let (me, opponent) = players(session, way, draft, form).await?;
    let name = |id: PlayerId| store.person(id).map(|person| person.card.name).unwrap_or_default();
    let mut seats = [Some(me).filter(|_| way != Way::Link), opponent];
    let mut names = [name(me), opponent.map_or_else(|| clean_name(&form.text("friend")), name)];
    seats.rotate_left(side as usize);
    names.rotate_left(side as usize);
    let terms = Terms {
        rated: draft.rated && way != Way::Link,
        minutes: if way == Way::Live { draft.minutes } else { 0 },
        round: Round::first(draft.games),
    };
    let via = [Via::Live, Via::Link, Via::Device][way as usize];
    let mut duel = Duel::new(GameId(entropy), draft.rules, names, Meeting::new(via, seats, terms));
    duel.mine = (way == Way::Link).then_some(side);
    if way == Way::Live {
        session.go_online(me, &tested).await?;
    }
    let ratings = store.current_ratings().await;
    store.save_duel(&duel.agreed(side, |player| ratings.rating(player)).unwrap_or(duel), browser::now());
    Ok(GameId(entropy))
}

#[function_component]
pub fn Setup(&FriendsProps { invite }: &FriendsProps) -> Html {
    let (words, session) = (use_words(), use_session());
    let state = use_state(|| {
        recall().unwrap_or(Draft {
            way: invite.map(|_| Way::Live),
            opponent: invite,
            color: ColorChoice::Black,
            rules: RuleSet::Standard,
            games: 1,
            minutes: 0,
            rated: false,
            more_relays: false,
        })
    });
    use_place(&*state);
    let set = use_callback(state.setter(), |draft, state| state.set(draft));
    let (name, own) = (use_name(true, None), session.relays_of(session.player()));
    // Where the site names none, another player at this device is offered the one that has been pasted here.
    let pasted = Some(own.to(None)).filter(|relays| session.offer.is_public && !relays.is_empty());
    let offered = pasted.unwrap_or_else(|| session.offer.relays.to_vec());
    let way = state.way.unwrap_or(if offered.is_empty() { Way::Link } else { Way::Live });

    let others: Vec<_> = match (way, session.player()) {
        (Way::Device, me) => session
            .locals()
            .into_iter()
            .filter(|(id, other)| Some(*id) != me && !other.card.name.is_empty())
            .map(|(id, _)| id)
            .collect(),
        (Way::Live, Some(me)) => {
            session.store.contacts(me).into_iter().filter(|(_, contact)| !contact.blocked).map(|(id, _)| id).collect()
        }
        _ => Vec::new(),
    };
    let draft = Draft { opponent: state.opponent.filter(|id| others.contains(id)), ..*state };
    let opponents: Vec<_> = [None].into_iter().chain(others.into_iter().map(Some)).collect();
    let opponent_name = |id: Option<PlayerId>| {
        words.say(&id.and_then(|id| session.name_of(id)).unwrap_or(text!("setup-someone", way = way.word())))
    };
    let signs = draft
        .opponent
        .filter(|_| way == Way::Device && draft.rated)
        .and_then(|id| session.store.person(id))
        .filter(|other| other.is_profile());
    // A contact is this tab's player's, so there is no name to choose.
    let contact = draft.opponent.filter(|_| way == Way::Live);
    let relays = if contact.is_some() { own } else { session.relays_of(name.player) };
    let (route, added) = (relays.to(contact), consent::added(&relays, &session.offer));
    let lacks_relay = way == Way::Live && route.is_empty() && offered.is_empty();
    let asked = match route[..] {
        [] => offered,
        _ if draft.more_relays && contact.is_none() => added.clone(),
        _ => Vec::new(),
    };
    let consent = consent::note(&words, &relays, &asked, Some(&session.offer));
    let choose_opponent = (opponents.len() > 1).then(|| {
        let label = ("opponent", say!(words, "opponent"));
        pick(label, &opponents, opponent_name, draft.opponent, set.reform(move |opponent| Draft { opponent, ..draft }))
    });
    let start = work(session.clone(), async move |session: Session, form: Filled| {
        Route::Duel(begin(&session, way, draft, &asked, &form).await?).go();
        Ok(None)
    });
    let is_ringo = draft.rules == RuleSet::Ringo;

    html! {
        <>
            { segments(say!(words, "setup-way"), way, |choice| say!(words, "setup-way-choice", choice = choice), set.reform(move |way| Draft { way: Some(way), ..draft })) }
            if lacks_relay {
                { choose_opponent }
                <p>{ say!(words, "relay-none") }</p>
                <AddRelay />
            } else {
                <p class="aside">{ say!(words, "setup-way-explained", way = way.word()) }</p>
                <Form work={start} submit={if way == Way::Live { say!(words, "setup-invite") } else { say!(words, "start") }}>
                    if contact.is_none() {
                        { name.field }
                    }
                    { choose_opponent }
                    if way != Way::Live && draft.opponent.is_none() {
                        { text_field("friend", say!(words, "setup-friend"), "", LONGEST_NAME) }
                    }
                    <details class="fold">
                        <summary>{ say!(words, "setup-more") }</summary>
                        { segments(
                            if is_ringo { say!(words, "my-side") } else { say!(words, "my-colour") },
                            draft.color,
                            |choice| if is_ringo { say!(words, "my-side-choice", choice = choice) } else { say!(words, "my-colour-choice", choice = choice) },
                            set.reform(move |color| Draft { color, ..draft }),
                        ) }
                        { pick(("rules", say!(words, "game-kind")), &RULES, |rules| say!(words, "rules-name", rules = rules.to_string()), draft.rules, set.reform(move |rules| Draft { rules, ..draft })) }
                        { pick(("games", say!(words, "championship")), &GAMES, |games| say!(words, "setup-games", count = u32::from(games)), draft.games, set.reform(move |games| Draft { games, ..draft })) }
                        if way == Way::Live {
                            { pick(("clock", say!(words, "clock")), &MINUTES, |minutes| say!(words, "terms-minutes", count = u32::from(minutes)), draft.minutes, set.reform(move |minutes| Draft { minutes, ..draft })) }
                        }
                    </details>
                    if way != Way::Link {
                        { switch(say!(words, "terms-rated"), draft.rated, set.reform(move |rated| Draft { rated, ..draft })) }
                        if draft.rated {
                            <p class="aside">{ say!(words, "rated-explained") }</p>
                        }
                    }
                    if let Some(other) = signs {
                        { password_field("password", say!(words, "setup-password", name = other.card.name), false) }
                    }
                    if way == Way::Live {
                        if contact.is_none() && !route.is_empty() && !added.is_empty() {
                            { switch(say!(words, "relay-of-site", relays = added.join(", "), kind = if session.offer.is_public { "public" } else { "site" }), draft.more_relays, set.reform(move |more_relays| Draft { more_relays, ..draft })) }
                        }
                        { consent }
                    }
                </Form>
            }
        </>
    }
}

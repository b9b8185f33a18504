//! What an invitation link opens. Nothing connects until the player has pressed "Join".

use reversi_board::{
    say, text,
    words::{Text, use_words},
};
use yew::prelude::*;

use super::{consent, name::use_name};
use crate::{
    model::{
        meeting::Invitation,
        people::{PlayerId, clean_name},
    },
    online::Mailbox,
    platform::browser,
    route::Route,
    session::{Session, use_session},
    ui::{Filled, Form, Note, work},
    widgets::{describe_terms, side_name, use_who_is_playing},
};

fn read(link: &str) -> Result<Invitation, Text> {
    let invitation = Invitation::read(link)?;
    let relays = invitation.relays.iter().map(|relay| browser::relay_address(relay)).collect::<Option<_>>();
    Ok(Invitation { relays: relays.ok_or_else(|| text!("join-bad-relay"))?, ..invitation })
}

/// Whoever tries their own invitation does so in this tab alone.
async fn join(session: &Session, invitation: &Invitation, name: Option<String>) -> Result<(), Text> {
    let (store, host) = (&session.store, session.store.id_of(&invitation.key));
    let name = clean_name(&name.or_else(|| Some(session.person()?.card.name)).unwrap_or_default());
    let claim = store.claim(&name, host)?;
    let seated = store.duel(invitation.duel.id).and_then(|duel| duel.meeting.seat(invitation.side()));
    if claim.player().is_some() && claim.player() == host {
        return Err(text!("join-own-name"));
    } else if is_blocked(session, claim.player(), host) {
        return Err(text!("contact-blocked"));
    } else if seated.is_some() && seated != claim.player() {
        return Err(text!("join-taken"));
    }
    let me = session.play_as(claim, &name, host != session.player()).await?;
    if seated.is_some() {
        return Ok(());
    }
    session.ensure_key(me).await?;
    let ratings = store.current_ratings().await;
    Mailbox { store: store.clone(), me }.join(invitation, &ratings, browser::now()).ok_or_else(|| text!("join-taken"))
}

fn is_blocked(session: &Session, me: Option<PlayerId>, host: Option<PlayerId>) -> bool {
    me.zip(host).and_then(|(me, host)| session.store.contact(me, host)).is_some_and(|contact| contact.blocked)
}

#[derive(Properties, PartialEq)]
pub struct JoinProps {
    /// The link's parameters.
    pub link: String,
}

#[function_component]
pub fn JoinScreen(JoinProps { link }: &JoinProps) -> Html {
    let (words, session, invitation) = (use_words(), use_session(), read(link));
    // Whoever has joined, and the host once someone has, goes straight to the game.
    let seated =
        invitation.as_ref().ok().and_then(|invitation| session.store.duel(invitation.duel.id)).filter(|duel| {
            duel.meeting.seats.iter().all(Option::is_some)
                && session.player().is_some_and(|me| duel.meeting.side_of(me).is_some())
        });
    use_effect_with(seated.map(|duel| duel.id), |id| id.iter().for_each(|&id| Route::Duel(id).replace()));
    let host = invitation.as_ref().ok().and_then(|invitation| session.store.id_of(&invitation.key));
    let is_own = host.is_some() && host == session.player();
    let (own, question) = (use_name(!is_own, host), use_who_is_playing(!is_own));

    let invitation = match invitation {
        Ok(invitation) => invitation,
        Err(fault) => {
            return html! { <><h1 tabindex="-1">{ say!(words, "join-title-plain") }</h1><Note urgent=true><p>{ words.say(&fault) }</p></Note></> };
        }
    };
    let (duel, profile) = (&invitation.duel, session.person().filter(|person| person.is_profile() && !is_own));
    let known = host.and_then(|host| session.name_of(host));
    let name = known.or(Some(invitation.host_name())
        .filter(|name| !name.is_empty())
        .map(|name| text!("player-named", name = name)));
    let is_blocked = is_blocked(&session, own.player, host);
    let consent = consent::note(&words, &session.relays_of(own.player), &invitation.relays, None);
    let accept =
        work((session, invitation.clone()), async |(session, invitation): (Session, Invitation), form: Filled| {
            join(&session, &invitation, form.get("name")).await.map(|()| None)
        });
    html! {
        <>
            <h1 tabindex="-1">{ name.map_or(say!(words, "join-title-plain"), |name| say!(words, "join-title", name = name)) }</h1>
            <p>{ describe_terms(&words, duel.rules, duel.meeting.terms) }{ " · " }{ say!(words, "join-side", side = side_name(duel.rules, invitation.side())) }</p>
            if duel.meeting.terms.rated {
                <p class="aside">{ say!(words, "rated-explained") }</p>
            }
            if is_own {
                <Note><p>{ say!(words, "join-own") }</p></Note>
            }
            if is_blocked && question.is_none() {
                <Note urgent=true><p>{ say!(words, "contact-blocked") }{ " " }<a href={Route::Online.href()}>{ say!(words, "block-list") }</a></p></Note>
            }
            if let Some(question) = question {
                { question }
            } else if !is_blocked || profile.is_none() {
                <Form work={accept} submit={say!(words, "join")}>
                    if let Some(profile) = profile {
                        <p>{ say!(words, "join-as", name = profile.card.name) }</p>
                    }
                    { own.field }
                    { consent }
                </Form>
            }
        </>
    }
}

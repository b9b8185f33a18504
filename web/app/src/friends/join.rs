//! What an invitation link opens. Nothing connects until the player has pressed "Join".

use reversi_board::{
    say, text,
    words::{Text, use_words},
};
use yew::prelude::*;

use crate::{
    browser,
    club::{Club, use_club},
    meeting::Invitation,
    online::Post,
    people::{Device, LONGEST_NAME, PlayerId},
    route::Route,
    ui::{Filled, Form, Note, describe_terms, side_name, text_field, work},
};

fn read(link: &str) -> Result<Invitation, Text> {
    let invitation = Invitation::read(link)?;
    let relays = invitation.relays.iter().map(|relay| browser::relay_address(relay)).collect::<Option<_>>();
    Ok(Invitation { relays: relays.ok_or_else(|| text!("join-bad-relay"))?, ..invitation })
}

/// The settings that joining leads to. Going online wakes any relay that has been agreed to before.
fn joined(club: &Club, invitation: &Invitation) -> Device {
    let mut device = Device { online: true, ..club.store.device() };
    let agreed = device.agreed_relays(&club.site_relays);
    device.agree_to(&invitation.relays.iter().filter(|relay| !agreed.contains(relay)).cloned().collect::<Vec<_>>());
    device
}

async fn join(club: &Club, invitation: &Invitation, name: Option<String>) -> Result<(), Text> {
    let me = if club.player().is_some_and(|me| PlayerId::of_key(&invitation.key) == Some(me)) {
        let guest = club.new_guest(&name.unwrap_or_default()).await?;
        club.sign_in(&guest, false)?;
        guest
    } else {
        club.identify(name.as_deref()).await?
    };
    Post { store: club.store.clone(), me: me.player }
        .join(invitation, browser::now())
        .ok_or_else(|| text!("join-taken"))?;
    club.store.change_device(|device| *device = joined(club, invitation));
    Ok(())
}

#[derive(Properties, PartialEq)]
pub struct JoinProps {
    /// The link's parameters.
    pub link: String,
}

#[function_component]
pub fn JoinScreen(JoinProps { link }: &JoinProps) -> Html {
    let (words, club, invitation) = (use_words(), use_club(), read(link));
    // Whoever has joined, and the host once someone has, goes straight to the game.
    let seated = invitation.as_ref().ok().and_then(|invitation| club.store.duel(invitation.duel.id)).filter(|duel| {
        duel.meeting.seats.iter().all(Option::is_some)
            && club.player().is_some_and(|me| duel.meeting.side_of(me).is_some())
    });
    use_effect_with(seated.map(|duel| duel.id), |id| id.iter().for_each(|&id| Route::Duel(id).replace()));

    let invitation = match invitation {
        Ok(invitation) => invitation,
        Err(fault) => {
            return html! { <><h1 tabindex="-1">{ say!(words, "join-title-plain") }</h1><Note urgent=true><p>{ words.say(&fault) }</p></Note></> };
        }
    };
    let (duel, host) = (&invitation.duel, PlayerId::of_key(&invitation.key));
    let (is_own, person) = (host == club.player(), club.person());
    let known = host.and_then(|host| club.name_of(host));
    let name = known.or(Some(invitation.host_name())
        .filter(|name| !name.is_empty())
        .map(|name| text!("player-named", name = name)));
    let is_blocked = club
        .player()
        .zip(host)
        .and_then(|(me, host)| club.store.contact(me, host))
        .is_some_and(|contact| contact.blocked);
    let relays = joined(&club, &invitation).agreed_relays(&club.site_relays);
    let accept = work((club, invitation.clone()), async |(club, invitation): (Club, Invitation), form: Filled| {
        join(&club, &invitation, form.get("name")).await.map(|()| None)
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
            if is_blocked {
                <Note urgent=true><p>{ say!(words, "contact-blocked") }{ " " }<a href={Route::Online.href()}>{ say!(words, "block-list") }</a></p></Note>
            } else {
                <Form work={accept} submit={say!(words, "join")}>
                    if let Some(profile) = person.as_ref().filter(|person| person.is_profile() && !is_own) {
                        <p>{ say!(words, "join-as", name = profile.card.name.as_str()) }</p>
                    } else {
                        { text_field("name", say!(words, "your-name"), &person.filter(|_| !is_own).map(|person| person.card.name).unwrap_or_default(), LONGEST_NAME) }
                    }
                    <Note><p>{ say!(words, "relay-consent", relays = relays.join(", ")) }</p></Note>
                </Form>
            }
        </>
    }
}

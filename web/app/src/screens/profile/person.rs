//! Anyone's page: photo, words and rating, and for a contact, the conversation.

use reversi_board::{say, words::use_words};
use yew::prelude::*;

use super::{account::DeletePlayer, block::Block, graph::graph};
use crate::{
    model::people::PlayerId,
    route::Route,
    session::{use_career, use_session},
    widgets::{Chat, avatar},
};

#[derive(Properties, PartialEq)]
pub struct PersonProps {
    pub id: PlayerId,
}

#[function_component]
pub fn PersonScreen(&PersonProps { id }: &PersonProps) -> Html {
    let (words, session, career) = (use_words(), use_session(), use_career());
    if session.store.person(id).is_some_and(|person| person.removed) {
        return html! { <><h1 tabindex="-1">{ say!(words, "person-removed") }</h1><p><a href={Route::Profile.href()}>{ say!(words, "removed") }</a></p></> };
    }
    let Some((person, name)) = session.store.person(id).zip(session.name_of(id)) else {
        return html! { <><h1 tabindex="-1">{ say!(words, "person-missing") }</h1><p><a href={Route::Ranking.href()}>{ say!(words, "ranking") }</a></p></> };
    };
    let ratings = career.map(|career| career.ratings);
    let contact =
        session.player().and_then(|me| Some((me, session.store.contact(me, id).filter(|contact| contact.played)?)));
    html! {
        <>
            <div class="portrait">
                { avatar(&person.card) }
                <div>
                    <h1 tabindex="-1">{ words.say(&name) }</h1>
                    <p class="aside">{ say!(words, "person-rating", rating = ratings.as_ref().map_or("…".into(), |ratings| ratings.rating(id).to_string()), key = &id.to_string()[..8]) }</p>
                </div>
            </div>
            if !person.card.about.is_empty() {
                <p class="comment">{ &person.card.about }</p>
            }
            if let Some((me, contact)) = contact {
                <div class="buttons">
                    <Block {id} />
                    if !contact.blocked {
                        <a class="button primary" href={Route::Friends(Some(id)).href()}>{ say!(words, "contact-invite") }</a>
                    }
                </div>
                <Chat {me} other={id} />
                if session.outlook.reach(Some(id)).is_none() && !contact.blocked {
                    <p>{ say!(words, "reach-off") }{ " " }<a href={Route::Online.href()}>{ say!(words, "online-settings") }</a></p>
                }
            }
            { ratings.as_ref().and_then(|ratings| ratings.history(id)).map(|history| graph(&words, history)) }
            if Some(id) == session.player() {
                <p><a href={Route::Profile.href()}>{ say!(words, "profile-edit") }</a></p>
            } else if person.secret.is_some() {
                <div class="buttons"><DeletePlayer {id} /></div>
            }
        </>
    }
}

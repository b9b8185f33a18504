//! Registering, signing in, changing a password and deleting a player.

use reversi_board::{say, text, words::use_words};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::person::PersonProps;
use crate::{
    model::people::{LONGEST_NAME, password_fault},
    route::Route,
    session::{Session, use_session},
    ui::{Dialog, Filled, Form, button, password_field, text_field, work},
    widgets::{ChoosePlayer, stay_switch},
};

#[function_component]
pub fn Register() -> Html {
    let (words, session) = (use_words(), use_session());
    let name = session.person().map(|person| person.card.name).unwrap_or_default();
    let register = work(session, async |session: Session, form: Filled| {
        session
            .register(&form.text("name"), &form.text("password"), &form.text("again"), form.get("stay").is_some())
            .await
            .map(|()| None)
    });
    html! {
        <section aria-labelledby="register">
            <h2 id="register">{ say!(words, "register") }</h2>
            <Form work={register} submit={say!(words, "register")}>
                <p class="aside">{ say!(words, "register-explained") }</p>
                { text_field("name", say!(words, "name"), &name, LONGEST_NAME) }
                { password_field("password", say!(words, "password"), true) }
                { password_field("again", say!(words, "password-again"), true) }
                <p class="aside">{ say!(words, "password-explained") }</p>
                { stay_switch(say!(words, "sign-in-stay")) }
            </Form>
        </section>
    }
}

/// Shows nothing unless there is someone else to be.
#[function_component]
pub fn SignIn() -> Html {
    let (words, session) = (use_words(), use_session());
    let mut players = session.locals();
    players.retain(|(id, _)| Some(*id) != session.player());
    html! {
        if !players.is_empty() {
            <section aria-labelledby="sign-in">
                <h2 id="sign-in">{ say!(words, "sign-in") }</h2>
                <ChoosePlayer {players} list="player" submit={say!(words, "sign-in")} />
            </section>
        }
    }
}

/// The way back for those whom someone else has deleted, if there are any.
#[function_component]
pub fn BringBack() -> Html {
    let (words, session) = (use_words(), use_session());
    let players: Vec<_> = session.store.everyone().into_iter().filter(|(_, person)| person.removed).collect();
    html! {
        if !players.is_empty() {
            <section aria-labelledby="removed">
                <h2 id="removed">{ say!(words, "removed") }</h2>
                <p class="aside">{ say!(words, "removed-explained") }</p>
                <ChoosePlayer {players} list="removed-player" submit={say!(words, "removed-bring-back")} />
            </section>
        }
    }
}

#[function_component]
pub fn ChangePassword(&PersonProps { id }: &PersonProps) -> Html {
    let words = use_words();
    let change = work(use_session(), async move |session: Session, form: Filled| {
        password_fault(&form.text("password"), &form.text("again"))?;
        session.set_password(
            &session.nostr().await?,
            &session.unlock(id, &form.text("old")).await?,
            &form.text("password"),
        );
        Ok(Some(text!("password-changed")))
    });
    html! {
        <details class="fold">
            <summary>{ say!(words, "password-change") }</summary>
            <Form work={change} submit={say!(words, "password-change")} minor=true>
                { password_field("old", say!(words, "password-old"), false) }
                { password_field("password", say!(words, "password-new"), true) }
                { password_field("again", say!(words, "password-again"), true) }
                <p class="aside">{ say!(words, "password-explained") }</p>
            </Form>
        </details>
    }
}

/// Anyone may free a name, since a forgotten password would keep it taken for ever. Only its player erases anything.
#[function_component]
pub fn DeletePlayer(&PersonProps { id }: &PersonProps) -> Html {
    let (words, session, is_asking) = (use_words(), use_session(), use_state(|| false));
    let ask = use_callback(is_asking.setter(), |ask, is_asking| is_asking.set(ask));
    let name = session.name_of(id).unwrap_or(text!("guest"));
    let explained = if session.player() == Some(id) {
        say!(words, "profile-delete-explained")
    } else {
        say!(words, "profile-remove-explained")
    };
    let delete = move |_| {
        let session = session.clone();
        spawn_local(async move {
            session.store.delete_person(id).await;
            Route::Profile.visit_afresh();
            session.ensure_guest().await.ok();
        });
    };
    html! {
        <>
            { button(say!(words, "profile-delete"), false, ask.reform(|_| true)) }
            if *is_asking {
                <Dialog title={say!(words, "profile-delete-title", name = name)} on_close={ask.reform(|()| false)}>
                    <p>{ explained }</p>
                    <div class="buttons">
                        <button>{ say!(words, "delete-keep") }</button>
                        <button class="primary" onclick={delete}>{ say!(words, "delete") }</button>
                    </div>
                </Dialog>
            }
        </>
    }
}

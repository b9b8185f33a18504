//! The page of whoever is playing in this tab.

use reversi_board::{
    say, text,
    words::{Text, use_words},
};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::account::{BringBack, ChangePassword, DeletePlayer, Register, SignIn};
use crate::{
    model::people::{Card, LONGEST_ABOUT, LONGEST_NAME, Person, clean_name},
    platform::browser,
    route::Route,
    session::{Session, use_session},
    ui::{Filled, Form, Note, button, file_button, text_field, use_focus_rescue, work},
    widgets::{avatar, record_tabs},
};

async fn change_photo(session: &Session, file: Option<File>) -> Result<(), Text> {
    // Someone else may be playing by the time that the picture has been read.
    let (me, mut card) = (session.identify().await?, Card::default());
    if let Some(file) = file {
        card.photo = session.host.scale_photo(&file).await.ok().and_then(|photo| photo.as_string()).unwrap_or_default();
        card.photo().ok_or_else(|| text!("photo-unreadable"))?;
    }
    session.store.change_card(me, browser::now(), |own| own.photo = card.photo);
    Ok(())
}

/// What has been typed for one player does not stay in the forms of the next, whom it would rename.
#[function_component]
pub fn ProfileScreen() -> Html {
    let (me, seen) = (use_session().player(), use_mut_ref(|| (None, 0_u32)));
    let (before, visit) = *seen.borrow();
    // A guest who gets their first key is still the same person.
    let visit = visit + u32::from(before.is_some() && before != me);
    seen.replace((me, visit));
    use_focus_rescue(me, "h1");
    html! { <><Profile key={visit} /></> }
}

#[function_component]
fn Profile() -> Html {
    let (words, session, fault) = (use_words(), use_session(), use_state(|| None));
    let (person, me) = (session.person(), session.player());
    let (is_profile, card) =
        (person.as_ref().is_some_and(Person::is_profile), person.map(|person| person.card).unwrap_or_default());
    use_focus_rescue((me, is_profile), "h1");
    let set_photo = {
        let (session, fault) = (session.clone(), fault.setter());
        Callback::from(move |file| {
            let (session, fault) = (session.clone(), fault.clone());
            spawn_local(async move { fault.set(change_photo(&session, file).await.err()) });
        })
    };
    let save = work(session.clone(), async |session: Session, form: Filled| {
        let (me, now) = (session.identify().await?, browser::now());
        session.store.rename(me, &clean_name(&form.text("name")), now)?;
        let about = form.text("about").trim().replace('\r', "").chars().take(LONGEST_ABOUT).collect();
        session.store.change_card(me, now, |card| card.about = about);
        Ok(Some(text!("profile-saved")))
    });
    let editor = html! {
        <>
            <div class="buttons">
                if card.photo().is_some() {
                    { button(say!(words, "photo-remove"), false, set_photo.reform(|_| None)) }
                }
                { file_button(say!(words, "photo-choose"), "image/*", set_photo.reform(Some)) }
            </div>
            if let Some(fault) = &*fault {
                <Note urgent=true><p>{ words.say(fault) }</p></Note>
            }
            <Form work={save} submit={say!(words, "profile-save")} minor={!is_profile}>
                { text_field("name", say!(words, "your-name"), &card.name, LONGEST_NAME) }
                <p class="aside">{ say!(words, "profile-renames") }</p>
                <label class="typed">
                    <span>{ say!(words, "profile-about") }</span>
                    <textarea name="about" rows="3" maxlength={LONGEST_ABOUT.to_string()} defaultvalue={card.about.clone()} />
                </label>
                <p class="aside">{ say!(words, "profile-shown-to") }</p>
            </Form>
        </>
    };
    let (store, is_signed_in) = (session.store.clone(), is_profile || me != session.store.device().guest);

    html! {
        <>
            { record_tabs(&words, &Route::Profile) }
            <div class="portrait">
                { avatar(&card) }
                <div>
                    <h1 tabindex="-1">{ words.say(&me.and_then(|me| session.name_of(me)).unwrap_or(text!("guest"))) }</h1>
                    <p class="aside">{ if is_profile { say!(words, "profile-signed-in") } else { say!(words, "profile-guest") } }</p>
                </div>
            </div>
            if is_profile {
                { editor }
            } else {
                <details class="fold"><summary>{ say!(words, "profile-edit") }</summary>{ editor }</details>
                <SignIn />
                <BringBack />
                <Register />
            }
            if let Some(id) = me.filter(|_| is_signed_in) {
                if is_profile {
                    <ChangePassword {id} />
                }
                <div class="buttons">
                    <DeletePlayer {id} />
                    { button(say!(words, "sign-out"), false, (move |_| store.sign_out()).into()) }
                </div>
            }
        </>
    }
}

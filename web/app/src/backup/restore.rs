//! Choosing a backup, giving its password, and hearing what has come of it.

use std::rc::Rc;

use reversi_board::{
    say, text,
    words::{Text, use_words},
};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use yew::prelude::*;

use crate::{
    club::{Club, use_club},
    people::PlayerId,
    preferences::use_preferences,
    ratings::Ratings,
    storage::{BadBackup, LARGEST_BACKUP, Restored},
    ui::{Filled, Form, Note, button, file_button, password_field, use_focus_rescue, work},
};

#[derive(Clone, PartialEq)]
enum Step {
    Idle,
    Reading,
    /// The file's text, and the lock on its guests' keys.
    Locked(Rc<str>, String),
    Done(Restored),
    Failed(Text),
}

fn describe(fault: BadBackup) -> Text {
    match fault {
        BadBackup::NotOne => text!("backup-not-one"),
        BadBackup::Newer => text!("backup-newer"),
        BadBackup::TooLarge => text!("backup-too-large", count = LARGEST_BACKUP / 1_000_000),
    }
}

async fn open(club: &Club, file: File) -> Result<Step, Text> {
    if file.size() > LARGEST_BACKUP as f64 {
        return Err(describe(BadBackup::TooLarge));
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    let text = text.ok_or_else(|| text!("backup-not-read"))?;
    Ok(match club.store.backup_lock(&text).map_err(describe)? {
        Some(lock) => Step::Locked(text.into(), lock),
        None => Step::Done(club.store.restore(&text).map_err(describe)?),
    })
}

async fn unlock(club: &Club, text: &str, lock: &str, password: &str) -> Result<Restored, Text> {
    let nostr = club.nostr().await?;
    let vault = nostr.unlock(lock, password).and_then(|secret| nostr.vault(&secret));
    let vault = vault.map_err(|_| text!("password-wrong"))?;
    club.store.restore_with_keys(text, &|sealed| vault.unseal(sealed).ok()).map_err(describe)
}

fn report(club: &Club, restored: &Restored) -> Vec<Text> {
    let &Restored { games, known, updated, copies, people, unreadable, .. } = restored;
    let counts = [
        Some(text!("backup-restored", games = games, known = known, people = people)),
        (updated > 0).then(|| text!("backup-updated", count = updated)),
        (copies > 0).then(|| text!("backup-copies", count = copies)),
        (unreadable > 0).then(|| text!("backup-unreadable", count = unreadable)),
    ];
    let keyless = restored.keyless.iter().map(|&id| Some(text!("backup-keyless", name = club.name_of(id)?)));
    counts.into_iter().chain(keyless).flatten().collect()
}

#[function_component]
pub fn Restore() -> Html {
    let (words, club, preferences, step) = (use_words(), use_club(), use_preferences(), use_state(|| Step::Idle));
    use_focus_rescue(((*step).clone(), club.player()), "#restore");
    let set_step = {
        let (club, step) = (club.clone(), step.setter());
        let apply = preferences.setter(|all, restored| *all = restored);
        Callback::from(move |next| {
            if matches!(next, Step::Done(_)) {
                apply.emit(club.store.preferences());
                // The backup may have put a password on the key of this device's guest.
                let club = club.clone();
                if club.store.device().first.is_some() {
                    spawn_local(async move { drop(club.ensure_guest().await) });
                }
            }
            step.set(next);
        })
    };
    let on_file = {
        let (club, set_step) = (club.clone(), set_step.clone());
        move |file| {
            let (club, set_step) = (club.clone(), set_step.clone());
            set_step.emit(Step::Reading);
            spawn_local(async move { set_step.emit(open(&club, file).await.unwrap_or_else(Step::Failed)) });
        }
    };
    let (said, more) = match (*step).clone() {
        Step::Idle => Default::default(),
        Step::Reading => (vec![text!("import-busy")], Html::default()),
        Step::Failed(fault) => (vec![], html! { <Note urgent=true><p>{ words.say(&fault) }</p></Note> }),
        Step::Done(restored) => {
            (report(&club, &restored), restored.likely.iter().map(|&id| html! { <Offer key={id.0} {id} /> }).collect())
        }
        Step::Locked(text, lock) => {
            let (store, plain) = (club.store.clone(), text.clone());
            let without =
                set_step.reform(move |_| store.restore(&plain).map_err(describe).map_or_else(Step::Failed, Step::Done));
            let with = work(club, async move |club: Club, form: Filled| {
                set_step.emit(Step::Done(unlock(&club, &text, &lock, &form.text("password")).await?));
                Ok(None)
            });
            let form = html! {
                <>
                    <Form work={with} submit={say!(words, "backup-unlock")}>
                        { password_field("password", say!(words, "backup-password"), false) }
                    </Form>
                    <div class="buttons">{ button(say!(words, "backup-without-password"), false, without) }</div>
                </>
            };
            (vec![text!("backup-locked")], form)
        }
    };
    html! {
        <section aria-labelledby="restore">
            <h2 id="restore" tabindex="-1">{ say!(words, "backup-restore-title") }</h2>
            <p>{ say!(words, "backup-restore-explained") }</p>
            <p>{ file_button(say!(words, "backup-restore"), ".json,application/json", on_file.into()) }</p>
            <p role="status">{ words.say_all(&said) }</p>
            { more }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct OfferProps {
    id: PlayerId,
}

/// Offers to go on as a player who has come with the backup.
#[function_component]
fn Offer(&OfferProps { id }: &OfferProps) -> Html {
    let (words, club) = (use_words(), use_club());
    let Some((person, name)) = club.store.person(id).zip(club.name_of(id)) else { return Html::default() };
    if club.player() == Some(id) {
        return html! { <Note><p role="status">{ say!(words, "backup-switched", name = name) }</p></Note> };
    }
    let first = club.store.device().first;
    let (games, rating) = (
        club.store.entries(|entry| entry.belongs_to(id, first)).len(),
        Ratings::of(&club.store.entries(|_| true)).rating(id),
    );
    let is_taken = !person.card.name.is_empty() && club.store.called(&person.card.name).len() > 1;
    let stay = !person.is_profile();
    let switch = work(club, async move |club: Club, form: Filled| {
        club.sign_in(&club.unlock(id, &form.text("password")).await?, stay).map(|()| None)
    });
    html! {
        <Form work={switch} submit={say!(words, "backup-switch", name = name.clone())}>
            <p>
                { say!(words, "backup-brings", name = name, count = games, rating = rating.to_string()) }
                if is_taken {
                    { " " }{ say!(words, "backup-name-taken") }
                }
            </p>
            if person.is_profile() {
                { password_field("password", say!(words, "password"), false) }
            }
        </Form>
    }
}

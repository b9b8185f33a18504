//! Saving everything to a file, and restoring it.

mod file;
mod restore;

use std::rc::Rc;

use file::Files;
use restore::Restore;
use reversi_board::{
    say, text,
    words::{Text, use_words},
};
use reversi_protocol::library::Collection;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    model::people::password_fault,
    platform::browser,
    route::Route,
    session::{
        Session,
        library::{self, trouble_text, use_collections},
        use_session,
    },
    storage::PAGES,
    ui::{Filled, Form, Task, password_field, switch, use_task, work},
    widgets::record_tabs,
};

/// Without a password, guests' keys are left out.
async fn save(
    (session, task, collections): (Session, Task, Rc<[Collection]>),
    form: Filled,
) -> Result<Option<Text>, Text> {
    let (password, again) = (form.text("password"), form.text("again"));
    let is_plain = password.is_empty() && again.is_empty();
    let head = if is_plain {
        session.store.backup_head(None)
    } else {
        password_fault(&password, &again)?;
        let (nostr, [secret, _]) = (session.nostr().await?, session.new_key().await?);
        let vault = nostr.vault(&secret).expect("the library has just made this key");
        session.store.backup_head(Some((nostr.lock(&secret, &password), &|key| vault.seal(key))))
    };
    let (file, run, mut is_whole) = (session.host.unchecked_ref::<Files>().write_backup(), task.begin(), true);
    let (failed, steps) = (|_| text!("backup-failed"), 1.0 + collections.len() as f64);
    session.store.sweep(browser::now()).await.ok();
    file.write(&head).await.map_err(failed)?;
    for page in 0..PAGES {
        let (lines, archived) = session.store.backup_page(page).await;
        is_whole &= archived.is_ok();
        file.write(&lines).await.map_err(failed)?;
        if !run.goes_on(page as f64 / PAGES as f64 / steps) {
            return Ok(None);
        }
    }
    for (step, collection) in (1..).zip(collections.iter()) {
        let mut written = Ok(());
        let take = async |line: String, done| {
            written = file.write(&line).await;
            written.is_ok() && run.goes_on((f64::from(step) + done) / steps)
        };
        if !library::write(collection, true, take).await.map_err(trouble_text)? {
            return written.map(|()| None).map_err(failed);
        }
    }
    file.save(&format!("reversi-backup-{}.jsonl.gz", browser::date(browser::now()))).await.map_err(failed)?;
    is_whole.then_some(()).ok_or(text!("backup-partial"))?;
    session.store.note_backup(browser::now());
    let lacks_keys = is_plain && !session.store.guests_known_by_key().is_empty();
    Ok(Some(if lacks_keys { text!("backup-saved-plain") } else { text!("profile-saved") }))
}

#[function_component]
pub fn BackupScreen() -> Html {
    let (words, session, task) = (use_words(), use_session(), use_task());
    let guests = session.store.guests_known_by_key().into_iter().filter_map(|guest| session.name_of(guest));
    let guests: Vec<_> = guests.map(|name| words.say(&name).to_string()).collect();
    let (collections, has_collections) =
        (use_collections().and_then(Result::ok).unwrap_or_default(), use_state(|| false));
    let include = use_callback(has_collections.setter(), |is_on, setter| setter.set(is_on));
    let included = if *has_collections { collections.clone() } else { Rc::default() };
    html! {
        <>
            { record_tabs(&words, &Route::Backup) }
            <h1 tabindex="-1">{ say!(words, "backup") }</h1>
            <p>{ say!(words, "backup-explained") }</p>
            <Form work={work((session, task.clone(), included), save)} submit={say!(words, "backup-save")}>
                <p class="aside">{ say!(words, "backup-private") }</p>
                if !collections.is_empty() {
                    { switch(say!(words, "backup-collections", count = collections.iter().map(|collection| collection.games).sum::<usize>()), *has_collections, include) }
                }
                if !guests.is_empty() {
                    <p>{ say!(words, "backup-keys", names = guests.join(", ")) }</p>
                    { password_field("password", say!(words, "backup-password-new"), true) }
                    { password_field("again", say!(words, "password-again"), true) }
                }
            </Form>
            { task.view(&words, say!(words, "backup")) }
            <Restore />
        </>
    }
}

//! Saving everything to a file, and restoring it.

use reversi_board::{
    say, text,
    words::{Text, use_words},
};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use yew::prelude::*;

use crate::{
    browser,
    club::use_club,
    route::Route,
    storage::{BadBackup, LARGEST_BACKUP, Restored, Store},
    ui::{Note, button, file_button, record_tabs},
};

async fn restore(store: &Store, file: File) -> Result<Vec<Text>, Text> {
    if file.size() > LARGEST_BACKUP as f64 {
        return Err(text!("backup-too-large", count = LARGEST_BACKUP / 1_000_000));
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()).unwrap_or_default();
    let Restored { games, known, people, unreadable } = store.restore(&text).map_err(|fault| match fault {
        BadBackup::NotOne => text!("backup-not-one"),
        BadBackup::Newer => text!("backup-newer"),
    })?;
    let skipped = (unreadable > 0).then(|| text!("backup-unreadable", count = unreadable));
    Ok([text!("backup-restored", games = games, known = known, people = people)].into_iter().chain(skipped).collect())
}

#[function_component]
pub fn BackupScreen() -> Html {
    let (words, club, outcome) = (use_words(), use_club(), use_state(|| Ok(Vec::new())));
    let on_file = {
        let (store, outcome) = (club.store.clone(), outcome.setter());
        move |file| {
            let (store, outcome) = (store.clone(), outcome.clone());
            outcome.set(Ok(vec![text!("import-busy")]));
            spawn_local(async move { outcome.set(restore(&store, file).await) });
        }
    };
    let save = move |_| {
        club.host.save_file(&club.store.backup(), &format!("reversi-backup-{}.json", browser::date(browser::now())))
    };
    html! {
        <>
            { record_tabs(&words, &Route::Backup) }
            <h1 tabindex="-1">{ say!(words, "backup") }</h1>
            <p>{ say!(words, "backup-explained") }</p>
            <p class="aside">{ say!(words, "backup-private") }</p>
            <p>{ button(say!(words, "backup-save"), true, save.into()) }</p>
            <h2>{ say!(words, "backup-restore-title") }</h2>
            <p>{ say!(words, "backup-restore-explained") }</p>
            <p>{ file_button(say!(words, "backup-restore"), ".json,application/json", on_file.into()) }</p>
            <p role="status">{ outcome.as_ref().ok().map(|said| words.say_all(said)) }</p>
            if let Err(fault) = &*outcome {
                <Note urgent=true><p>{ words.say(fault) }</p></Note>
            }
        </>
    }
}

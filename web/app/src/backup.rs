//! Saving everything to a file, and restoring it.

mod restore;

use restore::Restore;
use reversi_board::{
    say, text,
    words::{Text, use_words},
};
use yew::prelude::*;

use crate::{
    browser,
    club::{Club, use_club},
    people::password_fault,
    route::Route,
    ui::{Filled, Form, password_field, record_tabs, work},
};

/// Without a password, guests' keys are left out.
async fn save(club: Club, form: Filled) -> Result<Option<Text>, Text> {
    let (password, again) = (form.text("password"), form.text("again"));
    let is_plain = password.is_empty() && again.is_empty();
    let backup = if is_plain {
        club.store.backup()
    } else {
        password_fault(&password, &again)?;
        let (nostr, [secret, _]) = (club.nostr().await?, club.new_key().await?);
        let vault = nostr.vault(&secret).expect("the library has just made this key");
        club.store.backup_with_keys(nostr.lock(&secret, &password), &|key| vault.seal(key))
    };
    club.host.save_file(&backup, &format!("reversi-backup-{}.json", browser::date(browser::now())));
    let lacks_keys = is_plain && !club.store.guests_known_by_key().is_empty();
    Ok(Some(if lacks_keys { text!("backup-saved-plain") } else { text!("profile-saved") }))
}

#[function_component]
pub fn BackupScreen() -> Html {
    let (words, club) = (use_words(), use_club());
    let guests = club.store.guests_known_by_key().into_iter().filter_map(|guest| club.name_of(guest));
    let guests: Vec<_> = guests.map(|name| words.say(&name).to_string()).collect();
    html! {
        <>
            { record_tabs(&words, &Route::Backup) }
            <h1 tabindex="-1">{ say!(words, "backup") }</h1>
            <p>{ say!(words, "backup-explained") }</p>
            <Form work={work(club, save)} submit={say!(words, "backup-save")}>
                <p class="aside">{ say!(words, "backup-private") }</p>
                if !guests.is_empty() {
                    <p>{ say!(words, "backup-keys", names = guests.join(", ")) }</p>
                    { password_field("password", say!(words, "backup-password-new"), true) }
                    { password_field("again", say!(words, "password-again"), true) }
                }
            </Form>
            <Restore />
        </>
    }
}

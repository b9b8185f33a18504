//! Choosing a backup, giving its password, and hearing what has come of it.

use reversi_board::{
    say, text,
    words::{Text, use_words},
};
use reversi_protocol::library::{LibraryJob, Report};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::file::{Files, Reader};
use crate::{
    model::people::PlayerId,
    platform::browser,
    session::{
        Session, Workers,
        library::{ask_of, note_change, trouble_text},
        use_career, use_preferences, use_session,
    },
    storage::{BadBackup, COLLECTION_LINE, Head, LONGEST_LINE, Restored, Restoring},
    ui::{Filled, Form, Note, Task, button, file_button, password_field, use_focus_rescue, use_task, work},
};

#[derive(Clone, PartialEq)]
enum Step {
    Idle,
    Reading,
    /// With the lock on its guests' keys.
    Locked(File, String),
    /// With why it stopped short, if it did.
    Done(Restored, Option<Text>),
    Failed(Text),
}

fn describe(fault: BadBackup) -> Text {
    match fault {
        BadBackup::NotOne => text!("backup-not-one"),
        BadBackup::Newer => text!("backup-newer"),
        BadBackup::TooLarge => text!("backup-not-one"),
    }
}

async fn begin(session: &Session, file: &File) -> Result<(Reader, Head), Text> {
    let reader = session.host.unchecked_ref::<Files>().read_backup(file, LONGEST_LINE);
    let mut first = String::new();
    while Head::goes_on(&first)
        && let Some(line) = reader.line().await.ok().and_then(|line| line.as_string())
    {
        first += &line;
        first.push('\n');
    }
    Ok((reader, Head::read(&first).map_err(describe)?))
}

async fn restore(
    session: &Session,
    task: &Task,
    file: &File,
    unseal: &dyn Fn(&str) -> Option<String>,
) -> Result<Step, Text> {
    let ((reader, head), run) = (begin(session, file).await?, task.begin());
    let mut restoring = Restoring::begin(&session.store, head, unseal, browser::now()).await;
    // It starts only if there is a collection, and its memory is freed at the end.
    let (workers, mut collected, mut lacks_lines) = (Workers::of_library(), None, false);
    let short = loop {
        match reader.line().await.map(|line| line.as_string()) {
            Err(_) => break Some(text!("backup-cut-short")),
            Ok(None) => break lacks_lines.then(|| text!("backup-cut-short")),
            Ok(Some(_)) if !run.goes_on(reader.progress()) => break Some(text!("backup-cancelled")),
            Ok(Some(_)) if !session.store.is_all_saved() => break Some(text!("backup-no-room")),
            Ok(Some(line)) if line.starts_with(COLLECTION_LINE) => {
                match ask_of::<Option<Report>>(
                    &workers.0[0],
                    &LibraryJob::Restore { line, entropy: browser::entropy() },
                )
                .await
                {
                    Ok(None) => lacks_lines = true,
                    Ok(Some(report)) => (lacks_lines, collected) = (false, Some(collected.unwrap_or(0) + report.added)),
                    Err(trouble) => break Some(trouble_text(trouble)),
                }
            }
            Ok(Some(line)) => restoring.line(&line).await,
        }
    };
    session.store.ask_to_persist();
    collected.inspect(|_| note_change(&session.store));
    Ok(Step::Done(
        Restored { collected, ..restoring.end() },
        short.or((!session.store.is_all_saved()).then(|| text!("backup-no-room"))),
    ))
}

async fn open(session: &Session, task: &Task, file: File) -> Result<Step, Text> {
    match session.store.lock_of(&begin(session, &file).await?.1) {
        Some(lock) => Ok(Step::Locked(file, lock)),
        None => restore(session, task, &file, &|_| None).await,
    }
}

async fn unlock(session: &Session, task: &Task, file: &File, lock: &str, password: &str) -> Result<Step, Text> {
    let nostr = session.nostr().await?;
    let vault = nostr.unlock(lock, password).and_then(|secret| nostr.vault(&secret));
    let vault = vault.map_err(|_| text!("password-wrong"))?;
    restore(session, task, file, &|sealed| vault.unseal(sealed).ok()).await
}

fn report(session: &Session, restored: &Restored) -> Vec<Text> {
    let &Restored { games, known, updated, copies, people, unreadable, .. } = restored;
    let counts = [
        Some(text!("backup-restored", games = games, known = known, people = people)),
        (updated > 0).then(|| text!("backup-updated", count = updated)),
        (copies > 0).then(|| text!("backup-copies", count = copies)),
        restored.collected.map(|count| text!("backup-collected", count = count)),
        (unreadable > 0).then(|| text!("backup-unreadable", count = unreadable)),
    ];
    let keyless = restored.keyless.iter().map(|&id| Some(text!("backup-keyless", name = session.name_of(id)?)));
    counts.into_iter().chain(keyless).flatten().collect()
}

#[function_component]
pub fn Restore() -> Html {
    let (words, session, preferences, step) = (use_words(), use_session(), use_preferences(), use_state(|| Step::Idle));
    let task = use_task();
    use_focus_rescue(((*step).clone(), session.player()), "#restore");
    let set_step = {
        let (session, step) = (session.clone(), step.setter());
        let apply = preferences.setter(|all, restored| *all = restored);
        Callback::from(move |next| {
            if matches!(next, Step::Done(..)) {
                apply.emit(session.store.preferences());
                // The backup may have put a password on the key of this device's guest.
                let session = session.clone();
                if session.store.device().first.is_some() {
                    spawn_local(async move { drop(session.ensure_guest().await) });
                }
            }
            step.set(next);
        })
    };
    let read = {
        let (session, task, set_step) = (session.clone(), task.clone(), set_step.clone());
        Callback::from(move |(file, asks): (File, bool)| {
            let (session, task, set_step) = (session.clone(), task.clone(), set_step.clone());
            set_step.emit(Step::Reading);
            spawn_local(async move {
                let step = if asks {
                    open(&session, &task, file).await
                } else {
                    restore(&session, &task, &file, &|_| None).await
                };
                set_step.emit(step.unwrap_or_else(Step::Failed));
            });
        })
    };
    let (said, more) = match (*step).clone() {
        Step::Idle => Default::default(),
        Step::Reading => (vec![text!("import-busy")], Html::default()),
        Step::Failed(fault) => (vec![], html! { <Note urgent=true><p>{ words.say(&fault) }</p></Note> }),
        Step::Done(restored, short) => {
            let short = short.map(|why| html! { <Note urgent=true><p>{ words.say(&why) }</p></Note> });
            let offers: Html = restored.likely.iter().map(|&id| html! { <Offer key={id.0} {id} /> }).collect();
            (report(&session, &restored), html! { <>{ short }{ offers }</> })
        }
        Step::Locked(file, lock) => {
            let plain = file.clone();
            let without = read.reform(move |_| (plain.clone(), false));
            let with = work((session, task.clone()), async move |(session, task): (Session, Task), form: Filled| {
                set_step.emit(unlock(&session, &task, &file, &lock, &form.text("password")).await?);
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
            <p>{ file_button(say!(words, "backup-restore"), ".gz,.jsonl,.json,application/gzip,application/json", read.reform(|file| (file, true))) }</p>
            <p role="status">{ words.say_all(&said) }</p>
            { task.view(&words, say!(words, "backup")) }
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
    let (words, session, career) = (use_words(), use_session(), use_career());
    let Some(career) = career else { return Html::default() };
    let Some((person, name)) = session.store.person(id).zip(session.name_of(id)) else { return Html::default() };
    if session.player() == Some(id) {
        return html! { <Note><p role="status">{ say!(words, "backup-switched", name = name) }</p></Note> };
    }
    let first = session.store.device().first;
    let theirs = career.overview.kinds.iter().filter(|(kind, _)| kind.belongs_to(id, first));
    let (games, rating) = (theirs.map(|(_, count)| count).sum::<usize>(), career.ratings.rating(id));
    let is_taken = !person.card.name.is_empty() && session.store.called(&person.card.name).len() > 1;
    let stay = !person.is_profile();
    let switch = work(session, async move |session: Session, form: Filled| {
        session.sign_in(&session.unlock(id, &form.text("password")).await?, stay).map(|()| None)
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

//! Adding to a collection, and renaming, exporting and deleting it.

use js_sys::Array;
use reversi_board::{host::Host, say, words::use_words};
use reversi_protocol::library::{Collection, LONGEST_NAME, LibraryJob};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    route::Route,
    session::{
        library::{Answered, ask, note_change, trouble_text, write},
        use_importer, use_store,
    },
    ui::{Dialog, Note, Task, button, files_button, typed, use_question, use_task},
};

/// In bytes. A larger export is several files, each of which can be imported again.
const LARGEST_FILE: usize = 30 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Rename,
    Delete,
}

async fn export(collection: &Collection, task: &Task) -> Answered<()> {
    let (run, mut files) = (task.begin(), Vec::<(Array, usize)>::new());
    let take = async |text: String, done| {
        if files.last().is_none_or(|(_, size)| size + text.len() > LARGEST_FILE) {
            files.push((Array::new(), 0));
        }
        files
            .last_mut()
            .into_iter()
            .for_each(|(pieces, size)| (_, *size) = (pieces.push(&text.as_str().into()), *size + text.len()));
        run.goes_on(done)
    };
    if write(collection, false, take).await? {
        for (index, (pieces, _)) in files.iter().enumerate() {
            let number = if files.len() > 1 { format!(" {}", index + 1) } else { String::new() };
            Host::get().save_pieces(pieces, &format!("{}{number}.pgn", collection.name));
        }
    }
    Ok(())
}

#[derive(Properties, PartialEq)]
pub struct ManageProps {
    pub collection: Collection,
}

#[function_component]
pub fn Manage(ManageProps { collection }: &ManageProps) -> Html {
    let (words, store, importer, task, id) = (use_words(), use_store(), use_importer(), use_task(), collection.id);
    let (question, name, trouble) = (use_question(None, |_| true), use_state(String::new), use_state(|| None));
    let ask_player =
        use_callback((question.setter(), name.setter(), collection.name.clone()), |asked, (question, name, now)| {
            question.set(asked);
            name.set(now.clone());
        });
    let set_name = use_callback(name.setter(), |text, name| name.set(text));
    let change = use_callback((store, trouble.setter()), |job: LibraryJob, (store, trouble)| {
        let (store, trouble) = (store.clone(), trouble.clone());
        spawn_local(async move {
            let outcome = ask::<()>(&job).await;
            if outcome.is_ok() && matches!(job, LibraryJob::Delete(_)) && matches!(Route::current(), Route::Library(_))
            {
                Route::Library(None).replace();
            }
            trouble.set(outcome.err());
            note_change(&store);
        });
    });
    let on_export = {
        let (collection, task, trouble) = (collection.clone(), task.clone(), trouble.setter());
        move |_| {
            let (collection, task, trouble) = (collection.clone(), task.clone(), trouble.clone());
            spawn_local(async move { trouble.set(export(&collection, &task).await.err()) });
        }
    };
    let (is_busy, new_name) = (importer.is_running() || task.is_running(), (*name).clone());
    html! {
        <>
            if !is_busy {
                <div class="buttons even">
                    { files_button(say!(words, "library-add"), false, (move |files| importer.start(files, Some(id), None)).into()) }
                    { button(say!(words, "games-export"), false, on_export.into()) }
                    { button(say!(words, "library-rename"), false, ask_player.reform(|_| Some(Question::Rename))) }
                    { button(say!(words, "delete"), false, ask_player.reform(|_| Some(Question::Delete))) }
                </div>
            }
            { task.view(&words, say!(words, "games-export")) }
            if let Some(trouble) = *trouble {
                <Note urgent=true><p>{ words.say(&trouble_text(trouble)) }</p></Note>
            }
            if *question == Some(Question::Rename) {
                <Dialog title={say!(words, "library-rename")} on_close={ask_player.reform(|()| None)}>
                    { typed(say!(words, "library-name"), &name, LONGEST_NAME, set_name) }
                    <div class="buttons">
                        <button class="primary" disabled={name.trim().is_empty()} onclick={change.reform(move |_| LibraryJob::Rename(id, new_name.clone()))}>{ say!(words, "details-save") }</button>
                    </div>
                </Dialog>
            } else if *question == Some(Question::Delete) {
                <Dialog title={say!(words, "library-delete-title")} on_close={ask_player.reform(|()| None)}>
                    <p>{ say!(words, "library-delete", name = collection.name.as_str(), count = collection.games) }</p>
                    <div class="buttons">
                        <button>{ say!(words, "delete-keep") }</button>
                        <button class="primary" onclick={change.reform(move |_| LibraryJob::Delete(id))}>{ say!(words, "delete") }</button>
                    </div>
                </Dialog>
            }
        </>
    }
}

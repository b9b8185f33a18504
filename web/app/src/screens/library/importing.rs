//! How far an import has come, and what has come of it.

use js_sys::Array;
use reversi_board::{
    host::{Fields, Host},
    say, text,
    words::{Text, Words, use_words},
};
use reversi_protocol::library::{Bad, Report};
use yew::prelude::*;

use crate::{
    model::faults,
    platform::browser::use_window_event,
    route::is_on_show,
    session::{Importer, Importing, library::trouble_text, use_importer},
    ui::{Note, button, progress},
    widgets::{encoding_list, game_line},
};

/// Imports the files that are dropped on the screen. Gives whether the last drop had a folder.
#[hook]
pub fn use_drop(importer: &Importer) -> bool {
    let (importer, has_folder) = (importer.clone(), use_state(|| false));
    let note = has_folder.setter();
    use_window_event("reversi-arrival", move |_| {
        // Text goes on to the import screen, which takes it.
        if !is_on_show() {
            return;
        }
        let arrival = Host::get().take_arrival();
        let is_folder = arrival.field("hasFolder").is_truthy();
        note.set(is_folder);
        if !is_folder {
            importer.start(arrival.field("files").into(), None, None);
        }
    });
    *has_folder
}

fn sentences(&Report { ref collection, added, known, completed, bad_games, lacks_names, .. }: &Report) -> Vec<Text> {
    let sentences = [
        Some(
            collection
                .as_ref()
                .map_or(text!("library-nothing"), |to| text!("library-added", name = to.name.as_str(), count = added)),
        ),
        (known > 0).then(|| text!("library-known", count = known)),
        (completed > 0).then(|| text!("library-completed", count = completed)),
        (bad_games > 0).then(|| text!("library-bad", count = bad_games)),
        lacks_names.then(|| text!("library-no-names")),
    ];
    sentences.into_iter().flatten().collect()
}

fn bad_games(words: &Words, report: &Report) -> Html {
    let games: Vec<_> = report.bad.iter().filter(|bad| !bad.is_whole_file).collect();
    let game = |Bad { file, row, .. }: &Bad| {
        html! { <li><span class="aside">{ say!(words, "library-bad-place", file = file.as_str(), number = row.index + 1) }</span>{ game_line(words, row) }</li> }
    };
    html! {
        if !games.is_empty() {
            <details class="fold">
                <summary>{ say!(words, "library-bad-list") }</summary>
                <ul class="faults">{ for games.iter().copied().map(game) }</ul>
                if games.len() < report.bad_games {
                    <p class="aside">{ say!(words, "library-bad-more", count = games.len()) }</p>
                }
            </details>
        }
    }
}

#[function_component]
pub fn ImportState() -> Html {
    let (words, importer, encoding) = (use_words(), use_importer(), use_state(|| None));
    let set_encoding = use_callback(encoding.setter(), |label, encoding| encoding.set(label));
    let end = {
        let importer = importer.clone();
        Callback::from(move |state| importer.end(state))
    };
    let note = |urgent: bool, text: String| html! { <Note {urgent} on_dismiss={end.reform(|()| Importing::Idle)}><p>{ text }</p></Note> };
    let (said, more) = match &*importer.state {
        Importing::Idle => Default::default(),
        Importing::Running(percent) => {
            let bar =
                progress(&words, say!(words, "library-importing"), *percent, end.reform(|_| Importing::Cancelled));
            (html! { <p class="aside">{ say!(words, "library-importing") }</p> }, bar)
        }
        Importing::Cancelled => (note(false, say!(words, "library-cancelled").to_string()), Html::default()),
        Importing::Failed(trouble) => (Html::default(), note(true, words.say(&trouble_text(*trouble)).to_string())),
        Importing::Done(report, files, into) => {
            let unread = || {
                report
                    .bad
                    .iter()
                    .filter(|bad| bad.is_whole_file)
                    .filter_map(|bad| Some((&bad.file, bad.row.fault.as_ref()?)))
            };
            let is_garbled = |name: &String| unread().any(|(file, fault)| file == name && fault.may_be_of_encoding());
            let garbled: Array = files.iter().filter(|file| is_garbled(&file.text("name"))).collect();
            let (has_garbled, importer, chosen) = (garbled.length() > 0, importer.clone(), *encoding);
            let into = into.or(report.collection.as_ref().map(|collection| collection.id));
            let again = move |_| importer.start(garbled.clone(), into, chosen);
            let more = html! {
                <>
                    if unread().next().is_some() {
                        <Note urgent=true>{ for unread().map(|(file, fault)| html! { <p><strong>{ file }</strong>{ ": " }{ words.say(&faults::told(fault)) }</p> }) }</Note>
                    }
                    if has_garbled {
                        { encoding_list(&words, chosen, set_encoding) }
                        <div class="buttons">{ button(say!(words, "library-read-again"), true, again.into()) }</div>
                    }
                    { bad_games(&words, report) }
                </>
            };
            (note(false, words.say_all(&sentences(report))), more)
        }
    };
    html! { <><div class="said" role="status">{ said }</div>{ more }</> }
}

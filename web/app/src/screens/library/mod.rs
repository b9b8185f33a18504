//! Collections of games: bringing them in, and looking after them.

mod collection;
mod importing;
mod manage;

pub use collection::CollectionScreen;
use importing::{ImportState, use_drop};
use reversi_board::{
    game::GameId,
    icon::Icon,
    say, text,
    words::{Words, use_words},
};
use reversi_protocol::library::Collection;
use yew::prelude::*;

use crate::{
    model::library::Explored,
    route::{Route, Source},
    session::{
        library::{trouble_text, use_collections},
        use_importer, use_store,
    },
    storage::Store,
    ui::{Note, files_button},
    widgets::{dotted, record_tabs},
};

const WTHOR: &str = "https://www.ffothello.org/informatique/la-base-wthor/";

/// How many games it has, and from which years.
fn extent(words: &Words, Collection { games, years, .. }: &Collection) -> String {
    let years = years
        .map(|[first, last]| if first == last { first.to_string() } else { format!("{first}\u{2060}–\u{2060}{last}") });
    dotted(words, [Some(text!("games-count", count = *games)), years.map(|years| text!("player-named", name = years))])
}

/// Opens the explorer on a collection, or on one player's games in it.
fn explore(store: &Store, explored: Explored) -> Callback<MouseEvent> {
    let store = store.clone();
    Callback::from(move |_| {
        store.change_library_marks(|marks| marks.explored = Some(explored.clone()));
        Route::Explorer(Source::Link(String::new())).go();
    })
}

#[function_component]
pub fn LibraryScreen() -> Html {
    let (words, store, importer, collections) = (use_words(), use_store(), use_importer(), use_collections());
    let has_folder = use_drop(&importer);
    let start = {
        let importer = importer.clone();
        Callback::from(move |files| importer.start(files, None, None))
    };
    let row = |collection: &Collection| {
        let label = AttrValue::from(format!("collection-{}", collection.id));
        html! {
            <li key={collection.id}>
                <a id={&label} href={Route::Library(Some(GameId(collection.id))).href()}>
                    <strong>{ &collection.name }</strong>{ " " }<span class="aside">{ extent(&words, collection) }</span>
                </a>
                <button type="button" aria-describedby={&label} onclick={explore(&store, Explored::all_of(collection.id))}>
                    { Icon::ANALYSE.draw() }{ say!(words, "library-explore") }
                </button>
            </li>
        }
    };
    let is_empty = matches!(&collections, Some(Ok(all)) if all.is_empty());
    let help = html! {
        <>
            <p>{ say!(words, "library-wthor") }{ " " }<a href={WTHOR} target="_blank" rel="noreferrer">{ say!(words, "library-wthor-link") }</a></p>
            <p>{ say!(words, "library-wthor-how") }</p>
            <p class="aside">{ say!(words, "library-others") }</p>
        </>
    };
    html! {
        <>
            { record_tabs(&words, &Route::Library(None)) }
            <div class="heading">
                <h1 tabindex="-1">{ say!(words, "library") }</h1>
                if !importer.is_running() {
                    { files_button(say!(words, "library-choose"), is_empty, start) }
                }
            </div>
            if has_folder {
                <Note urgent=true><p>{ say!(words, "library-folder") }</p></Note>
            }
            <ImportState />
            { match &collections {
                None => html! { <p class="aside late" role="status">{ say!(words, "loading") }</p> },
                Some(Err(trouble)) => html! { <Note urgent=true><p>{ words.say(&trouble_text(*trouble)) }</p></Note> },
                Some(Ok(_)) if is_empty => html! { <><p>{ say!(words, "library-empty") }</p>{ help }</> },
                Some(Ok(all)) => html! {
                    <>
                        <ul class="collections" aria-label={say!(words, "library-collections")}>{ for all.iter().map(row) }</ul>
                        <details class="fold"><summary>{ say!(words, "library-help") }</summary>{ help }</details>
                    </>
                },
            } }
        </>
    }
}

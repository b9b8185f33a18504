//! Bringing a game in: by paste, file or drop, in any format.

mod list;
mod many;
mod state;

use std::cell::RefCell;

use js_sys::Array;
use list::GameList;
use many::Many;
use reversi_board::{
    game::Players,
    host::{Fields, Host},
    say, text,
    words::{Text, use_words},
};
use reversi_engine::{Color, internal::notation::MAX_TEXT};
use state::{Action, Import, Listing, Query, Remedy};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

use crate::{
    model::{
        document::{AnyDocument, either},
        faults,
    },
    platform::browser::{self, use_window_event},
    route::{Route, Source},
    session::files::{Files, Opened, Taken},
    session::{use_importer, use_store},
    storage::Store,
    ui::{Note, button, files_button, recall, use_place},
    widgets::encoding_list,
};

thread_local! {
    /// The screen as it was left, so that Back returns to the same list.
    static LAST: RefCell<Import> = RefCell::default();
    /// The files that were opened last, to be read again in another encoding.
    static OPENED: RefCell<Array> = RefCell::default();
}

/// The encoding of a file that is made of pasted text, whatever that text says of itself.
const PASTED: Option<&str> = Some("UTF-8");

enum Errand {
    /// Files, and their encoding if it is known.
    Open(Array, Option<&'static str>),
    Reopen(Option<&'static str>),
    /// Text that had been listed. Even one game is not opened by itself.
    Relist(Array),
    List(Query),
    Take(usize, Option<Color>),
}

#[derive(Clone)]
struct Importer {
    host: Host,
    store: Store,
    screen: UseReducerDispatcher<Import>,
}

impl Importer {
    fn run(&self, errand: Errand) {
        let importer = self.clone();
        spawn_local(async move {
            if let Err(fault) = importer.attempt(errand).await {
                let remedy =
                    if fault == faults::sentence("several-files", 0, "", "") { Remedy::Collect } else { Remedy::None };
                importer.screen.dispatch(Action::Failed(fault, remedy));
            }
        });
    }

    async fn open(&self, files: &Files, encoding: Option<&str>) -> Result<Listing, Text> {
        let Opened { fault, offers_encodings } = files.open(OPENED.with_borrow(Array::clone), encoding).await?;
        let listing = match fault {
            Some(fault) => Err(fault),
            None => files.list(Query::default()).await,
        };
        self.screen.dispatch(Action::Opened { offers_encodings });
        listing
    }

    async fn attempt(&self, errand: Errand) -> Result<(), Text> {
        let files = Files::new(&self.host);
        let (index, side) = match errand {
            Errand::Open(list, encoding) => {
                self.screen.dispatch(Action::Opening);
                OPENED.set(list);
                let listing = self.open(&files, encoding).await?;
                if listing.total > 1 {
                    self.screen.dispatch(Action::Listed(listing));
                    return Ok(());
                }
                (0, None)
            }
            // Even one game is listed, so that its names show whether the encoding is right before it is saved.
            Errand::Reopen(encoding) => {
                self.screen.dispatch(Action::Reopening(encoding));
                self.screen.dispatch(Action::Listed(self.open(&files, encoding).await?));
                return Ok(());
            }
            Errand::Relist(list) => {
                OPENED.set(list);
                self.screen.dispatch(Action::Listed(self.open(&files, PASTED).await?));
                return Ok(());
            }
            Errand::List(query) => {
                self.screen.dispatch(Action::Searched(query.clone()));
                self.screen.dispatch(Action::Listed(files.list(query).await?));
                return Ok(());
            }
            Errand::Take(index, side) => (index, side),
        };
        match files.take(index, side).await? {
            Taken { fault: Some(fault), document, kind } => {
                let remedy = match (kind.as_str(), document) {
                    ("no-side", _) => Remedy::Side(index),
                    ("long-tags", Some(game)) => Remedy::Cut(game),
                    (_, Some(part)) if part.played() > 0 => Remedy::Part(part),
                    _ => Remedy::None,
                };
                self.screen.dispatch(Action::Failed(text!("import-fault", number = index + 1, fault = fault), remedy));
            }
            Taken { document, .. } => document.into_iter().for_each(|document| self.show(document)),
        }
        Ok(())
    }

    /// A game is reviewed at once, which is what people bring it for. A study opens where its author began.
    fn show(&self, mut document: AnyDocument) {
        // The player has gone on to something else while the file was read.
        if Route::current() != Route::Import {
            return;
        }
        let is_study = document.is_annotated();
        let route = if is_study || document.played() == 0 { Route::Analysis } else { Route::Review };
        document.look_at(if is_study { 0 } else { usize::MAX });
        self.screen.dispatch(Action::Dismissed);
        let store = self.store.clone();
        spawn_local(async move {
            let id = either!(document, |document| store.import(*document, browser::now()).await);
            // A game of the player's own that is still being played opens where it goes on.
            let under_way = store.summary(id).filter(|game| game.players != Players::Study && !game.state.is_over());
            under_way.map_or(route(Source::Saved(id)), |game| Route::saved(&game)).go()
        });
    }

    fn on<T>(&self, act: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let importer = self.clone();
        Callback::from(move |value| act(&importer, value))
    }
}

fn as_file(text: &str) -> Array {
    File::new_with_str_sequence(&Array::of1(&text.into()), "text").iter().collect()
}

/// After a reload, typed text is there again and is listed as it was. A page cannot open a file again by itself.
#[hook]
fn use_text_kept(import: &Import, importer: &Importer) {
    let (importer, is_blank) = (importer.clone(), *import == Import::default());
    use_effect_with((), move |()| {
        let Some((text, was_listed)) = recall::<(String, bool)>().filter(|_| is_blank) else { return };
        match (was_listed, text.is_empty()) {
            (true, true) => importer.screen.dispatch(Action::Failed(text!("import-again"), Remedy::None)),
            (true, false) => importer.run(Errand::Relist(as_file(&text))),
            (false, _) => {}
        }
        importer.screen.dispatch(Action::Typed(text));
    });
    use_place(&(&import.text, import.listing.is_some()));
}

#[function_component]
pub fn ImportScreen() -> Html {
    let words = use_words();
    let import = use_reducer_eq(|| LAST.with_borrow(|last| Import { is_busy: false, ..last.clone() }));
    use_effect_with((*import).clone(), |import| LAST.set(import.clone()));
    let importer = Importer { host: Host::get(), store: use_store(), screen: import.dispatcher() };
    let receive = importer.on(|importer, (files, text, encoding): (Array, String, Option<&'static str>)| {
        // A friend's link is there to be answered, not reviewed.
        if let route @ (Route::Reply(_) | Route::Join(_)) = Route::parse(&text) {
            return route.go();
        }
        importer.screen.dispatch(Action::Typed(text));
        importer.run(Errand::Open(files, encoding));
    });
    let (host, screen, deliver) = (importer.host.clone(), importer.screen.clone(), receive.clone());
    let collect = move || {
        let Some(arrival) = Some(host.take_arrival()).filter(|arrival| arrival.is_object()) else { return };
        if arrival.field("hasFolder").is_truthy() {
            screen.dispatch(Action::Opening);
            return screen.dispatch(Action::Failed(faults::sentence("folder", 0, "", ""), Remedy::None));
        }
        let encoding = PASTED.filter(|_| arrival.field("isPasted").is_truthy());
        deliver.emit((arrival.field("files").into(), arrival.text("text"), encoding));
    };
    use_text_kept(&import, &importer);
    let on_arrival = collect.clone();
    use_effect_with((), move |()| collect());
    use_window_event("reversi-arrival", move |_| on_arrival());
    let is_trying_encodings = import.encoding.is_some();
    use_effect_with((import.problem.clone(), import.listing.is_some()), move |(problem, is_listed)| {
        match (problem, is_listed) {
            // The arrow keys go on through the list of encodings.
            _ if is_trying_encodings && !matches!(problem, Some((_, Remedy::Part(_) | Remedy::Side(_)))) => {}
            (Some(_), _) => browser::focus(".problem"),
            (None, true) => browser::focus("h2"),
            _ => {}
        }
    });

    let text = import.text.clone();
    let oninput = importer.on(|importer, event: InputEvent| {
        importer.screen.dispatch(Action::Typed(event.target_unchecked_into::<HtmlTextAreaElement>().value()))
    });
    let (collector, encoding) = (use_importer(), if text.is_empty() { import.encoding } else { PASTED });
    let collect = Callback::from(move |_| {
        collector.start(OPENED.with_borrow(Array::clone), None, encoding);
        Route::Library(None).go();
    });
    // Beside a file's list there is nothing else to open, and the button leads to that.
    let open = match (text.clone(), &import.listing) {
        (text, Some(_)) if text.trim().is_empty() => Callback::from(|_| browser::focus(".listing button, h2")),
        (text, _) => receive.reform(move |_| (as_file(&text), text.clone(), PASTED)),
    };
    let remedies = |remedy: &Remedy| match remedy.clone() {
        Remedy::None => Vec::new(),
        Remedy::Collect => vec![button(say!(words, "import-collect"), true, collect.clone())],
        Remedy::Part(part) => {
            let label = say!(words, "import-part", count = part.played());
            vec![button(label, true, importer.on(move |importer, _| importer.show(part.clone())))]
        }
        Remedy::Cut(game) => {
            vec![button(say!(words, "import-cut"), true, importer.on(move |importer, _| importer.show(game.clone())))]
        }
        Remedy::Side(index) => [Color::Black, Color::White]
            .map(|side| {
                let take = importer.on(move |importer, _| importer.run(Errand::Take(index, Some(side))));
                button(say!(words, "status-turn", side = side), false, take)
            })
            .into(),
    };

    html! {
        <>
            <h1 tabindex="-1">{ say!(words, "import-title") }</h1>
            <label for="pasted">{ say!(words, "import-explained") }</label>
            <textarea id="pasted" rows="5" spellcheck="false" autocapitalize="off" placeholder="f5 d6 c3 d3 c4 …" value={text.clone()} {oninput} />
            <div class="buttons">
                <p class="aside" role="status">{ import.is_busy.then(|| say!(words, "import-busy")) }</p>
                { files_button(say!(words, "import-file"), false, receive.reform(|files| (files, String::new(), None))) }
                { button(say!(words, "import-open"), import.listing.is_none() || !text.trim().is_empty(), open) }
            </div>
            if let Some((fault, remedy)) = &import.problem {
                <div class="problem" tabindex="-1">
                    <Note urgent=true on_dismiss={importer.on(|importer, ()| importer.screen.dispatch(Action::Dismissed))}>
                        <p>{ words.say(fault) }</p>
                        <div class="buttons">{ for remedies(remedy) }</div>
                    </Note>
                </div>
            }
            if import.offers_encodings {
                { encoding_list(&words, import.encoding, importer.on(|importer, encoding| importer.run(Errand::Reopen(encoding)))) }
            }
            if let Some(listing) = &import.listing {
                <GameList
                    listing={listing.clone()}
                    query={import.query.clone()}
                    on_query={importer.on(|importer, query| importer.run(Errand::List(query)))}
                    on_choose={importer.on(|importer, index| importer.run(Errand::Take(index, None)))}
                >
                    if listing.total > 1 {
                        <Many query={import.query.clone()} matching={listing.matching} on_collect={collect.clone()} />
                    }
                </GameList>
            } else {
                <p class="aside">{ say!(words, "import-formats", limit = MAX_TEXT >> 20) }</p>
                <p><a href={Route::Editor(String::new()).href()}>{ say!(words, "import-set-up") }</a></p>
                <p><a href={Route::Sheet(String::new()).href()}>{ say!(words, "sheet") }</a></p>
            }
        </>
    }
}

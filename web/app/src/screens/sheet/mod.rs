//! Entering a game from its score sheet.

mod grid;
mod state;

use gloo::timers::callback::Timeout;
use grid::grid;
use reversi_board::{
    game::{Game, GameId, Players},
    icon::Icon,
    narration, say, text,
    words::{Words, use_words},
};
use reversi_engine::{
    Color, ParseError, Position, Square,
    internal::{
        notation::{Document, Fault, Sheet, salvage},
        record::Record,
    },
};
use state::{Action, Entering, Entry};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    model::{
        details::{Details, joined_tags},
        faults,
        preferences::Choices,
        undo::Undo,
    },
    platform::browser,
    route::{Route, Source, use_address},
    session::use_store,
    storage::Store,
    ui::{recall, segments, tool, undo_tools, use_place, use_undo_keys},
    widgets::{Described, DetailsDialog, dotted},
};

/// Completions are looked for once the sheet has rested for so many milliseconds.
const REST: u32 = 300;
const MOST_OFFERED: usize = 6;
/// A completion that changes more squares is told by their number.
const MOST_NAMED: usize = 6;

/// The game as far as it is legal, and the squares at which it stops being so.
fn legal_part(sheet: &Sheet, read: &Result<Record<Position>, ParseError>) -> (Record<Position>, Vec<Square>) {
    let legal = read.as_ref().map_or_else(salvage, Some).cloned().unwrap_or_else(faults::blank);
    let rest = sheet.numbered().split_off(legal.played());
    let is_missing = read.as_ref().is_err_and(|error| Fault::from(error).why == "missing");
    let faulty =
        rest.iter().filter(|(number, _)| *number == rest[0].0 && !is_missing).map(|&(_, square)| square).collect();
    (legal, faulty)
}

#[hook]
fn use_completions(sheet: Sheet) -> Option<Vec<Sheet>> {
    let found = use_state(|| None);
    let set = found.setter();
    use_effect_with(sheet, move |&sheet| {
        let timer = Timeout::new(REST, move || set.set(Some((sheet, sheet.completions()))));
        move || drop(timer)
    });
    found.as_ref().filter(|(of, _)| *of == sheet).map(|(_, completions)| completions.clone())
}

fn offer(words: &Words, sheet: &Sheet, completion: Sheet, send: &Callback<Action>) -> Html {
    let changed = sheet.differences(&completion);
    let mut placed = completion.numbered();
    placed.retain(|&(_, square)| changed.contains(square));
    let named =
        |&(number, square): &(u8, Square)| Some(text!("sheet-number", number = i32::from(number), square = square));
    let changes = match &placed[..] {
        [first, ..] if placed.len() > MOST_NAMED => {
            dotted(words, [named(first), Some(text!("sheet-renumbered", count = placed.len() - 1))])
        }
        all => dotted(words, all.iter().map(named)),
    };
    let end = completion.read().ok().map(|game| *game.latest()).filter(|end| end.turn().is_none());
    let score = end.map(|end| format!("{}–{}", end.score(Color::Black), end.score(Color::White)));
    html! { <li><button type="button" onclick={send.reform(move |_| Action::Set(completion))}><span /><span>{ changes }</span><strong>{ score }</strong></button></li> }
}

async fn save(store: Store, mut game: Game, details: Details, tags: String) {
    details.apply(&mut game);
    let (Game { header, record, .. }, now) = (game, browser::now());
    let id = store.import(Document { header, record }, now).await;
    store.describe(id, &details, now);
    store.change_tags(id, |known| joined_tags(known, &tags));
    Route::Review(Source::Saved(id)).go();
}

#[derive(Properties, PartialEq)]
pub struct SheetScreenProps {
    pub numbers: String,
}

#[function_component]
pub fn SheetScreen(SheetScreenProps { numbers }: &SheetScreenProps) -> Html {
    let (words, store, is_saving) = (use_words(), use_store(), use_state(|| false));
    let entering = use_reducer(|| Entering::open(numbers, recall().unwrap_or((Entry::Type, Undo::default()))));
    let send = use_callback(entering.dispatcher(), |action, entering| entering.dispatch(action));
    let on_input = use_callback(send.clone(), |input, send| send.emit(Action::Travel(input)));
    let ask = use_callback(is_saving.setter(), |is_open, setter| setter.set(is_open));
    use_address(Some(Route::Sheet(entering.address())));
    use_place(&(entering.entry, &entering.undo));
    use_undo_keys(&on_input);

    let (sheet, read) = (entering.sheet, entering.sheet.read());
    let ((legal, faulty), completions) = (legal_part(&sheet, &read), use_completions(sheet).unwrap_or_default());
    let is_blank = sheet == Sheet::default();
    let status = match (&read, narration::ending(&legal)) {
        _ if is_blank => vec![text!("sheet-begin", entry = entering.entry.word())],
        (Ok(_), Some(how)) => vec![narration::verdict(&legal, None), how],
        (Ok(_), None) => vec![text!("sheet-legal", count = legal.played())],
        (Err(error), _) => vec![text!("sheet-legal", count = legal.played()), faults::describe(error)],
    };
    let game = read.ok().filter(|_| !is_blank).map(|record| Game::new(GameId(0), Players::Study, record));
    let on_save =
        game.clone().map(|game| move |(details, tags)| spawn_local(save(store.clone(), game.clone(), details, tags)));

    html! {
        <div class="entering">
            <h1 tabindex="-1">{ say!(words, "sheet") }</h1>
            { segments(say!(words, "sheet-entry"), entering.entry, |choice| say!(words, "sheet-entry-choice", choice = choice), send.reform(Action::Entry)) }
            { grid(&words, &entering, &legal, &faulty) }
            <p role="status">{ words.say_all(&status) }</p>
            <div class="toolbar">
                { undo_tools(&words, entering.undo.can_undo(), entering.undo.can_redo(), &on_input) }
                { tool(Icon::DELETE, say!(words, "editor-clear"), (!is_blank).then(|| send.reform(|_| Action::Set(Sheet::default())))) }
                { tool(Icon::DONE, say!(words, "details-save"), game.as_ref().map(|_| ask.reform(|_| true))) }
            </div>
            if !completions.is_empty() {
                <h2>{ say!(words, "sheet-completions", count = completions.len()) }</h2>
                <ul class="listing">{ for completions.iter().take(MOST_OFFERED).map(|&completion| offer(&words, &sheet, completion, &send)) }</ul>
                if completions.len() > MOST_OFFERED {
                    <p class="aside">{ say!(words, "sheet-more", count = MOST_OFFERED) }</p>
                }
            }
            if let Some((game, on_save)) = game.zip(on_save).filter(|_| *is_saving) {
                <DetailsDialog game={Described::of(&game)} {on_save} on_close={ask.reform(|()| false)} />
            }
        </div>
    }
}

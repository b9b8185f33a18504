//! Adding lines that are ready made: starters, a named opening, or a study in a file.

use std::rc::Rc;

use js_sys::Array;
use reversi_board::{
    engine::{Answer, Job},
    icon::Icon,
    say, text,
    words::{Text, signed, use_words},
};
use reversi_engine::{
    Color, ParseError, Position, Square,
    internal::{openings::Opening, rules::Rules},
};
use reversi_protocol::files::Query;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    model::{
        document::AnyDocument,
        faults,
        repertoire::{Lines, STARTERS},
    },
    session::{Workers, files::Files, use_store},
    ui::{Dialog, Note, button, files_button, select},
    widgets::{Branches, add_lines, coaching::use_answer, opening_name},
};

/// A file with more games is a collection, and not a study.
const MOST_GAMES: usize = 200;

/// Every line of every game. A game that cannot be read stops it, so that no line is left out unnoticed.
async fn read_study(chosen: Array) -> Result<Vec<Branches>, Text> {
    let worker = Workers::of_library();
    let files = Files::apart(&worker.0[0]);
    files.open(chosen, None).await?.fault.map_or(Ok(()), Err)?;
    let total = files.list(Query { count: 0, ..Query::default() }).await?.total;
    if total > MOST_GAMES {
        return Err(text!("openings-too-many", count = MOST_GAMES));
    }
    let mut studies = Vec::new();
    for index in 0..total {
        let taken = files.take(index, None).await?;
        let bad = |fault: Text| Err(text!("openings-bad-game", number = index + 1, fault = fault));
        match (taken.fault, taken.document) {
            (Some(fault), _) => return bad(fault),
            (_, Some(AnyDocument::Reversi(game))) => studies.push((*game.record.start(), game.record.tree().lines())),
            _ => return bad(faults::describe(&ParseError::OtherGame)),
        }
    }
    Ok(studies)
}

#[derive(Properties, PartialEq)]
struct StarterProps {
    line: &'static str,
    side: Color,
    lines: Rc<Lines>,
    on_add: Callback<Vec<Square>>,
}

/// The engine values the position at its end, for the player.
#[function_component]
fn Starter(StarterProps { line, side, lines, on_add }: &StarterProps) -> Html {
    let (words, record) = (use_words(), faults::open_record::<Position>(&format!("moves={line}")).0);
    let position = *record.latest();
    let value =
        match use_answer(Some(Job::Move { position, level: reversi_engine::Level::STRONGEST, seed: 0, time: 500 })) {
            Some(Answer::Moves(found)) => {
                found.moves.first().map(|best| if position.turn() == Some(*side) { best.discs } else { -best.discs })
            }
            _ => None,
        };
    let moves: Vec<_> = record.steps().map(|step| step.mv).collect();
    let (written, is_there) = (
        moves.iter().map(Square::to_string).collect::<Vec<_>>().join(" "),
        record.steps().all(|step| lines.has(step.before, step.mv)),
    );
    html! {
        <li>
            <span>
                <strong>{ Opening::of(&record).map(|name| words.say(&opening_name(name))) }</strong>
                <span class="aside">{ written }</span>
            </span>
            <span title={say!(words, "openings-value")}>{ value.map(signed) }</span>
            if is_there {
                <span class="there" role="img" aria-label={say!(words, "openings-there")}>{ Icon::DONE.draw() }</span>
            } else {
                { button(say!(words, "openings-more"), false, on_add.reform(move |_| moves.clone())) }
            }
        </li>
    }
}

#[derive(Properties, PartialEq)]
pub struct AddDialogProps {
    pub side: Color,
    pub lines: Rc<Lines>,
    pub on_close: Callback<()>,
}

#[function_component]
pub fn AddDialog(AddDialogProps { side, lines, on_close }: &AddDialogProps) -> Html {
    let (words, side, outcome, chosen) = (use_words(), *side, use_state(|| None), use_state(|| 0));
    let store = use_store();
    let add = use_callback((store, outcome.setter()), move |studies: Result<Vec<Branches>, Text>, (store, outcome)| {
        outcome.set(Some(studies.and_then(|studies| add_lines(store, side, &studies))))
    });
    let add_line = use_callback(add.clone(), |line, add| add.emit(Ok(vec![(Position::start(), vec![line])])));
    let on_files = Callback::from(move |files| {
        let add = add.clone();
        spawn_local(async move { add.emit(read_study(files).await) })
    });
    let mut named: Vec<_> = Opening::all().map(|opening| (words.say(&opening_name(opening)), opening)).collect();
    named.sort_by(|a, b| a.0.cmp(&b.0));
    let (opening, choose) = (named[*chosen].1, chosen.setter());
    let starter = |&(_, line): &(Color, &'static str)| html! { <Starter {line} {side} lines={lines.clone()} on_add={add_line.clone()} /> };
    html! {
        <Dialog title={say!(words, "openings-add-for", side = side)} {on_close}>
            <p class="aside">{ say!(words, "openings-starters-explained") }</p>
            <ul class="starters" aria-label={say!(words, "openings-starters")}>{ for STARTERS.iter().filter(|(own, _)| *own == side).map(starter) }</ul>
            { select("named", say!(words, "library-opening"), named.into_iter().map(|(name, _)| name).collect(), *chosen, (move |index| choose.set(index)).into()) }
            <div class="buttons even">
                { button(say!(words, "openings-add-named"), false, add_line.reform(move |_| Position::split(opening.transcript()).unwrap_or_default())) }
                { files_button(say!(words, "openings-add-file"), false, on_files) }
            </div>
            if let Some(Err(fault)) = &*outcome {
                <Note urgent=true><p>{ words.say(fault) }</p></Note>
            }
            <div class="buttons">
                <p class="aside" role="status">{ outcome.as_ref().and_then(|outcome| outcome.as_ref().ok()).map(|said| words.say(said)) }</p>
                <button class="primary">{ say!(words, "games-select-done") }</button>
            </div>
        </Dialog>
    }
}

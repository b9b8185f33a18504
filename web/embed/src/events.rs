//! The events that tell the page what has happened.

use js_sys::Object;
use reversi_board::{host::object, playable::Playable};
use reversi_engine::{
    Color,
    internal::{record::Record, rules::SIDES},
};
use wasm_bindgen::JsValue;

use crate::state::News;

/// The name and the detail of one.
pub type Told = (&'static str, Object);

type Field = (&'static str, JsValue);

fn side<P: Playable>(side: Option<Color>) -> JsValue {
    side.map_or(JsValue::NULL, |side| P::side_name(side).into())
}

fn transcript<P: Playable>(record: &Record<P>, moves: usize) -> Field {
    ("transcript", P::join(record.steps().take(moves).map(|step| step.mv)).into())
}

/// Where the board stands.
pub fn standing<P: Playable>(record: &Record<P>) -> Vec<Field> {
    let is_over = record.cursor() == record.played() && record.ending().is_some();
    vec![
        ("position", record.shown().to_string().into()),
        transcript(record, record.played()),
        ("at", (record.cursor() as u32).into()),
        ("turn", side::<P>(record.shown().turn().filter(|_| !is_over))),
    ]
}

/// `by` names who is behind it.
pub fn event<P: Playable>(news: &News<P::Move>, record: &Record<P>, by: &str) -> Told {
    let by_side = |count: &dyn Fn(Color) -> u32| {
        object(SIDES.map(|side| (P::side_name(side), count(side).into())).to_vec()).into()
    };
    let (by, whole) = (("by", by.into()), transcript(record, record.played()));
    let (name, fields) = match *news {
        News::Changed => ("positionchange", standing(record).into_iter().chain([by]).collect()),
        News::Moved(number) => {
            let step = record.steps().nth(number - 1).expect("the move was just made");
            let (mv, side) = (step.mv.to_string().into(), side::<P>(Some(step.side)));
            ("move", vec![("move", mv), ("side", side), by, transcript(record, number)])
        }
        News::GameOver => (
            "gameover",
            vec![
                ("winner", side::<P>(record.winner())),
                ("reason", record.latest().reason().into()),
                ("discs", by_side(&|side| record.latest().count(side) as u32)),
                ("score", by_side(&|side| record.latest().points(side))),
                whole,
            ],
        ),
        News::Solved => ("solved", vec![whole]),
        News::Mistake(mv) => ("mistake", vec![("move", mv.to_string().into())]),
    };
    (name, object(fields))
}

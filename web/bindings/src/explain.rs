//! What the coach makes of one move, as the package gives it. JavaScript puts its messages into words.

use reversi_engine::{
    Engine, Position, Square,
    internal::{
        coach::{self, Contrast, Fact, StableGap},
        review::{Grade, Judgement},
        search::{Comparison, Effort, compare},
    },
};
use reversi_words::{Text, Value, reasons, text};
use serde_json::json;
use wasm_bindgen::JsValue;

use crate::{
    Failure,
    game::{Game, move_named, refusal},
    names, to_js,
};

pub fn explain(engine: &mut Engine, game: Game, name: &str, effort: Effort) -> Result<JsValue, Failure> {
    let (position, square) = (*game.on_squares("coach")?.1.record.latest(), move_named::<Position>(name)?);
    position.turn().ok_or_else(Failure::game_over)?;
    position.play(square).map_err(|why| refusal(name, why))?;
    let found = compare(engine, &position, (square, None), effort).ok_or_else(|| Failure::ours("no comparison"))?;
    let (judged, Comparison { best, played, .. }) = (Judgement::from(&found), &found);
    let (grade, best, played) = (judged.grade(&position), &best.moves, &played.moves);
    let mut messages = vec![text!("grade", grade = grade.word(), count = judged.discs_lost())];
    let mut facts = Vec::new();
    if grade > Grade::Good {
        facts = coach::explain(&position, played, best);
        messages.extend(reasons::explain(&position, played, best).sentences);
    }
    messages.extend((grade > Grade::Best).then(|| text!("review-better", square = judged.best)));
    to_js(&json!({
        "move": square.to_string(), "best": judged.best.to_string(), "grade": grade.word(),
        "loss": f64::from(judged.loss) / 10.0, "kind": if judged.exact { "exact" } else { "estimate" },
        "line": names(played), "bestLine": names(best),
        "facts": facts.into_iter().map(|fact| told(fact, square)).collect::<Vec<_>>(),
        "messages": messages.iter().map(message).collect::<Vec<_>>(),
    }))
}

/// docs/library.md says what each field means for each kind.
fn told(fact: Fact, played: Square) -> serde_json::Value {
    let of = |kind: &str, squares: &[Square], moves: usize, counts: [&[usize]; 2]| json!({ "kind": kind, "idea": fact.idea(), "squares": names(squares), "moves": moves, "counts": counts[0], "bestCounts": counts[1] });
    let plain = |kind, squares: &[Square], moves| of(kind, squares, moves, [&[], &[]]);
    match fact {
        Fact::WipeOut(moves) => plain("wipe-out", &[], moves),
        Fact::MissedWipeOut(moves) => plain("missed-wipe-out", &[], moves),
        Fact::GivesCorner(corner, moves) => plain("gives-corner", &[corner], moves),
        Fact::MissedCorner(corner, moves) => plain("missed-corner", &[corner], moves),
        Fact::XSquare(corner) => plain("x-square", &[corner], 1),
        Fact::CSquare(corner) => plain("c-square", &[corner], 1),
        Fact::Pass(moves) => plain("pass", &[], moves),
        Fact::MissedPass(moves) => plain("missed-pass", &[], moves),
        Fact::Wedge(square, moves) => plain("wedge", &[square], moves),
        Fact::Parity(region) => plain("parity", &Vec::from_iter(region), 1),
        Fact::ReserveSpent => plain("spends-reserve", &[played], 1),
        Fact::ReserveMissed(square) => plain("missed-reserve", &[square], 1),
        Fact::Tempo(moves) => plain("tempo", &[], moves),
        Fact::Replies(own, best) => of("replies", &[], 1, [&[own], &[best]]),
        Fact::GivesStable(StableGap { moves, least, most }) => of("gives-stable", &[], moves, [&[least], &[most]]),
        Fact::MissedStable(StableGap { moves, least, most }) => of("missed-stable", &[], moves, [&[most], &[least]]),
        Fact::Mobility(Contrast { moves, played, best }) => of("mobility", &[], moves, [&played, &best]),
        Fact::Frontier(Contrast { moves, played, best }) => of("frontier", &[], moves, [&played, &best]),
    }
}

fn message(Text { id, values }: &Text) -> serde_json::Value {
    let value = |value: &Value| match value {
        Value::Number(number) => json!(number),
        Value::Word(word) => json!(word),
        Value::Message(text) => message(text),
        Value::Time(seconds) => json!(seconds),
    };
    let values: serde_json::Map<_, _> = values.iter().map(|(name, own)| (name.to_string(), value(own))).collect();
    json!({ "id": id, "values": values })
}

//! A review as programs are told of it.

use serde_json::{Value, json};

use super::{Grade, Review};
use crate::{
    notation::Document,
    record::{Ending, Tag},
    rules::{Color, Square},
    search::Comparison,
};

/// The fields that name a game in JSON.
pub fn identity(number: usize, Document { header, .. }: &Document) -> Value {
    let [black, white, event, date] = Tag::ALL.map(|tag| Some(header.get(tag)).filter(|text| !text.is_empty()));
    json!({ "game": number, "black": black, "white": white, "event": event, "date": date })
}

fn names(moves: &[Square]) -> Vec<String> {
    moves.iter().map(Square::to_string).collect()
}

fn discs(tenths: i32) -> f64 {
    f64::from(tenths) / 10.0
}

/// What `reversi review --json` prints for the game of this number. The record is on its main line, and `compared` has
/// a comparison for each move that was not dealt.
pub fn report(number: usize, document: &Document, compared: &[Comparison]) -> Value {
    let review = Review::of(&document.record, compared);
    let (record, scores) = (&document.record, review.scores(&document.record));
    let judged = review.graded(record).zip(compared).map(|((number, side, judged, grade), found)| {
        // What followed in the game can have shown the move played to be as good as any.
        let best = if judged.best == found.best.moves[0] { &found.best } else { &found.played };
        json!({
            "number": number, "side": side.to_string(), "move": found.played.moves[0].to_string(),
            "best": judged.best.to_string(), "loss": discs(judged.loss), "grade": grade.word(),
            "line": names(&found.played.moves), "bestLine": names(&best.moves),
            "score": scores[number].map(discs), "kind": if judged.exact { "exact" } else { "estimate" },
        })
    });
    let mut fields = identity(number, document);
    fields["moves"] = judged.collect();
    fields["dealt"] = review.dealt.into();
    fields["ending"] =
        record.ending().map(|ending| if ending == Ending::PlayedOut { "played-out" } else { ending.word() }).into();
    fields["ahead"] = review.standing(record).and_then(|standing| Some(standing.leader?.to_string())).into();
    fields["turningPoint"] = review.turning_point(record).into();
    for side in [Color::Black, Color::White] {
        let tally = review.tally(record, side);
        let [inaccuracies, mistakes, blunders] = Grade::FAULTS.map(|grade| tally.count(grade));
        fields["sides"][side.to_string()] = json!({
            "accuracy": tally.accuracy, "discsLost": tally.discs_lost,
            "inaccuracies": inaccuracies, "mistakes": mistakes, "blunders": blunders,
        });
    }
    fields
}

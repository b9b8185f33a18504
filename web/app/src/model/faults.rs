//! Saying what is wrong with a game that has come from outside.

use reversi_board::{playable::Playable, text, words::Text};
use reversi_engine::{
    ParseError, RuleSet,
    internal::{
        notation::{Document, Fault, link_rules, read_document, read_record},
        record::Record,
    },
};

/// The sentence for the fields of a [`Fault`].
pub fn sentence(kind: &str, number: usize, written: &str, why: &str) -> Text {
    match kind {
        "move" => text!("fault-move", number = number, written = written, why = why),
        _ => text!("fault", kind = kind, number = number, written = written),
    }
}

/// For a fault that the worker has found.
pub fn told(fault: &reversi_protocol::files::Fault) -> Text {
    sentence(&fault.kind, fault.number, &fault.text, &fault.why)
}

pub fn describe(error: &ParseError) -> Text {
    let Fault { kind, number, text, why } = Fault::from(error);
    sentence(kind, number, &text, why)
}

/// A game without moves, by the first rules that its kind has.
pub fn blank<P: Playable>() -> Record<P> {
    Record::new(P::start_of(RuleSet::Standard).or(P::start_of(RuleSet::Ringo)).expect("there are two kinds of game"))
}

fn salvaged<P: Playable>(error: &ParseError) -> (Record<P>, Option<Text>) {
    let fault = match Fault::from(error).kind {
        "move" => text!("link-bad-move", fault = describe(error)),
        "no-side" | "cells" | "setup" => text!("link-bad-position"),
        _ => describe(error),
    };
    (P::salvage(error).unwrap_or_else(blank), Some(fault))
}

/// The game in a link's parameters as far as it can be read, and what is wrong with the rest.
pub fn open_record<P: Playable>(parameters: &str) -> (Record<P>, Option<Text>) {
    read_record(parameters, RuleSet::Standard).map_or_else(|error| salvaged(&error), |record| (record, None))
}

/// As [`open_record`], with the link's study.
pub fn open_document<P: Playable>(parameters: &str) -> (Document<P>, Option<Text>) {
    match read_document(parameters, RuleSet::Standard) {
        Ok(document) => (document, None),
        Err(error) => {
            let (record, fault) = open_record(parameters);
            (record.into(), fault.or_else(|| Some(describe(&error))))
        }
    }
}

/// [`open_document`] for a game on squares.
pub fn open_link(parameters: &str) -> (Document, Option<Text>) {
    open_document(parameters)
}

/// The rules of a link. Unknown ones are a fault of a game on squares.
pub fn rules_of(parameters: &str) -> RuleSet {
    link_rules(parameters).ok().flatten().unwrap_or_default()
}

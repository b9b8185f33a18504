//! Games, of any rule set.

use std::collections::BTreeMap;

use reversi_engine::{
    Color, ParseError, Position, RuleSet, Square,
    internal::{
        notation::{
            Document, Format, Parsed, Written, find_link, is_ringo, read_record, read_study, under, write_link,
            write_study, write_study_link,
        },
        record::{Ending, Header, MOST_MOVES, Record, Tag},
        rules::{Rules, SIDES},
    },
    ringo::{self, Cell},
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Failure, names, to_js};

#[derive(Serialize)]
struct GameResult {
    winner: Option<&'static str>,
    reason: &'static str,
    discs: BTreeMap<&'static str, u32>,
    score: BTreeMap<&'static str, u32>,
}

#[derive(Serialize)]
struct Turn {
    side: &'static str,
    r#move: String,
}

#[derive(Serialize)]
struct Tags<'a> {
    black: Option<&'a str>,
    white: Option<&'a str>,
    event: Option<&'a str>,
    date: Option<&'a str>,
    other: Vec<(&'a str, &'a str)>,
}

pub fn tags(header: &Header) -> impl Serialize {
    let [black, white, event, date] = Tag::ALL.map(|tag| Some(header.get(tag)).filter(|text| !text.is_empty()));
    Tags { black, white, event, date, other: header.extras().collect() }
}

pub enum Kind {
    Reversi(Document),
    Ringo(Document<ringo::Position>),
}

/// Runs the same code on either kind of document, or on its record.
macro_rules! either {
    ($kind:expr, |$record:ident| $body:expr) => {
        either!($kind, Document { record: $record, .. } => $body)
    };
    ($kind:expr, $document:pat => $body:expr) => {
        match $kind {
            Kind::Reversi($document) => $body,
            Kind::Ringo($document) => $body,
        }
    };
}

fn restored<P: Written>(link: &str, study: &str) -> Option<Document<P>> {
    let record = read_record(link, RuleSet::Standard).ok()?;
    if study.is_empty() { Some(record.into()) } else { read_study(study, record) }
}

fn sides<P: Rules>(_: &Record<P>) -> [&'static str; 2] {
    P::SIDES
}

pub fn refusal(name: &str, why: impl std::error::Error) -> Failure {
    Failure::new("illegal-move", format!("cannot play \"{name:.12}\": {why}"))
}

pub fn move_named<P: Rules>(name: &str) -> Result<P::Move, Failure> {
    name.trim().parse().map_err(|why| refusal(name, why))
}

fn play<P: Rules>(record: &mut Record<P>, name: &str) -> Result<(), Failure> {
    if record.tree().size() >= MOST_MOVES {
        return Err(ParseError::TooManyMoves.into());
    }
    record.play(move_named::<P>(name)?).map_err(|why| refusal(name, why))
}

/// The move goes for good, with its comment and the lines that could have been played in its place.
fn undo<P: Rules>(record: &mut Record<P>) -> Option<String> {
    let (last, mut shorter) = (record.steps().last()?.mv, record.plain(record.played() - 1));
    for addition in record.additions() {
        shorter.add(addition);
    }
    *record = shorter;
    Some(last.to_string())
}

fn history<P: Rules>(record: &Record<P>) -> Vec<Turn> {
    let turn = |side, r#move| Turn { side: P::side_name(side), r#move };
    let turns = record.steps().map(|step| {
        [Some(turn(step.side, step.mv.to_string())), step.forces_pass().then(|| turn(!step.side, "pass".into()))]
    });
    turns.flatten().flatten().collect()
}

/// In a tournament, a game that is not decided on the board counts 64 to 0, or 32 each.
fn result<P: Rules>(record: &Record<P>) -> Option<GameResult> {
    let (end, winner, reason) = (record.latest(), record.winner(), record.reason()?);
    let is_awarded = record.ending() != Some(Ending::PlayedOut) && end.rule_set() == RuleSet::Standard;
    let awarded = |side| winner.map_or(32, |winner| if winner == side { 64 } else { 0 });
    Some(GameResult {
        winner: winner.map(P::side_name),
        reason,
        discs: SIDES.map(|side| (P::side_name(side), end.count(side) as u32)).into(),
        score: SIDES.map(|side| (P::side_name(side), if is_awarded { awarded(side) } else { end.points(side) })).into(),
    })
}

/// The 48 cells from a1 to h6, and then the castle's two places.
fn ringo_cells(position: &ringo::Position) -> String {
    let cells = (1..=6).flat_map(|ring| (0..8).filter_map(move |sector| Cell::new(sector, ring)));
    let inside = position.pieces(Color::Black).filter(|&cell| cell == Cell::CASTLE).count();
    let sides =
        cells.map(|cell| position.piece(cell)).chain((0..2).map(|place| (place < inside).then_some(Color::Black)));
    sides.map(|side| side.map_or('-', |side| ['X', 'O'][side as usize])).collect()
}

#[wasm_bindgen]
pub struct Game {
    /// Its place in its file, from 1.
    number: usize,
    /// Shown at the end of its main line.
    kind: Kind,
}

impl Game {
    pub fn of(number: usize, mut kind: Kind) -> Self {
        either!(&mut kind, |record| {
            record.leave_variation();
            record.look_at(usize::MAX);
        });
        Self { number, kind }
    }

    /// Its number and all of it, for what only the square board has.
    pub fn on_squares(self, what: &str) -> Result<(usize, Document), Failure> {
        match self.kind {
            Kind::Reversi(document) => Ok((self.number, document)),
            Kind::Ringo(_) => Err(Failure::new("unsupported", format!("Ringo has no {what}"))),
        }
    }

    /// The position with all that a search must know.
    pub fn state(&self) -> String {
        either!(&self.kind, |record| record.latest().state())
    }
}

#[wasm_bindgen]
impl Game {
    pub fn parse(text: &str, rules: &str) -> Result<Game, Failure> {
        let rules: RuleSet = rules.parse().map_err(Failure::argument)?;
        let has_own_rules = find_link(text).is_some_and(|link| link.contains("rules="));
        let Parsed { header, game } = Parsed::first(text);
        if is_ringo(text) || game == Err(ParseError::OtherGame) || (rules == RuleSet::Ringo && !has_own_rules) {
            return match (Parsed::first_ringo(text), game) {
                (Parsed { game: Err(ParseError::NoGame), .. }, Err(other)) => Err(other.into()),
                (Parsed { header, game }, _) => Ok(Self::of(1, Kind::Ringo(Document { header, record: game? }))),
            };
        }
        let record = under(game?.main(), if has_own_rules { RuleSet::Standard } else { rules })?;
        Ok(Self::of(1, Kind::Reversi(Document { header, record })))
    }

    /// All of it as a short text: its number, its link, and any names and notes.
    pub fn save(&self) -> String {
        let study = either!(&self.kind, document => {
            let has_study = document.header != Header::default() || document.record.tree().is_annotated();
            if has_study { write_study(document) } else { String::new() }
        });
        format!("{} {} {study}", self.number, either!(&self.kind, |record| write_link(record)))
    }

    pub fn restore(saved: &str) -> Result<Game, Failure> {
        let damaged = || Failure::ours("a saved game is damaged");
        let [number, link, study] = saved.splitn(3, ' ').collect::<Vec<_>>()[..] else { return Err(damaged()) };
        let kind = if is_ringo(link) {
            restored(link, study).map(Kind::Ringo)
        } else {
            restored(link, study).map(Kind::Reversi)
        };
        Ok(Self::of(number.parse().map_err(|_| damaged())?, kind.ok_or_else(damaged)?))
    }

    pub fn tags(&self) -> Result<JsValue, Failure> {
        to_js(&tags(either!(&self.kind, document => &document.header)))
    }

    pub fn rules(&self) -> String {
        either!(&self.kind, |record| record.start().rule_set().to_string())
    }

    pub fn sides(&self) -> Vec<String> {
        names(either!(&self.kind, |record| sides(record)))
    }

    pub fn board(&self) -> String {
        match &self.kind {
            Kind::Reversi(document) => document.record.latest().cells(),
            Kind::Ringo(document) => ringo_cells(document.record.latest()),
        }
    }

    pub fn position(&self) -> String {
        either!(&self.kind, |record| record.latest().to_string())
    }

    pub fn turn(&self) -> Option<String> {
        either!(&self.kind, |record| Rules::turn(record.latest()).map(|side| sides(record)[side as usize].into()))
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        either!(&self.kind, |record| names(record.latest().moves()))
    }

    pub fn play(&mut self, name: &str) -> Result<(), Failure> {
        either!(&mut self.kind, |record| play(record, name))
    }

    pub fn undo(&mut self) -> Option<String> {
        either!(&mut self.kind, |record| undo(record))
    }

    pub fn flips(&self, name: &str) -> Result<Vec<String>, Failure> {
        Ok(match &self.kind {
            Kind::Reversi(Document { record, .. }) => {
                let (position, square): (_, Square) = (record.latest(), move_named::<Position>(name)?);
                if position.legal_moves().contains(square) { names(position.flips(square)) } else { Vec::new() }
            }
            Kind::Ringo(Document { record, .. }) => {
                let mv = move_named::<ringo::Position>(name)?;
                names(mv.jumped().filter(|_| record.latest().moves().contains(&mv)))
            }
        })
    }

    pub fn history(&self) -> Result<JsValue, Failure> {
        to_js(&either!(&self.kind, |record| history(record)))
    }

    /// The formats have the names of `reversi convert --to`.
    pub fn export(&self, format: &str) -> Result<String, Failure> {
        let format = match format.to_ascii_lowercase().as_str() {
            "link" => None,
            "board" => Some(Format::Board),
            "transcript" => Some(Format::Transcript),
            "ggf" => Some(Format::Ggf),
            "sgf" => Some(Format::Sgf),
            "pgn" => Some(Format::Pgn),
            _ => return Err(Failure::argument("the format must be board, transcript, link, ggf, sgf or pgn")),
        };
        let too_large = || Failure::new("too-large", "the game is too large for a link");
        either!(&self.kind, document => match format {
            Some(format) if format.holds(document.record.start().rule_set()) => Ok(format.write(document).trim_end().into()),
            Some(_) => Err(Failure::new("unsupported", "Ringo is written only as board, transcript, link or pgn")),
            None => Ok(format!("#{}", write_study_link(document).ok_or_else(too_large)?)),
        })
    }

    pub fn result(&self) -> Result<JsValue, Failure> {
        to_js(&either!(&self.kind, |record| result(record)))
    }

    pub fn transcript(&self) -> String {
        either!(&self.kind, |record| record.transcript())
    }

    pub fn perft(&self, depth: u32) -> f64 {
        either!(&self.kind, |record| record.latest().perft(depth)) as f64
    }
}

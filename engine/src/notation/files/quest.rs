//! The JSON of Othello Quest.

use serde_json::Value;

use super::{
    ending::worded_loss,
    json::{field, text_of},
    parsing::{Reading, concluded, require_size},
    variant::{XOT_MOVES, is_anti, qualifiers},
};
use crate::{
    notation::{
        ParseError, position,
        reader::Reader,
        transcript::{self, Setting, count_squares},
    },
    record::{Ending, Header},
    rules::Color,
};

/// An entry in the list of a player's games has no moves, and is a game that cannot be read.
pub fn is_game(value: &Value) -> bool {
    field(field(value, "position"), "moves").is_array()
        || (field(value, "finalStatus").is_string() && field(value, "players").is_array())
}

fn read_header(game: &Value) -> Header {
    let [black, white] = [0, 1].map(|index| &field(game, "players")[index]);
    let (date, time) = text_of(game, "created").split_once(['T', 't', ' ']).unwrap_or((text_of(game, "created"), ""));
    let mut header: Header =
        [text_of(black, "name"), text_of(white, "name"), "Othello Quest", date].into_iter().collect();
    let number = |object, name, unit: f64| {
        let number = field(object, name).as_f64().or_else(|| text_of(object, name).trim().parse().ok());
        number.map(|number| (number / unit).round())
    };
    header.add_extra("Time", time);
    header.add_extra("GameId", text_of(game, "id"));
    for (name, number) in [
        ("BlackElo", number(black, "oldR", 1.0)),
        ("WhiteElo", number(white, "oldR", 1.0)),
        ("TimeControl", number(game, "tcb", 1000.0)),
    ] {
        number.into_iter().for_each(|number| header.add_extra(name, &(number as i64).to_string()));
    }
    header
}

/// Whether the game is of XOT, unless it is of a kind that we do not play. Its type is `reversi`, with the minutes
/// or an `x` after it.
fn is_xot(game: &Value) -> Result<bool, ParseError> {
    let attributes = field(game, "attrs").as_array().into_iter().flatten().filter_map(Value::as_str);
    let attributes = attributes.filter(|attribute| !attribute.starts_with("opening:"));
    let names = ["gtype", "variant", "rule", "rules", "mode"].map(|name| text_of(game, name));
    let names: Vec<_> = names.into_iter().chain(attributes).collect();
    if names.iter().any(|name| is_anti(name)) {
        return Err(ParseError::Anti);
    }
    let kind = qualifiers(text_of(game, "gtype"));
    if !kind.iter().all(|word| matches!(word.as_str(), "x" | "xot" | "m" | "min")) {
        return Err(ParseError::OtherGame);
    }
    Ok(kind.iter().any(|word| word == "x") || names.iter().flat_map(|name| qualifiers(name)).any(|word| word == "xot"))
}

/// A status such as `LOSE:RESIGN` or `WIN:TIMEUP` is that of the side in whose turn it stands.
fn read_status(status: &str, side: Color) -> Option<Ending> {
    let (outcome, reason) = status.split_once(':').unwrap_or((status, ""));
    let loss = worded_loss(reason).unwrap_or(Ending::Lost);
    match outcome.trim().to_ascii_lowercase().as_str() {
        "lose" => Some(loss(side)),
        "win" => Some(loss(!side)),
        "draw" => Some(Ending::Agreed),
        _ => None,
    }
}

pub fn read(game: &Value, header: &mut Header) -> Reading {
    *header = read_header(game);
    let position = field(game, "position");
    require_size(&field(position, "size").to_string())?;
    let is_xot = is_xot(game)?;
    let entries = field(position, "moves").as_array().ok_or(ParseError::NoGame)?;

    // A random start is given as its moves, or as the position that they reach.
    let (start, opening) = match position::find(text_of(position, "startPos")) {
        Some(board) => position::read(board, Some(Color::Black)).map(|(start, rest)| (Some(start), rest))?,
        None => (None, text_of(position, "startPos")),
    };
    let mut reader = Reader::new(start);
    transcript::feed(&mut reader, opening, Setting::Bare)?;
    let dealt = match count_squares(&opening.to_ascii_lowercase()) {
        0 if is_xot && start.is_none() => XOT_MOVES,
        moves => moves,
    };

    // A pass has an entry too, so the sides take turns even when one cannot move.
    let (mut side, mut ending) = (reader.turn().unwrap_or(Color::Black), None);
    for entry in entries {
        let name = match field(entry, "m") {
            Value::Null => String::new(),
            name => name.as_str().map_or_else(|| name.to_string(), Into::into),
        };
        let is_pass = name == "-";
        side = reader.turn().filter(|_| !name.is_empty() && !is_pass).unwrap_or(side);
        ending = read_status(text_of(entry, "s"), side).or(ending);
        if !name.is_empty() {
            transcript::read_one(&mut reader, if is_pass { "pass" } else { &name }, None)?;
            side = !side;
        }
    }
    concluded(reader.finish(), dealt, ending.or_else(|| read_status(text_of(game, "finalStatus"), side)))
}

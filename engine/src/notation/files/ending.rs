//! How files say that a game ended.

use crate::{record::Ending, rules::Color};

/// A way to lose.
pub type Loss = fn(Color) -> Ending;

/// The ending of a game from Black's lead in the result that its file gives, and the `loss` that it names.
pub fn from_lead(lead: f64, loss: Loss) -> Ending {
    let loser = if lead > 0.0 { Color::White } else { Color::Black };
    if lead == 0.0 { Ending::Agreed } else { loss(loser) }
}

/// The loss that GGF and SGF mean by the letter after a result.
pub fn lettered_loss(text: &str) -> Option<Loss> {
    match text.trim().bytes().next()?.to_ascii_lowercase() {
        b'r' => Some(Ending::Resigned),
        b't' => Some(Ending::OutOfTime),
        b'f' => Some(Ending::Forfeited),
        _ => None,
    }
}

/// The first that fits counts, since a "time forfeit" is a loss on time. A stem ends in `*`.
const LOSSES: [(Loss, &[&str]); 4] = [
    (Ending::Resigned, &["resign*"]),
    (Ending::OutOfTime, &["time", "timed", "timeout", "timeup", "flag*"]),
    (Ending::Left, &["abandon*", "disconnect*", "left"]),
    (Ending::Forfeited, &["forfeit*", "ff", "infraction", "illegal", "foul", "default*", "disqualif*", "walkover"]),
];

fn words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// The loss that some words name, such as `time forfeit` or `TIMEUP`.
pub fn worded_loss(text: &str) -> Option<Loss> {
    let words = words(text);
    let is_said = |sign: &&str| {
        words.iter().any(|word| sign.strip_suffix('*').map_or(word == sign, |stem| word.starts_with(stem)))
    };
    LOSSES.into_iter().find(|(_, signs)| signs.iter().any(is_said)).map(|(loss, _)| loss)
}

/// The ending of a sentence that says nothing else, such as "White resigned" or "Black won on time".
pub fn from_sentence(text: &str) -> Option<Ending> {
    const WINS: [&str; 2] = ["won", "wins"];
    const JOINTS: [&str; 11] = ["lost", "loses", "has", "was", "on", "by", "ran", "out", "of", "the", "game"];
    let words = words(text);
    let (side, rest) = words.split_first()?;
    let side = [Color::Black, Color::White].into_iter().find(|own| own.to_string() == *side)?;
    let wins = rest.iter().any(|word| WINS.contains(&word.as_str()));
    let belongs = |word: &str| WINS.contains(&word) || JOINTS.contains(&word) || worded_loss(word).is_some();
    let loss = worded_loss(text).filter(|_| rest.iter().all(|word| belongs(word)))?;
    Some(loss(if wins { !side } else { side }))
}

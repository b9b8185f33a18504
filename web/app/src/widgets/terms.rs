//! Saying what kind of game two people have agreed to, and what has come of it.

use reversi_board::{
    by_rules, text,
    words::{Text, Words, signed},
};
use reversi_engine::{Color, RuleSet, internal::rules::Rules};

use crate::model::{
    meeting::{Meeting, SIDES, Terms, Title},
    ratings,
};

/// The rules unless they are the usual ones, and each of the terms.
pub fn describe_terms(words: &Words, rules: RuleSet, Terms { rated, minutes, round }: Terms) -> String {
    let parts = [
        (rules != RuleSet::Standard).then(|| text!("rules-name", rules = rules.to_string())),
        Some(if rated { text!("terms-rated") } else { text!("terms-friendly") }),
        (minutes > 0).then(|| text!("terms-minutes", count = u32::from(minutes))),
        round.map(|round| text!("terms-round", number = u32::from(round.number), count = u32::from(round.of))),
    ];
    dotted(words, parts)
}

/// The ratings that a game began with, and once it has a `result`, what that has done to them.
pub fn describe_ratings(
    words: &Words,
    meeting: &Meeting,
    names: &[Text; 2],
    result: Option<Option<Color>>,
) -> Option<String> {
    let starts = meeting.starts()?;
    let changes = result.map(|winner| ratings::changes(starts, winner));
    let part = |side: Color| {
        let (start, change) = (starts[side as usize], changes.map(|changes| changes[side as usize]));
        let figures = change.map_or(start.to_string(), |change| match change {
            0 => format!("{start}\u{a0}±0"),
            change => format!("{start}\u{a0}{}", signed(change)),
        });
        Some(text!("rating-of", name = names[side as usize].clone(), rating = figures))
    };
    Some(dotted(words, SIDES.map(part)))
}

pub fn describe_title(words: &Words, title: Title, names: &[Text; 2]) -> String {
    let won = |side: Color| text!("championship-won", name = names[side as usize].clone());
    words.say_all(&match title {
        Title::Won(side) => vec![won(side)],
        Title::Drawn => vec![text!("championship-drawn")],
        Title::GivenUpBy(side) => vec![won(!side), text!("championship-given-up", name = names[side as usize].clone())],
    })
}

/// Short remarks in a row.
pub fn dotted(words: &Words, parts: impl IntoIterator<Item = Option<Text>>) -> String {
    parts.into_iter().flatten().map(|part| words.say(&part).to_string()).collect::<Vec<_>>().join(" · ")
}

/// The word by which messages choose a side's name.
pub fn side_name(rules: RuleSet, side: Color) -> &'static str {
    by_rules!(rules, P => P::side_name(side))
}

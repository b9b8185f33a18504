//! Saying what kind of game two people have agreed to, and whether they can reach each other.

use reversi_board::{
    by_rules, text,
    words::{Text, Words},
};
use reversi_engine::{Color, RuleSet, internal::rules::Rules};

use crate::{model::meeting::Terms, online::Reach};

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

/// Short remarks in a row.
pub fn dotted(words: &Words, parts: impl IntoIterator<Item = Option<Text>>) -> String {
    parts.into_iter().flatten().map(|part| words.say(&part).to_string()).collect::<Vec<_>>().join(" · ")
}

/// The word by which messages choose a side's name.
pub fn side_name(rules: RuleSet, side: Color) -> &'static str {
    by_rules!(rules, P => P::side_name(side))
}

pub fn reach_text(reach: Option<Reach>) -> Text {
    match reach {
        None => text!("reach-off"),
        Some(reach) => text!("reach", reach = ["connected", "held-up", "connecting", "down"][reach as usize]),
    }
}

//! What files say about the rules of a game, and about how it began.

use crate::{
    notation::ParseError,
    rules::{Position, RuleSet},
};

/// How many moves an XOT game is dealt.
pub const XOT_MOVES: usize = 8;

/// The words of a name for a kind of game, without those for Reversi itself: `anti` of `AntiOthello`.
pub fn qualifiers(name: &str) -> Vec<String> {
    let name = ["reversi", "othello", "flipello"].iter().fold(name.to_lowercase(), |name, own| name.replace(own, " "));
    name.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// The board's size in one of GGS's types of game, such as `s8r20`, and the options after it.
pub fn ggs_type(name: &str) -> Option<(u32, String)> {
    let name = name.trim().to_ascii_lowercase();
    let sized = name.strip_prefix('s').unwrap_or(&name);
    let options = sized.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let size = sized[..sized.len() - options.len()].parse().ok()?;
    options.chars().all(|letter| letter.is_ascii_digit() || "abkrsw".contains(letter)).then(|| (size, options.into()))
}

/// Whether this names the game in which fewer discs win.
pub fn is_anti(name: &str) -> bool {
    const NAMES: [&str; 11] = [
        "anti", "reverse", "reversed", "inverse", "misere", "misère", "losing", "loser", "losers", "giveaway",
        "suicide",
    ];
    ggs_type(name).is_some_and(|(_, options)| options.contains('a'))
        || qualifiers(name).iter().any(|word| NAMES.contains(&word.as_str()))
}

/// Whether a title says that the games below it are of Anti-Reversi, or that they are not, if it says either.
pub fn titles_anti(line: &str) -> Option<bool> {
    if let Some(heading) = line.trim_start().strip_prefix("/os:") {
        return heading.split_whitespace().nth(2).and_then(ggs_type).map(|(_, options)| options.contains('a'));
    }
    let joined = line.to_ascii_lowercase().replace([' ', '-', '_'], "");
    let says = |names: &[&str]| names.iter().any(|name| joined.contains(name));
    let is_anti = says(&["antireversi", "antiothello"]);
    (is_anti || says(&["standard", "ordinary", "normal"])).then_some(is_anti)
}

/// What the tags of one game have said.
#[derive(Default)]
pub struct Variant {
    /// The rules, if they are named.
    pub rules: Option<RuleSet>,
    is_xot: bool,
    /// How many moves were dealt, where a tag of our own says so.
    pub dealt: Option<usize>,
}

impl Variant {
    /// Takes in a name for the game's rules, and gives whether it is one that we use. Other programs put other things
    /// there, and play the standard rules.
    pub fn read(&mut self, name: &str) -> Result<bool, ParseError> {
        let is_xot = self.read_kind(name)?;
        match name.trim().parse() {
            Ok(RuleSet::Ringo) => return Err(ParseError::OtherGame),
            Ok(rules) => self.rules = Some(rules),
            Err(_) => return Ok(is_xot),
        }
        Ok(true)
    }

    /// Takes in a name for the kind of game, in which "classic" would not mean our rules. Gives whether it is XOT.
    pub fn read_kind(&mut self, name: &str) -> Result<bool, ParseError> {
        let is_xot = qualifiers(name).iter().any(|word| word == "xot");
        self.is_xot |= is_xot;
        if is_anti(name) { Err(ParseError::Anti) } else { Ok(is_xot) }
    }

    /// The start of a game whose file may give a position, rules, both or neither.
    pub fn start(&self, given: Option<Position>) -> Option<Position> {
        let rules = self.rules.unwrap_or_default();
        match given {
            Some(start) if start.rules() == RuleSet::Standard => Some(start.under(rules)),
            _ => given.or(Position::start_of(rules).filter(|_| rules != RuleSet::Standard)),
        }
    }

    /// How many moves were dealt. Those of XOT may be in the start position already.
    pub fn dealt(&self, start: Option<Position>) -> usize {
        let [usual, own] = [Position::start(), start.unwrap_or_default()].map(|start| start.empty_squares().len());
        self.dealt.unwrap_or(if self.is_xot { XOT_MOVES.saturating_sub(usual.saturating_sub(own)) } else { 0 })
    }
}

//! What the player has chosen in the settings. The serialised names are part of the stored format.

use reversi_board::{
    game::{GENTLE, Players},
    hints::Switches,
    words::pick_language,
};
use reversi_engine::{Color, Level, RuleSet};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub game: GameOptions,
    pub hints: HintOptions,
    pub sound: bool,
    pub coordinates: bool,
    pub theme: Theme,
    pub board: BoardTheme,
    pub discs: DiscTheme,
    /// A language's code, or `None` to follow the browser.
    pub language: Option<String>,
    /// Whether to show the line that gives the rule.
    pub tip: bool,
    /// Whether the coach warns of bad moves, and gives hints in steps.
    pub coach: bool,
    pub pace: Pace,
    /// Whether lessons and the coach are read aloud.
    pub aloud: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            game: GameOptions::default(),
            hints: HintOptions::default(),
            sound: true,
            coordinates: true,
            theme: Theme::System,
            board: BoardTheme::Green,
            discs: DiscTheme::Classic,
            language: None,
            tip: true,
            coach: false,
            pace: Pace::Normal,
            aloud: false,
        }
    }
}

impl Preferences {
    pub fn spoken_language(&self, of_browser: Vec<String>) -> &'static str {
        pick_language(self.language.clone().into_iter().chain(of_browser))
    }
}

const ALL_ATTACKERS: u8 = 7;

/// How the next game is set up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameOptions {
    pub opponent: Opponent,
    pub color: ColorChoice,
    #[serde(with = "level_number")]
    pub level: Level,
    pub start: Start,
    #[serde(with = "rules_name")]
    pub rules: RuleSet,
    /// Each side's time, or 0 for no clock.
    pub minutes: u8,
    /// The seconds that each move adds.
    pub increment: u8,
    /// How many corners the player begins with, or between friends, Black.
    pub corners: u8,
    /// How many attackers Ringo begins with, or 0 for a start that is even at the level.
    pub attackers: u8,
    /// Whether Ringo is played as a match of two games.
    #[serde(rename = "match")]
    pub is_match: bool,
}

impl Default for GameOptions {
    fn default() -> Self {
        Self {
            opponent: Opponent::Computer,
            color: ColorChoice::Black,
            level: GENTLE,
            start: Start::Usual,
            rules: RuleSet::Standard,
            minutes: 0,
            increment: 0,
            corners: 0,
            attackers: ALL_ATTACKERS,
            is_match: false,
        }
    }
}

impl GameOptions {
    /// Whether these rules begin with the usual four discs, from which a random start is dealt.
    pub fn can_deal(rules: RuleSet) -> bool {
        matches!(rules, RuleSet::Standard | RuleSet::Boxed)
    }

    /// In steps, as a kind of game takes them.
    pub fn handicap(self) -> u8 {
        match self.rules {
            RuleSet::Ringo => ALL_ATTACKERS.saturating_sub(self.attackers),
            rules if Self::can_deal(rules) => self.corners,
            _ => 0,
        }
    }

    /// Whether the player is about to defend at odds that a match does not make up for.
    pub fn is_hard_defence(self) -> bool {
        let defends = self.opponent == Opponent::Computer && self.color == ColorChoice::White;
        self.rules == RuleSet::Ringo && defends && !self.is_match && self.attackers > 5
    }

    /// `heads` decides a random colour.
    pub fn players(self, heads: bool) -> Players {
        let white = self.color == ColorChoice::White || (self.color == ColorChoice::Random && heads);
        match self.opponent {
            Opponent::Friend => Players::Friends,
            Opponent::Computer => {
                Players::Computer { human: if white { Color::White } else { Color::Black }, level: self.level }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HintOptions {
    pub legal: Audience,
    pub flips: Audience,
    pub best: Audience,
    pub values: Audience,
    pub stable: Audience,
    pub danger: Audience,
    pub reserve: Audience,
    pub replies: Audience,
}

impl Default for HintOptions {
    fn default() -> Self {
        let (on, off) = (Audience::Both, Audience::Off);
        Self { legal: on, flips: on, best: on, values: off, stable: off, danger: off, reserve: off, replies: off }
    }
}

impl HintOptions {
    /// The hints of the side that is being advised, if one is.
    pub fn of(self, side: Option<Color>) -> Switches {
        let on = |audience: Audience| side.is_some_and(|side| audience.includes(side));
        Switches {
            legal: on(self.legal),
            flips: on(self.flips),
            best: on(self.best),
            values: on(self.values),
            stable: on(self.stable),
            danger: on(self.danger),
            reserve: on(self.reserve),
            replies: on(self.replies),
        }
    }
}

/// An enum of choices, each with the name under which it is stored and styled.
macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name { $($variant),* }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.word())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::model::preferences::read_choice(deserializer, &[$($word),*]).map(|index| Self::ALL[index].0)
            }
        }

        impl Choices for $name {
            const ALL: &[(Self, &str)] = &[$((Self::$variant, $word)),*];
        }
    )*};
}

pub(crate) use choices;

/// One copy of this serves every enum, where a derived reader would weigh on the first download for each.
pub fn read_choice<'de, D: Deserializer<'de>>(deserializer: D, words: &[&str]) -> Result<usize, D::Error> {
    let word = String::deserialize(deserializer)?;
    words.iter().position(|&own| own == word).ok_or_else(|| D::Error::custom("no such choice"))
}

pub trait Choices: Copy + PartialEq + 'static {
    const ALL: &[(Self, &str)];

    fn word(self) -> &'static str {
        Self::ALL.iter().find(|&&(choice, _)| choice == self).map_or("", |&(_, word)| word)
    }
}

choices! {
    Opponent { Computer = "computer", Friend = "friend" }
    ColorChoice { Black = "black", White = "white", Random = "random" }
    Start { Usual = "usual", Balanced = "balanced" }
    /// Who gets a hint.
    Audience { Off = "off", Both = "both", Black = "black", White = "white" }
    Theme { System = "system", Light = "light", Dark = "dark" }
    BoardTheme { Green = "green", Blue = "blue", Wood = "wood", Slate = "slate" }
    /// How long the computer waits, and how slowly the discs turn.
    Pace { Quick = "quick", Normal = "normal", Slow = "slow" }
    DiscTheme { Classic = "classic", Gold = "gold", Flat = "flat" }
}

impl Start {
    pub fn deals(self, rules: RuleSet) -> bool {
        self == Self::Balanced && GameOptions::can_deal(rules)
    }
}

impl Pace {
    /// Of the usual time. `motion.css` has the same.
    pub fn percent(self) -> u32 {
        [50, 100, 250][self as usize]
    }
}

impl Audience {
    pub fn includes(self, side: Color) -> bool {
        matches!((self, side), (Self::Both, _) | (Self::Black, Color::Black) | (Self::White, Color::White))
    }
}

/// Stores a level as its number.
pub mod level_number {
    use reversi_engine::Level;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(level.number())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        Level::new(u8::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("no such level"))
    }
}

/// Stores a rule set as its name.
pub mod rules_name {
    use reversi_engine::RuleSet;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(rules: &RuleSet, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(rules)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RuleSet, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

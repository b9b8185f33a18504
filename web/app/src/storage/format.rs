//! The stored form of games and preferences, which docs/storage.md describes. Every later release must read it.

use reversi_engine::{
    Color, Level, Position, RuleSet, Square,
    internal::{Ending, Record},
};
use serde::{Deserialize, Serialize};

use crate::preferences::{Preferences, level_number};
use reversi_board::game::{Game, GameId, Players};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later release, which can still read it.
    Newer,
}

#[derive(Deserialize)]
struct Header {
    v: u32,
}

fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Unreadable> {
    match serde_json::from_str::<Header>(text).map(|header| header.v) {
        Ok(VERSION) => serde_json::from_str(text).map_err(|_| Unreadable::Damaged),
        Ok(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only string keys")
}

#[derive(Serialize, Deserialize)]
struct StoredPreferences {
    v: u32,
    settings: Preferences,
}

pub fn write_preferences(preferences: &Preferences) -> String {
    write(&StoredPreferences { v: VERSION, settings: preferences.clone() })
}

pub fn read_preferences(text: &str) -> Result<Preferences, Unreadable> {
    read(text).map(|stored: StoredPreferences| stored.settings)
}

/// A game, and when it was begun and last played, in seconds since 1970.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub game: Game,
    pub started: u64,
    pub updated: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    v: u32,
    rules: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<String>,
    /// The main line, with the moves taken back.
    moves: String,
    /// Every other line: how many moves it shares with the main line, and the rest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    branches: Vec<(usize, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dealt: Option<usize>,
    black: StoredPlayer,
    white: StoredPlayer,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<StoredEnding>,
    started: u64,
    updated: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredPlayer {
    Human,
    Computer(#[serde(with = "level_number")] Level),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredEnding {
    BlackResigned,
    WhiteResigned,
    Agreed,
}

pub fn write_game(Saved { game, started, updated }: &Saved) -> String {
    let (record, lines) = (&game.record, game.record.lines());
    let text = |moves: &[Square]| moves.iter().map(Square::to_string).collect::<String>();
    let branch = |line: &Vec<Square>| {
        let shared = line.iter().zip(&lines[0]).take_while(|(own, main)| own == main).count();
        (shared, text(&line[shared..]))
    };
    let player = |side| game.players.level_of(side).map_or(StoredPlayer::Human, StoredPlayer::Computer);
    write(&StoredGame {
        v: VERSION,
        rules: RuleSet::Standard.to_string(),
        from: (*record.start() != Position::start()).then(|| record.start().to_string()),
        moves: text(&lines[0]),
        branches: lines[1..].iter().map(branch).collect(),
        played: Some(record.played()).filter(|&played| played < record.known()),
        at: Some(record.cursor()).filter(|&cursor| cursor < record.played()),
        dealt: Some(game.dealt).filter(|&dealt| dealt > 0),
        black: player(Color::Black),
        white: player(Color::White),
        end: record.ending().and_then(|ending| match ending {
            Ending::PlayedOut => None,
            Ending::Resigned(Color::Black) => Some(StoredEnding::BlackResigned),
            Ending::Resigned(Color::White) => Some(StoredEnding::WhiteResigned),
            Ending::Agreed => Some(StoredEnding::Agreed),
        }),
        started: *started,
        updated: *updated,
    })
}

pub fn read_game(id: GameId, text: &str) -> Result<Saved, Unreadable> {
    read::<StoredGame>(text)?.check(id).ok_or(Unreadable::Damaged)
}

impl StoredGame {
    fn check(&self, id: GameId) -> Option<Saved> {
        let players = match (&self.black, &self.white) {
            (StoredPlayer::Human, StoredPlayer::Human) => Players::Friends,
            (StoredPlayer::Human, &StoredPlayer::Computer(level)) => Players::Computer { human: Color::Black, level },
            (&StoredPlayer::Computer(level), StoredPlayer::Human) => Players::Computer { human: Color::White, level },
            _ => return None,
        };
        let (record, dealt) = (self.record()?, self.dealt.unwrap_or(0));
        // Dates past the year 10,000 are more than some browsers can show.
        let sound = dealt <= record.played() && self.started.max(self.updated) < 253_402_300_800;
        sound.then_some(Saved {
            game: Game { id, players, record, dealt },
            started: self.started,
            updated: self.updated,
        })
    }

    fn record(&self) -> Option<Record<Position>> {
        self.rules.parse::<RuleSet>().ok()?;
        let mut record = Record::new(self.from.as_ref().map_or(Some(Position::start()), |text| text.parse().ok())?);
        let branches = self
            .branches
            .iter()
            .rev()
            .map(|(shared, rest)| Some([self.moves.get(..shared.checked_mul(2)?)?, rest].concat()));
        for line in branches.chain([Some(self.moves.clone())]) {
            let line = line?;
            record.resume_at(0);
            for index in (0..line.len()).step_by(2) {
                record.play(line.get(index..index + 2)?.parse().ok()?).ok()?;
            }
        }
        record.resume_at(self.played.unwrap_or(usize::MAX));
        match self.end {
            Some(StoredEnding::BlackResigned) => record.declare(Ending::Resigned(Color::Black)),
            Some(StoredEnding::WhiteResigned) => record.declare(Ending::Resigned(Color::White)),
            Some(StoredEnding::Agreed) => record.declare(Ending::Agreed),
            None => {}
        }
        record.look_at(self.at.unwrap_or(usize::MAX));
        Some(record)
    }
}

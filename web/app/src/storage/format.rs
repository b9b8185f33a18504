//! The stored form of games and preferences, which docs/storage.md describes. Every later release must read it.

use reversi_board::{
    by_rules,
    clock::Clock,
    game::{Game, GameId, Origin, Players},
    playable::Playable,
};
use reversi_engine::{
    Color, Level, Position, RuleSet,
    internal::{
        openings::Opening,
        record::{Addition, Ending, Header, Marks, Note, Record, Tag},
        review::Review,
        rules::Rules,
    },
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::review;
use crate::model::{
    meeting::{Meeting, SIDES, Via},
    people::PlayerId,
    preferences::{Preferences, level_number},
    progress::Progress,
    saved::{Facts, Saved, State, Summary},
    streak::Streak,
};

/// Everything is written as this version, and every earlier one is read.
const VERSION: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    /// Written by a later release, which can still read it.
    Newer,
    /// A game of another kind than was asked for, or than this build reads.
    OtherKind,
}

#[derive(Deserialize)]
struct Versioned {
    v: u32,
}

pub fn version(text: &str) -> Result<u32, Unreadable> {
    match serde_json::from_str(text).map(|Versioned { v }| v) {
        Ok(version @ 1..=VERSION) => Ok(version),
        Ok(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Unreadable> {
    version(text).and_then(|_| serde_json::from_str(text).map_err(|_| Unreadable::Damaged))
}

/// What tells one version of a game from another.
pub fn stamp(text: &str) -> GameId {
    GameId::of(text)
}

/// The stamp of the archive's version that a game has been made from, if any.
pub fn base(text: &str) -> Option<GameId> {
    read::<StoredGame>(text).ok()?.base?.parse().ok()
}

/// `expect` would put the error's `Debug` into the first download.
fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| unreachable!("stored types have only string keys"))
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

#[derive(Serialize, Deserialize)]
struct StoredProgress {
    v: u32,
    progress: Progress,
}

pub fn write_progress(progress: Progress) -> String {
    write(&StoredProgress { v: VERSION, progress })
}

pub fn read_progress(text: &str) -> Result<Progress, Unreadable> {
    #[derive(Deserialize)]
    struct Before {
        progress: LastRun,
    }
    /// Before version 4: the last day whose puzzle was solved, and how many days in a row that made.
    #[derive(Deserialize)]
    struct LastRun {
        daily: Option<(u32, u32)>,
    }
    let StoredProgress { mut progress, .. } = read(text)?;
    if let Some((last, days @ 1..)) = read::<Before>(text)?.progress.daily {
        progress.streak = Streak::of_run(last.saturating_sub(days - 1), last);
    }
    Ok(progress)
}

#[derive(Serialize, Deserialize)]
struct StoredValue<T> {
    v: u32,
    value: T,
}

/// For all that is about players.
pub fn write_value(value: &impl Serialize) -> String {
    write(&StoredValue { v: VERSION, value })
}

pub fn read_value<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    read(text).map(|stored: StoredValue<T>| stored.value)
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    v: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    base: Option<String>,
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
    /// A meeting leaves these two out.
    #[serde(skip_serializing_if = "Option::is_none")]
    black: Option<StoredPlayer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    white: Option<StoredPlayer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<String>,
    /// The minutes, the increment, and Black's and White's milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<(u8, u8, u32, u32)>,
    started: u64,
    updated: u64,
    /// Black, White, the event and the date of a game that was not played here.
    #[serde(skip_serializing_if = "Option::is_none")]
    study: Option<Vec<String>>,
    /// The other tags of its file, as names and values.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mine: Option<String>,
    /// Each position's way, as for a branch, then its marks and its comment.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<(usize, String, String, String)>,
    /// The variation that the cursor is on.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<(usize, String)>,
    /// Before version 4, a review was part of its game.
    #[serde(skip_serializing)]
    review: Option<(usize, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    owner: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    star: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hidden: Vec<PlayerId>,
    /// The player's own tags.
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    edited: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    imported: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    copy_of: Option<String>,
    /// Black and White of a meeting.
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meeting: Option<Meeting>,
    /// It follows from the rest. Versions 1 to 3 may lack it.
    stands: Option<(State, [usize; 2])>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredPlayer {
    Human,
    Computer(#[serde(with = "level_number")] Level),
}

pub fn write_game<P: Playable>(Saved { game, facts, started, updated }: &Saved<P>, base: Option<GameId>) -> String {
    let (record, main, tree) = (&game.record, game.record.main(), game.record.tree());
    let way = |node| {
        let Addition { shared, moves, .. } = record.address(node);
        (shared, P::join(moves))
    };
    let note = |node| {
        let ((shared, moves), note) = (way(node), tree.note(node));
        (shared, moves, note.marks.to_string(), note.comment().into())
    };
    let rules = record.start().rule_set();
    let player = |side| {
        facts.meeting.is_none().then(|| game.players.level_of(side).map_or(StoredPlayer::Human, StoredPlayer::Computer))
    };
    write(&StoredGame {
        v: VERSION,
        base: base.map(|stamp| stamp.to_string()),
        rules: rules.to_string(),
        from: (Some(*record.start()) != P::start_of(rules)).then(|| record.start().to_string()),
        moves: P::join(tree.moves_to(main.node(main.known()))),
        branches: tree.walk().filter(|&node| tree.children(node).is_empty()).skip(1).map(way).collect(),
        played: Some(main.played()).filter(|&played| played < main.known()),
        at: Some(record.cursor()).filter(|&cursor| cursor < record.played()),
        dealt: Some(record.dealt()).filter(|&dealt| dealt > 0),
        black: player(Color::Black),
        white: player(Color::White),
        end: main.ending().filter(|&ending| ending != Ending::PlayedOut).map(|ending| ending.word().into()),
        clock: game.clock.map(|Clock { minutes, increment, left: [black, white] }| (minutes, increment, black, white)),
        started: *started,
        updated: *updated,
        study: (game.players == Players::Study).then(|| Tag::ALL.map(|tag| game.header.get(tag).into()).into()),
        tags: game.header.extras().map(|(name, value)| (name.into(), value.into())).collect(),
        mine: game.mine.map(|side| side.to_string()),
        notes: tree.walk().filter(|&node| !tree.note(node).is_empty()).map(note).collect(),
        line: record.is_in_variation().then(|| way(record.node(record.played()))),
        review: None,
        owner: facts.owner,
        star: facts.star,
        hidden: facts.hidden.clone(),
        labels: Some(facts.tags.clone()).filter(|tags| !tags.is_empty()),
        edited: Some(facts.edited).filter(|&edited| edited > 0),
        imported: game.origin == Origin::Imported,
        copy_of: if let Origin::CopyOf(original) = game.origin { Some(original.to_string()) } else { None },
        names: facts.meeting.map(|_| SIDES.map(|side| game.header.get(Tag::of(side)).into()).into()),
        meeting: facts.meeting,
        stands: Some(State::of(game, facts)),
    })
}

pub fn read_rules(text: &str) -> Result<RuleSet, Unreadable> {
    read::<StoredGame>(text)?.rules.parse().map_err(|_| Unreadable::Damaged)
}

/// Replays only a game that an older release has written.
pub fn read_summary(id: GameId, text: &str) -> Result<Summary, Unreadable> {
    let mut stored = read::<StoredGame>(text)?;
    if stored.stands.is_none() {
        let stands = by_rules!(read_rules(text)?, P => read_game::<P>(id, text).map(|saved| State::of(&saved.game, &saved.facts)));
        stored.stands = Some(stands?);
    }
    stored.summary(id).ok_or(Unreadable::Damaged)
}

/// The same without a replay, and so only of a game that says how it stands.
pub fn read_current_summary(id: GameId, text: &str) -> Result<Summary, Unreadable> {
    let stored = read::<StoredGame>(text)?;
    stored.stands.ok_or(Unreadable::OtherKind)?;
    stored.summary(id).ok_or(Unreadable::Damaged)
}

/// The link to a game on squares, without a replay. It has not been checked.
pub fn read_link(text: &str) -> Result<String, Unreadable> {
    let stored = read::<StoredGame>(text)?;
    let keys = [("rules", Some(&stored.rules)), ("from", stored.from.as_ref()), ("end", stored.end.as_ref())];
    let keys = keys.into_iter().filter_map(|(key, value)| Some(format!("&{key}={}", value?.replace(' ', ""))));
    Ok(format!(
        "moves={}&dealt={}{}",
        stored.transcript(Position::MOVE_LENGTH),
        stored.dealt.unwrap_or(0),
        keys.collect::<String>()
    ))
}

pub fn read_game<P: Playable>(id: GameId, text: &str) -> Result<Saved<P>, Unreadable> {
    let stored = read::<StoredGame>(text)?;
    let usual = P::start_of(stored.rules.parse().map_err(|_| Unreadable::Damaged)?).ok_or(Unreadable::OtherKind)?;
    stored.check(id, usual).ok_or(Unreadable::Damaged)
}

impl StoredGame {
    fn summary(self, id: GameId) -> Option<Summary> {
        let (rules, players, (state, counts)) = (self.rules.parse().ok()?, self.players()?, self.stands?);
        let original = self.copy_of.as_ref().and_then(|id| id.parse().ok());
        let (mut facts, mine, updated) = (self.facts(), self.mine(), self.updated);
        // No list needs a proof, so the index has none.
        facts
            .meeting
            .iter_mut()
            .flat_map(|meeting| &mut meeting.side_states)
            .for_each(|side_state| side_state.proof = 0);
        let played = self.transcript(by_rules!(rules, P => P::MOVE_LENGTH));
        let start = Position::start_of(rules).filter(|_| self.from.is_none());
        let opening =
            start.zip(Position::split(played)).and_then(|(start, moves)| Opening::after(start, moves.into_iter()));
        let moves_hash = Summary::hash_moves(played);
        let mut names = self.study.or(self.names).unwrap_or_default().into_iter();
        let [names, occasion] = [(); 2].map(|()| SIDES.map(|_| names.next().unwrap_or_default()));
        Some(Summary {
            id,
            rules,
            players,
            names,
            occasion,
            mine,
            original,
            facts,
            state,
            counts,
            opening,
            moves_hash,
            updated,
        })
    }

    /// The moves that stand.
    fn transcript(&self, move_length: usize) -> &str {
        self.played.and_then(|played| self.moves.get(..played.checked_mul(move_length)?)).unwrap_or(&self.moves)
    }

    fn players(&self) -> Option<Players> {
        if self.meeting.is_some() {
            return Some(Players::Friends);
        }
        Some(match (self.black.as_ref()?, self.white.as_ref()?) {
            _ if self.study.is_some() => Players::Study,
            (StoredPlayer::Human, StoredPlayer::Human) => Players::Friends,
            (StoredPlayer::Human, &StoredPlayer::Computer(level)) => Players::Computer { human: Color::Black, level },
            (&StoredPlayer::Computer(level), StoredPlayer::Human) => Players::Computer { human: Color::White, level },
            _ => return None,
        })
    }

    fn mine(&self) -> Option<Color> {
        SIDES.into_iter().find(|side| self.mine.as_ref().is_some_and(|mine| *mine == side.to_string()))
    }

    fn facts(&self) -> Facts {
        let (tags, edited) = (self.labels.clone().unwrap_or_default(), self.edited.unwrap_or(0));
        Facts { owner: self.owner, star: self.star, meeting: self.meeting, hidden: self.hidden.clone(), tags, edited }
    }

    fn origin(&self) -> Option<Origin> {
        // Before version 4, nothing told an imported game from one entered by hand.
        let may_be_imported = self.v < 4 && self.study.is_some() && !self.moves.is_empty();
        Some(match &self.copy_of {
            Some(original) => Origin::CopyOf(original.parse().ok()?),
            None if self.imported || may_be_imported => Origin::Imported,
            None if self.meeting.is_some_and(|meeting| meeting.via == Via::Link) => Origin::ByLink,
            None => Origin::Here,
        })
    }

    fn check<P: Playable>(&self, id: GameId, usual: P) -> Option<Saved<P>> {
        let (players, mine) = (self.players()?, self.mine());
        let record = self.record(usual)?;
        // Dates past the year 10,000 are more than some browsers can show.
        let sound = record.dealt() == self.dealt.unwrap_or(0) && self.started.max(self.updated) < 253_402_300_800;
        let sound = sound && self.meeting.is_none_or(|meeting| meeting.terms.is_sound());
        let mut header: Header = self.study.iter().chain(&self.names).flatten().collect();
        self.tags.iter().for_each(|(name, value)| header.add_extra(name, value));
        let review =
            self.review.as_ref().and_then(|(effort, words)| review::read_words(*effort, words, Review::new(&record)));
        let review = review.map(|review| Review { engine: 0, ..review });
        let clock =
            self.clock.map(|(minutes, increment, black, white)| Clock { minutes, increment, left: [black, white] });
        sound.then_some(Saved {
            game: Game { id, players, origin: self.origin()?, record, header, mine, review, clock },
            facts: self.facts(),
            started: self.started,
            updated: self.updated,
        })
    }

    fn record<P: Playable>(&self, usual: P) -> Option<Record<P>> {
        let mut record =
            Record::new(self.from.as_ref().map_or(Ok(usual), |text| P::read_start(text, usual.rule_set())).ok()?);
        P::split(&self.moves)?.into_iter().try_for_each(|mv| record.play(mv)).ok()?;
        record.resume_at(self.played.unwrap_or(usize::MAX));
        record.deal(self.dealt.unwrap_or(0));
        if let Some(end) = &self.end {
            record.declare(Ending::from_word(end)?);
        }
        let mut add = |shared: usize, moves: &str, note| record.add(Addition { shared, moves: P::split(moves)?, note });
        for (shared, moves) in &self.branches {
            add(*shared, moves, Note::default())?;
        }
        for (shared, moves, marks, comment) in &self.notes {
            let mut note = Note::default();
            note.marks = Marks::parse(marks).ok()?;
            note.set_comment(comment);
            add(*shared, moves, note)?;
        }
        if let Some((shared, moves)) = &self.line {
            let end = add(*shared, moves, Note::default())?;
            record.visit(end);
        }
        record.look_at(self.at.unwrap_or(usize::MAX));
        Some(record)
    }
}

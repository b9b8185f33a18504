//! A collection as text: PGN for other programs, and lines of a backup, which every later release must read.

use reversi_engine::internal::notation::{Document, Format, read_link, read_study, write_link, write_study};
use reversi_protocol::library::{Collection, Report, Trouble};
use serde::{Deserialize, Serialize};

use crate::{Library, Outcome, Shelf, clean_name, entry::Entry, import::Import, manifest::Manifest};

/// A part ends with so many games, or with the one that takes it past so many bytes.
const PART: (usize, usize) = (1024, 500_000);

#[derive(Serialize, Deserialize)]
struct Line {
    /// It comes first, which is how a line is told from the others of a backup.
    collection: Named,
    /// How many of its games are in the lines before.
    first: usize,
    last: bool,
    /// Each game's link, the text of its study, and WTHOR's numbers.
    games: Vec<(String, String, Option<[u16; 3]>)>,
}

#[derive(Serialize, Deserialize)]
struct Named {
    id: String,
    name: String,
    origin: String,
}

/// The text of some games from the `first`, and how many they are.
pub async fn write(
    shelf: &impl Shelf,
    collection: &Collection,
    first: usize,
    is_backup: bool,
) -> Outcome<(String, usize)> {
    let manifest = Some(Manifest::read(shelf, collection.id).await?)
        .filter(|now| now.stamp == collection.stamp)
        .ok_or(Trouble::Gone)?;
    let numbers: Vec<_> = (first as u32..manifest.games as u32).take(PART.0).collect();
    let (games, mut bytes) = (manifest.games(shelf, &numbers).await?, 0);
    let fits = |entry: &Entry| {
        let size = entry.study.len() + entry.facts.iter().map(|fact| fact.len()).sum::<usize>();
        bytes += size;
        bytes - size <= PART.1
    };
    let games = games
        .iter()
        .take_while(fits)
        .map(|entry| Ok((entry.document()?, entry.numbers)))
        .collect::<Outcome<Vec<_>>>()?;
    let count = games.len();
    if !is_backup {
        return Ok((games.iter().map(|(document, _)| Format::Pgn.write(document) + "\n").collect(), count));
    }
    let as_texts = |(document, numbers): (Document, _)| (write_link(&document.record), write_study(&document), numbers);
    let line = Line {
        collection: Named { id: format!("{:016x}", manifest.id), name: manifest.name, origin: manifest.origin },
        first,
        last: first + count >= manifest.games,
        games: games.into_iter().map(as_texts).collect(),
    };
    Ok((serde_json::to_string(&line).expect("its keys are strings") + "\n", count))
}

impl Library {
    /// Nothing is written until a collection's last line has come, after all the others.
    pub async fn restore(&mut self, shelf: &impl Shelf, line: &str, entropy: u64) -> Outcome<Option<Report>> {
        let Line { collection, first, last, games: texts } =
            serde_json::from_str(line).map_err(|_| Trouble::Damaged)?;
        let mut games = Some(std::mem::take(&mut self.restoring)).filter(|_| first > 0).unwrap_or_default();
        if first != games.len() {
            return Err(Trouble::Damaged);
        }
        for (link, study, numbers) in texts {
            let document = read_link(&link).ok().and_then(|game| read_study(&study, game.record));
            Entry::with(&document.ok_or(Trouble::Damaged)?, numbers, |entry| games.push(&entry));
        }
        if !last {
            self.restoring = games;
            return Ok(None);
        }
        let Named { id, name, origin } = collection;
        let id = u64::from_str_radix(&id, 16).map_err(|_| Trouble::Damaged)?;
        let new = Manifest { id, name: clean_name(&name), origin: clean_name(&origin), ..Manifest::default() };
        let choose = |all: &[Manifest]| {
            let known =
                all.iter().find(|known| known.id == id).or_else(|| all.iter().find(|known| known.name == new.name));
            Ok(known.unwrap_or(&new).clone())
        };
        let mut import = Import::begin(shelf, entropy, choose).await?;
        games.iter().try_for_each(|entry| import.add(&entry))?;
        drop(games);
        import.end(drop).await.map(Some)
    }
}

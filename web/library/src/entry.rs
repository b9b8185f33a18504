//! A game as a collection keeps it. Every later release must read this form.

use reversi_engine::{
    Color, Position, RuleSet, Square,
    internal::{
        notation::{Document, Written, calendar, read_study, write_study},
        record::{Ending, Record, Tag},
    },
};
use reversi_protocol::library::Trouble;
use serde::{Deserialize, Serialize};

use crate::{Outcome, shelf::unpack};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Open,
    BlackWon,
    WhiteWon,
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<'a> {
    /// Black, White, the event and the date.
    #[serde(borrow)]
    pub facts: [&'a str; 4],
    /// The link to its start position. Empty for the usual one.
    pub start: &'a str,
    /// Each square's place in reading order.
    pub moves: &'a [u8],
    pub dealt: u8,
    /// As in a link.
    pub ending: &'a str,
    pub verdict: Verdict,
    /// Black's, if it was played out.
    pub margin: Option<i8>,
    /// Those of its event and players, if it is from WTHOR.
    pub numbers: Option<[u16; 3]>,
    /// The text of its study, if it has other tags, notes or variations.
    pub study: &'a str,
}

impl Entry<'_> {
    pub fn with<T>(document: &Document, numbers: Option<[u16; 3]>, then: impl FnOnce(Entry) -> T) -> T {
        let Document { header, record } = document;
        let (start, end, ending) = (*record.start(), record.latest(), record.ending());
        let has_study = record.tree().is_annotated() || header.extras().next().is_some();
        let verdict = match (ending, record.winner()) {
            (None, _) => Verdict::Open,
            (_, Some(Color::Black)) => Verdict::BlackWon,
            (_, Some(Color::White)) => Verdict::WhiteWon,
            (_, None) => Verdict::Drawn,
        };
        then(Entry {
            facts: Tag::ALL.map(|tag| header.get(tag)),
            start: &if start == Position::start() { String::new() } else { start.state() },
            moves: &record.steps().map(|step| step.mv.index() as u8).collect::<Vec<_>>(),
            dealt: record.dealt() as u8,
            ending: ending.map_or("", Ending::word),
            verdict,
            margin: (ending == Some(Ending::PlayedOut))
                .then(|| end.score(Color::Black) as i8 - end.score(Color::White) as i8),
            numbers,
            study: &if has_study { write_study(document) } else { String::new() },
        })
    }

    pub fn start(&self) -> Outcome<Position> {
        match self.start {
            "" => Ok(Position::start()),
            start => {
                Position::read_game(start, RuleSet::Standard).map(|game| *game.start()).map_err(|_| Trouble::Damaged)
            }
        }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.moves.iter().filter_map(|&index| Square::from_index(index.into()))
    }

    /// The year, month and day, as far as they are known.
    pub fn day(&self) -> [u16; 3] {
        calendar(self.facts[Tag::Date as usize])
    }

    pub fn document(&self) -> Outcome<Document> {
        let mut record = Record::new(self.start()?);
        self.squares().try_for_each(|square| record.play(square)).map_err(|_| Trouble::Damaged)?;
        record.deal(self.dealt.into());
        Ending::from_word(self.ending).into_iter().for_each(|ending| record.declare(ending));
        match self.study {
            "" => Ok(Document { header: self.facts.into_iter().collect(), record }),
            study => read_study(study, record).ok_or(Trouble::Damaged),
        }
    }
}

/// Many entries, packed end to end. A million take little more memory than they do on disk.
#[derive(Default)]
pub struct Games {
    bytes: Vec<u8>,
    places: Vec<(usize, usize)>,
}

impl Games {
    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn push(&mut self, entry: &Entry) {
        let start = self.bytes.len();
        self.bytes = postcard::to_extend(entry, std::mem::take(&mut self.bytes)).expect("a vector has room");
        self.places.push((start, self.bytes.len()));
    }

    pub fn push_packed(&mut self, bytes: &[u8]) -> Outcome<()> {
        unpack(bytes).map(|entry| self.push(&entry))
    }

    pub fn replace(&mut self, index: usize, entry: &Entry) {
        self.push(entry);
        self.places.swap_remove(index);
    }

    fn packed(&self, index: usize) -> &[u8] {
        let (start, end) = self.places[index];
        &self.bytes[start..end]
    }

    pub fn get(&self, index: usize) -> Entry<'_> {
        unpack(self.packed(index)).expect("it was packed here")
    }

    pub fn iter(&self) -> impl Iterator<Item = Entry<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Games of one day stay in their order.
    pub fn sort_latest_first(&mut self) {
        let day =
            |&(start, end): &(usize, usize)| unpack::<Entry>(&self.bytes[start..end]).map(|entry| entry.day()).ok();
        self.places.sort_by_cached_key(|place| std::cmp::Reverse(day(place)));
    }

    pub fn block(&self, indexes: std::ops::Range<usize>) -> Vec<u8> {
        reversi_protocol::pack(&indexes.map(|index| self.packed(index)).collect::<Vec<_>>())
    }

    pub fn in_block(block: &[u8]) -> Outcome<Vec<&[u8]>> {
        unpack(block)
    }
}

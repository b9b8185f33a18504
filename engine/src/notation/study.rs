//! What a link says beyond its moves: names, variations, comments and marks. docs/formats.md describes the text.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate};

use super::{Document, ParseError, Written};
use crate::{
    Game,
    record::{Addition, Header, MOST_MOVES, Marks, Record, Tag},
    rules::Rules,
};

/// The most bytes that the study in a link may unpack to.
pub const LARGEST_STUDY: usize = 128 << 10;

const VERSION: char = '1';
/// Chat apps leave punctuation at the end out of a link, and base64 may end in some.
const END: char = 'z';
const ROWS: &str = "\u{1e}";
const FIELDS: &str = "\u{1f}";

/// The header with the ending among its fields, the line followed, and then each addition.
pub fn write_study<P: Rules>(Document { header, record }: &Document<P>) -> String {
    let row = |Addition { shared, moves, note }: Addition<P::Move>| {
        [&shared.to_string(), &P::join(moves), &note.marks.to_string(), note.comment()].join(FIELDS)
    };
    let ending = record.main().ending().map_or("", |ending| ending.word());
    let extras = header.extras().flat_map(|(name, value)| [name, value]);
    let first = Tag::ALL.map(|tag| header.get(tag)).into_iter().chain([ending]).chain(extras);
    let first = first.collect::<Vec<_>>().join(FIELDS);
    let followed = record.address(record.node(record.played()));
    [first, row(followed)].into_iter().chain(record.additions().map(row)).collect::<Vec<_>>().join(ROWS)
}

/// Adds a study to the game that it was made of.
pub fn read_study<P: Rules>(text: &str, mut record: Record<P>) -> Option<Document<P>> {
    let read = |row: &str| {
        let [shared, moves, marks, comment] = row.split(FIELDS).collect::<Vec<_>>()[..] else { return None };
        let mut addition = Addition { shared: shared.parse().ok()?, moves: P::split(moves)?, note: Default::default() };
        addition.note.marks = Marks::parse(marks).ok()?;
        addition.note.set_comment(comment);
        Some(addition)
    };
    let mut rows = text.split(ROWS);
    let (mut first, followed) = (rows.next()?.split(FIELDS), rows.next()?);
    let mut header: Header = first.by_ref().take(Tag::ALL.len()).collect();
    if let Some(ending) = first.next().and_then(crate::record::Ending::from_word) {
        record.declare(ending);
    }
    while let Some((name, value)) = first.next().zip(first.next()) {
        header.add_extra(name, value);
    }
    for row in rows {
        record.add(read(row)?).filter(|_| record.tree().size() <= MOST_MOVES)?;
    }
    let end = record.add(read(followed)?)?;
    record.visit(end);
    Some(Document { header, record })
}

/// The value of a link's `study`, unless the study is too large.
pub fn pack<P: Rules>(document: &Document<P>) -> Option<String> {
    let text = Some(write_study(document)).filter(|text| text.len() <= LARGEST_STUDY)?;
    let fits = document.record.tree().walk().count() <= MOST_MOVES + 1;
    fits.then(|| format!("{VERSION}{}{END}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9))))
}

/// Adds the value of a link's `study` to its game.
pub fn unpack<P: Written>(value: &str, record: Record<P>) -> Result<Document<P>, ParseError> {
    let plain = || Game::salvaged(&record);
    let packed = value.strip_prefix(VERSION).ok_or_else(|| ParseError::NewerStudy(plain()))?;
    if packed.len() > 2 * LARGEST_STUDY {
        return Err(ParseError::StudyTooLarge(plain()));
    }
    let bytes = packed.strip_suffix(END).and_then(|packed| URL_SAFE_NO_PAD.decode(packed).ok()).unwrap_or_default();
    let text = match inflate::decompress_to_vec_zlib_with_limit(&bytes, LARGEST_STUDY) {
        Err(error) if error.status == inflate::TINFLStatus::HasMoreOutput => {
            return Err(ParseError::StudyTooLarge(plain()));
        }
        bytes => bytes.ok().and_then(|bytes| String::from_utf8(bytes).ok()),
    };
    text.and_then(|text| read_study(&text, record.clone())).ok_or_else(|| ParseError::DamagedStudy(plain()))
}

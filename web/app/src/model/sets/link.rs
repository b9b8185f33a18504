//! A set in a link, and a pupil's result in another. docs/formats.md describes them, and every later release must read them.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::{MOST_TASKS, Marked, Set, Task, clean_text};
use crate::model::people::clean_name;

const VERSION: char = '1';
/// Messengers drop a last `-` or `_` from a link.
const END: char = 'z';
/// In bytes, packed or not. The largest set has about 9,000.
pub(super) const LARGEST: usize = 16_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadLink {
    Damaged,
    TooLarge,
    Newer,
}

impl BadLink {
    pub fn word(self) -> &'static str {
        ["damaged", "too-large", "newer"][self as usize]
    }
}

pub(super) fn pack(text: &str) -> String {
    format!("{VERSION}{}{END}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9)))
}

fn unpack(value: &str) -> Result<String, BadLink> {
    // The sentence around a link may have left its full stop or bracket on it.
    let value = value.trim_end_matches(|sign: char| !sign.is_ascii_alphanumeric());
    let packed = match value.strip_prefix(VERSION) {
        _ if value.len() > LARGEST => return Err(BadLink::TooLarge),
        None if value.starts_with(|digit| matches!(digit, '2'..='9')) => return Err(BadLink::Newer),
        packed => {
            packed.and_then(|packed| URL_SAFE_NO_PAD.decode(packed.strip_suffix(END)?).ok()).ok_or(BadLink::Damaged)?
        }
    };
    match decompress_to_vec_zlib_with_limit(&packed, LARGEST) {
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(BadLink::TooLarge),
        bytes => bytes.ok().and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(BadLink::Damaged),
    }
}

impl Set {
    fn text(&self) -> String {
        let row = |task: &Task| format!("\n{}\t{}\t{}", task.position, task.right, clean_text(&task.question));
        clean_text(&self.title) + &self.tasks.iter().map(row).collect::<String>()
    }

    fn from_text(text: &str) -> Result<Self, BadLink> {
        let (title, rows) = text.split_once('\n').ok_or(BadLink::Damaged)?;
        if rows.lines().count() > MOST_TASKS {
            return Err(BadLink::TooLarge);
        }
        let task = |row: &str| {
            let [position, right, question] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
            Some(Task { position: position.into(), right: right.into(), question: clean_text(question) })
        };
        let tasks = rows.lines().map(task).collect::<Option<_>>().ok_or(BadLink::Damaged)?;
        Some(Self { title: clean_text(title), tasks, ..Self::default() }).filter(Self::is_ready).ok_or(BadLink::Damaged)
    }

    /// It has no results in it.
    pub fn link(&self) -> String {
        pack(&self.text())
    }

    pub fn from_link(value: &str) -> Result<Self, BadLink> {
        Self::from_text(&unpack(value)?)
    }

    /// It has the whole set in it, so it opens on any device.
    pub fn result_link(&self, Marked { name, outcomes }: &Marked) -> String {
        let digits: String = outcomes.iter().map(|&is_right| if is_right { '1' } else { '0' }).collect();
        pack(&format!("{}\t{digits}\n{}", clean_name(name), self.text()))
    }

    /// The set, with that one result.
    pub fn from_result_link(value: &str) -> Result<Self, BadLink> {
        let text = unpack(value)?;
        let (head, rest) = text.split_once('\n').ok_or(BadLink::Damaged)?;
        let mut set = Self::from_text(rest)?;
        let fits =
            |(_, digits): &(&str, &str)| digits.len() == set.tasks.len() && digits.trim_matches(['0', '1']).is_empty();
        let (name, digits) = head.split_once('\t').filter(fits).ok_or(BadLink::Damaged)?;
        set.take(name, digits.chars().map(|digit| digit == '1').collect());
        Ok(set)
    }
}

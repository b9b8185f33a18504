//! The archive: what has left the working set, under the same keys and as the same texts, and an index and a digest
//! of its games.

pub mod digest;
pub mod index;
mod indexed_db;
#[cfg(test)]
pub mod memory;

use std::{collections::BTreeMap, pin::Pin};

pub use indexed_db::IndexedDb;

/// The browser has no database to give, or it is full or damaged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unavailable;

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = Result<T, Unavailable>> + 'a>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Bytes(Vec<u8>),
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

pub type Records = BTreeMap<String, Value>;
/// `None` deletes.
pub type Writes = Vec<(String, Option<Value>)>;

pub trait Archive {
    /// The records whose keys start in one of these ways. A whole key is the start of no other.
    fn read<'a>(&'a self, prefixes: &'a [String]) -> Pending<'a, Records>;

    /// Reads, decides and writes in one transaction, which is on disk when this ends. Other tabs are then told the keys.
    fn change<'a>(&'a self, prefixes: &'a [String], decide: &'a mut dyn FnMut(Records) -> Writes) -> Pending<'a, ()>;
}

//! What the page keeps about collections. They themselves are the worker's.

use serde::{Deserialize, Serialize};

/// Whose games the explorer counts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Explored {
    /// `None` for the player's own games.
    pub collection: Option<u64>,
    /// Of a collection, only this player's games.
    pub player: String,
    /// Only those in which that player had Black, or White.
    pub as_black: Option<bool>,
}

impl Explored {
    pub fn all_of(collection: u64) -> Self {
        Self { collection: Some(collection), ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LibraryMarks {
    /// `None` until there has been an import or a choice.
    pub explored: Option<Explored>,
    /// Counts the changes of collections, so that every tab hears of them.
    pub changes: u32,
}

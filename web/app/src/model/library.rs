//! What the page keeps about collections. They themselves are the worker's.

use reversi_protocol::library::Collection;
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

    /// What was chosen last, for as long as it is there. Before any choice it is the first collection.
    pub fn among(chosen: Option<Self>, collections: &[Collection]) -> Self {
        let is_there = |whose: &Self| whose.collection.is_none_or(|id| collections.iter().any(|known| known.id == id));
        chosen.filter(is_there).or(collections.first().map(|first| Self::all_of(first.id))).unwrap_or_default()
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

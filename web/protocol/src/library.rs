//! The messages about collections. The worker alone reads and writes them, so the page gets only what it shows.

use serde::{Deserialize, Serialize};

use crate::files::Row;

/// In characters.
pub const LONGEST_NAME: usize = 80;

/// Each is answered with a `Result` of what it names, or else of `()`, and a [`Trouble`].
#[derive(Serialize, Deserialize)]
pub enum LibraryJob {
    /// Every [`Collection`].
    List,
    /// Adds the games of the files that come with it, and tells of the percentage done. Gives a [`Report`]. Without a
    /// collection to go `into`, they go to the one that such files have gone to before, or to a new one.
    Import {
        into: Option<u64>,
        encoding: Option<String>,
        entropy: u64,
    },
    Rename(u64, String),
    Delete(u64),
    /// Gives [`Found`].
    Search(u64, Search),
    /// A collection, or if a name is given, one player's games in it. Gives [`Explored`].
    Explore(u64, String, Explore),
    /// The same for the player's own games that are held under this stamp.
    ExploreOwn(u64, Explore),
    /// A part of the player's own games, from 0, for the worker to hold in place of those with any other stamp.
    Hold {
        stamp: u64,
        part: usize,
        is_last: bool,
        games: Vec<OwnGame>,
    },
    /// Some games of a collection from the `first`, as PGN or as a line of a backup. Gives the text and how many they are.
    Write {
        collection: Collection,
        first: usize,
        is_backup: bool,
    },
    /// Takes a line of a backup. With a collection's last line it gives a [`Report`], and until then `None`.
    Restore {
        line: String,
        entropy: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trouble {
    /// The browser has no database to give.
    Unavailable,
    /// The worker could not be loaded, or has crashed.
    Unanswered,
    NoRoom,
    /// The collection has been deleted or changed meanwhile.
    Gone,
    Damaged,
    /// A later release has written it.
    Newer,
    /// The worker does not hold the player's games under that stamp.
    NotHeld,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    pub id: u64,
    pub name: String,
    pub games: usize,
    /// The first and the last, if any game has one.
    pub years: Option<[u16; 2]>,
    /// It changes with the games.
    pub stamp: u64,
}

/// What has come of an import.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// `None` if there was no game to make one of.
    pub collection: Option<Collection>,
    pub added: usize,
    /// Games that were there already.
    pub known: usize,
    /// Those of them that have gained names, tags or notes.
    pub completed: usize,
    pub bad_games: usize,
    /// Every file that could not be read, and the first bad games.
    pub bad: Vec<Bad>,
    /// Whether WTHOR games have come without their list of players.
    pub lacks_names: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bad {
    pub file: String,
    /// If so, the row has only its fault.
    pub is_whole_file: bool,
    pub row: Row,
}

/// Whose win a search asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Wanted {
    #[default]
    Any,
    BlackWon,
    WhiteWon,
    Drawn,
    PlayerWon,
    PlayerLost,
}

/// What is empty asks for nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub player: String,
    /// Whether the player had Black.
    pub as_black: Option<bool>,
    pub event: String,
    /// The first and the last.
    pub years: Option<[u16; 2]>,
    /// Its name in English. Its continuations that have names of their own are found too.
    pub opening: String,
    pub result: Wanted,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub total: usize,
    /// The latest first.
    pub games: Vec<Listed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub row: Row,
    /// The parameters of the link that opens it.
    pub link: String,
    /// In the explorer, the move that it went on with.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explore {
    /// Only the games in which the player had Black, or White.
    pub as_black: Option<bool>,
    pub position: String,
    /// How many games to list.
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnGame {
    pub header: [String; 4],
    pub link: String,
    /// Whether the player had Black, if that is known.
    pub as_black: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explored {
    /// Of all games that reach the position.
    pub totals: Totals,
    /// The commonest first. Moves that are mirror images of each other have one row.
    pub moves: Vec<(String, Totals)>,
    /// The latest first.
    pub games: Vec<Listed>,
    /// The players that the name fits, with their games. Unless there is just one, the rest is empty.
    pub players: Option<Vec<(String, usize)>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub games: u32,
    /// Black's and White's.
    pub wins: [u32; 2],
    pub draws: u32,
    /// How many were played out, and the sum of Black's margins in those.
    pub scored: u32,
    pub margins: i64,
}

//! Collections of games: importing, searching and exploring them. They are kept on a [`Shelf`], in blocks of games with a
//! catalogue and an index of positions. Only `browser` needs one.

pub mod browser;
mod catalogue;
mod entry;
mod explore;
mod gathering;
mod import;
mod index;
mod manifest;
mod positions;
pub mod rows;
mod shelf;
#[cfg(test)]
mod tests;
mod transfer;

use std::rc::Rc;

use catalogue::Catalogue;
use entry::Games;
pub use import::{GameFile, import};
use manifest::Manifest;
use reversi_protocol::library::{Collection, Found, LONGEST_NAME, Listed, Search, Trouble};
pub use shelf::Shelf;
pub use transfer::write;

pub type Outcome<T> = Result<T, Trouble>;

/// What a worker keeps from one job to the next.
#[derive(Default)]
pub struct Library {
    /// Of the collection with this stamp.
    catalogue: Option<(u64, Rc<Catalogue>)>,
    /// The games of the player who was last explored, by that stamp and the player's identity.
    player: Option<((u64, String), Rc<explore::Sided>)>,
    own: explore::Held,
    /// The games of a collection whose lines are coming from a backup.
    restoring: Games,
}

pub async fn list(shelf: &impl Shelf) -> Outcome<Vec<Collection>> {
    Ok(Manifest::all(shelf).await?.iter().map(Manifest::collection).collect())
}

/// A blank name changes nothing.
pub async fn rename(shelf: &impl Shelf, id: u64, name: &str) -> Outcome<()> {
    let manifest = Manifest::read(shelf, id).await?;
    Some(clean_name(name))
        .filter(|name| !name.is_empty())
        .map_or(Ok(()), |name| Manifest { name, ..manifest }.write(shelf))
}

pub async fn delete(shelf: &impl Shelf, id: u64) -> Outcome<()> {
    Manifest::read(shelf, id).await?.delete(shelf)
}

fn clean_name(name: &str) -> String {
    let words: Vec<_> = name
        .split(|letter: char| letter.is_whitespace() || letter.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ").chars().take(LONGEST_NAME).collect()
}

impl Library {
    async fn catalogue(&mut self, shelf: &impl Shelf, manifest: &Manifest) -> Outcome<Rc<Catalogue>> {
        let catalogue = match self.catalogue.take().filter(|(stamp, _)| *stamp == manifest.stamp) {
            Some((_, catalogue)) => catalogue,
            None => Catalogue::read(&shelf::one(shelf, manifest.catalogue_key()).await?)?.into(),
        };
        Ok(self.catalogue.insert((manifest.stamp, catalogue)).1.clone())
    }

    pub async fn search(&mut self, shelf: &impl Shelf, id: u64, search: &Search) -> Outcome<Found> {
        let manifest = Manifest::read(shelf, id).await?;
        let numbers = self.catalogue(shelf, &manifest).await?.search(search);
        let games = manifest.games(shelf, &numbers[..search.count.min(numbers.len())]).await?;
        let listed = games
            .iter()
            .enumerate()
            .map(|(index, entry)| Ok(Listed { next: None, ..rows::listed(index, entry.document()?, 0) }));
        Ok(Found { total: numbers.len(), games: listed.collect::<Outcome<_>>()? })
    }
}

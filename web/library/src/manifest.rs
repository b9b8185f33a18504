//! What is known of a collection as a whole, and the keys of its parts.

use reversi_protocol::library::{Collection, Trouble};
use serde::{Deserialize, Serialize};

use crate::{Outcome, Shelf, entry::Games};

/// That of all storage.
pub const VERSION: u32 = 4;
const PREFIX: &str = "collection:";
/// How many games are read at once.
pub const BLOCK: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub v: u32,
    pub id: u64,
    pub name: String,
    /// The name that its files gave it. Such files go to it again, whatever it is called by then.
    pub origin: String,
    pub games: usize,
    pub years: Option<[u16; 2]>,
    pub stamp: u64,
    /// How the keys of its parts start. New games give it new parts.
    pub parts: u32,
    /// For each number of discs, how many buckets its positions are in.
    pub buckets: Vec<u32>,
}

impl Manifest {
    fn parse(bytes: &[u8]) -> Outcome<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            v: u32,
        }
        match serde_json::from_slice(bytes) {
            Ok(Versioned { v }) if v > VERSION => Err(Trouble::Newer),
            _ => serde_json::from_slice(bytes).map_err(|_| Trouble::Damaged),
        }
    }

    /// By name. One that cannot be read stops all writing, since nothing then says which parts are its own.
    pub async fn all(shelf: &impl Shelf) -> Outcome<Vec<Self>> {
        let mut all =
            shelf.read_all(PREFIX).await?.iter().map(|bytes| Self::parse(bytes)).collect::<Outcome<Vec<_>>>()?;
        all.sort_by_cached_key(|manifest| manifest.name.to_lowercase());
        Ok(all)
    }

    pub async fn read(shelf: &impl Shelf, id: u64) -> Outcome<Self> {
        Self::parse(&shelf.read(&[Self::key(id)]).await?.pop().flatten().ok_or(Trouble::Gone)?)
    }

    pub fn write(&self, shelf: &impl Shelf) -> Outcome<()> {
        shelf.write(&Self::key(self.id), &serde_json::to_vec(self).expect("it has no keys"))
    }

    pub fn delete(&self, shelf: &impl Shelf) -> Outcome<()> {
        shelf.clear(&Self::key(self.id)).and_then(|()| shelf.clear(&self.parts_prefix()))
    }

    pub fn collection(&self) -> Collection {
        Collection { id: self.id, name: self.name.clone(), games: self.games, years: self.years, stamp: self.stamp }
    }

    fn key(id: u64) -> String {
        format!("{PREFIX}{id:016x}")
    }

    pub fn parts_prefix(&self) -> String {
        format!("{}:", self.parts)
    }

    pub fn block_key(&self, block: usize) -> String {
        format!("{}:games:{block}", self.parts)
    }

    pub fn catalogue_key(&self) -> String {
        format!("{}:catalogue", self.parts)
    }

    /// A bucket of the index, and the rest of its long lists.
    pub fn bucket_keys(&self, discs: usize, bucket: usize) -> [String; 2] {
        ["index", "rest"].map(|part| format!("{}:{part}:{discs}:{bucket}", self.parts))
    }

    /// The games with these numbers, which are in order.
    pub async fn games(&self, shelf: &impl Shelf, numbers: &[u32]) -> Outcome<Games> {
        const BLOCKS_AT_ONCE: usize = 256;
        let block_of = |number: u32| number as usize / BLOCK;
        let (runs, mut games) =
            (numbers.chunk_by(|&a, &b| block_of(a) == block_of(b)).collect::<Vec<_>>(), Games::default());
        for runs in runs.chunks(BLOCKS_AT_ONCE) {
            let keys: Vec<_> = runs.iter().map(|run| self.block_key(block_of(run[0]))).collect();
            for (run, block) in runs.iter().zip(shelf.read(&keys).await?) {
                let block = block.ok_or(Trouble::Damaged)?;
                let entries = Games::in_block(&block)?;
                for &number in *run {
                    games.push_packed(entries.get(number as usize % BLOCK).ok_or(Trouble::Damaged)?)?;
                }
            }
        }
        Ok(games)
    }
}

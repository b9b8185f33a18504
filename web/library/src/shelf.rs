//! Where collections are kept.

use reversi_protocol::library::Trouble;

use crate::Outcome;

/// Bytes by key, within one transaction: all that is written stands, or none of it.
#[allow(async_fn_in_trait, reason = "a worker has one thread")]
pub trait Shelf {
    /// In the order of the keys.
    async fn read(&self, keys: &[String]) -> Outcome<Vec<Option<Vec<u8>>>>;

    /// The values whose keys start in this way.
    async fn read_all(&self, prefix: &str) -> Outcome<Vec<Vec<u8>>>;

    fn write(&self, key: &str, bytes: &[u8]) -> Outcome<()>;

    /// Deletes all whose keys start in this way.
    fn clear(&self, prefix: &str) -> Outcome<()>;

    /// Waits for the writes so far, so that they do not pile up in memory.
    async fn flush(&self) -> Outcome<()> {
        self.read(&[String::new()]).await.map(drop)
    }
}

/// A value that must be there.
pub async fn one(shelf: &impl Shelf, key: String) -> Outcome<Vec<u8>> {
    shelf.read(&[key]).await?.pop().flatten().ok_or(Trouble::Damaged)
}

pub fn unpack<'a, T: serde::Deserialize<'a>>(bytes: &'a [u8]) -> Outcome<T> {
    postcard::from_bytes(bytes).map_err(|_| Trouble::Damaged)
}

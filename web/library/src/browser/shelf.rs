//! Collections in the browser's IndexedDB. They have a database of their own, so an import never holds up a player's games.

use idb::{Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use js_sys::Uint8Array;
use reversi_protocol::library::Trouble;
use wasm_bindgen::{JsCast, JsValue};

use crate::{Outcome, Shelf};

const NAME: &str = "reversi-library";
const PARTS: &str = "parts";

pub struct IndexedShelf {
    database: Database,
    transaction: Transaction,
    store: ObjectStore,
}

fn under(prefix: &str) -> Result<KeyRange, idb::Error> {
    KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)
}

fn bytes(value: JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

fn trouble_of(store: &ObjectStore) -> Trouble {
    let is_full = store.transaction().error().is_some_and(|error| error.name() == "QuotaExceededError");
    if is_full { Trouble::NoRoom } else { Trouble::Unavailable }
}

impl IndexedShelf {
    async fn open(mode: TransactionMode) -> Result<Self, idb::Error> {
        let mut request = Factory::new()?.open(NAME, Some(1))?;
        request.on_upgrade_needed(|event| {
            event.database().and_then(|database| database.create_object_store(PARTS, ObjectStoreParams::new())).ok();
        });
        let database = request.await?;
        let transaction = database.transaction(&[PARTS], mode)?;
        Ok(Self { store: transaction.object_store(PARTS)?, transaction, database })
    }

    /// Runs a job in a transaction of its own. What it writes stands only if it succeeds.
    pub async fn run<T>(writes: bool, job: impl AsyncFnOnce(&Self) -> Outcome<T>) -> Outcome<T> {
        let mode = if writes { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
        let shelf = Self::open(mode).await.map_err(|_| Trouble::Unavailable)?;
        let outcome = job(&shelf).await;
        let Self { database, transaction, store } = shelf;
        database.close();
        if outcome.is_err() {
            transaction.abort().ok();
        } else if writes && !transaction.await.is_ok_and(|end| end.is_committed()) {
            return Err(trouble_of(&store));
        }
        outcome
    }

    fn told<T>(&self, result: Result<T, idb::Error>) -> Outcome<T> {
        result.map_err(|_| trouble_of(&self.store))
    }
}

impl Shelf for IndexedShelf {
    async fn read(&self, keys: &[String]) -> Outcome<Vec<Option<Vec<u8>>>> {
        let requests: Vec<_> =
            keys.iter().map(|key| self.store.get(JsValue::from(key)).map(IntoFuture::into_future)).collect();
        let mut values = Vec::new();
        // Each is awaited even after a failure, since its handlers go when it does.
        for request in requests {
            values.push(async { request?.await }.await.map(|value| value.map(bytes)));
        }
        self.told(values.into_iter().collect())
    }

    async fn read_all(&self, prefix: &str) -> Outcome<Vec<Vec<u8>>> {
        let values = async { self.store.get_all(Some(under(prefix)?.into()), None)?.await }.await;
        Ok(self.told(values)?.into_iter().map(bytes).collect())
    }

    fn write(&self, key: &str, bytes: &[u8]) -> Outcome<()> {
        self.told(self.store.put(&Uint8Array::from(bytes), Some(&key.into())).map(drop))
    }

    fn clear(&self, prefix: &str) -> Outcome<()> {
        self.told(under(prefix).and_then(|range| self.store.delete(range)).map(drop))
    }
}

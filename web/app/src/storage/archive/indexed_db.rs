//! The archive in the browser's IndexedDB.

use std::{cell::RefCell, rc::Rc};

use gloo::events::EventListener;
use idb::{Database, DatabaseEvent, Factory, KeyPath, KeyRange, ObjectStore, ObjectStoreParams, Transaction};
use js_sys::{Array, Object, Uint8Array};
use reversi_board::host::{Fields, object};
use wasm_bindgen::prelude::*;
use web_sys::BroadcastChannel;

use super::{Archive, Pending, Records, Unavailable, Value, Writes};

const NAME: &str = "reversi";
const RECORDS: &str = "records";
/// So many neighbouring keys are read by one request, with whatever lies between them.
const CROWD: usize = 32;

#[wasm_bindgen]
extern "C" {
    type Connection;

    /// The library's own method takes no options.
    #[wasm_bindgen(method, catch)]
    fn transaction(this: &Connection, store: &str, mode: &str, options: &Object) -> Result<JsValue, JsValue>;
}

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

pub struct IndexedDb {
    /// It is opened when it is first needed, and again after the browser has closed it.
    connection: RefCell<Option<Rc<Connection>>>,
    channel: Option<(BroadcastChannel, EventListener)>,
}

impl IndexedDb {
    /// `on_change` gets the keys that another tab has written.
    pub fn new(on_change: impl Fn(Vec<String>) + 'static) -> Self {
        let channel = BroadcastChannel::new(NAME).ok().map(|channel| {
            let listener = EventListener::new(&channel, "message", move |event| on_change(event.field("data").texts()));
            (channel, listener)
        });
        Self { connection: RefCell::default(), channel }
    }

    async fn open(&self) -> Result<Rc<Connection>, Unavailable> {
        let mut request = Factory::new()?.open(NAME, Some(1))?;
        request.on_upgrade_needed(|event| {
            let mut parameters = ObjectStoreParams::new();
            parameters.key_path(Some(KeyPath::new_single("key")));
            event.database().and_then(|database| database.create_object_store(RECORDS, parameters)).ok();
        });
        let mut database: Database = request.await?;
        // An open page must not hold up a later release that changes the database.
        database.on_version_change(|event| drop(event.database().map(|database| database.close())));
        database.forget_callbacks();
        let connection = Rc::new(JsValue::from(database).unchecked_into());
        self.connection.replace(Some(Rc::clone(&connection)));
        Ok(connection)
    }

    async fn begin(&self, mode: &str) -> Result<(Transaction, ObjectStore), Unavailable> {
        // A text leaves local storage once it is here, so it must not wait in a buffer.
        let options = object([("durability", "strict".into())]);
        let held = self.connection.borrow().clone();
        let transaction = match held.and_then(|connection| connection.transaction(RECORDS, mode, &options).ok()) {
            Some(transaction) => transaction,
            None => self.open().await?.transaction(RECORDS, mode, &options).map_err(|_| Unavailable)?,
        };
        let transaction = Transaction::try_from(transaction)?;
        let store = transaction.object_store(RECORDS)?;
        Ok((transaction, store))
    }
}

/// Whether two keys differ only after the first byte of an id, or as late.
fn are_neighbours(one: &&String, other: &&String) -> bool {
    let stem = one.len().saturating_sub(14);
    one.len() == other.len() && one.as_bytes()[..stem] == other.as_bytes()[..stem]
}

async fn find(store: &ObjectStore, prefixes: &[String]) -> Result<Records, Unavailable> {
    let mut prefixes: Vec<_> = prefixes.iter().collect();
    prefixes.sort();
    let runs =
        prefixes.chunk_by(are_neighbours).flat_map(|run| run.chunks(if run.len() < CROWD { 1 } else { run.len() }));
    let ask = |run: &[&String]| {
        let range = KeyRange::bound(&run[0].into(), &format!("{}\u{ffff}", run[run.len() - 1]).into(), None, None)?;
        store.get_all(Some(range.into()), None).map(IntoFuture::into_future)
    };
    let (requests, mut records, mut failed) =
        (runs.map(|run| (run, ask(run))).collect::<Vec<_>>(), Records::new(), false);
    // Each is awaited even after a failure, since its handlers go when it does.
    for (run, request) in requests {
        let found = async { request?.await }.await;
        failed |= found.is_err();
        for record in found.unwrap_or_default() {
            let (key, value) = (record.text("key"), record.field("value"));
            let bytes = || Value::Bytes(value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default());
            if run[..run.partition_point(|prefix| **prefix <= key)]
                .last()
                .is_some_and(|prefix| key.starts_with(*prefix))
            {
                records.insert(key, value.as_string().map_or_else(bytes, Value::Text));
            }
        }
    }
    if failed { Err(Unavailable) } else { Ok(records) }
}

fn write(store: &ObjectStore, writes: &Writes) -> Result<(), idb::Error> {
    writes.iter().try_for_each(|(key, value)| {
        let value = match value {
            None => return store.delete(JsValue::from(key)).map(drop),
            Some(Value::Text(text)) => text.into(),
            Some(Value::Bytes(bytes)) => Uint8Array::from(&bytes[..]).into(),
        };
        store.put(&object([("key", key.into()), ("value", value)]), None).map(drop)
    })
}

impl Archive for IndexedDb {
    fn read<'a>(&'a self, prefixes: &'a [String]) -> Pending<'a, Records> {
        Box::pin(async move { find(&self.begin("readonly").await?.1, prefixes).await })
    }

    fn change<'a>(&'a self, prefixes: &'a [String], decide: &'a mut dyn FnMut(Records) -> Writes) -> Pending<'a, ()> {
        Box::pin(async move {
            let (transaction, store) = self.begin("readwrite").await?;
            let writes = decide(find(&store, prefixes).await?);
            if write(&store, &writes).is_err() {
                transaction.abort()?;
                return Err(Unavailable);
            }
            transaction.await?.is_committed().then_some(()).ok_or(Unavailable)?;
            if let Some((channel, _)) = self.channel.as_ref().filter(|_| !writes.is_empty()) {
                channel.post_message(&writes.iter().map(|(key, _)| JsValue::from(key)).collect::<Array>()).ok();
            }
            Ok(())
        })
    }
}

//! The worker's part in importing: reads files, and keeps the last one open.

use std::cell::RefCell;

use js_sys::Uint8Array;
use reversi_engine::{
    ParseError,
    internal::notation::{Archive, MAX_TEXT, NotText},
};
use reversi_protocol::{
    files::{Fault, FileJob, Opened},
    pack, unpack,
};
use wasm_bindgen::prelude::*;
use web_sys::{File, FileReaderSync};

use crate::{
    collection::{Collection, fault},
    opening::{self, Unopened},
};

fn fault_of(kind: &str, text: &str) -> Fault {
    Fault { kind: kind.into(), text: text.into(), ..Fault::default() }
}

fn read(file: &File) -> Result<Vec<u8>, Fault> {
    if file.size() > MAX_TEXT as f64 {
        return Err(fault(&ParseError::TooLong));
    }
    let bytes = FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(file));
    Ok(Uint8Array::new(&bytes.map_err(|_| fault_of("unopened", ""))?.into()).to_vec())
}

/// With whether it was read in another encoding than Unicode's, which may be the wrong one.
fn open(files: &[File], encoding: Option<&str>) -> Result<(Archive, bool), Fault> {
    let has_extension = |file: &File, extension: &str| file.name().to_lowercase().ends_with(extension);
    let mut games = files.iter().filter(|file| !has_extension(file, ".jou") && !has_extension(file, ".trn"));
    let bytes = match (games.next(), games.next()) {
        (Some(file), None) => read(file)?,
        (None, _) => return Err(fault_of("only-names", "")),
        _ => return Err(fault_of("several-files", "")),
    };
    let names = |extension| files.iter().find(|file| has_extension(file, extension)).map_or(Ok(Vec::new()), read);
    opening::open(bytes, encoding, [&names(".jou")?, &names(".trn")?]).map_err(|why| match why {
        Unopened::NotText(cause) => fault_of(if cause == NotText::Picture { "picture" } else { "not-text" }, ""),
        Unopened::UnknownEncoding(label) => fault_of("unknown-encoding", &label),
        Unopened::NotEncoded(label) => fault_of("not-encoded", &label),
        Unopened::Unread(error) => fault(&error),
    })
}

/// Gives the packed answer to a packed [`FileJob`], or nothing if that is about a game or file that is not open.
#[wasm_bindgen(js_name = runFileJob)]
pub fn run_file_job(job: &[u8], files: Vec<File>) -> Option<Vec<u8>> {
    thread_local!(static OPEN: RefCell<Option<Collection>> = const { RefCell::new(None) });
    OPEN.with_borrow_mut(|collection| match unpack(job)? {
        FileJob::Open { encoding } => {
            *collection = None;
            Some(pack(&match open(&files, encoding.as_deref()) {
                Ok((archive, is_legacy)) => {
                    *collection = Some(Collection::new(archive));
                    Opened { fault: None, offers_encodings: is_legacy }
                }
                Err(fault) => {
                    let offers_encodings = matches!(&*fault.kind, "not-text" | "not-encoded" | "unknown-encoding");
                    Opened { fault: Some(fault), offers_encodings }
                }
            }))
        }
        FileJob::List(query) => Some(pack(&collection.as_ref()?.list(query))),
        FileJob::Take { index, black_moves } => Some(pack(&collection.as_ref()?.take(index, black_moves)?)),
    })
}

//! The worker's part in collections.

use std::cell::{Cell, RefCell};

use js_sys::Function;
use reversi_protocol::{library::LibraryJob, pack, unpack};
use wasm_bindgen::JsValue;
use web_sys::File;

use super::{files::Chosen, shelf::IndexedShelf as Shelf};
use crate::{Library, Outcome};

thread_local!(static LIBRARY: RefCell<Library> = RefCell::default());

/// Gives the packed answer to a packed [`LibraryJob`]. One runs at a time.
pub async fn run_library_job(job: &[u8], files: &[File], on_progress: &Function) -> Option<Vec<u8>> {
    let (job, mut library, told) = (unpack(job)?, LIBRARY.take(), Cell::new(0));
    let on_progress = |share: f32| {
        let percent = (100.0 * share) as u8;
        if told.replace(percent) != percent {
            on_progress.call1(&JsValue::NULL, &pack(&percent).into()).ok();
        }
    };
    let answer = match job {
        LibraryJob::List => pack(&Shelf::run(false, async |shelf| crate::list(shelf).await).await),
        LibraryJob::Import { into, encoding, entropy } => {
            let files = Chosen::among(files, encoding.as_deref());
            pack(&Shelf::run(true, async |shelf| crate::import(shelf, &files, into, entropy, on_progress).await).await)
        }
        LibraryJob::Rename(id, name) => {
            pack(&Shelf::run(true, async |shelf| crate::rename(shelf, id, &name).await).await)
        }
        LibraryJob::Delete(id) => pack(&Shelf::run(true, async |shelf| crate::delete(shelf, id).await).await),
        LibraryJob::Search(id, search) => {
            pack(&Shelf::run(false, async |shelf| library.search(shelf, id, &search).await).await)
        }
        LibraryJob::Explore(id, player, asked) => {
            pack(&Shelf::run(false, async |shelf| library.explore(shelf, id, &player, &asked).await).await)
        }
        LibraryJob::ExploreOwn(stamp, asked) => pack(&library.explore_own(stamp, &asked)),
        LibraryJob::Hold { stamp, part, is_last, games } => {
            library.hold(stamp, part, is_last, games);
            pack(&Outcome::Ok(()))
        }
        LibraryJob::Write { collection, first, is_backup } => {
            pack(&Shelf::run(false, async |shelf| crate::write(shelf, &collection, first, is_backup).await).await)
        }
        LibraryJob::Restore { line, entropy } => {
            pack(&Shelf::run(true, async |shelf| library.restore(shelf, &line, entropy).await).await)
        }
    };
    LIBRARY.set(library);
    Some(answer)
}

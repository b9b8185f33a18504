//! The import of a collection. It has a worker of its own, and goes on whichever screen is open.

use std::{cell::RefCell, rc::Rc};

use js_sys::Array;
use reversi_board::engine::Running;
use reversi_protocol::{
    library::{LibraryJob, Report, Trouble},
    unpack,
};
use yew::{html::ChildrenProps, prelude::*};

use super::{
    Workers,
    library::{answer, message, note_change},
    use_store,
};
use crate::{model::library::Explored, platform::browser, storage::Store};

#[derive(Clone, Debug, PartialEq)]
pub enum Importing {
    Idle,
    /// With the percentage that is done.
    Running(u8),
    /// With its files, so that some can be read again, and the collection that they were meant for.
    Done(Rc<Report>, Array, Option<u64>),
    Failed(Trouble),
    Cancelled,
}

#[derive(Clone)]
pub struct Importer {
    store: Store,
    pub state: UseStateHandle<Importing>,
    /// The end of the worker takes its transaction with it, and frees its memory.
    run: Rc<RefCell<Option<(Running, Workers)>>>,
}

impl PartialEq for Importer {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Importer {
    pub fn is_running(&self) -> bool {
        matches!(*self.state, Importing::Running(_))
    }

    /// Unless one is under way.
    pub fn start(&self, files: Array, into: Option<u64>, encoding: Option<&str>) {
        if self.run.borrow().is_some() || files.length() == 0 {
            return;
        }
        let job = LibraryJob::Import { into, encoding: encoding.map(Into::into), entropy: browser::entropy() };
        let (workers, state, importer) = (Workers::of_library(), self.state.setter(), self.clone());
        let on_progress = move |bytes: Vec<u8>| state.set(Importing::Running(unpack(&bytes).unwrap_or(0)));
        let running = Running::start(&workers.0[0], &message(&job, files.clone()), on_progress, move |result| {
            let report = answer::<Report>(result);
            if let Ok(Report { collection: Some(collection), .. }) = &report {
                importer.store.change_library_marks(|marks| marks.explored = Some(Explored::all_of(collection.id)));
                importer.store.ask_to_persist();
            }
            importer.end(report.map_or_else(Importing::Failed, |report| Importing::Done(report.into(), files, into)));
        });
        self.run.replace(Some((running, workers)));
        self.state.set(Importing::Running(0));
    }

    pub fn end(&self, state: Importing) {
        if self.run.take().is_some() {
            note_change(&self.store);
        }
        self.state.set(state);
    }
}

#[function_component]
pub fn ImporterProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let importer = Importer { store: use_store(), state: use_state_eq(|| Importing::Idle), run: use_mut_ref(|| None) };
    html! { <ContextProvider<Importer> context={importer}>{ children.clone() }</ContextProvider<Importer>> }
}

#[hook]
pub fn use_importer() -> Importer {
    use_context().expect("the whole app provides the importer")
}

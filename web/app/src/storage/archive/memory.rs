//! An archive for tests.

use std::{
    cell::{Cell, RefCell},
    future::ready,
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use super::{Archive, Pending, Records, Unavailable, Writes};

type Interruption = Box<dyn FnOnce()>;

/// Clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct MemoryArchive {
    pub records: Rc<RefCell<Records>>,
    pub is_unavailable: Rc<Cell<bool>>,
    /// It runs once, after a transaction has been committed and before its tab has heard so.
    pub after_commit: Rc<Cell<Option<Interruption>>>,
}

impl MemoryArchive {
    fn find(&self, prefixes: &[String]) -> Result<Records, Unavailable> {
        let records = self.records.borrow();
        let under = |prefix: &String| {
            let found = records.range(prefix.clone()..).take_while(|(key, _)| key.starts_with(prefix));
            found.map(|(key, value)| (key.clone(), value.clone())).collect::<Vec<_>>()
        };
        if self.is_unavailable.get() { Err(Unavailable) } else { Ok(prefixes.iter().flat_map(under).collect()) }
    }
}

impl Archive for MemoryArchive {
    fn read<'a>(&'a self, prefixes: &'a [String]) -> Pending<'a, Records> {
        Box::pin(ready(self.find(prefixes)))
    }

    fn change<'a>(&'a self, prefixes: &'a [String], decide: &'a mut dyn FnMut(Records) -> Writes) -> Pending<'a, ()> {
        Box::pin(async move {
            for (key, value) in decide(self.find(prefixes)?) {
                let mut records = self.records.borrow_mut();
                match value {
                    Some(value) => records.insert(key, value),
                    None => records.remove(&key),
                };
            }
            self.after_commit.take().into_iter().for_each(|then| then());
            Ok(())
        })
    }
}

/// Runs what waits for nothing but this archive.
pub fn at_once<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => panic!("it waits for something else"),
    }
}

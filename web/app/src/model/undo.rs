//! Earlier and later states of something that is being edited.

use serde::{Deserialize, Serialize};

const MOST_STEPS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Undo<T> {
    past: Vec<T>,
    future: Vec<T>,
}

/// [`Undo::undo`] or [`Undo::redo`].
pub type Way<T> = fn(&mut Undo<T>, T) -> Option<T>;

impl<T> Default for Undo<T> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new() }
    }
}

impl<T> Undo<T> {
    /// Notes the state before a change.
    pub fn record(&mut self, before: T) {
        if self.past.len() == MOST_STEPS {
            self.past.remove(0);
        }
        self.past.push(before);
        self.future.clear();
    }

    /// Gives the state to go back to, in exchange for the present one.
    pub fn undo(&mut self, present: T) -> Option<T> {
        self.past.pop().inspect(|_| self.future.push(present))
    }

    pub fn redo(&mut self, present: T) -> Option<T> {
        self.future.pop().inspect(|_| self.past.push(present))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

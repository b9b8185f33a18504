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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_goes_through_the_last_200_changes() {
        for (changes, earliest) in [(200, 0), (201, 1)] {
            let mut undo = Undo::default();
            (0..changes).for_each(|before| undo.record(before));
            let mut go = |way: Way<u32>, from| std::iter::successors(Some(from), |&now| way(&mut undo, now)).last();
            assert_eq!([go(Undo::undo, changes), go(Undo::redo, earliest)], [Some(earliest), Some(changes)]);
        }
    }
}

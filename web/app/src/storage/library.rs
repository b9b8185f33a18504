//! The page's marks about collections.

use super::{LIBRARY_KEY, Store};
use crate::model::library::LibraryMarks;

impl Store {
    pub fn library_marks(&self) -> LibraryMarks {
        self.value(LIBRARY_KEY).unwrap_or_default()
    }

    pub fn change_library_marks(&self, change: impl FnOnce(&mut LibraryMarks)) {
        self.change(LIBRARY_KEY, change);
    }
}

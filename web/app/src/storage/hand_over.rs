//! What only one build's store knows, for the build that takes its place.

use serde::{Deserialize, Serialize};

use super::{Store, Trouble, texts::Refused};

#[derive(Default, Serialize, Deserialize)]
pub struct HandOver {
    refused: Vec<(String, Refused)>,
    /// Something has been set aside, which the next build will not come across to tell the player of.
    is_damaged: bool,
}

impl Store {
    pub fn leave(&self) -> HandOver {
        let refused = self.0.refused.take().into_iter().collect();
        HandOver { refused, is_damaged: self.0.trouble.get() == Some(Trouble::Damaged) }
    }

    pub fn take_over(&self, HandOver { refused, is_damaged }: HandOver) {
        self.report(is_damaged.then_some(Trouble::Damaged));
        for (key, refused) in refused {
            self.0.refused.borrow_mut().insert(key.clone(), refused);
            self.settle(&key);
        }
    }
}

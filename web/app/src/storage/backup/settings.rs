//! Restoring the settings.

use serde_json::{Value, json};

use crate::model::preferences::Preferences;

/// Whatever has been chosen in the backup, and for the rest, what is here.
pub fn merge(here: &Preferences, theirs: &Preferences) -> Preferences {
    fn take_chosen(here: &mut Value, theirs: &Value, default: &Value) {
        match theirs.as_object() {
            Some(fields) => {
                fields.iter().for_each(|(name, theirs)| take_chosen(&mut here[name], theirs, &default[name]))
            }
            None if theirs != default => here.clone_from(theirs),
            None => {}
        }
    }
    let mut merged = json!(here);
    take_chosen(&mut merged, &json!(theirs), &json!(Preferences::default()));
    serde_json::from_str(&merged.to_string()).expect("each field comes from a sound value")
}

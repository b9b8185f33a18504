//! The preferences, for components.

use yew::prelude::*;

use crate::model::preferences::Preferences;

pub type Edit = Box<dyn Fn(&mut Preferences)>;

/// The preferences, and the way to change them.
#[derive(Clone, PartialEq)]
pub struct PreferencesHandle {
    pub current: Preferences,
    pub on_change: Callback<Edit>,
}

impl PreferencesHandle {
    /// A callback that changes one thing.
    pub fn setter<T: Clone + 'static>(&self, set: impl Fn(&mut Preferences, T) + Clone + 'static) -> Callback<T> {
        self.on_change.reform(move |value: T| {
            let set = set.clone();
            Box::new(move |all: &mut Preferences| set(all, value.clone())) as Edit
        })
    }
}

#[hook]
pub fn use_preferences() -> PreferencesHandle {
    use_context().expect("the app provides the preferences")
}

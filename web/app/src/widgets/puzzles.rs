//! The puzzles, for the screens that give them.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    model::puzzles::Collection,
    ui::{use_data, use_focus_rescue},
};

/// Or what to show until they have come.
#[hook]
pub fn use_puzzles() -> Result<Rc<Collection>, Html> {
    let text = use_data("puzzles".into());
    let collection = use_memo(text.clone().ok(), |text| Collection::read(text.as_deref().unwrap_or_default()));
    use_focus_rescue(text.is_ok(), "h1");
    text.map(|_| collection)
}

//! What a screen keeps of itself in its entry of the browser's history, beside its address.

use reversi_board::host::Host;
use reversi_protocol::{pack, unpack};
use serde::{Serialize, de::DeserializeOwned};
use yew::prelude::*;

use crate::route::is_on_show;

/// What was kept, if the player has come by Back, Forward or a reload. An earlier release may have written it, so it is
/// checked like any input.
pub fn recall<T: DeserializeOwned>() -> Option<T> {
    unpack(&Host::get().recall()?)
}

#[hook]
pub fn use_place<T: Serialize>(place: &T) {
    use_effect_with(pack(place), keep);
}

fn keep(place: &impl AsRef<[u8]>) {
    if is_on_show() {
        Host::get().remember(place.as_ref().into());
    }
}

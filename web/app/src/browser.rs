//! The clock, chance, and the other small things asked of the browser.

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, StorageEvent};

/// Seconds since 1970.
pub fn now() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

pub fn entropy() -> u64 {
    getrandom::u64().expect("every browser with WebAssembly has crypto.getRandomValues")
}

/// The player's languages, the favourite first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// Whether the browser's `navigator` has this part. Several exist only on HTTPS, or only on phones.
pub fn navigator_has(part: &str) -> bool {
    js_sys::Reflect::has(&window().navigator(), &part.into()).unwrap_or(false)
}

/// Sets an attribute of the `<html>` element.
pub fn set_page_attribute(name: &str, value: &str) {
    if let Some(page) = document().document_element() {
        page.set_attribute(name, value).ok();
    }
}

/// Moves the focus to the screen's heading, which a screen reader then reads out.
pub fn focus_heading() {
    if let Ok(Some(heading)) = document().query_selector("h1") {
        heading.unchecked_into::<HtmlElement>().focus().ok();
    }
}

/// Calls back whenever another tab writes this key of local storage, until the listener is dropped.
pub fn on_stored_elsewhere(key: String, on_change: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        if event.unchecked_ref::<StorageEvent>().key().as_ref() == Some(&key) {
            on_change();
        }
    })
}

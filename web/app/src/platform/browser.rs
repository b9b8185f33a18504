//! The clock, chance, and the other small things asked of the browser.

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition, StorageEvent, Url,
};
use yew::{hook, use_memo, use_state_eq};

/// Seconds since 1970.
pub fn now() -> u64 {
    milliseconds() / 1000
}

pub fn milliseconds() -> u64 {
    js_sys::Date::now() as u64
}

/// The player's own date at a time in seconds since 1970, as 2026-12-31.
pub fn date(seconds: u64) -> String {
    let date = js_sys::Date::new(&(seconds as f64 * 1000.0).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// Whether the lower edge of an element is in a window that can be seen.
pub fn is_in_view(element: &Element) -> bool {
    let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
    !document().hidden() && (0.0..=height).contains(&element.get_bounding_client_rect().bottom())
}

/// A relay's address in its one proper form, if it is one. A bare host name gets `wss://`.
pub fn relay_address(text: &str) -> Option<String> {
    let text = text.trim();
    let url = Url::new(&if text.contains("://") { text.into() } else { format!("wss://{text}") }).ok()?;
    let is_plain = url.username().is_empty() && url.password().is_empty() && !text.contains(char::is_whitespace);
    (is_plain && ["ws:", "wss:"].contains(&url.protocol().as_str()))
        .then(|| format!("{}{}", url.origin(), url.pathname().trim_end_matches('/')))
}

/// The player's own date, in days since 1970.
pub fn today() -> u32 {
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / 1440.0) as u32
}

pub fn reload() {
    window().location().reload().ok();
}

pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| unreachable!("every browser with WebAssembly has crypto.getRandomValues"))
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

/// Moves the focus to the first element of the first of these comma-separated selectors that has one. A screen reader
/// then reads it out. A heading stands for its whole screen, which is not scrolled to it.
pub fn focus(selectors: &str) {
    if let Some(element) = selectors.split(',').find_map(|selector| document().query_selector(selector).ok()?) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(element.local_name() == "h1");
        element.unchecked_into::<HtmlElement>().focus_with_options(&options).ok();
    }
}

/// Scrolls no further than it takes to show the first element of a selector.
pub fn reveal(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn has_dialog() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}

/// Whether an event happened in an element of a selector.
pub fn is_in(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches(selector).unwrap_or(false))
}

/// Calls back whenever another tab writes this key of local storage, until the listener is dropped.
pub fn on_stored_elsewhere(key: String, on_change: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        if event.unchecked_ref::<StorageEvent>().key().as_ref() == Some(&key) {
            on_change();
        }
    })
}

/// Calls back on an event of the window, for as long as the component lives.
#[hook]
pub fn use_window_event<F: Fn(&Event) + 'static>(name: &'static str, on_event: F) {
    use_memo((), |()| EventListener::new(&window(), name, on_event));
}

/// Whether the page can be seen, which it cannot in a tab that is in the background.
#[hook]
pub fn use_is_visible() -> bool {
    let is_visible = use_state_eq(|| !document().hidden());
    let setter = is_visible.setter();
    use_window_event("visibilitychange", move |_| setter.set(!document().hidden()));
    *is_visible
}

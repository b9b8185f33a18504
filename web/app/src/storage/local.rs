//! Where the working set is kept: texts by key, which are read and written at once.

use gloo::utils::window;
use web_sys::Storage;

use crate::platform::browser;

/// Storage is switched off, or full.
#[derive(Debug, PartialEq)]
pub struct Refused;

pub trait LocalStorage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;

    /// As [`get`](Self::get), but what this tab has set wins over what other tabs have.
    fn get_own(&self, key: &str) -> Option<String> {
        self.get(key)
    }

    /// The counterpart of [`get_own`](Self::get_own).
    fn set_own(&self, key: &str, text: &str) -> Result<(), Refused> {
        self.set(key, text)
    }

    /// Sets or removes a text for this tab alone, which [`get_own`](Self::get_own) then finds.
    fn set_for_tab(&self, key: &str, text: Option<&str>) -> Result<(), Refused>;

    /// Asks that the contents never be cleared to make room.
    fn ask_to_persist(&self) {}
}

/// Local storage, with session storage for what belongs to one tab. Merely asking for either can throw.
pub struct Browser;

fn local() -> Option<Storage> {
    thread_local!(static LOCAL: Option<Storage> = window().local_storage().ok().flatten());
    LOCAL.with(Clone::clone)
}

fn session() -> Option<Storage> {
    window().session_storage().ok()?
}

impl LocalStorage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        local()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        local().ok_or(Refused)?.set_item(key, text).map_err(|_| Refused)
    }

    fn remove(&self, key: &str) {
        local().and_then(|storage| storage.remove_item(key).ok());
    }

    fn keys(&self) -> Vec<String> {
        let keys = local().map(|storage| js_sys::Object::keys(storage.as_ref() as &js_sys::Object));
        keys.iter().flat_map(js_sys::Array::iter).filter_map(|key| key.as_string()).collect()
    }

    fn get_own(&self, key: &str) -> Option<String> {
        session().and_then(|storage| storage.get_item(key).ok()?).or_else(|| self.get(key))
    }

    fn set_own(&self, key: &str, text: &str) -> Result<(), Refused> {
        self.set_for_tab(key, Some(text)).ok();
        self.set(key, text)
    }

    fn set_for_tab(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let storage = session().ok_or(Refused)?;
        text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text)).map_err(|_| Refused)
    }

    fn ask_to_persist(&self) {
        if browser::navigator_has("storage") {
            window().navigator().storage().persist().ok();
        }
    }
}

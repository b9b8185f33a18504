//! The Rust end of `js/nostr.ts`, which is fetched when a key is first needed.

use std::cell::RefCell;

use js_sys::{Array, Object, Promise};
use reversi_board::{
    host::{Fields, Host},
    text,
    words::Text,
};
use wasm_bindgen::prelude::*;

use super::refusal::Refusal;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Host)]
    type AppHost;

    #[wasm_bindgen(method, catch, js_name = loadNostr)]
    async fn load_nostr(this: &AppHost) -> Result<JsValue, JsValue>;

    #[derive(Clone, PartialEq)]
    pub type Nostr;

    /// A private key and its public key.
    #[wasm_bindgen(method, js_name = newKey)]
    pub fn new_key(this: &Nostr) -> Vec<String>;

    #[wasm_bindgen(method)]
    pub fn lock(this: &Nostr, secret: &str, password: &str) -> String;

    #[wasm_bindgen(method, catch)]
    pub fn unlock(this: &Nostr, locked: &str, password: &str) -> Result<String, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub fn vault(this: &Nostr, secret: &str) -> Result<Vault, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub fn connect(this: &Nostr, address: &str, secret: &str, since: f64, listener: &Object) -> Result<Line, JsValue>;

    #[wasm_bindgen(method, catch, js_name = tryRelays)]
    async fn try_relays(this: &Nostr, addresses: Vec<String>) -> Result<JsValue, JsValue>;

    /// An SVG picture as a `data:` address.
    #[wasm_bindgen(method, catch, js_name = qrCode)]
    pub fn qr_code(this: &Nostr, text: &str) -> Result<String, JsValue>;

    #[derive(Clone, PartialEq)]
    pub type Vault;

    #[wasm_bindgen(method)]
    pub fn seal(this: &Vault, text: &str) -> String;

    #[wasm_bindgen(method, catch)]
    pub fn unseal(this: &Vault, sealed: &str) -> Result<String, JsValue>;

    pub type Line;

    /// Gives the relay's reason if it refuses.
    #[wasm_bindgen(method)]
    pub fn send(this: &Line, to: &str, kind: u16, text: &str, at: f64, is_passing: bool) -> Promise;

    #[wasm_bindgen(method)]
    pub fn close(this: &Line);
}

thread_local! {
    static LOADED: RefCell<Option<Nostr>> = const { RefCell::new(None) };
}

impl Nostr {
    pub fn loaded() -> Option<Self> {
        LOADED.with_borrow(Clone::clone)
    }

    /// Tries all that a game needs on each relay, with keys that are nobody's, and gives what has failed on each.
    pub async fn test(&self, addresses: &[String]) -> Vec<Result<(), Text>> {
        let faults: Array = self.try_relays(addresses.into()).await.map(JsCast::unchecked_into).unwrap_or_default();
        let verdict = |(fault, address): (JsValue, &String)| {
            let (step, reason) = (fault.text("step"), fault.text("reason"));
            let failed = text!("relay-fails", relay = address.as_str(), step = step.as_str());
            match Refusal::of(&reason) {
                _ if step.is_empty() => Ok(()),
                _ if reason.is_empty() => Err(failed),
                Refusal::WrongClock => Err(text!("relay-wrong-clock", relay = address.as_str())),
                _ => Err(text!("relay-fails-saying", failed = failed, reason = reason)),
            }
        };
        faults.iter().zip(addresses).map(verdict).collect()
    }

    /// Only the first call that succeeds has to wait.
    pub async fn load(host: &Host) -> Option<Self> {
        if Self::loaded().is_none() {
            LOADED.set(Some(host.unchecked_ref::<AppHost>().load_nostr().await.ok()?.unchecked_into()));
        }
        Self::loaded()
    }
}

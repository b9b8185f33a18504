//! What the loader script hands to the Rust code.

use std::cell::RefCell;

use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The things that are better done in JavaScript, because they need the build's file names or a JavaScript library.
    #[derive(Clone, PartialEq)]
    pub type Host;

    /// Gives a function from a message's id and values to its text.
    #[wasm_bindgen(method, catch, js_name = loadLanguage)]
    pub(crate) async fn load_language(this: &Host, code: &str) -> Result<JsValue, JsValue>;

    /// Calls back once the next frame has been painted. A hidden page paints none.
    #[wasm_bindgen(method, js_name = afterFrame)]
    fn after_frame(this: &Host, callback: JsValue);

    /// The site's public address, ending in a slash. Only the app has this.
    #[wasm_bindgen(method)]
    pub fn site(this: &Host) -> String;

    /// The relays that the site names, once `reversi-config` has been fired. Only the app has this.
    #[wasm_bindgen(method)]
    pub fn relays(this: &Host) -> Vec<String>;

    /// The public relays that the site's owner has put in place of the app's. Only the app has this.
    #[wasm_bindgen(method, js_name = publicRelays)]
    pub fn public_relays(this: &Host) -> Option<Vec<String>>;

    /// Gives a small JPEG of a picture file, as a `data:` address. Only the whole app has this.
    #[wasm_bindgen(method, catch, js_name = scalePhoto)]
    pub async fn scale_photo(this: &Host, file: &JsValue) -> Result<JsValue, JsValue>;

    /// Has the browser save a text as a file. An SVG picture is turned into a PNG if the name says so. Only the whole app has this.
    #[wasm_bindgen(method, js_name = saveFile)]
    pub fn save_file(this: &Host, text: &str, name: &str);

    /// The same for a text that is too large to be in one piece.
    #[wasm_bindgen(method, js_name = saveFile)]
    pub fn save_pieces(this: &Host, pieces: &Array, name: &str);

    /// Gives the `megabytes` that the site takes, as text, and whether that `isPersistent`. Only the app has this.
    #[wasm_bindgen(method, catch, js_name = storageUse)]
    pub async fn storage_use(this: &Host) -> Result<JsValue, JsValue>;

    /// Fetches the app's larger build, which then takes this one's place. Only the app has this.
    #[wasm_bindgen(method, catch, js_name = loadWhole)]
    pub async fn load_whole(this: &Host) -> Result<(), JsValue>;

    /// Gives the text of the lessons or puzzles. Only the whole app has this.
    #[wasm_bindgen(method, catch, js_name = loadData)]
    pub async fn load_data(this: &Host, name: &str) -> Result<JsValue, JsValue>;

    /// The `files` and `text` last dropped or pasted, or nothing. Only the app has this.
    #[wasm_bindgen(method, js_name = takeArrival)]
    pub fn take_arrival(this: &Host) -> JsValue;

    /// What the screen has kept in this entry of the browser's history. Only the app has this and the next two.
    #[wasm_bindgen(method)]
    pub fn recall(this: &Host) -> Option<Vec<u8>>;

    #[wasm_bindgen(method)]
    pub fn remember(this: &Host, screen: Vec<u8>);

    /// Scrolls to where the player was in this entry, or else to the top.
    #[wasm_bindgen(method, js_name = returnToPlace)]
    pub fn return_to_place(this: &Host);

    /// The worker that the whole page shares.
    #[wasm_bindgen(method, getter)]
    pub fn engine(this: &Host) -> Channel;

    /// A worker of one's own, which starts when it is first asked. Only the app has this.
    #[wasm_bindgen(method, js_name = newWorker)]
    pub fn new_worker(this: &Host) -> Channel;

    /// The same for files and collections. Only the whole app has this.
    #[wasm_bindgen(method, js_name = newLibraryWorker)]
    pub fn new_library_worker(this: &Host) -> Channel;

    /// The page's end of a worker: `Client` in `web/bindings/js/client.ts`.
    #[derive(Clone, PartialEq)]
    pub type Channel;

    #[wasm_bindgen(method)]
    pub(crate) fn ask(this: &Channel, job: &Object, controls: &Object) -> Promise;

    /// Sends a job that cannot be cancelled.
    #[wasm_bindgen(method, catch, js_name = ask)]
    pub async fn request(this: &Channel, job: &Object) -> Result<JsValue, JsValue>;

    /// Ends the worker, and fails what was waiting for it.
    #[wasm_bindgen(method)]
    pub fn stop(this: &Channel, why: &str);
}

thread_local!(static HOST: RefCell<Option<Host>> = const { RefCell::new(None) });

impl Host {
    /// A page has one, which is installed before anything is drawn.
    pub fn install(self) {
        HOST.set(Some(self));
    }

    pub fn get() -> Self {
        HOST.with_borrow(Clone::clone).expect("the host is installed first")
    }
}

/// Lets what a tap has changed be painted before more work is done.
pub fn after_frame(callback: Box<dyn FnOnce()>) {
    Host::get().after_frame(Closure::once_into_js(callback));
}

/// A plain JavaScript object.
pub fn object(fields: impl IntoIterator<Item = (&'static str, JsValue)>) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).expect("a new object takes any field");
    }
    object
}

/// Reads the plain objects that our own scripts hand over. What is missing reads as nothing.
pub trait Fields {
    fn field(&self, name: &str) -> JsValue;
    fn items(&self) -> Vec<JsValue>;

    fn text(&self, name: &str) -> String {
        self.field(name).as_string().unwrap_or_default()
    }

    fn number(&self, name: &str) -> f64 {
        self.field(name).as_f64().unwrap_or_default()
    }

    fn texts(&self) -> Vec<String> {
        self.items().iter().filter_map(JsValue::as_string).collect()
    }
}

impl Fields for JsValue {
    fn field(&self, name: &str) -> JsValue {
        Reflect::get(self, &name.into()).unwrap_or_default()
    }

    fn items(&self) -> Vec<JsValue> {
        self.dyn_ref::<Array>().map(Array::to_vec).unwrap_or_default()
    }
}

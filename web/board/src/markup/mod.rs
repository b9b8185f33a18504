//! What the parts that the app and the element share look like, as plain data.
//!
//! Yew's renderer would be a third of the element's download. So these parts do not need it: a [`Surface`] puts them
//! in the page, and in the app they are [`Hosted`] or turned into Yew's `Html`.

mod hosted;
mod surface;

pub use hosted::{Hosted, Part};
pub use surface::Surface;
use web_sys::Node;
use yew::{AttrValue, Callback};

/// An element, a text, or a node that is drawn elsewhere. The default is an empty text, which holds a child's place.
#[derive(Default)]
pub struct Markup {
    /// Empty for a text.
    name: &'static str,
    key: Option<usize>,
    /// An element's classes, or the text.
    words: String,
    attributes: Vec<(&'static str, AttrValue)>,
    children: Vec<Markup>,
    on_click: Option<Callback<()>>,
    /// What stands for it in the page.
    node: Option<Node>,
}

/// The name of a node that is drawn elsewhere.
const GUEST: &str = "#guest";

pub fn tag(name: &'static str, classes: &str) -> Markup {
    Markup { name, words: classes.into(), ..Markup::default() }
}

/// A node that something else keeps up to date.
pub fn guest(node: Node) -> Markup {
    Markup { node: Some(node), ..tag(GUEST, "") }
}

impl Markup {
    /// An element is made anew when its key changes.
    pub fn key(mut self, key: usize) -> Self {
        self.key = Some(key);
        self
    }

    pub fn class(mut self, class: Option<&str>) -> Self {
        if let Some(class) = class {
            self.words.push(' ');
            self.words.push_str(class);
        }
        self
    }

    pub fn set(mut self, name: &'static str, value: impl Into<AttrValue>) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    pub fn maybe(self, name: &'static str, value: Option<impl Into<AttrValue>>) -> Self {
        match value {
            Some(value) => self.set(name, value),
            None => self,
        }
    }

    pub fn on_click(mut self, callback: Option<Callback<()>>) -> Self {
        self.on_click = callback;
        self
    }

    /// Children are told apart by their places.
    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn text(self, text: impl AsRef<str>) -> Self {
        self.child(tag("", text.as_ref()))
    }
}

//! Brings the page in line with some markup.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, utils::document};
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};

use super::{GUEST, Markup, tag};

/// One element, drawn again and again. Its name and key must stay the same.
#[derive(Default)]
pub struct Surface {
    drawn: Rc<RefCell<Option<Markup>>>,
    clicks: Option<EventListener>,
}

impl Surface {
    /// Changes only what differs from the last time, and gives the element.
    pub fn draw(&mut self, mut markup: Markup) -> Node {
        let node = markup.replace(self.drawn.take());
        if self.clicks.is_none() && markup.takes_clicks() {
            let drawn = self.drawn.clone();
            self.clicks = Some(EventListener::new(&node, "click", move |event| {
                let target = event.target().map(JsCast::unchecked_into);
                let clicked = drawn.borrow().as_ref().and_then(|drawn| drawn.around(target.as_ref())?.on_click.clone());
                clicked.inspect(|callback| callback.emit(()));
            }));
        }
        self.drawn.replace(Some(markup));
        node
    }
}

impl Markup {
    fn takes_clicks(&self) -> bool {
        self.on_click.is_some() || self.children.iter().any(Self::takes_clicks)
    }

    /// The element that takes a click on this node.
    fn around(&self, target: Option<&Node>) -> Option<&Self> {
        if self.on_click.is_some() && self.node.as_ref()?.contains(target) {
            return Some(self);
        }
        self.children.iter().find_map(|child| child.around(target))
    }

    /// What a new node looks like.
    fn blank(&self) -> Self {
        let node = match self.name {
            "" => Some(document().create_text_node("").into()),
            GUEST => self.node.clone(),
            "svg" | "path" => {
                document().create_element_ns(Some("http://www.w3.org/2000/svg"), self.name).ok().map(Node::from)
            }
            name => document().create_element(name).ok().map(Node::from),
        };
        Self { node, ..tag(self.name, "") }
    }

    /// Takes over the node of what was drawn before, or else makes one.
    fn replace(&mut self, old: Option<Self>) -> Node {
        let old = old.unwrap_or_else(|| self.blank());
        let node = old.node.expect("what has been drawn has a node");
        let element: &Element = node.unchecked_ref();
        match self.name {
            _ if old.words == self.words => {}
            "" => node.set_node_value(Some(&self.words)),
            _ => drop(element.set_attribute("class", &self.words)),
        }
        for (name, _) in &old.attributes {
            if !self.attributes.iter().any(|(own, _)| own == name) {
                element.remove_attribute(name).ok();
            }
        }
        for attribute in self.attributes.iter().filter(|attribute| !old.attributes.contains(attribute)) {
            element.set_attribute(attribute.0, &attribute.1).ok();
        }
        let mut before = old.children.into_iter();
        for child in &mut self.children {
            match before.next() {
                Some(old) if child.is_like(&old) => drop(child.replace(Some(old))),
                old => {
                    let new = child.replace(None);
                    old.and_then(|old| old.node)
                        .map_or_else(|| node.append_child(&new), |old| node.replace_child(&new, &old))
                        .ok();
                }
            }
        }
        before.filter_map(|old| old.node).for_each(|old| drop(node.remove_child(&old)));
        self.node = Some(node.clone());
        node
    }

    fn is_like(&self, old: &Self) -> bool {
        (self.name, self.key) == (old.name, old.key) && (self.name != GUEST || self.node == old.node)
    }
}

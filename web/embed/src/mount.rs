//! A place in the page that Yew draws into.
//!
//! Yew never removes the listeners of a root, and they keep it alive. So a root whose board has gone is emptied and
//! kept for the next board, and a page holds no more roots than it has shown boards at once.

use std::cell::{Cell, RefCell};

use web_sys::Element;
use yew::{AppHandle, Renderer, prelude::*};

thread_local! {
    static SPARE: RefCell<Vec<(Element, AppHandle<Holder>)>> = RefCell::default();
    static TENANTS: Cell<u32> = Cell::default();
}

#[derive(Properties, PartialEq, Default)]
struct HolderProps {
    content: Html,
}

#[function_component]
fn Holder(HolderProps { content }: &HolderProps) -> Html {
    content.clone()
}

pub struct Mount {
    /// `None` only while it is dropped.
    place: Option<(Element, AppHandle<Holder>)>,
    /// Tells this board from the root's last, so that nothing of that one's state is kept.
    key: u32,
}

impl Mount {
    /// An empty root, put at the end of `parent`.
    pub fn new(parent: &web_sys::Node) -> Self {
        let (root, app) = SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            let root = gloo::utils::document().create_element("div").expect("div is an element");
            (root.clone(), Renderer::with_root(root).render())
        });
        parent.append_child(&root).expect("a div can stand there");
        Self { place: Some((root, app)), key: TENANTS.replace(TENANTS.get().wrapping_add(1)) }
    }

    pub fn draw(&mut self, content: Html) {
        if let Some((_, app)) = &mut self.place {
            app.update(HolderProps { content: html! { <key={self.key}>{ content }</> } });
        }
    }
}

impl Drop for Mount {
    fn drop(&mut self) {
        if let Some((root, mut app)) = self.place.take() {
            root.remove();
            app.update(HolderProps::default());
            SPARE.with_borrow_mut(|spare| spare.push((root, app)));
        }
    }
}

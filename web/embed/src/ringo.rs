//! Ringo's board, which Yew draws.
//!
//! Yew never removes the listeners of a root, and they keep it alive. So a root whose board has gone is emptied and
//! kept for the next board, and a page holds no more roots than it has shown boards at once.

use std::cell::{Cell, RefCell};

use reversi_board::{
    playable::{Drawing, Playable},
    ringo::Ringo,
    words::Words,
};
use web_sys::{Element, Node};
use yew::{AppHandle, Renderer, prelude::*};

use crate::view::Stage;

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

pub struct Rings {
    /// `None` only while it is dropped.
    place: Option<(Element, AppHandle<Holder>)>,
    /// Tells this board from the root's last, so that nothing of that one's state is kept.
    key: u32,
}

impl Stage<Ringo> for Rings {
    fn empty() -> Self {
        let place = SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            let root = gloo::utils::document().create_element("div").expect("div is an element");
            (root.clone(), Renderer::with_root(root).render())
        });
        Self { place: Some(place), key: TENANTS.replace(TENANTS.get().wrapping_add(1)) }
    }

    fn draw(&mut self, drawing: Drawing<Ringo>, words: &Words) -> Node {
        let (root, app) = self.place.as_mut().expect("it has not been dropped");
        let content = html! {
            <ContextProvider<Words> key={self.key} context={words.clone()}>{ Ringo::draw(drawing) }</ContextProvider<Words>>
        };
        app.update(HolderProps { content });
        root.clone().into()
    }
}

impl Drop for Rings {
    fn drop(&mut self) {
        if let Some((root, mut app)) = self.place.take() {
            app.update(HolderProps::default());
            SPARE.with_borrow_mut(|spare| spare.push((root, app)));
        }
    }
}

//! Markup and parts inside a Yew app.

use std::rc::Rc;

use web_sys::Node;
use yew::{context::ContextHandle, html::onclick, prelude::*, virtual_dom::VTag};

use super::Markup;
use crate::words::Words;

impl Markup {
    /// For Yew to draw, with more children after its own.
    pub fn holding(self, more: impl IntoIterator<Item = Html>) -> Html {
        let mut element = self.element();
        element.add_children(more);
        element.into()
    }

    fn element(self) -> VTag {
        let mut element = VTag::new(self.name);
        element.key = self.key.map(Into::into);
        if !self.words.is_empty() {
            element.add_attribute("class", self.words);
        }
        self.attributes.into_iter().for_each(|(name, value)| element.add_attribute(name, value));
        if let Some(callback) = self.on_click {
            element.add_listener(Rc::new(onclick::Wrapper::new(callback.reform(drop))));
        }
        element.add_children(self.children.into_iter().map(Html::from));
        element
    }
}

impl From<Markup> for Html {
    fn from(markup: Markup) -> Self {
        match markup.node {
            Some(guest) => Self::VRef(guest),
            None if markup.name.is_empty() => markup.words.into(),
            None => markup.element().into(),
        }
    }
}

/// Something that keeps an element of its own up to date.
pub trait Part: 'static {
    type Props: Properties;

    fn new() -> Self;

    /// Gives the same element each time.
    fn show(&mut self, props: &Self::Props, words: &Words) -> Node;
}

/// A part as a component. Yew places its element and never looks inside.
pub struct Hosted<P> {
    part: P,
    node: Node,
    words: Words,
    _listener: ContextHandle<Words>,
}

impl<P: Part> Component for Hosted<P> {
    type Message = Words;
    type Properties = P::Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let (words, _listener) = link.context(link.callback(|words| words)).expect("the root provides the words");
        let mut part = P::new();
        Self { node: part.show(context.props(), &words), part, words, _listener }
    }

    fn update(&mut self, context: &Context<Self>, words: Words) -> bool {
        self.words = words;
        Component::changed(self, context, context.props())
    }

    fn changed(&mut self, context: &Context<Self>, _: &P::Props) -> bool {
        self.part.show(context.props(), &self.words);
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::VRef(self.node.clone())
    }
}

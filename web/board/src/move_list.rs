//! The list of moves, with any variations and comments.

use reversi_engine::{
    Color, Position,
    internal::{
        record::{NodeId, ROOT, Record, Step},
        rules::Rules,
    },
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Node};
use yew::prelude::*;

use crate::{
    host::after_frame,
    markup::{Hosted, Markup, Part, Surface, tag},
    say,
    words::{Text, Words},
};

/// A move as the list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    node: NodeId,
    number: usize,
    name: AttrValue,
    side: Color,
    side_name: &'static str,
    forces_pass: bool,
    /// A review's verdict on it.
    pub remark: Option<Remark>,
    comment: AttrValue,
    /// The lines that could have been played in its place.
    variations: Vec<Vec<Entry>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub class: &'static str,
    pub shown: AttrValue,
    pub spoken: Text,
}

fn entry<P: Rules>((number, step): (usize, Step<P>)) -> Entry {
    Entry {
        node: step.node,
        number,
        name: step.mv.to_string().into(),
        side: step.side,
        side_name: P::side_name(step.side),
        forces_pass: step.forces_pass(),
        remark: None,
        comment: AttrValue::default(),
        variations: Vec::new(),
    }
}

/// The moves played in a game of any kind.
pub fn entries<P: Rules>(record: &Record<P>) -> Vec<Entry> {
    (1..).zip(record.steps()).map(entry).collect()
}

/// The main line, with all that branches from it.
pub fn study_entries<P: Rules>(record: &Record<P>) -> Vec<Entry> {
    line(record, record.tree().children(ROOT), 1)
}

/// The line of the first of these choices. The others are its first move's variations.
fn line<'a, P: Rules>(record: &'a Record<P>, mut choices: &'a [NodeId], first: usize) -> Vec<Entry> {
    let mut entries = Vec::new();
    while let Some(step) = choices.first().and_then(|&node| record.step_to(node)) {
        let (node, number) = (step.node, first + entries.len());
        entries.push(Entry {
            comment: record.tree().note(node).comment().to_owned().into(),
            variations: choices[1..].chunks(1).map(|other| line(record, other, number)).collect(),
            ..entry((number, step))
        });
        choices = record.tree().children(node);
    }
    entries
}

#[derive(Properties, PartialEq)]
pub struct MoveListProps {
    pub entries: Vec<Entry>,
    /// The node of the position shown.
    pub current: NodeId,
    pub on_visit: Callback<NodeId>,
}

/// The list in the page.
pub struct List {
    surface: Surface,
    current: Option<NodeId>,
}

impl Part for List {
    type Props = MoveListProps;

    fn new() -> Self {
        Self { surface: Surface::default(), current: None }
    }

    fn show(&mut self, props: &MoveListProps, words: &Words) -> Node {
        let list = self.surface.draw(tag("div", "moves").set("part", "moves").child(props.markup(words)));
        if self.current.replace(props.current) != Some(props.current) {
            // Measuring now would lay the page out twice.
            let list = list.clone();
            after_frame(Box::new(move || follow_cursor(list.unchecked_ref()).unwrap_or_default()));
        }
        list
    }
}

pub type MoveList = Hosted<List>;

impl MoveListProps {
    fn markup(&self, words: &Words) -> Markup {
        if self.entries.is_empty() {
            return tag("p", "empty").text(say!(words, "moves-empty"));
        }
        let mut list = tag("ol", "").set("aria-label", say!(words, "moves"));
        let item = |class, side| tag("li", class).set("data-side", Position::side_name(side));
        for entry in &self.entries {
            list = list.child(item("", entry.side).child(self.button(entry, words)));
            if !entry.comment.is_empty() || !entry.variations.is_empty() {
                list = list.child(self.with_asides(tag("li", "asides"), entry, words));
            }
            if entry.forces_pass {
                list = list.child(item("pass", !entry.side).text(say!(words, "move-pass")));
            }
        }
        list
    }

    fn button(
        &self,
        &Entry { node, number, side, side_name, ref name, ref remark, .. }: &Entry,
        words: &Words,
    ) -> Markup {
        let mut label = say!(words, "move-entry", number = number, side = side_name, square = name.as_str());
        if let Some(remark) = remark {
            label = format!("{label}. {}", words.say(&remark.spoken)).into();
        }
        let is_entry = node == if self.current == ROOT { self.entries[0].node } else { self.current };
        let remark =
            remark.as_ref().map(|remark| tag("span", "remark").class(Some(remark.class)).text(remark.shown.clone()));
        tag("button", "")
            .set("type", "button")
            .set("tabindex", if is_entry { "0" } else { "-1" })
            .maybe("aria-current", (node == self.current).then_some("step"))
            .set("aria-label", label)
            .on_click(Some(self.on_visit.reform(move |()| node)))
            .child(tag("span", "number").text(number.to_string()))
            .text(" ")
            .child(tag("span", "disc").class(Some(Position::side_name(side))))
            .text(name.clone())
            .child(remark.unwrap_or_default())
    }

    fn with_asides(&self, mut parent: Markup, entry: &Entry, words: &Words) -> Markup {
        if !entry.comment.is_empty() {
            parent = parent.child(tag("span", "comment").text(entry.comment.clone()));
        }
        for line in &entry.variations {
            let mut variation =
                tag("div", "variation").set("role", "group").set("aria-label", say!(words, "variation"));
            for entry in line {
                variation = self.with_asides(variation.child(self.button(entry, words)), entry, words);
            }
            parent = parent.child(variation);
        }
        parent
    }
}

/// Scrolls the list, and never the page, to the current move. The focus goes along if it is in the list.
fn follow_cursor(list: &HtmlElement) -> Option<()> {
    let current: HtmlElement = list.query_selector("[tabindex='0']").ok()??.unchecked_into();
    list.set_scroll_top(current.offset_top() - (list.client_height() - current.offset_height()) / 2);
    list.query_selector(":focus").ok()?.and_then(|_| current.focus().ok())
}

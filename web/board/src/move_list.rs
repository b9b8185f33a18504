//! The list of moves, with any variations and comments.

use reversi_engine::{
    Color,
    internal::{
        record::{NodeId, ROOT, Record, Step},
        rules::Rules,
    },
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    host::after_frame,
    say,
    words::{Text, Words, use_words},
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

#[function_component]
pub fn MoveList(props: &MoveListProps) -> Html {
    let words = use_words();
    let list = use_node_ref();
    use_effect_with((list.clone(), props.current), |(list, _)| {
        // Measuring now would lay the page out twice.
        let list = list.clone();
        after_frame(Box::new(move || follow_cursor(&list).unwrap_or_default()));
    });

    let item = |entry: &Entry| {
        // Without a key, a new move would rewrite every item above it.
        html! {
            <key={entry.node}>
                <li data-side={entry.side.to_string()}>{ props.button(entry, &words) }</li>
                if !entry.comment.is_empty() || !entry.variations.is_empty() {
                    <li class="asides">{ props.asides(entry, &words) }</li>
                }
                if entry.forces_pass {
                    <li class="pass" data-side={(!entry.side).to_string()}>{ say!(words, "move-pass") }</li>
                }
            </>
        }
    };
    html! {
        <div class="moves" part="moves" ref={list}>
            if props.entries.is_empty() {
                <p class="empty">{ say!(words, "moves-empty") }</p>
            } else {
                <ol aria-label={say!(words, "moves")}>{ for props.entries.iter().map(item) }</ol>
            }
        </div>
    }
}

impl MoveListProps {
    fn button(
        &self,
        &Entry { node, number, side, side_name, ref name, ref remark, .. }: &Entry,
        words: &Words,
    ) -> Html {
        let mut label = say!(words, "move-entry", number = number, side = side_name, square = name.as_str());
        if let Some(remark) = remark {
            label = format!("{label}. {}", words.say(&remark.spoken)).into();
        }
        let is_entry = node == if self.current == ROOT { self.entries[0].node } else { self.current };
        html! {
            <button
                type="button"
                tabindex={if is_entry { "0" } else { "-1" }}
                aria-current={(node == self.current).then_some("step")}
                aria-label={label}
                onclick={self.on_visit.reform(move |_| node)}
            >
                <span class="number">{ number }</span>{ " " }
                <span class={classes!("disc", side.to_string())} />
                { name.clone() }
                if let Some(remark) = remark {
                    <span class={classes!("remark", remark.class)}>{ remark.shown.clone() }</span>
                }
            </button>
        }
    }

    fn asides(&self, entry: &Entry, words: &Words) -> Html {
        let variation = |line: &Vec<Entry>| {
            let moves = line.iter().flat_map(|entry| [self.button(entry, words), self.asides(entry, words)]);
            html! { <div class="variation" role="group" aria-label={say!(words, "variation")}>{ for moves }</div> }
        };
        let comment =
            (!entry.comment.is_empty()).then(|| html! { <span class="comment">{ entry.comment.clone() }</span> });
        comment.into_iter().chain(entry.variations.iter().map(variation)).collect()
    }
}

/// Scrolls the list, and never the page, to the current move. The focus goes along if it is in the list.
fn follow_cursor(list: &NodeRef) -> Option<()> {
    let list: HtmlElement = list.cast()?;
    let current: HtmlElement = list.query_selector("[tabindex='0']").ok()??.dyn_into().ok()?;
    list.set_scroll_top(current.offset_top() - (list.client_height() - current.offset_height()) / 2);
    list.query_selector(":focus").ok()?.and_then(|_| current.focus().ok())
}

//! The inside of the `<reversi-board>` element. `js/element.ts` is its public face.

mod attributes;
mod extras;
mod mount;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::{cell::RefCell, rc::Rc};

use attributes::{Attributes, BadAttribute};
pub use extras::{EXTRAS, install};
use js_sys::Function;
use mount::Mount;
use reversi_board::{
    host::{Host, object},
    table::{Event, Input},
    words::Words,
};
use reversi_engine::{Color, Position, Square, internal::Record};
use state::{Action, News, Widget};
use view::{Root, RootProps};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};
use yew::{Callback, html};

/// The state lives here and not in a component, so that the element's methods can answer at once.
struct Inner {
    host: Host,
    /// Fires an event on the element: its name and its detail.
    fire: Function,
    shown: RefCell<Option<RootProps>>,
    /// The game, while a bad attribute hides it.
    suspended: RefCell<Option<Widget>>,
    mount: RefCell<Mount>,
}

#[wasm_bindgen]
pub struct Embedded(Rc<Inner>);

#[wasm_bindgen]
impl Embedded {
    /// Draws at the end of `parent`, and nothing until it is configured.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, parent: &Node, fire: Function) -> Self {
        let mount = RefCell::new(Mount::new(parent));
        Self(Rc::new(Inner { host, fire, mount, shown: RefCell::default(), suspended: RefCell::default() }))
    }

    /// Reads an element's attributes, and shows the game or what is wrong with them.
    pub fn configure(&self, element: &Element, language: &str, format: Function, site: String) {
        let (attributes, words) = (Attributes(&|name| element.get_attribute(name)), Words::new(language, format));
        let read = attributes.setup().and_then(|setup| Ok((setup, attributes.look()?)));
        let (before, on_action) = self.0.shown.take().map(|shown| (shown.widget, shown.on_action)).unzip();
        let is_new_fault = read.as_ref().err() != before.as_ref().and_then(|widget| widget.as_ref().err());
        let fault = read.clone().err().filter(|_| is_new_fault);
        let mut kept = before.and_then(Result::ok).or(self.0.suspended.take());
        let widget = read.map(|(setup, look)| match kept.take() {
            Some(mut widget) => {
                widget.configure(setup, look);
                widget
            }
            None => Widget::new(setup, look, js_sys::Math::random().to_bits()),
        });
        self.0.suspended.replace(kept);
        let inner = Rc::downgrade(&self.0);
        let on_action = on_action.unwrap_or_else(|| {
            Callback::from(move |action| {
                inner.upgrade().iter().for_each(|inner| inner.apply(Action::clone(&action), "user"))
            })
        });
        self.0.shown.replace(Some(RootProps { host: self.0.host.clone(), words, widget, site, on_action }));
        self.0.draw();
        if let Some(BadAttribute { name, reason }) = fault {
            self.0.fire("error", object([("attribute", name.into()), ("message", reason.into())]).into());
        }
    }

    pub fn play(&self, name: &str) -> Result<(), JsError> {
        let square = name.trim().parse::<Square>()?;
        // Listeners may change the board before `apply` returns, so a copy says whether the move will be taken.
        let refusal = self.0.read(|widget, words| {
            let mut trial = widget.clone();
            trial.apply(Action::Table(Input::Choose(square)));
            if let Event::Refused(why) = &trial.table.event { Some(words.say(why)) } else { None }
        })?;
        if let Some(why) = refusal {
            return Err(JsError::new(&why));
        }
        self.0.apply(Action::Table(Input::Choose(square)), "script");
        Ok(())
    }

    pub fn undo(&self) {
        self.0.apply(Action::Table(Input::Undo), "script");
    }

    pub fn look(&self, moves: usize) {
        self.0.apply(Action::Table(Input::Look(moves)), "script");
    }

    pub fn reset(&self) {
        self.0.apply(Action::Reset, "script");
    }

    pub fn position(&self) -> Option<String> {
        self.0.read(|widget, _| widget.record().shown().to_string()).ok()
    }

    pub fn transcript(&self) -> Option<String> {
        self.0.read(|widget, _| widget.record().transcript()).ok()
    }
}

impl Inner {
    fn read<T>(&self, read: impl FnOnce(&Widget, &Words) -> T) -> Result<T, JsError> {
        match &*self.shown.borrow() {
            Some(RootProps { widget: Ok(widget), words, .. }) => Ok(read(widget, words)),
            _ => Err(JsError::new("the board has a bad attribute")),
        }
    }

    fn draw(&self) {
        let Some(props) = self.shown.borrow().clone() else { return };
        self.mount.borrow_mut().draw(html! { <Root ..props /> });
    }

    /// `by` names who is behind a move that is not the computer's.
    fn apply(&self, action: Action, by: &str) {
        let events: Vec<_> = match &mut *self.shown.borrow_mut() {
            Some(RootProps { widget: Ok(widget), .. }) => {
                widget.apply(action).iter().map(|news| event(news, widget.record(), by)).collect()
            }
            _ => return,
        };
        self.draw();
        for (name, detail) in events {
            self.fire(name, detail);
        }
    }

    fn fire(&self, name: &str, detail: JsValue) {
        self.fire.call2(&JsValue::NULL, &name.into(), &detail).ok();
    }
}

/// The name and detail of the event that tells the page.
fn event(news: &News, record: &Record<Position>, by: &str) -> (&'static str, JsValue) {
    let transcript =
        |moves| ("transcript", record.steps().take(moves).map(|step| step.mv.to_string()).collect::<String>().into());
    let side = |side: Option<Color>| side.map_or(JsValue::NULL, |side| side.to_string().into());
    let by_side = |count: &dyn Fn(Color) -> u32| {
        object([("black", count(Color::Black).into()), ("white", count(Color::White).into())]).into()
    };
    let (name, fields) = match *news {
        News::Moved { number, by_computer } => {
            let step = record.steps().nth(number - 1).expect("the move was just made");
            let by = if by_computer { "computer" } else { by };
            (
                "move",
                vec![
                    ("move", step.mv.to_string().into()),
                    ("side", side(Some(step.side))),
                    ("by", by.into()),
                    transcript(number),
                ],
            )
        }
        News::GameOver => (
            "gameover",
            vec![
                ("winner", side(record.winner())),
                ("reason", "played-out".into()),
                ("discs", by_side(&|side| record.latest().discs(side).len() as u32)),
                ("score", by_side(&|side| record.latest().score(side))),
                transcript(record.played()),
            ],
        ),
        News::Solved => ("solved", vec![transcript(record.played())]),
        News::Mistake(square) => ("mistake", vec![("move", square.to_string().into())]),
    };
    (name, object(fields).into())
}

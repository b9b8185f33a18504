//! One board in a page, of either kind of game. Its state lives here and not in a component, so that the element's
//! methods can answer at once.

use std::{cell::RefCell, rc::Rc};

use js_sys::Function;
use reversi_board::{
    host::object,
    playable::Playable,
    table::{Event, Input},
    words::Words,
};
use reversi_engine::{Color, internal::record::Record};
use wasm_bindgen::prelude::*;
use yew::{Callback, html};

use crate::{
    attributes::{Attributes, BadAttribute},
    mount::Mount,
    state::{Action, News, Widget},
    view::{Root, RootProps},
};

/// What a board has of the page around it.
pub struct Surroundings {
    /// Fires an event on the element: its name and its detail.
    pub fire: Function,
    pub mount: RefCell<Mount>,
}

/// What the element's methods ask for, apart from a move.
pub enum Command {
    Undo,
    Look(usize),
    Reset,
}

pub trait Live {
    /// Reads the attributes, and shows the game or what is wrong with them.
    fn configure(self: Rc<Self>, attributes: Attributes, words: Words, site: String);
    fn play(&self, name: &str) -> Result<(), JsError>;
    fn command(&self, command: Command);
    /// The position shown and the transcript.
    fn texts(&self) -> Option<(String, String)>;
}

struct Board<P: Playable> {
    page: Rc<Surroundings>,
    shown: RefCell<Option<RootProps<P>>>,
    /// The game, while a bad attribute hides it.
    suspended: RefCell<Option<Widget<P>>>,
}

pub fn live<P: Playable>(page: Rc<Surroundings>) -> Rc<dyn Live> {
    Rc::new(Board::<P> { page, shown: RefCell::default(), suspended: RefCell::default() })
}

impl<P: Playable> Live for Board<P> {
    fn configure(self: Rc<Self>, attributes: Attributes, words: Words, site: String) {
        let read = attributes.setup().and_then(|setup| Ok((setup, attributes.look()?)));
        let (before, on_action) = self.shown.take().map(|shown| (shown.widget, shown.on_action)).unzip();
        let is_new_fault = read.as_ref().err() != before.as_ref().and_then(|widget| widget.as_ref().err());
        let fault = read.as_ref().err().filter(|_| is_new_fault).cloned();
        let mut kept = before.and_then(Result::ok).or(self.suspended.take());
        let widget = read.map(|(setup, look)| match kept.take() {
            Some(mut widget) => {
                widget.configure(setup, look);
                widget
            }
            None => Widget::new(setup, look, getrandom::u64().unwrap_or_default()),
        });
        self.suspended.replace(kept);
        let board = Rc::downgrade(&self);
        let on_action = on_action.unwrap_or_else(|| {
            Callback::from(move |action| {
                if let Some(board) = board.upgrade() {
                    board.apply(action, "user");
                }
            })
        });
        self.shown.replace(Some(RootProps { words, widget, site, on_action }));
        self.draw();
        if let Some(BadAttribute { name, reason }) = fault {
            self.fire("error", object([("attribute", name.into()), ("message", reason.into())]).into());
        }
    }

    fn play(&self, name: &str) -> Result<(), JsError> {
        let mv = name.trim().parse::<P::Move>()?;
        // Listeners may change the board before `apply` returns, so a copy says whether the move will be taken.
        let refusal = self.read(|widget, words| {
            let mut trial = widget.clone();
            trial.apply(Action::Table(Input::Choose(mv)));
            if let Event::Refused(why) = &trial.table.event { Some(words.say(why)) } else { None }
        });
        if let Some(why) = refusal.unwrap_or(Some("the board has a bad attribute".into())) {
            return Err(JsError::new(&why));
        }
        self.apply(Action::Table(Input::Choose(mv)), "script");
        Ok(())
    }

    fn command(&self, command: Command) {
        let action = match command {
            Command::Undo => Action::Table(Input::Undo),
            Command::Look(moves) => Action::Table(Input::Look(moves)),
            Command::Reset => Action::Reset,
        };
        self.apply(action, "script");
    }

    fn texts(&self) -> Option<(String, String)> {
        self.read(|widget, _| (widget.record().shown().to_string(), widget.record().transcript()))
    }
}

impl<P: Playable> Board<P> {
    fn read<T>(&self, read: impl FnOnce(&Widget<P>, &Words) -> T) -> Option<T> {
        let shown = self.shown.borrow();
        shown.as_ref().and_then(|shown| Some(read(shown.widget.as_ref().ok()?, &shown.words)))
    }

    fn draw(&self) {
        let Some(props) = self.shown.borrow().clone() else { return };
        self.page.mount.borrow_mut().draw(html! { <Root<P> ..props /> });
    }

    /// `by` names who is behind a move that is not the computer's.
    fn apply(&self, action: Action<P>, by: &str) {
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
        self.page.fire.call2(&JsValue::NULL, &name.into(), &detail).ok();
    }
}

/// The name and detail of the event that tells the page.
fn event<P: Playable>(news: &News<P::Move>, record: &Record<P>, by: &str) -> (&'static str, JsValue) {
    let transcript = |moves| ("transcript", P::join(record.steps().take(moves).map(|step| step.mv)).into());
    let side = |side: Option<Color>| side.map_or(JsValue::NULL, |side| P::side_name(side).into());
    let by_side = |count: &dyn Fn(Color) -> u32| {
        object([Color::Black, Color::White].map(|side| (P::side_name(side), count(side).into()))).into()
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
                ("reason", record.latest().reason().into()),
                ("discs", by_side(&|side| record.latest().count(side) as u32)),
                ("score", by_side(&|side| record.latest().points(side))),
                transcript(record.played()),
            ],
        ),
        News::Solved => ("solved", vec![transcript(record.played())]),
        News::Mistake(mv) => ("mistake", vec![("move", mv.to_string().into())]),
    };
    (name, object(fields).into())
}

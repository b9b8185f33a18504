//! One board in a page, of either kind of game.

use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::{Function, Object};
use reversi_board::{
    host::object,
    markup::{Markup, Surface, tag},
    playable::Playable,
    stepper::take_key,
    table::{Event, Input},
    words::Words,
};
use wasm_bindgen::prelude::*;
use web_sys::Node;
use yew::Callback;

use crate::{
    attributes::{Attributes, BadAttribute, Mode},
    errands::Errands,
    events::{Told, event, standing},
    state::{Action, News, Widget},
    view::{self, Stage, View},
};

/// What a board has of the page around it.
pub struct Page {
    /// Fires an event on the element, given its name and detail. Gives false if a listener has refused it.
    fire: Function,
    /// Events wait here, so that they keep their order when a listener makes more.
    due: RefCell<VecDeque<Told>>,
    surface: RefCell<Surface>,
    root: Node,
}

impl Page {
    pub fn new(parent: &Node, fire: Function) -> Self {
        let mut surface = Surface::default();
        let root = surface.draw(tag("div", ""));
        parent.append_child(&root).ok();
        Self { fire, due: RefCell::default(), surface: surface.into(), root }
    }

    fn draw(&self, content: Markup) {
        self.surface.borrow_mut().draw(tag("div", "").child(content));
    }

    fn fire(&self, (name, detail): Told) -> bool {
        self.fire.call2(&JsValue::NULL, &name.into(), &detail).is_ok_and(|goes_on| goes_on.is_truthy())
    }

    fn tell(&self) {
        let next = || self.due.borrow_mut().pop_front();
        while let Some(event) = next() {
            self.fire(event);
        }
    }
}

/// What the element's methods ask for, apart from a move.
pub enum Command<'a> {
    Undo,
    Look(usize),
    Reset,
    Resume(&'a str, usize),
}

pub trait Live {
    /// Reads the attributes, and shows the game or what is wrong with them.
    fn configure(&self, attributes: Attributes, words: Words);
    fn play(&self, name: &str) -> Result<(), String>;
    fn command(&self, command: Command);
    fn standing(&self) -> Option<Object>;
}

struct Board<P: Playable, S> {
    page: Rc<Page>,
    state: RefCell<State<P, S>>,
    on_action: Callback<Action<P>>,
    _keys: EventListener,
}

struct State<P: Playable, S> {
    /// The game lasts while a bad attribute hides it.
    game: Option<(Widget<P>, Words)>,
    fault: Option<BadAttribute>,
    view: View<S>,
    errands: Errands<P>,
}

pub fn live<P: Playable, S: Stage<P>>(page: Rc<Page>) -> Rc<dyn Live> {
    Rc::<Board<P, S>>::new_cyclic(|board: &Weak<Board<P, S>>| {
        let (acting, typing) = (board.clone(), board.clone());
        let on_action = Callback::from(move |action| acting.upgrade().map_or((), |board| board.take(action)));
        // Only keys pressed inside the element get here.
        let options = EventListenerOptions::enable_prevent_default();
        let _keys = EventListener::new_with_options(&page.root, "keydown", options, move |event| {
            let steps = |board: &Rc<Board<P, S>>| board.read(|widget, _| widget.mode() != Mode::Puzzle) == Some(true);
            if let Some(board) = typing.upgrade().filter(steps)
                && let Some(input) = take_key(event.unchecked_ref())
            {
                board.take(Action::Table(input));
            }
        });
        let state = State { game: None, fault: None, view: View::new(), errands: Errands::new() };
        Board { page, state: state.into(), on_action, _keys }
    })
}

impl<P: Playable, S: Stage<P>> Live for Board<P, S> {
    fn configure(&self, attributes: Attributes, words: Words) {
        let mut state = self.state.borrow_mut();
        match attributes.setup().and_then(|setup| Ok((setup, attributes.look()?))) {
            Ok((setup, look)) => {
                let (widget, news) = match state.game.take() {
                    Some((mut widget, _)) => {
                        let news = widget.configure(setup, look);
                        (widget, news)
                    }
                    None => (Widget::new(setup, look, getrandom::u64().unwrap_or_default()), Vec::new()),
                };
                (state.game, state.fault) = (Some((widget, words)), None);
                self.show(&mut state, &news, "script");
            }
            Err(fault) => {
                self.page.draw(view::fault(&fault, &words));
                if state.fault.as_ref() != Some(&fault) {
                    let (name, reason) = (fault.name.into(), fault.reason.as_str().into());
                    let detail = vec![("code", "bad-attribute".into()), ("attribute", name), ("message", reason)];
                    self.page.due.borrow_mut().push_back(("error", object(detail)));
                }
                (state.fault, state.errands) = (Some(fault), Errands::new());
            }
        }
        drop(state);
        self.page.tell();
    }

    fn play(&self, name: &str) -> Result<(), String> {
        let action = Action::Play(name.trim().parse::<P::Move>().map_err(|why| why.to_string())?);
        // Listeners may change the board before `apply` returns, so a copy says whether the move will be taken.
        let refusal = self.read(|widget, words| {
            let (trial, news) = widget.trial(&action);
            let is_taken = news.iter().any(|news| matches!(news, News::Moved(_)));
            if let (Event::Refused(why), false) = (&trial.table.event, is_taken) { Some(words.say(why)) } else { None }
        });
        refusal.flatten().map_or(Ok(()), |why| Err(why.to_string()))?;
        self.apply(action, "script");
        Ok(())
    }

    fn command(&self, command: Command) {
        let action = match command {
            Command::Undo => Action::Table(Input::Undo),
            Command::Look(moves) => Action::Table(Input::Look(moves)),
            Command::Reset => Action::Reset,
            Command::Resume(transcript, at) => Action::Resume(P::split(transcript).unwrap_or_default(), at),
        };
        self.apply(action, "script");
    }

    fn standing(&self) -> Option<Object> {
        self.read(|widget, _| object(standing(widget.record())))
    }
}

impl<P: Playable, S: Stage<P>> Board<P, S> {
    fn read<T>(&self, read: impl FnOnce(&Widget<P>, &Words) -> T) -> Option<T> {
        let state = self.state.borrow();
        state.game.as_ref().filter(|_| state.fault.is_none()).map(|(widget, words)| read(widget, words))
    }

    /// What the visitor or the computer does.
    fn take(&self, action: Action<P>) {
        let is_computers = matches!(action, Action::Reply | Action::Table(Input::Answered(..)));
        if !matches!(action, Action::Table(Input::Choose(_))) || self.is_allowed(&action) {
            self.apply(action, if is_computers { "computer" } else { "user" });
        }
    }

    /// Asks the page about a move that would be played. It may refuse it, or put another position on the board.
    fn is_allowed(&self, action: &Action<P>) -> bool {
        let question = self.read(|widget, _| {
            let (trial, news) = widget.trial(action);
            Some(event(news.iter().find(|news| matches!(news, News::Moved(_)))?, trial.record(), "user").1)
        });
        let shown = || self.read(|widget, _| *widget.record().shown());
        let before = shown();
        question.flatten().is_none_or(|detail| self.page.fire(("beforemove", detail))) && shown() == before
    }

    fn apply(&self, action: Action<P>, by: &str) {
        let mut state = self.state.borrow_mut();
        let State { game: Some((widget, _)), fault: None, .. } = &mut *state else { return };
        let news = widget.apply(action);
        self.show(&mut state, &news, by);
        drop(state);
        self.page.tell();
    }

    fn show(&self, State { game, view, errands, .. }: &mut State<P, S>, news: &[News<P::Move>], by: &str) {
        let Some((widget, words)) = game else { return };
        self.page.draw(view.frame(widget, words, &self.on_action));
        errands.follow(widget, &self.on_action);
        self.page.due.borrow_mut().extend(news.iter().map(|news| event(news, widget.record(), by)));
    }
}

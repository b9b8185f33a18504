//! What the element draws.

use reversi_board::{
    board::Squares,
    icon::Icon,
    markup::{Markup, Part, guest, tag},
    move_list::{self, List, MoveListProps},
    playable::{Drawing, Playable},
    player_bar::players,
    say,
    status::status_line,
    stepper::StepperProps,
    table::Input,
    words::Words,
};
use reversi_engine::Position;
use web_sys::Node;
use yew::Callback;

use crate::{
    attributes::{BadAttribute, CONTENT, Mode},
    extras,
    state::{Action, Widget},
};

/// The board of one kind of game.
pub trait Stage<P: Playable>: 'static {
    fn empty() -> Self;

    /// Gives the same element each time.
    fn draw(&mut self, drawing: Drawing<P>, words: &Words) -> Node;
}

impl Stage<Position> for Squares {
    fn empty() -> Self {
        Self::new()
    }

    fn draw(&mut self, drawing: Drawing<Position>, words: &Words) -> Node {
        self.show(&drawing.into(), words)
    }
}

pub fn fault(BadAttribute { name, reason }: &BadAttribute, words: &Words) -> Markup {
    let said = match *name {
        CONTENT => say!(words, "bad-content", reason = reason.as_str()),
        name => say!(words, "bad-attribute", name = name, reason = reason.as_str()),
    };
    tag("p", "embedded fault").set("part", "error").set("role", "alert").set("lang", words.language).text(said)
}

/// The parts that keep elements of their own.
pub struct View<S> {
    stage: S,
    list: List,
}

impl<S> View<S> {
    pub fn new<P: Playable>() -> Self
    where
        S: Stage<P>,
    {
        Self { stage: S::empty(), list: List::new() }
    }

    pub fn frame<P: Playable>(&mut self, widget: &Widget<P>, words: &Words, on_action: &Callback<Action<P>>) -> Markup
    where
        S: Stage<P>,
    {
        let (look, record, on_input) = (&widget.look, widget.record(), on_action.reform(Action::Table));
        let (decorate, on_choose) = (&|scene: &mut _| widget.decorate(scene), on_input.reform(Input::Choose));
        let board = self.stage.draw(widget.table.drawing(widget.hints(), look.coordinates, decorate, on_choose), words);
        let caption = look.caption.as_ref().map(|caption| tag("p", "caption").set("part", "caption").text(caption));
        let comment = widget.is_study().then(|| {
            let comment = tag("p", "caption comment").set("part", "comment").set("tabindex", "0");
            comment.set("aria-live", "polite").text(record.note().comment())
        });
        let list = look.move_list.then(|| {
            let entries = match extras::installed().zip(P::on_squares(record)).filter(|_| widget.is_study()) {
                Some((extras, record)) => (extras.study_entries)(record),
                None => move_list::entries(record),
            };
            let (current, on_visit) = (record.shown_node(), on_input.reform(Input::Visit));
            guest(self.list.show(&MoveListProps { entries, current, on_visit }, words))
        });
        let on_retry = on_input.reform(|()| Input::RetryEngine);
        let parts = [
            caption,
            comment,
            look.controls.then(|| players(&widget.table, words)),
            Some(status_line(&widget.status(), &widget.spoken(), &on_retry, words)),
            list,
            look.controls.then(|| controls(widget, words, on_action)),
        ];
        let panel = tag("div", "panel").class((!look.controls && widget.mode() == Mode::View).then_some("bare"));
        let [theme, felt, discs] = look.theme;
        tag("div", "embedded frame")
            .class((look.controls || look.move_list).then_some("with-panel"))
            .set("part", "frame")
            .set("tabindex", "-1")
            .set("lang", words.language)
            .set("data-theme", theme)
            .set("data-board", felt)
            .set("data-discs", discs)
            .child(tag("div", "stage").child(guest(board)))
            .child(parts.into_iter().fold(panel, |panel, part| panel.child(part.unwrap_or_default())))
    }
}

fn controls<P: Playable>(widget: &Widget<P>, words: &Words, on_action: &Callback<Action<P>>) -> Markup {
    let button = |icon: Icon, label, action: Action<P>, is_usable: bool| {
        icon.button(label, is_usable.then(|| on_action.reform(move |()| action.clone())))
    };
    let (mode, record, site) = (widget.mode(), widget.record(), &widget.look.site);
    let (steps, takes_back) = (matches!(mode, Mode::View | Mode::Remote), matches!(mode, Mode::Play | Mode::Computer));
    let on_step = on_action.reform(|moves| Action::Table(Input::Step(moves)));
    let may_redo = widget.table.game.redo_target().is_some();
    let restart = if mode == Mode::View { say!(words, "back-to-game") } else { say!(words, "restart") };
    let parts = [
        steps.then(|| StepperProps { cursor: record.cursor(), moves: record.played(), on_step }.markup(words)),
        takes_back.then(|| button(Icon::UNDO, say!(words, "undo"), Action::Table(Input::Undo), widget.may_undo())),
        takes_back.then(|| button(Icon::REDO, say!(words, "redo"), Action::Table(Input::Redo), may_redo)),
        (mode == Mode::Puzzle || widget.look.hints.best)
            .then(|| button(Icon::HINT, say!(words, "hint"), Action::Table(Input::AskBest), widget.may_ask_best())),
        (mode != Mode::Remote).then(|| button(Icon::RESTART, restart, Action::Restart, widget.has_strayed())),
        (!site.is_empty()).then(|| {
            let (address, name) = (format!("{site}#{}", widget.link()), say!(words, "open-in-app"));
            let link = tag("a", "button").set("href", address).set("target", "_blank").set("rel", "noopener");
            link.set("aria-label", name.clone()).set("title", name).child(Icon::OPEN.markup())
        }),
    ];
    let controls = tag("div", "controls").set("part", "controls");
    parts.into_iter().fold(controls, |controls, part| controls.child(part.unwrap_or_default()))
}

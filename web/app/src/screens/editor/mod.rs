//! Setting up a position, to analyse or to play from.

use reversi_board::{
    board::{Board, Scene},
    icon::Icon,
    say, text,
    words::{Text, use_words},
};
use reversi_engine::{
    Color, Position, Square,
    internal::{notation::write_link, record::Record, rules::position_of},
};
use yew::prelude::*;

use crate::{
    model::preferences::{Choices, choices},
    route::{Route, Source, use_address},
    session::use_preferences,
    ui::{segments, tool, tool_link},
};

choices! {
    Paint { Black = "black", White = "white", Empty = "empty" }
    Mover { Black = "black", White = "white" }
}

/// Any discs and either side. Unlike a position, it does not pass by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Setup {
    discs: [Option<Color>; 64],
    side: Color,
}

impl Setup {
    fn of(position: &Position) -> Self {
        let discs = std::array::from_fn(|index| Square::from_index(index).and_then(|square| position.disc(square)));
        Self { discs, side: position.turn().unwrap_or(Color::Black) }
    }

    fn parse(text: &str) -> Self {
        let side = if text.ends_with('O') { Color::White } else { Color::Black };
        text.parse().map_or(Self::of(&Position::start()), |position| Self { side, ..Self::of(&position) })
    }

    fn position(&self) -> Position {
        position_of(|square| self.discs[square.index()], self.side)
    }

    fn text(&self) -> String {
        self.position().cells() + if self.side == Color::Black { "X" } else { "O" }
    }

    /// A second tap with the same colour takes the disc away.
    fn painted(mut self, square: Square, paint: Paint) -> Self {
        let (disc, new) =
            (&mut self.discs[square.index()], [Some(Color::Black), Some(Color::White), None][paint as usize]);
        *disc = new.filter(|_| *disc != new);
        self
    }

    fn status(&self) -> Text {
        match self.position().turn() {
            None => text!("editor-no-moves"),
            Some(side) if side == self.side => text!("status-turn", side = side),
            Some(_) => text!("pass", side = self.side),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub from: String,
    /// Messages from the rest of the app.
    pub children: Html,
}

#[function_component]
pub fn Editor(EditorProps { from, children }: &EditorProps) -> Html {
    let (words, coordinates) = (use_words(), use_preferences().current.coordinates);
    let state = use_state(|| (Setup::parse(from), Paint::Black));
    let ((setup, paint), set) = (*state, use_callback(state.setter(), |new, state| state.set(new)));
    use_address(Some(Route::Editor(setup.text())));

    let (position, link) = (setup.position(), write_link(&Record::new(setup.position())));
    let scene = Scene { discs: setup.discs.into(), ..Scene::default() };
    let mover = if setup.side == Color::Black { Mover::Black } else { Mover::White };
    let set_mover =
        set.reform(move |mover| (Setup { side: [Color::Black, Color::White][mover as usize], ..setup }, paint));
    let replace = |new: Setup| Some(set.reform(move |_| (new, paint)));
    let onward = |icon, label, to: Route| {
        if position.turn().is_some() { tool_link(icon, label, &to) } else { tool(icon, label, None) }
    };

    html! {
        <main class="play editor">
            <h1 class="unseen" tabindex="-1">{ say!(words, "editor") }</h1>
            { segments(say!(words, "editor-paint"), paint, |choice| say!(words, "editor-paint-choice", choice = choice), set.reform(move |paint| (setup, paint))) }
            <Board {scene} {coordinates} on_choose={set.reform(move |square| (setup.painted(square, paint), paint))} />
            { segments(say!(words, "editor-mover"), mover, |side| say!(words, "status-turn", side = side), set_mover) }
            <div class="toolbar">
                { tool(Icon::RESTART, say!(words, "editor-start"), replace(Setup::of(&Position::start()))) }
                { tool(Icon::DELETE, say!(words, "editor-clear"), replace(Setup { discs: [None; 64], ..setup })) }
                { onward(Icon::ANALYSE, say!(words, "analyse"), Route::Analysis(Source::Link(link.clone()))) }
                { onward(Icon::NEXT, say!(words, "editor-play"), Route::Link(link)) }
            </div>
            <div class="notes">
                <p class="aside" role="status">
                    { say!(words, "editor-counts", black = position.discs(Color::Black).len(), white = position.discs(Color::White).len(), state = setup.status()) }
                </p>
                { children.clone() }
            </div>
        </main>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_without_a_move_stays_chosen_and_is_said_to_pass() {
        let square = |name: &str| name.parse().unwrap();
        let empty = Setup { discs: [None; 64], side: Color::White };
        let setup = empty.painted(square("a1"), Paint::Black).painted(square("b1"), Paint::White);
        assert_eq!((Setup::parse(&setup.text()), setup.status()), (setup, text!("pass", side = Color::White)));
        assert_eq!(setup.painted(square("b1"), Paint::White).status(), text!("editor-no-moves"));
    }
}

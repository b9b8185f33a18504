//! A small board on a rules page, on which both sides can be played.

use reversi_board::{
    game::{Game, GameId, Players},
    hints::Switches,
    icon::Icon,
    playable::Playable,
    say,
    table::{Event, Input, Table, commentary},
    words::{Text, Value, Words, use_words},
};
use reversi_engine::internal::record::{Marks, Record};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
struct DiagramProps<P: Playable> {
    record: Record<P>,
    caption: AttrValue,
    /// What is drawn on the squares until a move is made.
    marks: Marks,
}

/// The caption gives way to what each move did.
#[function_component]
fn Diagram<P: Playable>(DiagramProps { record, caption, marks }: &DiagramProps<P>) -> Html {
    let (words, start) = (use_words(), Table::new(Game::new(GameId(0), Players::Friends, record.clone())));
    let table = use_state(|| start.clone());
    let on_choose = {
        let table = table.clone();
        move |mv| {
            let mut next = (*table).clone();
            next.apply(Input::Choose(mv));
            table.set(next);
        }
    };
    let (reset, is_untouched) = (table.setter(), table.event == Event::Quiet);
    let told = if is_untouched { caption.to_string() } else { words.say_all(&commentary::announcement(&table)) };
    let hints = table.hints(Switches { legal: true, flips: true, ..Switches::default() });
    html! {
        <figure>
            { table.board(hints, true, &|scene| if is_untouched { scene.marks.clone_from(marks) }, on_choose.into()) }
            <figcaption>
                <span aria-live="polite">{ told }</span>
                <button type="button" class="quiet" aria-label={say!(words, "restart")} aria-disabled={is_untouched.then_some("true")}
                    onclick={move |_| reset.set(start.clone())}>{ Icon::RESTART.draw() }</button>
            </figcaption>
        </figure>
    }
}

/// `game` is a transcript, a position or a link.
/// A `square` that the caption names is ringed.
pub fn diagram<P: Playable>(words: &Words, game: &str, caption: Text) -> Html {
    let square = caption
        .values
        .iter()
        .find_map(|value| if let ("square", Value::Word(square)) = value { Some(square) } else { None });
    let (marks, caption) =
        (square.and_then(|square| Marks::parse(square).ok()).unwrap_or_default(), words.say(&caption));
    let record = P::read_game(game, Default::default()).expect("the diagram is well formed");
    html! { <Diagram<P> {record} {caption} {marks} /> }
}

//! A small board on a rules page, on which both sides can be played.

use reversi_board::{
    game::{Game, GameId, Players},
    hints::Switches,
    icon::Icon,
    playable::Playable,
    say,
    table::{Event, Input, Table, commentary},
    words::use_words,
};
use reversi_engine::internal::Record;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
struct DiagramProps<P: Playable> {
    record: Record<P>,
    caption: AttrValue,
}

/// The caption gives way to what each move did.
#[function_component]
fn Diagram<P: Playable>(DiagramProps { record, caption }: &DiagramProps<P>) -> Html {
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
            { table.board(hints, true, &|_| {}, on_choose.into()) }
            <figcaption>
                <span aria-live="polite">{ told }</span>
                <button type="button" class="quiet" aria-label={say!(words, "restart")} aria-disabled={is_untouched.then_some("true")}
                    onclick={move |_| reset.set(start.clone())}>{ Icon::RESTART.draw() }</button>
            </figcaption>
        </figure>
    }
}

/// `game` is a transcript, a position or a link.
pub fn diagram<P: Playable>(game: &str, caption: AttrValue) -> Html {
    let record = P::read_game(game, Default::default()).expect("the diagram is well formed");
    html! { <Diagram<P> {record} {caption} /> }
}

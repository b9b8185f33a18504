//! The rules, with boards to try them on, and a little history.

use reversi_board::{
    board::Board,
    game::{Game, GameId, Players},
    hints::Switches,
    icon::Icon,
    say,
    table::{Event, Input, Table, commentary},
    words::use_words,
};
use reversi_engine::internal::read_plain;
use yew::prelude::*;

use crate::route::Route;

#[derive(Properties, PartialEq)]
struct DiagramProps {
    /// A transcript or a position.
    game: &'static str,
    caption: AttrValue,
}

/// A small board on which both sides can be played. Its caption gives way to what each move did.
#[function_component]
fn Diagram(DiagramProps { game, caption }: &DiagramProps) -> Html {
    let words = use_words();
    let start = use_memo(*game, |game| {
        let record = read_plain(game, None).expect("the diagram is well formed");
        Table::new(Game { record, ..Game::new(GameId(0), Players::Friends) })
    });
    let table = use_state(|| (*start).clone());
    let on_choose = {
        let table = table.clone();
        move |square| {
            let mut next = (*table).clone();
            next.apply(Input::Choose(square));
            table.set(next);
        }
    };
    let (reset, is_untouched) = (table.setter(), table.event == Event::Quiet);
    let told = if is_untouched { caption.to_string() } else { words.say_all(&commentary::announcement(&table)) };
    let switches = Switches { legal: true, flips: true, ..Switches::default() };
    html! {
        <figure>
            <Board scene={table.scene(switches)} coordinates=true {on_choose} />
            <figcaption>
                <span aria-live="polite">{ told }</span>
                <button type="button" class="quiet" aria-label={say!(words, "restart")} aria-disabled={is_untouched.then_some("true")}
                    onclick={move |_| reset.set((*start).clone())}>{ Icon::Restart.draw() }</button>
            </figcaption>
        </figure>
    }
}

#[function_component]
pub fn HowToPlay() -> Html {
    let words = use_words();
    let diagram = |game, caption: AttrValue| html! { <Diagram {game} {caption} /> };
    html! {
        <>
            <h1 tabindex="-1">{ say!(words, "how-to-play") }</h1>
            <p>{ say!(words, "how-goal") }</p>

            <h2>{ say!(words, "how-move-title") }</h2>
            <p>{ say!(words, "how-move") }</p>
            <div class="figures">
                { diagram("", say!(words, "how-try-start")) }
                { diagram("f5d6c3d3c4f4c5b3c2e6", say!(words, "how-try-lines", square = "d7")) }
            </div>

            <h2>{ say!(words, "how-end-title") }</h2>
            <p>{ say!(words, "how-pass") }</p>
            <p>{ say!(words, "how-end") }</p>
            <div class="figures">
                { diagram("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8", say!(words, "how-try-pass", square = "f8")) }
                { diagram("e6f4e3f6g5d6e7f5", say!(words, "how-try-end", square = "c5")) }
            </div>

            <h2>{ say!(words, "how-tips-title") }</h2>
            <ul>
                <li>{ say!(words, "how-tip-corners") }</li>
                <li>{ say!(words, "how-tip-beside") }</li>
                <li>{ say!(words, "how-tip-few") }</li>
            </ul>
            <div class="buttons start">
                <a class="button primary" href={Route::Lesson("first-flip".into(), 0).href()}>{ say!(words, "course-start") }</a>
                <a class="button" href={Route::Home.href()}>{ say!(words, "play-now") }</a>
            </div>

            <h2>{ say!(words, "how-history-title") }</h2>
            <p>{ say!(words, "how-history") }</p>

            <h2>{ say!(words, "how-keys-title") }</h2>
            <p>{ say!(words, "how-keys") }</p>
        </>
    }
}

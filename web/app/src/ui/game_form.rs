//! The fields that set up a game.

use reversi_board::{say, words::use_words};
use reversi_engine::Level;
use yew::prelude::*;

use super::{segments, select};
use crate::preferences::{GameOptions, Opponent};

#[derive(Properties, PartialEq)]
pub struct GameFormProps {
    pub options: GameOptions,
    pub on_change: Callback<GameOptions>,
}

#[function_component]
pub fn GameForm(GameFormProps { options, on_change }: &GameFormProps) -> Html {
    let (words, options) = (use_words(), *options);
    let levels = (1..).map_while(Level::new).map(|level| say!(words, "level-name", level = level)).collect();
    let set_level =
        move |index: usize| GameOptions { level: Level::new(index as u8 + 1).unwrap_or(options.level), ..options };
    html! {
        <>
            { segments(
                say!(words, "opponent"),
                options.opponent,
                |choice| say!(words, "opponent-choice", choice = choice),
                on_change.reform(move |opponent| GameOptions { opponent, ..options }),
            ) }
            <fieldset class="plain" disabled={options.opponent == Opponent::Friend}>
                { select("level", say!(words, "level"), levels, usize::from(options.level.number()) - 1, on_change.reform(set_level)) }
                { segments(
                    say!(words, "my-colour"),
                    options.color,
                    |choice| say!(words, "my-colour-choice", choice = choice),
                    on_change.reform(move |color| GameOptions { color, ..options }),
                ) }
            </fieldset>
            { segments(
                say!(words, "start-position"),
                options.start,
                |choice| say!(words, "start-position-choice", choice = choice),
                on_change.reform(move |start| GameOptions { start, ..options }),
            ) }
        </>
    }
}

//! The fields that set up a game.

use reversi_board::{say, words::use_words};
use reversi_engine::{Level, RuleSet};
use yew::prelude::*;

use crate::model::preferences::{GameOptions, Opponent};
use crate::ui::{segments, select, switch};

/// To a player, the boxed rules are an option of Reversi and not another game.
const GAMES: [RuleSet; 3] = [RuleSet::Standard, RuleSet::Classic, RuleSet::Ringo];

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
    let (is_ringo, is_boxed) = (options.rules == RuleSet::Ringo, options.rules == RuleSet::Boxed);
    let games = GAMES.map(|rules| say!(words, "rules-name", rules = rules.to_string())).into();
    let game = GAMES.iter().position(|&rules| rules == options.rules).unwrap_or(0);
    let set_boxed = move |on| GameOptions { rules: if on { RuleSet::Boxed } else { RuleSet::Standard }, ..options };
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
                    if is_ringo { say!(words, "my-side") } else { say!(words, "my-colour") },
                    options.color,
                    |choice| if is_ringo { say!(words, "my-side-choice", choice = choice) } else { say!(words, "my-colour-choice", choice = choice) },
                    on_change.reform(move |color| GameOptions { color, ..options }),
                ) }
            </fieldset>
            if GameOptions::can_deal(options.rules) {
                { segments(
                say!(words, "start-position"),
                options.start,
                |choice| say!(words, "start-position-choice", choice = choice),
                on_change.reform(move |start| GameOptions { start, ..options }),
            ) }
            }
            { select("game", say!(words, "game-kind"), games, game, on_change.reform(move |index: usize| GameOptions { rules: GAMES[index], ..options })) }
            if game == 0 {
                { switch(say!(words, "game-boxed"), is_boxed, on_change.reform(set_boxed)) }
            } else {
                <p class="aside">{ say!(words, "rules-in-short", rules = options.rules.to_string()) }</p>
            }
        </>
    }
}

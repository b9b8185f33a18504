//! The fields that set up a game.

use reversi_board::{say, words::use_words};
use reversi_engine::{Level, RuleSet};
use yew::prelude::*;

use crate::model::preferences::{GameOptions, Opponent};
use crate::ui::{segments, select, switch};

/// To a player, the boxed rules are an option of Reversi and not another game.
const GAMES: [RuleSet; 3] = [RuleSet::Standard, RuleSet::Classic, RuleSet::Ringo];

const MINUTES: [u8; 8] = [0, 1, 2, 3, 5, 10, 15, 30];
const INCREMENTS: [u8; 8] = [0, 1, 2, 3, 5, 10, 15, 30];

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
    let minutes = MINUTES.map(|count| say!(words, "terms-minutes", count = u32::from(count))).into();
    let increments = INCREMENTS.map(|count| say!(words, "increment-seconds", count = u32::from(count))).into();
    let index_in = |choices: [u8; 8], chosen| choices.iter().position(|&choice| choice == chosen).unwrap_or(0);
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
            { select("clock", say!(words, "clock"), minutes, index_in(MINUTES, options.minutes), on_change.reform(move |index: usize| GameOptions { minutes: MINUTES[index], ..options })) }
            if options.minutes > 0 {
                { select("increment", say!(words, "increment"), increments, index_in(INCREMENTS, options.increment), on_change.reform(move |index: usize| GameOptions { increment: INCREMENTS[index], ..options })) }
                <p class="aside">{ say!(words, "clock-explained") }</p>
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

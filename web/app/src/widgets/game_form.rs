//! The fields that set up a game.

use reversi_board::{say, words::use_words};
use reversi_engine::{Level, RuleSet};
use yew::prelude::*;

use crate::{
    model::preferences::{Choices, GameOptions, Opponent},
    ui::{pick, segments, switch},
};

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
    let levels: Vec<_> = Level::all().collect();
    let (is_ringo, is_boxed) = (options.rules == RuleSet::Ringo, options.rules == RuleSet::Boxed);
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
                { pick(("level", say!(words, "level")), &levels, |level| say!(words, "level-name", level = level), options.level, on_change.reform(move |level| GameOptions { level, ..options })) }
                { segments(
                    if is_ringo { say!(words, "my-side") } else { say!(words, "my-colour") },
                    options.color,
                    |choice| if is_ringo { say!(words, "my-side-choice", choice = choice) } else { say!(words, "my-colour-choice", choice = choice) },
                    on_change.reform(move |color| GameOptions { color, ..options }),
                ) }
            </fieldset>
            if GameOptions::can_deal(options.rules) {
                { pick(("corners", say!(words, "handicap", opponent = options.opponent.word())), &[0, 1, 2, 3, 4], |count: u8| say!(words, "handicap-corners", count = u32::from(count)), options.corners, on_change.reform(move |corners| GameOptions { corners, ..options })) }
            }
            if GameOptions::can_deal(options.rules) && options.corners == 0 {
                { segments(
                say!(words, "start-position"),
                options.start,
                |choice| say!(words, "start-position-choice", choice = choice),
                on_change.reform(move |start| GameOptions { start, ..options }),
            ) }
            }
            { pick(("clock", say!(words, "clock")), &MINUTES, |count| say!(words, "terms-minutes", count = u32::from(count)), options.minutes, on_change.reform(move |minutes| GameOptions { minutes, ..options })) }
            if options.minutes > 0 {
                { pick(("increment", say!(words, "increment")), &INCREMENTS, |count| say!(words, "increment-seconds", count = u32::from(count)), options.increment, on_change.reform(move |increment| GameOptions { increment, ..options })) }
                <p class="aside">{ say!(words, "clock-explained") }</p>
            }
            { pick(("game", say!(words, "game-kind")), &GAMES, |rules| say!(words, "rules-name", rules = rules.to_string()), options.rules, on_change.reform(move |rules| GameOptions { rules, ..options })) }
            if is_boxed || options.rules == RuleSet::Standard {
                { switch(say!(words, "game-boxed"), is_boxed, on_change.reform(set_boxed)) }
            } else {
                <p class="aside">{ say!(words, "rules-in-short", rules = options.rules.to_string()) }</p>
            }
        </>
    }
}

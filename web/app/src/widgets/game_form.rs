//! The fields that set up a game.

use reversi_board::{
    say,
    words::{Words, use_words},
};
use reversi_engine::{Level, RuleSet};
use yew::prelude::*;

use crate::{
    model::preferences::{Choices, GameOptions, Opponent},
    ui::{button, pick, segments, switch},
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

impl GameFormProps {
    fn setter<T: 'static>(&self, set: fn(&mut GameOptions, T)) -> Callback<T> {
        let options = self.options;
        self.on_change.reform(move |value| {
            let mut changed = options;
            set(&mut changed, value);
            changed
        })
    }
}

fn aside(text: AttrValue) -> Html {
    html! { <p class="aside">{ text }</p> }
}

/// Offers the even handicap to a player who has picked the defence.
pub fn even_offer(words: &Words, options: GameOptions, on_change: &Callback<GameOptions>) -> Html {
    let take = on_change.reform(move |_| GameOptions { attackers: 0, ..options });
    html! {
        <div class="offer">
            { aside(say!(words, "even-offer")) }
            { button(say!(words, "even-offer-take"), false, take) }
        </div>
    }
}

#[function_component]
pub fn GameForm(form @ GameFormProps { options, on_change }: &GameFormProps) -> Html {
    let (words, options) = (use_words(), *options);
    let levels: Vec<_> = Level::all().collect();
    let (is_ringo, is_boxed) = (options.rules == RuleSet::Ringo, options.rules == RuleSet::Boxed);
    let number = |field, values: &[u8], name: &dyn Fn(u32) -> AttrValue, chosen, set| {
        pick(field, values, |value| name(value.into()), chosen, form.setter(set))
    };

    let mut fields = vec![
        segments(
            say!(words, "opponent"),
            options.opponent,
            |choice| say!(words, "opponent-choice", choice = choice),
            form.setter(|all, opponent| all.opponent = opponent),
        ),
        html! {
            <fieldset class="plain" disabled={options.opponent == Opponent::Friend}>
                { pick(("level", say!(words, "level")), &levels, |level| say!(words, "level-name", level = level), options.level, form.setter(|all, level| all.level = level)) }
                { segments(
                    if is_ringo { say!(words, "my-side") } else { say!(words, "my-colour") },
                    options.color,
                    |choice| if is_ringo { say!(words, "my-side-choice", choice = choice) } else { say!(words, "my-colour-choice", choice = choice) },
                    form.setter(|all, color| all.color = color),
                ) }
            </fieldset>
        },
    ];
    // A field that is left out keeps its place, so that those after it keep their elements and the focus.
    let mut add = |is_shown: bool, field: Html| fields.push(if is_shown { field } else { Html::default() });
    let can_deal = GameOptions::can_deal(options.rules);
    add(options.is_hard_defence(), even_offer(&words, options, on_change));
    add(
        is_ringo,
        number(
            ("attackers", say!(words, "attackers")),
            &[7, 0, 6, 5, 4, 3, 2],
            &|count| say!(words, "attackers-count", count = count),
            options.attackers,
            |all, count| all.attackers = count,
        ),
    );
    add(is_ringo && options.attackers == 0, aside(say!(words, "even-explained")));
    add(is_ringo, switch(say!(words, "match"), options.is_match, form.setter(|all, on| all.is_match = on)));
    add(
        can_deal,
        number(
            ("corners", say!(words, "handicap", opponent = options.opponent.word())),
            &[0, 1, 2, 3, 4],
            &|count| say!(words, "handicap-corners", count = count),
            options.corners,
            |all, count| all.corners = count,
        ),
    );
    add(
        can_deal && options.corners == 0,
        segments(
            say!(words, "start-position"),
            options.start,
            |choice| say!(words, "start-position-choice", choice = choice),
            form.setter(|all, start| all.start = start),
        ),
    );
    let minutes = |count: u32| say!(words, "terms-minutes", count = count);
    add(
        true,
        number(("clock", say!(words, "clock")), &MINUTES, &minutes, options.minutes, |all, count| all.minutes = count),
    );
    add(
        options.minutes > 0,
        number(
            ("increment", say!(words, "increment")),
            &INCREMENTS,
            &|count| say!(words, "increment-seconds", count = count),
            options.increment,
            |all, count| all.increment = count,
        ),
    );
    add(options.minutes > 0, aside(say!(words, "clock-explained")));
    let rules = |rules: RuleSet| say!(words, "rules-name", rules = rules.to_string());
    add(
        true,
        pick(
            ("game", say!(words, "game-kind")),
            &GAMES,
            rules,
            options.rules,
            form.setter(|all, rules| all.rules = rules),
        ),
    );
    let set_boxed = form.setter(|all, on: bool| all.rules = if on { RuleSet::Boxed } else { RuleSet::Standard });
    fields.push(if is_boxed || options.rules == RuleSet::Standard {
        switch(say!(words, "game-boxed"), is_boxed, set_boxed)
    } else {
        aside(say!(words, "rules-in-short", rules = options.rules.to_string()))
    });
    fields.into_iter().collect()
}

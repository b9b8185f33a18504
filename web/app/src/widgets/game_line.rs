//! A game of a file or a collection, in a list.

use reversi_board::{by_rules, narration, say, text, words::Words};
use reversi_engine::{Color, RuleSet, internal::record::Ending};
use reversi_protocol::{files::Row, library::Listed};
use yew::prelude::*;

use super::side_name;
use crate::{model::faults, route::Route, ui::button};

/// Who played it, where and when, and its result or its fault.
pub fn game_line(
    words: &Words,
    Row { header: [black, white, event, date], is_ringo, moves, score, ending, black_wins, fault, .. }: &Row,
) -> Html {
    let rules = if *is_ringo { RuleSet::Ringo } else { RuleSet::Standard };
    let [black, white] = [(black, Color::Black), (white, Color::White)].map(|(name, side)| match name.as_str() {
        "" => text!("side", side = side_name(rules, side)),
        name => text!("player-named", name = name),
    });
    let ending = Ending::from_word(ending);
    let result = match (score, black_wins.map(Some).or(ending.map(|_| None))) {
        _ if fault.is_some() => "!".into(),
        (Some([black, white]), _) => format!("{black}–{white}").into(),
        (_, Some(Some(true))) => "1–0".into(),
        (_, Some(Some(false))) => "0–1".into(),
        (_, Some(None)) => "½–½".into(),
        (None, None) => say!(words, "import-moves", count = *moves),
    };
    // Who won is said where no score says it.
    let is_untold = *is_ringo || ending.is_some() || score.is_some_and(|[black, white]| black == white);
    let verdict = black_wins
        .filter(|_| is_untold)
        .map(|black| text!("result-win", side = side_name(rules, if black { Color::Black } else { Color::White })));
    let outcome: Vec<_> =
        verdict.into_iter().chain(ending.and_then(by_rules!(rules, P => narration::declared::<P>))).collect();
    let facts: Vec<_> = [event, date].into_iter().map(String::as_str).filter(|fact| !fact.is_empty()).collect();
    html! {
        <>
            <span>
                <span>{ say!(words, "games-players", black = black, white = white) }</span>
                <span class="aside">{ fault.as_ref().map_or_else(|| facts.join(" · ").into(), |fault| words.say(&faults::told(fault))) }</span>
                if !outcome.is_empty() {
                    <span class="aside">{ words.say_all(&outcome) }</span>
                }
            </span>
            <strong>{ result }</strong>
        </>
    }
}

/// Each leads to the `screen` of its link. There are `total` to be had.
pub fn listed_games(
    words: &Words,
    games: &[Listed],
    total: usize,
    screen: impl Fn(&str) -> Route,
    on_more: Callback<MouseEvent>,
) -> Html {
    let game = |Listed { row, link, next }: &Listed| {
        html! {
            <li>
                <a class="button" id={format!("listed-{}", row.index)} href={screen(link).href()}>
                    <span class="aside">{ next.clone() }</span>{ game_line(words, row) }
                </a>
            </li>
        }
    };
    html! {
        <>
            if !games.is_empty() {
                <ul class="listing" aria-label={say!(words, "tab-games")}>{ for games.iter().map(game) }</ul>
            }
            if total > games.len() {
                { button(say!(words, "games-more"), false, on_more) }
            }
        </>
    }
}

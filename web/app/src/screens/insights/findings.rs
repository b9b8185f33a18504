//! The findings in words, each with its games and its lesson.

use reversi_board::{
    say, text,
    words::{Text, Value, Words},
};
use yew::prelude::*;

use crate::{
    model::{
        insights::{FEWEST_GAMES, Finding, Insights, Opponent, Played, Weakness},
        preferences::Choices,
    },
    route::{Route, Source},
    widgets::opening_name,
};

/// So many games are offered as examples.
const MOST_GAMES: usize = 20;

pub fn opponent_name(opponent: &Opponent) -> Text {
    match opponent {
        Opponent::Computer(level) => text!("player-computer", level = *level),
        Opponent::Person(name) if name.is_empty() => text!("insights-unnamed"),
        Opponent::Person(name) => text!("player-named", name = name.as_str()),
    }
}

fn sentence(Finding { weakness, games }: &Finding) -> Text {
    match *weakness {
        Weakness::ThrownEndings(lost, won) => text!("finding-endings", lost = lost, won = won),
        Weakness::Opening(opening, side, [own, other]) => {
            text!("finding-opening", opening = opening_name(opening), side = side, own = own, other = other)
        }
        Weakness::Idea(idea, count) => text!("finding-idea", idea = idea, count = count, games = games.len()),
        Weakness::Stage(stage, discs) => text!("finding-stage", stage = stage.word(), count = discs),
        Weakness::Colour(side, [own, other]) => text!("finding-colour", side = side, own = own, other = other),
    }
}

/// A fold with a link to each game.
pub fn games_fold(words: &Words, games: &[Played]) -> Html {
    let game = |played: &Played| {
        let Played { game, side, .. } = played;
        html! {
            <li>
                <a class="button" href={Route::Review(Source::Saved(game.id)).href()}>
                    <span />
                    <span>
                        <span>{ say!(words, "games-against", name = opponent_name(&played.opponent())) }</span>
                        <span class="aside">{ say!(words, "rating-day", date = Value::Time(game.played_at())) }</span>
                    </span>
                    <strong>{ format!("{}–{}", game.counts[*side as usize], game.counts[!*side as usize]) }</strong>
                </a>
            </li>
        }
    };
    html! {
        if !games.is_empty() {
            <details class="fold">
                <summary>{ say!(words, "insights-games") }</summary>
                <ul class="listing">{ for games.iter().take(MOST_GAMES).map(game) }</ul>
            </details>
        }
    }
}

pub fn findings(words: &Words, insights: &Insights) -> Html {
    let finding = |finding: &Finding| {
        let lesson = Route::Lesson(finding.weakness.lesson().into(), None);
        html! {
            <li class="card">
                <p>{ words.say(&sentence(finding)) }{ " " }<a href={lesson.href()}>{ say!(words, "insights-lesson") }</a></p>
                { games_fold(words, &finding.games) }
            </li>
        }
    };
    let (all, reviewed) = (insights.findings(), insights.reviewed().count());
    html! {
        if !all.is_empty() {
            <ul class="findings" aria-label={say!(words, "insights-findings")}>{ for all.iter().map(finding) }</ul>
        } else if reviewed < FEWEST_GAMES {
            <p>{ say!(words, "insights-too-few", count = reviewed, least = FEWEST_GAMES) }</p>
        } else {
            <p>{ say!(words, "insights-none") }</p>
        }
    }
}

//! The plots. Those with bars are tables, which a screen reader reads as they are.

use reversi_board::{
    say, text,
    words::{Text, Value, Words},
};
use yew::prelude::*;

use super::findings::{games_fold, opponent_name};
use crate::{
    model::{
        insights::{Insights, Point, Results, Stage},
        preferences::Choices,
        progress::lesson_on,
    },
    route::Route,
    widgets::{dotted, opening_name, result_bar},
};

/// A table shows those with most games.
const MOST_ROWS: usize = 10;

fn section(title: AttrValue, content: Html) -> Html {
    html! { <section class="plot"><h2>{ title }</h2>{ content }</section> }
}

/// Each row has a name, a length, and that in figures. The bars begin at 0.
fn bars(title: AttrValue, unit: AttrValue, rows: Vec<(Html, f64, AttrValue)>) -> Html {
    let Some(longest) = rows.iter().map(|&(_, length, _)| length).reduce(f64::max) else { return Html::default() };
    let scale = (longest / 5.0).ceil().max(1.0) as u32 * 5;
    let row = |(name, length, figure): (Html, f64, AttrValue)| {
        html! {
            <tr>
                <th scope="row">{ name }</th>
                <td><div><svg viewBox={format!("0 0 {scale}0 1")} preserveAspectRatio="none" aria-hidden="true"><rect width={((10.0 * length) as u32).to_string()} height="1" /></svg>{ figure }</div></td>
            </tr>
        }
    };
    let table = html! {
        <table class="figures bars" aria-label={title.clone()}>
            <thead><tr><td /><th scope="col">{ unit }<div aria-hidden="true"><span>{ 0 }</span><span>{ scale }</span></div></th></tr></thead>
            <tbody>{ for rows.into_iter().map(row) }</tbody>
        </table>
    };
    section(title, table)
}

fn results(words: &Words, title: AttrValue, rows: Vec<(String, Results)>, more: Html) -> Html {
    if rows.is_empty() {
        return Html::default();
    }
    let row = |(name, results): (String, Results)| {
        html! { <tr><th scope="row">{ name }</th><td>{ results.iter().sum::<usize>() }</td><td>{ result_bar(words, results) }</td></tr> }
    };
    let table = html! {
        <table class="figures shares" aria-label={title.clone()}>
            <thead><tr><td /><th scope="col">{ say!(words, "tab-games") }</th><th scope="col">{ say!(words, "results-columns") }</th></tr></thead>
            <tbody>{ for rows.into_iter().map(row) }</tbody>
        </table>
    };
    section(title, html! { <>{ table }{ more }</> })
}

fn accuracy(words: &Words, points: &[Point]) -> Html {
    let [first, .., last] = points else { return Html::default() };
    let (title, width) = (say!(words, "insights-accuracy"), points.len() - 1);
    let low = points.iter().map(|point| point.accuracy).min().unwrap_or(0).min(80) / 20 * 20;
    let places = || points.iter().enumerate().map(|(index, point)| format!("{index},{}", 100 - point.accuracy));
    let day = |point: &Point| say!(words, "rating-day", date = Value::Time(point.at));
    let row = |point: &Point| html! { <tr><th scope="row">{ day(point) }</th><td>{ point.games }</td><td>{ format!("{}%", point.accuracy) }</td></tr> };
    let plot = html! {
        <>
            <figure class="career" aria-hidden="true">
                <div class="aside">{ for [100, (100 + low) / 2, low].map(|mark| html! { <span>{ format!("{mark}%") }</span> }) }</div>
                <svg viewBox={format!("0 0 {width} {}", 100 - low)} preserveAspectRatio="none">
                    <path d={format!("M0 0h{width}M0 {}h{width}M0 {}h{width}", (100 - low) / 2, 100 - low)} />
                    <polyline points={places().collect::<Vec<_>>().join(" ")} />
                </svg>
                <div class="aside"><span>{ day(first) }</span><span>{ day(last) }</span></div>
            </figure>
            <p class="aside">{ say!(words, "insights-accuracy-points", count = first.games) }</p>
            <div class="unseen">
                <table aria-label={title.clone()}>
                    <thead><tr>{ for [text!("insights-day"), text!("tab-games"), text!("review-accuracy")].map(|name| html! { <th scope="col">{ words.say(&name) }</th> }) }</tr></thead>
                    <tbody>{ for points.iter().map(row) }</tbody>
                </table>
            </div>
        </>
    };
    section(title, plot)
}

pub fn plots(words: &Words, insights: &Insights) -> Html {
    let stages = Stage::ALL.iter().filter_map(|&(stage, word)| {
        let lost = insights.lost_in(stage)?;
        let tenths = (10.0 * lost).round() as i32;
        let figure = say!(words, "explorer-mean", sign = "", whole = tenths / 10, tenths = tenths % 10);
        Some((say!(words, "insights-stage", stage = word).into(), lost, figure))
    });
    let ideas = insights.ideas().into_iter().map(|(idea, count)| {
        let name = html! { <a href={Route::Lesson(lesson_on(idea).into(), None).href()}>{ say!(words, "idea-name", idea = idea) }</a> };
        (name, count as f64, count.to_string().into())
    });
    let said = |text: Text| words.say(&text).to_string();
    let colours = insights.by_colour().into_iter().map(|(side, results)| (said(text!("side", side = side)), results));
    let openings = insights.by_opening().into_iter().take(MOST_ROWS);
    let openings = openings.map(|((opening, side), results)| {
        (dotted(words, [opening_name(opening), text!("side", side = side)].map(Some)), results)
    });
    let opponents = insights
        .by_opponent()
        .into_iter()
        .take(MOST_ROWS)
        .map(|(opponent, results)| (said(opponent_name(&opponent)), results));
    let won = insights.won_endings();
    let endings = (!won.0.is_empty()).then(|| (said(text!("insights-endings-row")), won.results()));
    html! {
        <>
            { bars(say!(words, "insights-stages"), say!(words, "insights-stages-unit"), stages.collect()) }
            { accuracy(words, &insights.accuracy()) }
            { bars(say!(words, "insights-ideas"), say!(words, "insights-ideas-unit"), ideas.collect()) }
            { results(words, say!(words, "insights-endings"), endings.into_iter().collect(), games_fold(words, &won.losses())) }
            { results(words, say!(words, "insights-colours"), colours.collect(), Html::default()) }
            { results(words, say!(words, "insights-openings"), openings.collect(), Html::default()) }
            { results(words, say!(words, "insights-opponents"), opponents.collect(), Html::default()) }
        </>
    }
}

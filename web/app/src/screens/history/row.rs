//! One game in the history.

use reversi_board::{
    by_rules,
    game::{GameId, Players},
    icon::Icon,
    narration,
    playable::Playable,
    say, text,
    words::{Text, Value, use_words},
};
use reversi_engine::{Color, RuleSet};
use std::rc::Rc;
use yew::prelude::*;

use crate::{
    model::{meeting::Meeting, preferences::Choices, saved::Summary, viewer::Outcome},
    route::{Route, Source},
    session::use_store,
    storage::Store,
    widgets::{describe_ratings, describe_title, dotted, opening_name},
};

#[derive(Properties, PartialEq)]
pub struct RowProps {
    pub summary: Rc<Summary>,
    /// Whether the game itself has come from the archive.
    pub is_fetched: bool,
    /// The player's side, if they had one.
    pub side: Option<Color>,
    pub outcome: Outcome,
    /// The opponent's place in the ranking.
    pub place: Option<usize>,
    /// The next round of its championship, if that has been given up.
    pub next: Option<Meeting>,
    /// While games are being selected: whether this one is, and what changes that.
    pub selection: Option<(bool, Callback<GameId>)>,
    pub on_delete: Option<Callback<GameId>>,
}

/// What only a replay tells.
struct Replayed {
    picture: Html,
    /// How it ended, or how far it has come.
    how: Text,
    names: [Text; 2],
    verdict: Text,
}

fn replay<P: Playable>(store: &Store, id: GameId) -> Option<Replayed> {
    let game = store.saved::<P>(id)?.game;
    let mut record = game.record.main();
    record.look_at(record.played());
    let how = narration::ending(&record).unwrap_or(text!("games-moves", count = record.played()));
    let names = [Color::Black, Color::White].map(|side| game.name(side));
    Some(Replayed { picture: P::thumbnail(&record), how, names, verdict: narration::verdict(&record, None) })
}

#[function_component]
pub fn Row(RowProps { summary, is_fetched, side, outcome, place, next, selection, on_delete }: &RowProps) -> Html {
    let (words, store, id) = (use_words(), use_store(), summary.id);
    let replayed = use_memo((summary.clone(), *is_fetched), |_| by_rules!(summary.rules, P => replay::<P>(&store, id)));
    let Some(Replayed { picture, how, names, verdict }) = &*replayed else {
        return html! { if !is_fetched { <li class="coming" aria-hidden="true" /> } };
    };

    let (meeting, is_study) = (summary.facts.meeting, summary.players == Players::Study);
    let headline = match outcome {
        Outcome::Unfinished if is_study => text!("games-study"),
        Outcome::Decided => verdict.clone(),
        _ => text!("games-outcome", outcome = outcome.word()),
    };
    let first = side.unwrap_or(Color::Black);
    let [own, other] = [first, !first].map(|side| side as usize);
    let (round, result) =
        (meeting.and_then(|meeting| meeting.terms.round), summary.state.is_over().then(|| summary.state.winner()));
    let ratings =
        meeting.filter(|_| result.is_some()).and_then(|meeting| describe_ratings(&words, &meeting, names, result));
    let title = round.and_then(|_| store.duel(id)?.title(*next)).map(|title| describe_title(&words, title, names));
    let about = [
        Some(match side {
            Some(_) => text!("games-against", name = names[other].clone()),
            None => text!("games-players", black = names[0].clone(), white = names[1].clone()),
        }),
        place.map(|place| text!("games-place", number = place)),
        (summary.rules != RuleSet::Standard).then(|| text!("rules-name", rules = summary.rules.to_string())),
        meeting.filter(|meeting| meeting.terms.rated).map(|_| text!("terms-rated")),
        round.map(|round| text!("terms-round", number = u32::from(round.number), count = u32::from(round.of))),
        summary.original.map(|_| text!("games-copy")),
    ];
    let [event, date] =
        summary.occasion.each_ref().map(|fact| (!fact.is_empty()).then(|| text!("player-named", name = fact.as_str())));
    let when = [
        event,
        date.or(Some(text!("games-date", date = Value::Time(summary.updated)))),
        summary.opening.map(opening_name),
    ];
    let (is_starred, label) = (summary.facts.star, AttrValue::from(format!("game-{id}")));
    html! {
        <li class={outcome.word()}>
            <a id={&label} href={Route::saved(summary).href()}>
                { picture.clone() }
                <span>
                    <span>
                        <strong>{ words.say(&headline) }</strong>
                        if summary.state.is_over() {
                            { " " }<span class="score">{ format!("{}–{}", summary.counts[own], summary.counts[other]) }</span>
                        }
                    </span>
                    <span>{ dotted(&words, about) }</span>
                    { for title.into_iter().chain(ratings).map(|line| html! { <span class="aside">{ line }</span> }) }
                    <span class="aside">{ words.say(how) }</span>
                    <span class="aside">{ dotted(&words, when) }</span>
                    if !summary.facts.tags.is_empty() {
                        <span class="aside tags">{ Icon::TAG.draw() }{ &summary.facts.tags }</span>
                    }
                </span>
            </a>
            if let Some((checked, on_toggle)) = selection {
                <label class="tick"><input type="checkbox" aria-labelledby={&label} checked={*checked} onchange={on_toggle.reform(move |_| id)} /></label>
            } else {
                <div>
                    <button type="button" aria-describedby={&label} class="quiet star" aria-label={say!(words, "games-star")} aria-pressed={is_starred.to_string()}
                        onclick={move |_| store.set_star(id, !is_starred)}>
                        { Icon::STAR.draw() }
                    </button>
                    if summary.state.is_over() {
                        <button type="button" aria-describedby={&label} class="quiet" aria-label={say!(words, "review")} onclick={move |_| Route::Review(Source::Saved(id)).go()}>
                            { Icon::REVIEW.draw() }
                        </button>
                    }
                    if let Some(on_delete) = on_delete {
                        <button type="button" aria-describedby={&label} class="quiet" aria-label={say!(words, "delete")} onclick={on_delete.reform(move |_| id)}>
                            { Icon::DELETE.draw() }
                        </button>
                    }
                </div>
            }
        </li>
    }
}

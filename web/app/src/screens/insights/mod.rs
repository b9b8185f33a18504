//! What the player's games add up to: findings in words, and plots.

mod findings;
mod loading;
mod plots;
mod reviewing;

use findings::findings;
use loading::use_graded;
use plots::plots;
use reversi_board::{game::Players, say, words::use_words};
use reviewing::Reviewing;
use yew::prelude::*;

use crate::{
    model::{
        insights::{Insights, Played},
        meeting::DAY,
        preferences::Choices,
        viewer::Against,
    },
    platform::browser,
    route::Route,
    session::{use_all_games, use_session},
    ui::{pick, recall, use_place},
    widgets::record_tabs,
};

/// In days. 0 is all time.
const PERIODS: [u32; 4] = [0, 365, 90, 30];

#[function_component]
pub fn InsightsScreen() -> Html {
    let (words, session, all) = (use_words(), use_session(), use_all_games(true));
    let filter = use_state(|| recall().unwrap_or((0, Against::Anyone)));
    use_place(&*filter);
    let ((days, against), set) = (*filter, use_callback(filter.setter(), |chosen, filter| filter.set(chosen)));
    let viewer = session.viewer(session.player());
    let finished = || all.iter().flat_map(|all| all.iter()).filter(|game| viewer.has_finished(game));
    let own: Vec<_> = finished().filter_map(|game| Some((game.clone(), viewer.side(game)?))).collect();
    let unclaimed = finished().filter(|game| game.players == Players::Study && viewer.side(game).is_none()).count();
    let graded = use_graded(all.as_ref().map(|_| own.iter().map(|(game, side)| (game.id, *side)).collect()));

    let since = if days == 0 { 0 } else { browser::now().saturating_sub(u64::from(days) * DAY) };
    let wanted = own.iter().filter(|(game, _)| against.takes(game.players) && game.played_at() >= since);
    let grade = |id| graded.as_ref()?.get(&id).cloned();
    let mut games: Vec<_> =
        wanted.map(|(game, side)| Played { game: game.clone(), side: *side, graded: grade(game.id) }).collect();
    games.sort_by_cached_key(|played| std::cmp::Reverse(played.game.played_at()));
    let insights = Insights(games);
    // The moves of a random start are not graded, so a shorter game may have nothing to review.
    let unreviewed =
        insights.0.iter().filter(|played| played.graded.is_none() && played.game.counts.iter().sum::<usize>() > 12);
    let unreviewed: Vec<_> = unreviewed.map(|played| played.game.id).collect();
    let kinds: Vec<_> = Against::ALL.iter().map(|&(kind, _)| kind).collect();

    html! {
        <>
            { record_tabs(&words, &Route::Insights) }
            <h1 tabindex="-1">{ say!(words, "insights") }</h1>
            if graded.is_none() {
                <p class="aside late" role="status">{ say!(words, "loading") }</p>
            } else {
                if own.is_empty() {
                    <p>{ say!(words, "insights-empty") }</p>
                    <p><a class="button primary" href={Route::Home.href()}>{ say!(words, "play-now") }</a></p>
                } else {
                    { findings(&words, &insights) }
                }
                <Reviewing {unreviewed} reviewed={insights.reviewed().count()} />
                if !own.is_empty() {
                    <details class="fold">
                        <summary>
                            { say!(words, "games-filter") }
                            <span class={classes!("aside", (*filter != (0, Against::Anyone)).then_some("set"))} role="status">{ say!(words, "games-count", count = insights.0.len()) }</span>
                        </summary>
                        { pick(("period", say!(words, "insights-period")), &PERIODS, |days| say!(words, "insights-period-choice", days = days), days, set.reform(move |days| (days, against))) }
                        { pick(("against", say!(words, "opponent")), &kinds, |kind| say!(words, "games-opponent-choice", choice = kind.word()), against, set.reform(move |against| (days, against))) }
                    </details>
                    { plots(&words, &insights) }
                }
                if unclaimed > 0 {
                    <p class="aside">{ say!(words, "insights-unclaimed", count = unclaimed) }{ " " }<a href={Route::Games.href()}>{ say!(words, "games") }</a></p>
                }
            }
        </>
    }
}

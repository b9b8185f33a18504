//! Endgame puzzles: the next one for the player, the daily one, or one from a link.

mod collection;
mod state;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use collection::{Collection, Puzzle};
use reversi_board::{
    board::Board,
    icon::Icon,
    player_bar::player_bars,
    say,
    table::{
        Event, Input, commentary,
        effects::{use_job, use_sounds},
    },
    text,
    words::{signed, use_words},
};
use reversi_engine::internal::notation::write_link;
use state::{Action, Attempt, Place};
use yew::prelude::*;

use crate::{
    model::progress::Progress,
    platform::browser,
    route::{Puzzles, Route, Source},
    session::{use_preferences, use_store},
    ui::{Dialog, button, recall, select, tool, tool_link, use_data, use_focus_rescue, use_keyboard_focus, use_place},
    widgets::ShortShare,
};

#[derive(Properties, PartialEq)]
pub struct PuzzlesScreenProps {
    pub which: Puzzles,
    /// Messages from the rest of the app.
    pub children: Html,
}

#[function_component]
pub fn PuzzlesScreen(PuzzlesScreenProps { which, children }: &PuzzlesScreenProps) -> Html {
    let text = use_data("puzzles".into());
    let collection = use_memo(text.clone().ok(), |text| Collection::read(text.as_deref().unwrap_or_default()));
    use_focus_rescue(text.is_ok(), "h1");
    text.map_or_else(
        |waiting| waiting,
        |_| html! { <Solving {collection} which={which.clone()}>{ children.clone() }</Solving> },
    )
}

#[derive(Properties, PartialEq)]
struct SolvingProps {
    collection: Rc<Collection>,
    which: Puzzles,
    children: Html,
}

fn pick(collection: &Collection, which: &Puzzles, progress: &Progress, day: u32) -> Puzzle {
    let known = match which {
        Puzzles::Link(link) => return collection.linked(link),
        Puzzles::Daily => collection.daily(day),
        Puzzles::Theme(theme) => collection.next(progress, Some(theme)),
        Puzzles::Any => None,
    };
    known.or_else(|| collection.next(progress, None)).cloned().unwrap_or_else(|| collection.find(Default::default()))
}

/// Records a puzzle's outcome, once. A daily puzzle counts for its own day, whenever it is finished.
#[hook]
fn use_record(attempt: &Attempt, daily: Option<u32>, send: &Callback<Action>) {
    let (store, puzzle, send) = (use_store(), attempt.puzzle.clone(), send.clone());
    use_effect_with(attempt.outcome().filter(|_| attempt.counted.is_none()), move |&outcome| {
        let (Some(is_solved), before) = (outcome, store.progress().rating) else { return };
        store.change_progress(|progress| {
            puzzle.rating.into_iter().for_each(|rating| progress.try_puzzle(puzzle.id(), rating, is_solved));
            daily.filter(|_| is_solved).into_iter().for_each(|day| progress.streak.solve(day));
        });
        send.emit(Action::Counted(store.progress().rating - before));
    });
}

#[function_component]
fn Solving(SolvingProps { collection, which, children }: &SolvingProps) -> Html {
    let (words, store, preferences) = (use_words(), use_store(), use_preferences().current);
    let (day, progress) = (*use_memo((), |()| recall().unwrap_or_else(browser::today)), store.progress());
    let attempt = use_reducer_eq(|| {
        let kept = recall::<(u32, Place)>().map(|(_, place)| Attempt::from_place(place, collection));
        kept.unwrap_or_else(|| Attempt::new(pick(collection, which, &progress, day))).knowing(&progress)
    });
    let send = use_callback(attempt.dispatcher(), |action, attempt| attempt.dispatch(action));
    let on_input = use_callback(send.clone(), |input: Input, send| {
        if let Input::Answered(job, answer) = input {
            send.emit(Action::Answered(job, answer));
        }
    });
    let is_sharing = use_state(|| false);
    let share = use_callback(is_sharing.setter(), |open, is_sharing| is_sharing.set(open));
    use_record(&attempt, (*which == Puzzles::Daily).then_some(day), &send);
    use_job(attempt.job(), if attempt.is_own_turn() { 0 } else { attempt.table.reply_delay() }, &on_input);
    use_sounds(&attempt.table, preferences.sound);
    use_place(&(day, attempt.place()));
    let is_over = attempt.is_won() || attempt.is_unsound();
    use_keyboard_focus(is_over, if is_over { ".coach .primary" } else { "[role=gridcell][tabindex='0']" });

    let next = {
        let (collection, which, send) = (collection.clone(), which.clone(), send.clone());
        move |_| match which {
            Puzzles::Any | Puzzles::Theme(_) => {
                let progress = store.progress();
                send.emit(Action::Begin(
                    Attempt::new(pick(&collection, &which, &progress, day)).knowing(&progress).into(),
                ));
            }
            _ => Route::Puzzles(Puzzles::Any).go(),
        }
    };
    let (puzzle, table, themes) = (&attempt.puzzle, &attempt.table, collection.themes());
    let theme_name = |theme: &str| say!(words, "theme-name", theme = theme);
    let about = puzzle.rating.filter(|_| is_over).map(|rating| {
        let themes: Vec<_> = puzzle.themes.iter().map(|theme| theme_name(theme).to_string()).collect();
        text!("puzzle-about", rating = rating.to_string(), themes = themes.join(", "))
    });
    let chosen = themes.iter().position(|&theme| *which == Puzzles::Theme(theme.into())).map_or(0, |index| index + 1);
    let routes: Vec<_> =
        [Puzzles::Any].into_iter().chain(themes.iter().map(|&theme| Puzzles::Theme(theme.into()))).collect();
    let names = ["any"].into_iter().chain(themes.iter().copied()).map(theme_name).collect();
    let spoken = if table.event == Event::Moved {
        commentary::announcement(table).into_iter().take(1).collect()
    } else {
        Vec::new()
    };
    let on = |action: Action| send.reform(move |_| action.clone());
    let mut played = table.game.record.clone();
    played.look_at(0);

    html! {
        <main class="play lesson">
            { player_bars(table, &words) }
            <Board scene={attempt.scene()} coordinates=true on_choose={send.reform(Action::Choose)} />
            <section class={classes!("coach", "speaking", attempt.is_won().then_some("right"), attempt.has_just_missed().then_some("warning"))}>
                <header>
                    <h1 tabindex="-1">{ if *which == Puzzles::Daily { say!(words, "daily") } else { say!(words, "puzzles") } }</h1>
                    <span class="aside">
                        { say!(words, "puzzle-rating", rating = progress.rating.to_string()) }
                        if let Some(change) = attempt.counted.filter(|&change| change != 0) {
                            { " " }<strong>{ signed(change) }</strong>
                        }
                    </span>
                </header>
                <div role="status">
                    <span class="unseen">{ words.say_all(&spoken) }</span>
                    <p>{ words.say_all(&attempt.sentences().into_iter().chain(about).collect::<Vec<_>>()) }</p>
                </div>
                <div class="buttons">
                    if table.engine_failed {
                        { button(say!(words, "try-again"), true, on(Action::RetryEngine)) }
                    } else if is_over {
                        { button(say!(words, "puzzle-next"), true, next.into()) }
                    } else {
                        { button(say!(words, "hint"), false, on(Action::Hint)) }
                        { button(say!(words, "puzzle-reveal"), false, on(Action::Reveal)) }
                    }
                </div>
            </section>
            <div class="toolbar">
                if attempt.outcome().is_some() || is_over {
                    { tool_link(Icon::ANALYSE, say!(words, "analyse"), &Route::Analysis(Source::Link(write_link(&played)))) }
                } else {
                    { tool(Icon::ANALYSE, say!(words, "analyse"), None) }
                }
                { tool(Icon::SHARE, say!(words, "share"), Some(share.reform(|_| true))) }
                { tool_link(Icon::LEARN, say!(words, "learn"), &Route::Learn) }
            </div>
            <div class="notes">
                { select("theme", say!(words, "puzzle-theme"), names, chosen, Callback::from(move |index: usize| Route::Puzzles(routes[index].clone()).go())) }
                { children.clone() }
            </div>
            if *is_sharing {
                <Dialog title={say!(words, "puzzle-share")} on_close={share.reform(|()| false)}>
                    <ShortShare link={puzzle.link()} label={say!(words, "puzzle-link")} embedded={puzzle.embedded()} />
                </Dialog>
            }
        </main>
    }
}

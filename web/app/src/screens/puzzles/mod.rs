//! Puzzles: the next one for the player, the daily one, or one from a link.

mod ending;
mod state;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use reversi_board::{
    board::Board,
    icon::Icon,
    player_bar::player_bars,
    say,
    table::{
        Input,
        effects::{use_job, use_sounds},
    },
    text,
    words::{signed, use_words},
};
use reversi_engine::internal::notation::write_link;
use state::{Action, Attempt, Place};
use yew::prelude::*;

use crate::{
    model::{
        progress::Progress,
        puzzles::{Collection, Puzzle},
    },
    platform::browser,
    route::{Puzzles, Route, Source},
    session::{use_preferences, use_store},
    ui::{Dialog, button, recall, select, tool, tool_link, use_keyboard_focus, use_place},
    widgets::{Prompt, ShortShare, move_made, use_puzzles},
};

#[derive(Properties, PartialEq)]
pub struct PuzzlesScreenProps {
    pub which: Puzzles,
    /// Messages from the rest of the app.
    pub children: Html,
}

#[function_component]
pub fn PuzzlesScreen(PuzzlesScreenProps { which, children }: &PuzzlesScreenProps) -> Html {
    use_puzzles().map_or_else(
        |waiting| waiting,
        |collection| html! { <Solving {collection} which={which.clone()}>{ children.clone() }</Solving> },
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
            puzzle.record(progress, is_solved);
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
    let on_input = use_callback(send.clone(), |input: Input, send| send.emit(Action::Input(input)));
    let is_sharing = use_state(|| false);
    let share = use_callback(is_sharing.setter(), |open, is_sharing| is_sharing.set(open));
    use_record(&attempt, (*which == Puzzles::Daily).then_some(day), &send);
    let (job, delay) = attempt.job();
    use_job(job, delay, &on_input);
    use_sounds(attempt.table(), preferences.sound);
    use_place(&(day, attempt.place()));
    let is_over = attempt.is_over();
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
    let (puzzle, table, themes) = (&attempt.puzzle, attempt.table(), collection.themes());
    let theme_name = |theme: &str| say!(words, "theme-name", theme = theme);
    let about = puzzle.rating.filter(|_| is_over).map(|rating| {
        let themes: Vec<_> = puzzle.themes.iter().map(|theme| theme_name(theme).to_string()).collect();
        text!("puzzle-about", rating = rating.to_string(), themes = themes.join(", "))
    });
    let chosen = themes.iter().position(|&theme| *which == Puzzles::Theme(theme.into())).map_or(0, |index| index + 1);
    let routes: Vec<_> =
        [Puzzles::Any].into_iter().chain(themes.iter().map(|&theme| Puzzles::Theme(theme.into()))).collect();
    let names = ["any"].into_iter().chain(themes.iter().copied()).map(theme_name).collect();
    let aside = html! {
        <>
            { say!(words, "puzzle-rating", rating = progress.rating.to_string()) }
            if let Some(change) = attempt.counted.filter(|&change| change != 0) {
                { " " }<strong>{ signed(change) }</strong>
            }
        </>
    };
    let title = if *which == Puzzles::Daily { say!(words, "daily") } else { say!(words, "puzzles") };
    let on = |action: Action| send.reform(move |_| action.clone());
    let mut played = table.game.record.clone();
    played.look_at(0);

    html! {
        <main class="play lesson">
            { player_bars(table, &words) }
            <Board scene={attempt.scene()} coordinates=true on_choose={on_input.reform(Input::Choose)} />
            <Prompt {title} {aside} mood={attempt.mood()} unseen={move_made(&words, table)} text={words.say_all(&attempt.sentences())} more={about.map(|about| html! { <span class="aside">{ words.say(&about) }</span> }).unwrap_or_default()}>
                if table.engine_failed {
                    { button(say!(words, "try-again"), true, on(Action::Input(Input::RetryEngine))) }
                } else if is_over {
                    { button(say!(words, "puzzle-next"), true, next.into()) }
                } else {
                    if attempt.has_hint() {
                        { button(say!(words, "hint"), false, on(Action::Hint)) }
                    }
                    { button(say!(words, "puzzle-reveal"), false, on(Action::Input(Input::AskBest))) }
                }
            </Prompt>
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

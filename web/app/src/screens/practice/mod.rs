//! Today's practice: the player's opening lines, mistakes and missed puzzles that are due, and some new puzzles.

mod card;
mod end;

use std::rc::Rc;

use card::{exercise_of, task};
use reversi_board::{say, text, words::use_words};
use reversi_engine::{Position, internal::rules::SIDES};
use reversi_words::reasons;
use yew::prelude::*;

use crate::{
    model::{
        practice::{Card, CardId, Kind, Sources},
        puzzles::Collection,
        repertoire::Lines,
    },
    platform::browser,
    session::{Session, use_session},
    ui::{Dialog, use_focus_rescue, use_latest, use_question, waiting},
    widgets::{
        Prompt,
        coaching::use_point,
        exercise::{Series, Step, exercise_board, onward_button, use_series},
        lesson_link, move_made, use_puzzles,
    },
};

/// New mistakes are looked for in so many of the player's latest games.
const LATEST_GAMES: usize = 50;

async fn mistakes(session: &Session) -> Vec<(CardId, Card)> {
    let (store, viewer, overview) = (&session.store, session.viewer(session.player()), session.store.overview().await);
    let finished = overview.latest.iter().filter(|game| viewer.has_finished(game));
    let games: Vec<_> = finished.filter_map(|game| Some((game.id, viewer.side(game)?))).take(LATEST_GAMES).collect();
    let of_game =
        |&(id, side)| store.open::<Position>(id).map(|game| Card::of_mistakes(&game, side)).unwrap_or_default();
    store
        .in_passing(&games.iter().map(|&(id, _)| id).collect::<Vec<_>>(), async || {
            games.iter().flat_map(of_game).collect()
        })
        .await
}

#[derive(Properties, PartialEq)]
pub struct PracticeScreenProps {
    /// Messages from the rest of the app.
    pub children: Html,
}

#[function_component]
pub fn PracticeScreen(PracticeScreenProps { children }: &PracticeScreenProps) -> Html {
    let (words, session, puzzles) = (use_words(), use_session(), use_puzzles());
    // A practice that runs past midnight stays that day's.
    let (day, player) = (*use_memo((), |()| browser::today()), session.player());
    let planned = use_latest((puzzles.clone().ok(), player), async move |(puzzles, _)| {
        let (puzzles, store) = (puzzles?, &session.store);
        let lines = Rc::new(SIDES.map(|side| store.repertoire().lines(side)));
        if !store.deck().has_begun(day) {
            let (mistakes, progress) = (mistakes(&session).await, store.progress());
            store.change_deck(|deck| {
                deck.plan(day, &Sources { lines: &lines, mistakes: &mistakes, progress: &progress, puzzles: &puzzles })
            });
        }
        Some(lines)
    });
    let lines = planned.filter(|&(_, is_fresh)| is_fresh).and_then(|(lines, _)| (*lines).clone());
    use_focus_rescue(lines.is_some(), "h1");
    match (puzzles, lines) {
        (Err(waiting), _) => waiting,
        (_, None) => html! { <main class="page">{ waiting(&words, None) }</main> },
        (Ok(puzzles), Some(lines)) => html! { <Today {day} {lines} {puzzles}>{ children.clone() }</Today> },
    }
}

#[derive(Properties, PartialEq)]
struct TodayProps {
    day: u32,
    lines: Rc<[Lines; 2]>,
    puzzles: Rc<Collection>,
    children: Html,
}

#[function_component]
fn Today(props @ TodayProps { day, lines, puzzles, children }: &TodayProps) -> Html {
    let (words, session, day) = (use_words(), use_session(), *day);
    let store = session.store.clone();
    let make = {
        let (store, lines, puzzles) = (store.clone(), lines.clone(), puzzles.clone());
        move |index: usize| {
            let deck = store.deck();
            let id = deck.turns(day).get(index)?.0;
            Some(exercise_of((id, deck.card(id)?), &lines, &puzzles, day))
        }
    };
    let deck = use_memo(session.revision, |_| store.deck());
    let outcomes: Vec<_> = deck.turns(day).iter().map_while(|&(_, outcome)| outcome).collect();
    let (series, on_input) = use_series(format!("{day} {:?}", session.player()), &outcomes, make.clone());
    let current =
        use_memo((series.index, series.exercise.as_ref().map(|exercise| exercise.before().clone())), |&(index, _)| {
            let deck = store.deck();
            deck.turns(day).get(index).and_then(|&(id, _)| Some((id, deck.card(id)?.clone())))
        });
    let open = {
        let series = series.dispatcher();
        Callback::from(move |index: usize| series.dispatch(Step::Open(Series { index, exercise: make(index) }.into())))
    };
    let (exercise, card) = (series.exercise.as_ref(), (*current).clone());
    let puzzle = card
        .as_ref()
        .filter(|(_, card)| card.kind == Kind::Puzzle)
        .map(|(_, card)| puzzles.find(*card.record().latest()));
    use_effect_with(card.as_ref().map(|&(id, _)| id).zip(exercise.and_then(|exercise| exercise.outcome())), {
        let (store, puzzle) = (store.clone(), puzzle.clone());
        move |&answer| {
            let Some((id, is_right)) = answer else { return };
            let mut is_first = false;
            store.change_deck(|deck| is_first = deck.answer(id, is_right, day));
            puzzle
                .filter(|_| is_first)
                .into_iter()
                .for_each(|puzzle| store.change_progress(|progress| puzzle.record(progress, is_right)));
        }
    });
    let mistake = exercise
        .zip(card.as_ref().and_then(|(_, card)| card.mistake()))
        .map(|(exercise, moves)| (*exercise.before().latest(), moves));
    let point = use_point(mistake);
    let dropping = use_question(None, |id| card.as_ref().is_some_and(|&(own, _)| own == id));
    use_focus_rescue(series.index, "h1");
    let (Some(exercise), Some((id, card))) = (exercise, card) else {
        return end::summary(&words, &deck, props, &store);
    };

    let (mut sentences, mut more) = (exercise.sentences(task(&card, exercise, puzzle.as_ref())), Html::default());
    if exercise.is_done() {
        sentences.extend(puzzle.and_then(|puzzle| puzzle.explanation()));
        if let Some((point, compared)) = point {
            sentences.extend([text!("retry-game-move"), reasons::undrawn_remark(&point, compared.played[0])]);
            more = lesson_link(&words, point.idea);
        }
    }
    let (index, total, ask) = (series.index, deck.turns(day).len(), dropping.setter());
    let ask = Callback::from(move |id| ask.set(id));
    let aside = html! { say!(words, "lesson-step", number = index + 1, total = total) };
    let onward = (
        if index + 1 < total { say!(words, "next") } else { say!(words, "retry-finish") },
        open.reform(move |_| index + 1),
    );
    let drop = open.reform(move |_| {
        store.change_deck(|deck| deck.drop_card(id));
        index
    });
    html! {
        <main class="play lesson">
            { exercise_board(&words, exercise, &on_input) }
            <Prompt title={say!(words, "practice")} {aside} mood={exercise.mood()} unseen={move_made(&words, &exercise.table)} text={words.say_all(&sentences)} {more}>
                <button type="button" onclick={ask.reform(move |_| Some(id))}>{ say!(words, "practice-drop") }</button>
                { onward_button(&words, exercise, &on_input, onward) }
            </Prompt>
            <div class="notes">{ children.clone() }</div>
            if dropping.is_some() {
                <Dialog title={say!(words, "practice-drop-title")} on_close={ask.reform(|()| None)}>
                    <p>{ say!(words, "practice-drop-explained") }</p>
                    <div class="buttons">
                        <button>{ say!(words, "cancel") }</button>
                        <button class="primary" onclick={drop}>{ say!(words, "practice-drop") }</button>
                    </div>
                </Dialog>
            }
        </main>
    }
}

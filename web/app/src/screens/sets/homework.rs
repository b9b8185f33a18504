//! A set as a pupil does it. The engine has no part in it, and only the first try at each task counts.

use std::rc::Rc;

use reversi_board::{icon::Icon, say, words::use_words};
use reversi_engine::internal::notation::write_link;
use yew::prelude::*;

use super::{bad_link, question, results::marks};
use crate::{
    model::{
        people::LONGEST_NAME,
        sets::{Marked, Set},
    },
    route::{Route, Source},
    session::use_session,
    ui::{Dialog, button, tool_link, typed, use_focus_rescue},
    widgets::{
        LinkToSend, Prompt, WhoChip,
        exercise::{Exercise, Judge, Series, Step, exercise_board, onward_button, use_series},
        move_made, set_title,
    },
};

#[derive(Properties, PartialEq)]
pub struct HomeworkScreenProps {
    pub link: String,
    /// Messages from the rest of the app.
    pub children: Html,
}

#[function_component]
pub fn HomeworkScreen(HomeworkScreenProps { link, children }: &HomeworkScreenProps) -> Html {
    let (words, player) = (use_words(), use_session().player());
    match &*use_memo(link.clone(), |link| Set::from_link(link).map(Rc::new)) {
        Err(fault) => {
            html! { <main class="page">{ children.clone() }{ bad_link(&words, say!(words, "homework"), *fault) }</main> }
        }
        Ok(set) => {
            html! { { for [html! { <Tasks key={format!("{player:?}")} set={set.clone()}>{ children.clone() }</Tasks> }] } }
        }
    }
}

#[derive(Properties, PartialEq)]
struct TasksProps {
    set: Rc<Set>,
    children: Html,
}

#[function_component]
fn Tasks(TasksProps { set, children }: &TasksProps) -> Html {
    let (words, session, stamp) = (use_words(), use_session(), set.fingerprint().to_string());
    let outcomes = session.store.progress().homework(&stamp).to_vec();
    let tasks = set.clone();
    let make =
        move |index: usize| tasks.tasks.get(index).map(|task| Exercise::new(task.record(), task.right(), Judge::Key));
    let (series, on_input) = use_series(format!("{stamp} {:?}", session.player()), &outcomes, make.clone());
    let dispatcher = series.dispatcher();
    let open = Callback::from(move |index: usize| {
        dispatcher.dispatch(Step::Open(Series { index, exercise: make(index) }.into()))
    });
    let (index, store, key) = (series.index, session.store.clone(), stamp.clone());
    use_effect_with(series.exercise.as_ref().and_then(Exercise::outcome).zip(Some(index)), move |answer| {
        answer.iter().for_each(|&(is_right, index)| {
            store.change_progress(|progress| progress.answer_homework(&key, index, is_right))
        })
    });
    use_focus_rescue(index, "h1");
    let Some(exercise) = &series.exercise else {
        let again = open.reform(move |()| {
            session.store.change_progress(|progress| progress.forget_homework(&stamp));
            0
        });
        return html! { <main class="page">{ children.clone() }<Finished set={set.clone()} {outcomes} {again} /></main> };
    };

    let (task, total) = (question(&set.tasks[index]), set.tasks.len());
    let mut sentences = exercise.sentences(task.clone());
    sentences.extend((!exercise.is_done() && sentences[0] != task).then_some(task));
    let aside = html! { say!(words, "lesson-step", number = index + 1, total = total) };
    let onward = (
        if index + 1 < total { say!(words, "next") } else { say!(words, "retry-finish") },
        open.reform(move |_| index + 1),
    );
    html! {
        <main class="play lesson homework">
            { exercise_board(&words, exercise, &on_input) }
            <Prompt title={set_title(&words, set)} {aside} mood={exercise.mood()} unseen={move_made(&words, &exercise.table)} text={words.say_all(&sentences)}>
                if exercise.outcome().is_some() {
                    { onward_button(&words, exercise, &on_input, onward) }
                } else {
                    <button type="button" class="onward" aria-disabled="true">{ say!(words, "status-your-turn") }</button>
                }
            </Prompt>
            <div class="notes">
                { children.clone() }
                if exercise.is_done() {
                    <div class="toolbar">{ tool_link(Icon::ANALYSE, say!(words, "analyse"), &Route::Analysis(Source::Link(write_link(exercise.before())))) }</div>
                }
                <WhoChip />
            </div>
        </main>
    }
}

#[derive(Properties, PartialEq)]
struct FinishedProps {
    set: Rc<Set>,
    outcomes: Vec<bool>,
    again: Callback<()>,
}

#[function_component]
fn Finished(FinishedProps { set, outcomes, again }: &FinishedProps) -> Html {
    let (words, session, is_asking) = (use_words(), use_session(), use_state(|| false));
    let name = use_state(|| session.person().map(|person| person.card.name).unwrap_or_default());
    let (set_name, ask) = (name.setter(), use_callback(is_asking.setter(), |open, is_asking| is_asking.set(open)));
    let link = Route::Result(set.result_link(&Marked { name: (*name).clone(), outcomes: outcomes.clone() })).href()
        [1..]
        .to_owned();
    let right = outcomes.iter().filter(|&&is_right| is_right).count();
    html! {
        <>
            <div class="heading"><h1 tabindex="-1"><bdi>{ set_title(&words, set) }</bdi></h1><WhoChip /></div>
            <p>{ say!(words, "practice-score", right = right, total = outcomes.len()) }</p>
            { marks(&words, outcomes) }
            <h2>{ say!(words, "homework-send") }</h2>
            <p>{ say!(words, "homework-code") }{ " " }<code class="result-code">{ set.code(outcomes) }</code></p>
            { typed(say!(words, "homework-name"), &name, LONGEST_NAME, (move |text| set_name.set(text)).into()) }
            <LinkToSend {link} label={say!(words, "homework-link")} />
            <p class="aside">{ say!(words, "set-trust") }</p>
            <div class="buttons start">{ button(say!(words, "homework-again"), false, ask.reform(|_| true)) }</div>
            if *is_asking {
                <Dialog title={say!(words, "homework-again")} on_close={ask.reform(|()| false)}>
                    <p>{ say!(words, "homework-again-explained") }</p>
                    <div class="buttons">
                        <button>{ say!(words, "cancel") }</button>
                        <button class="primary" onclick={again.reform(drop)}>{ say!(words, "homework-again") }</button>
                    </div>
                </Dialog>
            }
        </>
    }
}

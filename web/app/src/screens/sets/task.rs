//! One task of a set: its question, and its right moves beside what the engine makes of them.

use reversi_board::{
    board::Board,
    engine::{Answer, Found, Job},
    hints::{self, Hints, Switches},
    say, text,
    words::{Text, use_words},
};
use reversi_engine::{Square, internal::record::Mark};
use yew::prelude::*;

use super::SetProps;
use crate::{
    model::sets::LONGEST_TEXT,
    route::SetsAt,
    ui::{Note, typed},
    widgets::coaching::{is_worse, use_answer},
};

/// Each right move that is not the best, and a move that is as good as they are and would count as wrong.
fn doubts(right: &[Square], Found { moves, .. }: &Found) -> Vec<Text> {
    let Some(best) = moves.first().filter(|_| !right.is_empty()) else { return Vec::new() };
    let (chosen, others): (Vec<_>, Vec<_>) = moves.iter().partition(|valued| right.contains(&valued.mv));
    let worse: Vec<_> = chosen.into_iter().filter(|valued| is_worse(valued, best)).collect();
    let rival = others.into_iter().find(|valued| worse.is_empty() && !is_worse(valued, best));
    let worse = worse
        .into_iter()
        .map(|valued| text!("task-worse", square = valued.mv, best = best.mv, count = best.discs - valued.discs));
    worse.chain(rival.map(|valued| text!("task-as-good", square = valued.mv))).collect()
}

#[derive(Properties, PartialEq)]
pub(super) struct TaskEditorProps {
    pub of: SetProps,
    pub index: usize,
    pub children: Html,
}

#[function_component]
pub(super) fn TaskEditor(TaskEditorProps { of, index, children }: &TaskEditorProps) -> Html {
    let (words, index) = (use_words(), *index);
    let (task, is_fixed) = (&of.set.tasks[index], of.set.is_fixed());
    let (record, right) = (task.record(), task.right());
    let answer = use_answer(Some(Job::Hint { position: *record.start(), every_move: true }));
    let found = if let Some(Answer::Moves(found)) = &answer { Some(found) } else { None };
    // The field keeps its own text, since storage answers a moment later.
    let question = use_state(|| task.question.clone());
    let (show, save) = (
        question.setter(),
        of.change(move |set, text: String| {
            set.tasks.get_mut(index).into_iter().for_each(|task| task.question.clone_from(&text))
        }),
    );
    let on_question = Callback::from(move |text: String| {
        show.set(text.clone());
        save.emit(text);
    });

    let (switches, values) =
        (Switches { legal: true, values: true, ..Switches::default() }, found.map_or(&[][..], |found| &found.moves));
    let mut scene = hints::scene(&record, Hints { switches, best: None, values }, false);
    scene.marks.extend(right.iter().map(|&square| (square, Mark::Circle)));
    let (doubts, side) = (
        found.map(|found| doubts(&right, found)).unwrap_or_default(),
        scene.turn.unwrap_or(reversi_engine::Color::Black),
    );
    let status = match right.is_empty() {
        _ if is_fixed => text!("set-fixed"),
        true => text!("task-tap", side = side),
        false => text!("task-right", moves = task.answers()),
    };
    html! {
        <main class="play lesson task">
            <h1 tabindex="-1">{ say!(words, "task-title", number = index + 1, total = of.set.tasks.len()) }</h1>
            <Board {scene} coordinates=true on_choose={of.change(move |set, square| set.tasks.get_mut(index).into_iter().for_each(|task| task.toggle(square)))} />
            <div class="standing">
                <p role="status">{ words.say(&status) }</p>
                <a class="button primary" href={SetsAt::Set(of.id).route().href()}>{ say!(words, "games-select-done") }</a>
            </div>
            <div class="notes">
                { typed(say!(words, "task-question"), &question, LONGEST_TEXT, on_question) }
                if !doubts.is_empty() {
                    <Note urgent=true><p>{ words.say_all(&doubts) }</p></Note>
                }
                if answer == Some(Answer::Failed) {
                    <Note urgent=true><p>{ say!(words, "engine-failed") }</p></Note>
                }
                { children.clone() }
            </div>
        </main>
    }
}

//! One set, as its teacher sees it.

use reversi_board::{
    game::GameId,
    icon::Icon,
    picture::{Picture, diagram},
    say,
    words::{Words, use_words},
};
use yew::prelude::*;

use super::{SetProps, question, results::Results};
use crate::{
    model::{
        puzzles::{Puzzle, STARTER},
        sets::{LONGEST_TEXT, MOST_TASKS, Set, Task},
    },
    platform::browser,
    route::{Route, SetsAt},
    ui::{Dialog, Note, button, pick, select, typed, use_question, waiting},
    widgets::{LinkToSend, set_title, use_puzzles},
};

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Send,
    Puzzles,
    Delete,
    Remove(usize),
}

fn entry(words: &Words, props: &SetProps, index: usize, remove: Callback<MouseEvent>) -> Html {
    let task = &props.set.tasks[index];
    let tool = |icon: Icon, label: AttrValue, onclick| html! { <button type="button" class="quiet" aria-label={label} {onclick}>{ icon.draw() }</button> };
    let raise = props.change(move |set, _| set.tasks.get_mut(index - 1..=index).into_iter().for_each(<[_]>::reverse));
    html! {
        <li>
            <a href={SetsAt::Task(props.id, index).route().href()}>
                { diagram(&task.record(), Picture::default()) }
                <span>
                    <span>{ format!("{}. ", index + 1) }{ words.say(&question(task)) }</span>
                    if task.is_ready() {
                        <span class="aside">{ say!(words, "task-right", moves = task.answers()) }</span>
                    } else {
                        <span class="blunder">{ say!(words, "task-unready") }</span>
                    }
                </span>
            </a>
            if !props.set.is_fixed() {
                <div>
                    { (index > 0).then(|| tool(Icon::PROMOTE, say!(words, "task-raise", number = index + 1), raise)) }
                    { tool(Icon::DELETE, say!(words, "task-remove", number = index + 1), remove) }
                </div>
            }
        </li>
    }
}

/// Puzzles of a theme that the set lacks, spread over a third of them by difficulty.
#[function_component]
fn FromPuzzles(props: &SetProps) -> Html {
    let (words, puzzles, choice) = (use_words(), use_puzzles(), use_state(|| None));
    let Ok(puzzles) = puzzles else { return waiting(&words, None) };
    let themes = puzzles.themes();
    let starter = themes.iter().position(|&theme| theme == STARTER).unwrap_or(0);
    let (theme, hardness, count) = choice.unwrap_or((starter, 0, 6));
    let (count, all) = (props.set.room().min(count), puzzles.of_theme(themes[theme]));
    let is_new = |puzzle: &&&Puzzle| props.set.tasks.iter().all(|task| task.position() != puzzle.position);
    let third: Vec<_> =
        all.iter().skip(all.len() * hardness / 3).take(all.len().div_ceil(3).max(MOST_TASKS)).filter(is_new).collect();
    let task = |puzzle: &&&Puzzle| Task::new(&puzzle.position, &puzzle.line[..1], &words.say(&puzzle.question()));
    let tasks: Vec<_> = third.iter().step_by((third.len() / count.max(1)).max(1)).take(count).map(task).collect();
    let set = choice.setter();
    let choose = Callback::from(move |chosen| set.set(Some(chosen)));
    html! {
        <>
            { select("theme", say!(words, "puzzle-theme"), themes.iter().map(|&theme| say!(words, "theme-name", theme = theme)).collect(), theme, choose.reform(move |theme| (theme, hardness, count))) }
            { pick(("hardness", say!(words, "set-hardness")), &[0, 1, 2], |step: usize| say!(words, "set-hardness-choice", step = step), hardness, choose.reform(move |hardness| (theme, hardness, count))) }
            { pick(("count", say!(words, "set-how-many")), &(1..=props.set.room()).collect::<Vec<_>>(), |count| count.to_string().into(), count, choose.reform(move |count| (theme, hardness, count))) }
            <div class="buttons">
                <button class="primary" onclick={props.change(move |set, _| set.tasks.extend(tasks.iter().take(set.room()).cloned()))}>{ say!(words, "openings-more") }</button>
            </div>
        </>
    }
}

#[function_component]
pub(super) fn SetPage(props @ SetProps { id, set, store }: &SetProps) -> Html {
    let (words, id) = (use_words(), *id);
    let asked = use_question(None, |question| question != Question::Send || set.is_ready());
    let ask = use_callback(asked.setter(), |question, asked| asked.set(question));
    // The field keeps its own text, since storage answers a moment later.
    let title = use_state(|| set.title.clone());
    let (show, save) = (title.setter(), props.change(|set, title| set.title = title));
    let on_title = Callback::from(move |text: String| {
        show.set(text.clone());
        save.emit(text);
    });
    let copy = {
        let (store, copy) = (store.clone(), Set { results: Vec::new(), ..set.clone() });
        move |_| {
            let id = GameId(browser::entropy());
            store.save_set(id, &Set { changed: browser::now(), ..copy.clone() });
            SetsAt::Set(id).route().go();
        }
    };
    let delete = {
        let store = store.clone();
        move |_| {
            SetsAt::All.route().replace();
            store.delete_set(id);
        }
    };
    let confirm = |onclick: Callback<MouseEvent>| {
        html! { <div class="buttons"><button>{ say!(words, "cancel") }</button><button class="primary" {onclick}>{ say!(words, "delete") }</button></div> }
    };
    let dialog = asked.map(|question| match question {
        Question::Send => (say!(words, "set-send"), html! {
            <>
                <LinkToSend link={Route::Homework(set.link()).href()[1..].to_owned()} label={say!(words, "set-link")} code={say!(words, "set-code-explained")} />
                <p class="aside">{ say!(words, "set-trust") }</p>
            </>
        }),
        Question::Puzzles => (say!(words, "set-from-puzzles"), html! { <FromPuzzles ..props.clone() /> }),
        Question::Delete => (say!(words, "set-delete-title"), confirm(delete.into())),
        Question::Remove(index) => (
            say!(words, "task-remove-title", number = index + 1),
            confirm(props.change(move |set, _| drop((index < set.tasks.len()).then(|| set.tasks.remove(index))))),
        ),
    });
    html! {
        <>
            <a class="up" href={SetsAt::All.route().href()}>{ "‹ " }{ say!(words, "sets") }</a>
            <h1 tabindex="-1"><bdi>{ set_title(&words, set) }</bdi></h1>
            { typed(say!(words, "set-title"), &title, LONGEST_TEXT, on_title) }
            if !set.tasks.is_empty() {
                <div class="buttons even">
                    <button type="button" class="primary" aria-disabled={(!set.is_ready()).then_some("true")} onclick={set.is_ready().then(|| ask.reform(|_| Some(Question::Send)))}>{ say!(words, "set-send") }</button>
                    <a class="button" href={SetsAt::Worksheet(id).route().href()}>{ say!(words, "set-worksheet") }</a>
                    <a class="button" href={SetsAt::Projector(id).route().href()}>{ say!(words, "projector") }</a>
                </div>
                if set.is_ready() {
                    <Results ..props.clone() />
                } else {
                    <Note><p>{ say!(words, "set-unready") }</p></Note>
                }
            }
            <h2>{ say!(words, "set-positions", count = set.tasks.len(), most = MOST_TASKS) }</h2>
            <ol class="tasks">{ for (0..set.tasks.len()).map(|index| entry(&words, props, index, ask.reform(move |_| Some(Question::Remove(index))))) }</ol>
            if set.is_fixed() {
                <p class="aside">{ say!(words, "set-fixed") }</p>
            } else if set.room() > 0 {
                <div class="buttons even">
                    { button(say!(words, "set-from-puzzles"), set.tasks.is_empty(), ask.reform(|_| Some(Question::Puzzles))) }
                    <a class="button" href={Route::Editor(String::new()).href()}>{ say!(words, "set-from-editor") }</a>
                    <a class="button" href={Route::Games.href()}>{ say!(words, "set-from-game") }</a>
                </div>
                <p class="aside">{ say!(words, "set-from-explained") }</p>
            }
            <div class="buttons">
                { button(say!(words, "set-copy"), false, copy.into()) }
                { button(say!(words, "delete"), false, ask.reform(|_| Some(Question::Delete))) }
            </div>
            if let Some((title, content)) = dialog {
                <Dialog {title} on_close={ask.reform(|()| None)}>{ content }</Dialog>
            }
        </>
    }
}

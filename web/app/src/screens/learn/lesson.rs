//! The screen of one lesson.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use reversi_board::{
    icon::Icon,
    playable::Playable,
    player_bar::player_bars,
    say,
    table::{Event, commentary, effects::use_sounds},
    words::use_words,
};
use reversi_engine::RuleSet;
use yew::prelude::*;

use super::{
    course::Lesson,
    state::{Action, Class, Stage},
};
use crate::{
    route::{Puzzles, Route, use_address},
    session::{use_preferences, use_store},
    ui::{recall, use_keyboard_focus, use_place},
    widgets::Prompt,
};

#[derive(Properties, PartialEq)]
pub struct LessonScreenProps {
    pub lesson: Rc<Lesson>,
    pub step: Option<usize>,
    /// The id of the lesson after this one.
    pub next: Option<String>,
    /// Messages from the rest of the app.
    pub children: Html,
}

#[function_component]
pub fn LessonScreen<P: Playable>(LessonScreenProps { lesson, step, next, children }: &LessonScreenProps) -> Html {
    let (words, store, preferences) = (use_words(), use_store(), use_preferences().current);
    let class = use_reducer_eq(|| {
        let mut class = Class::<P>::new(lesson.clone(), step.unwrap_or_else(|| store.progress().step(&lesson.id)));
        recall().into_iter().for_each(|place| class.return_to(place));
        class
    });
    let send = use_callback(class.dispatcher(), |action, class| class.dispatch(action));
    let (translate, tick, delay) = (send.clone(), send.clone(), class.table.reply_delay());
    use_effect_with(lesson.clone(), move |lesson| translate.emit(Action::Translate(lesson.clone())));
    use_effect_with(class.coming.clone(), move |coming| {
        let timer = (!coming.is_empty()).then(|| Timeout::new(delay, move || tick.emit(Action::Tick)));
        move || drop(timer)
    });
    let (id, is_finished) = (lesson.id.clone(), class.stage == Stage::Finished);
    use_effect_with((class.index, is_finished), move |&(index, is_finished)| {
        store.change_progress(|progress| {
            progress.set_step(&id, if is_finished { 0 } else { index });
            if is_finished {
                progress.finish_lesson(&id);
            }
        })
    });
    use_sounds(&class.table, preferences.sound);
    use_address(Some(Route::Lesson(lesson.id.clone(), Some(class.index))));
    use_place(&class.place());
    use_keyboard_focus(
        (class.index, class.stage),
        if class.is_asking() { "[role=gridcell][tabindex='0']" } else { ".onward" },
    );

    let (mood, label) = match class.stage {
        _ if class.is_answering() => ("", say!(words, "lesson-skip")),
        Stage::Wrong(_) => ("warning", say!(words, "try-again")),
        Stage::Right(_) | Stage::Finished => ("right", say!(words, "next")),
        _ if class.can_show() => ("", say!(words, "lesson-show")),
        _ if class.is_asking() => ("", say!(words, "status-your-turn")),
        _ => ("", say!(words, "next")),
    };
    let lead = match (class.stage, &class.table.event) {
        (_, Event::Refused(why)) => Some(words.say(why)),
        _ if class.is_answering() => Some(say!(words, "lesson-watch")),
        (Stage::Finished, _) => Some(say!(words, "lesson-finished")),
        _ => None,
    };
    let (onward, onward_label) = match next {
        Some(id) => (Route::Lesson(id.clone(), None), say!(words, "lesson-next")),
        None if lesson.rules.is_some() => (Route::Begin(RuleSet::Ringo), say!(words, "play-now")),
        None => (Route::Puzzles(Puzzles::Any), say!(words, "puzzles")),
    };
    let aside = html! { say!(words, "lesson-step", number = class.index + 1, total = lesson.steps.len()) };
    let spoken = if class.table.event == Event::Moved { commentary::announcement(&class.table) } else { Vec::new() };

    html! {
        <main class="play lesson">
            { player_bars(&class.table, &words) }
            { class.table.board(class.table.hints(class.switches()), true, &|scene| class.decorate(scene), send.reform(Action::Choose)) }
            <Prompt title={lesson.title.clone()} {aside} mood={Some(mood)} unseen={words.say_all(&spoken)} {lead} text={class.text().to_owned()}>
                <button type="button" class="narrow" aria-label={say!(words, "back")} onclick={send.reform(|_| Action::Back)}
                    aria-disabled={(class.index == 0 && class.stage == Stage::Reading).then_some("true")}>{ Icon::PREVIOUS.draw() }</button>
                if is_finished {
                    <a class="button" href={Route::Learn.href()}>{ say!(words, "lesson-all") }</a>
                    <a class="button primary onward" href={onward.href()}>{ onward_label }</a>
                } else {
                    <button type="button" class="primary onward" aria-disabled={class.is_asking().then_some("true")} onclick={send.reform(|_| Action::Onward)}>{ label }</button>
                }
            </Prompt>
            <div class="notes">{ children.clone() }</div>
        </main>
    }
}

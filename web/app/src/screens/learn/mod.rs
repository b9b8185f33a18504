//! Learning the game: the rules, the course, and the way on to the puzzles.

mod course;
mod diagram;
mod lesson;
mod other_rules;
mod rules;
mod state;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use course::Lesson;
use lesson::LessonScreen;
pub use other_rules::{OlderRules, RingoRules};
use reversi_board::{icon::Icon, ringo::Ringo, say, words::use_words};
use reversi_engine::Position;
pub use rules::HowToPlay;
use yew::prelude::*;

use crate::{
    model::puzzles::STARTER,
    platform::browser,
    route::{Puzzles, Route, SetsAt},
    session::{use_preferences, use_session},
    ui::{switch, use_data, use_focus_rescue},
    widgets::WhoChip,
};

#[derive(Properties, PartialEq)]
pub struct LearnProps {
    /// The id of a lesson, and the index of a step. Without a lesson that the course has, the list is shown.
    pub lesson: Option<(String, Option<usize>)>,
    /// Messages from the rest of the app.
    pub children: Html,
}

#[function_component]
pub fn Learn(LearnProps { lesson, children }: &LearnProps) -> Html {
    let words = use_words();
    let json = use_data(format!("course-{}", words.language));
    let lessons = use_memo(json.clone().ok(), |json| {
        course::read(json.as_deref().unwrap_or_default()).into_iter().map(Rc::new).collect::<Vec<_>>()
    });
    use_focus_rescue(json.is_ok(), "h1");
    let wanted =
        lesson.as_ref().and_then(|(id, step)| Some((lessons.iter().position(|lesson| lesson.id == *id)?, *step)));
    match (json, wanted) {
        (Err(waiting), _) => waiting,
        (_, Some((index, step))) => {
            let (lesson, children) = (lessons[index].clone(), children.clone());
            let next = lessons.get(index + 1).filter(|next| next.rules == lesson.rules).map(|next| next.id.clone());
            match lesson.rules {
                None => html! { <LessonScreen<Position> {lesson} {step} {next} {children} /> },
                Some(_) => html! { <LessonScreen<Ringo> {lesson} {step} {next} {children} /> },
            }
        }
        (_, None) => html! { <main class="page">{ children.clone() }<Contents {lessons} /></main> },
    }
}

#[derive(Properties, PartialEq)]
struct ContentsProps {
    lessons: Rc<Vec<Rc<Lesson>>>,
}

fn card(to: &Route, badge: Html, title: &str, detail: &str, class: Option<&'static str>) -> Html {
    html! {
        <li {class}>
            <a href={to.href()}><span class="medal">{ badge }</span><span><strong>{ title }</strong>{ " " }<span class="aside">{ detail }</span></span></a>
        </li>
    }
}

#[function_component]
fn Contents(ContentsProps { lessons }: &ContentsProps) -> Html {
    let session = use_session();
    let (words, progress, preferences) = (use_words(), session.store.progress(), use_preferences());
    let (lessons, others): (Vec<_>, Vec<_>) = lessons.iter().cloned().partition(|lesson| lesson.rules.is_none());
    let finished = lessons.iter().filter(|lesson| progress.has_finished(&lesson.id)).count();
    let next = lessons.iter().position(|lesson| !progress.has_finished(&lesson.id));
    let entry = |(index, lesson): (usize, &Rc<Lesson>)| {
        let (badge, class) = match progress.has_finished(&lesson.id) {
            true => (
                html! { <span role="img" aria-label={say!(words, "lesson-done")}>{ Icon::DONE.draw() }</span> },
                Some("done"),
            ),
            false => (html! { index + 1 }, (Some(index) == next && lesson.rules.is_none()).then_some("next")),
        };
        let step = Some(progress.step(&lesson.id)).filter(|&step| step > 0);
        let begun = step.map(|step| say!(words, "lesson-begun", number = step + 1, total = lesson.steps.len()));
        card(
            &Route::Lesson(lesson.id.clone(), None),
            badge,
            &lesson.title,
            begun.as_deref().unwrap_or(&lesson.summary),
            class,
        )
    };
    let today = browser::today();
    let daily = say!(
        words,
        "daily-state",
        solved = u32::from(progress.streak.is_solved(today)),
        streak = progress.streak.days(today)
    );
    let deck = session.store.deck();
    let left = deck.turns(today).iter().filter(|(_, outcome)| outcome.is_none()).count();
    let practice = if deck.has_begun(today) {
        say!(words, "practice-left", count = left)
    } else {
        say!(words, "practice-summary")
    };

    html! {
        <>
            <div class="heading"><h1 tabindex="-1">{ say!(words, "learn") }</h1><WhoChip /></div>
            <ul class="cards">
                { card(&Route::HowToPlay, Icon::HELP.draw(), &say!(words, "how-to-play"), &say!(words, "learn-rules"), None) }
                { card(&Route::Puzzles(Puzzles::Theme(STARTER.into())), Icon::STAR.draw(), &say!(words, "theme-name", theme = STARTER), &say!(words, "starter-summary"), None) }
                { card(&Route::Practice, Icon::RESTART.draw(), &say!(words, "practice"), &practice, None) }
                { card(&Route::Puzzles(Puzzles::Any), Icon::PUZZLE.draw(), &say!(words, "puzzles"), &say!(words, "puzzle-rating", rating = progress.rating.to_string()), None) }
                { card(&Route::Puzzles(Puzzles::Daily), Icon::DAY.draw(), &say!(words, "daily"), &daily, None) }
            </ul>
            { switch(say!(words, "coach-setting"), preferences.current.coach, preferences.setter(|all, on| all.coach = on)) }
            <div class="heading">
                <h2>{ say!(words, "course") }</h2>
                <span class="aside">{ say!(words, "course-progress", number = finished, total = lessons.len()) }</span>
            </div>
            <ol class="cards">{ for lessons.iter().enumerate().map(entry) }</ol>
            <h2>{ say!(words, "learn-further") }</h2>
            <ul class="cards">
                { card(&Route::Openings(String::new()), Icon::TREE.draw(), &say!(words, "openings"), &say!(words, "openings-summary"), None) }
                { card(&Route::Players, Icon::FRIENDS.draw(), &say!(words, "players"), &say!(words, "players-summary"), None) }
                { card(&SetsAt::All.route(), Icon::SCREEN.draw(), &say!(words, "sets"), &say!(words, "sets-summary"), None) }
            </ul>
            <h2>{ say!(words, "other-games") }</h2>
            <ul class="cards">
                { card(&Route::OlderRules, Icon::HELP.draw(), &say!(words, "older-title"), &say!(words, "older-summary"), None) }
                { card(&Route::RingoRules, Icon::HELP.draw(), &say!(words, "rules-name", rules = "ringo"), &say!(words, "ringo-summary-line"), None) }
                { for others.iter().enumerate().map(entry) }
            </ul>
        </>
    }
}

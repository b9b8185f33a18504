//! The box under a board in which a lesson, a puzzle or the coach speaks, and reading it aloud.

use reversi_board::{
    icon::Icon,
    playable::Playable,
    say,
    table::{Event, Table, commentary},
    words::{Words, use_words},
};
use yew::prelude::*;

use crate::{
    model::progress::lesson_on,
    platform::{browser, speech::Speech},
    route::Route,
    session::use_preferences,
};

#[derive(Properties, PartialEq)]
pub struct ReadAloudProps {
    pub text: AttrValue,
}

/// While it is switched on, each new text is read. There is no button where the device has no voice of its own.
#[function_component]
pub fn ReadAloud(ReadAloudProps { text }: &ReadAloudProps) -> Html {
    let (words, preferences, redraw) = (use_words(), use_preferences(), use_force_update());
    browser::use_window_event("reversi-voices", move |_| redraw.force_update());
    let (is_on, has_voice) = (preferences.current.aloud, Speech::get().can_speak(words.language));
    use_effect_with((is_on && has_voice).then(|| (text.clone(), words.language)), |reading| {
        let language = reading.as_ref().map(|&(ref text, language)| {
            Speech::get().speak(text, language);
            language
        });
        move || language.into_iter().for_each(|language| Speech::get().speak("", language))
    });
    let (label, onclick) = (say!(words, "read-aloud"), preferences.setter(move |all, _| all.aloud = !is_on));
    html! {
        if has_voice {
            <button type="button" class="quiet aloud" aria-label={label.clone()} title={label} aria-pressed={is_on.to_string()} {onclick}>{ Icon::SPEAK.draw() }</button>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct PromptProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub aside: Html,
    /// `right` or `warning`.
    pub mood: Option<&'static str>,
    /// For screen readers only.
    #[prop_or_default]
    pub unseen: String,
    /// It stands out before the text.
    #[prop_or_default]
    pub lead: Option<AttrValue>,
    pub text: AttrValue,
    /// It follows the text, and is not read aloud.
    #[prop_or_default]
    pub more: Html,
    /// The buttons.
    pub children: Html,
}

#[function_component]
pub fn Prompt(PromptProps { title, aside, mood, unseen, lead, text, more, children }: &PromptProps) -> Html {
    let whole = format!("{} {text}", lead.as_deref().unwrap_or_default());
    html! {
        <section class={classes!("coach", "speaking", *mood)}>
            <header>
                <h1 tabindex="-1">{ title }</h1>
                <span class="aside">{ aside.clone() }</span>
                <ReadAloud text={whole.trim().to_owned()} />
            </header>
            <div role="status">
                <span class="unseen">{ unseen }</span>
                <p><strong>{ lead.clone() }</strong>{ " " }{ text }{ " " }{ more.clone() }</p>
            </div>
            <div class="buttons">{ children.clone() }</div>
        </section>
    }
}

/// The move that has just been made, if one has.
pub fn move_made<P: Playable>(words: &Words, table: &Table<P>) -> String {
    let said = commentary::announcement(table).into_iter().next().filter(|_| table.event == Event::Moved);
    said.map(|text| words.say(&text).to_string()).unwrap_or_default()
}

/// The name of one of the coach's ideas, which leads to its lesson.
pub fn lesson_link(words: &Words, idea: &str) -> Html {
    let to = Route::Lesson(lesson_on(idea).into(), None);
    html! { <a class="term" href={to.href()}>{ say!(words, "lesson-on", idea = idea) }</a> }
}

//! The tabs beside the analysis board, apart from the review's.

use reversi_board::{
    icon::Icon,
    move_list::{self, MoveList, Remark},
    say,
    stepper::Stepper,
    table::Input,
    text,
    words::use_words,
};
use reversi_engine::{
    Position,
    internal::{notation::write_link, openings::opening_name, record::Record, review::Grade, rules::Symmetry},
};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{
    PartProps,
    state::{Action, Edit},
};
use crate::{
    route::{Route, Source},
    ui::{Dialog, button, segments, switch, tool, tool_link},
};

#[function_component]
pub(super) fn MovesPanel(props: &PartProps) -> Html {
    let (words, record) = (use_words(), props.analysis.record());
    let is_asking = use_state(|| false);
    let ask = use_callback(is_asking.setter(), |open, is_asking| is_asking.set(open));
    let (mut entries, main) = (move_list::study_entries(record), record.main());
    for (number, _, judged, grade) in props.analysis.review().iter().flat_map(|review| review.graded(&main)) {
        entries[number - 1].remark = (grade > Grade::Best).then(|| Remark {
            class: grade.word(),
            shown: format!("−{}", judged.discs_lost()).into(),
            spoken: text!("grade", grade = grade.word(), count = judged.discs_lost()),
        });
    }
    // A last move is soon played again. More than that is not deleted without asking.
    let is_slight = record.tree().children(record.shown_node()).is_empty() && record.note().is_empty();
    let delete = if is_slight { props.on(Edit::Delete) } else { ask.reform(|_| true) };

    html! {
        <>
            <div class="record-buttons">
                <div class="end-buttons icons">
                    { tool(Icon::PROMOTE, say!(words, "promote"), (!record.shows_main_line()).then(|| props.on(Edit::Promote))) }
                    { tool(Icon::DELETE, say!(words, "delete"), (record.cursor() > 0).then_some(delete)) }
                </div>
                <Stepper cursor={record.cursor()} moves={record.played()} on_step={props.with(Input::Step)} />
            </div>
            <p class="opening">{ opening_name(record).map(|name| say!(words, "opening", name = name)) }</p>
            <MoveList {entries} current={record.shown_node()} on_visit={props.with(Input::Visit)} />
            if *is_asking {
                <Dialog title={say!(words, "delete-moves-title", number = record.cursor())} on_close={ask.reform(|()| false)}>
                    <div class="buttons">
                        <button>{ say!(words, "cancel") }</button>
                        <button class="primary" onclick={props.on(Edit::Delete)}>{ say!(words, "delete") }</button>
                    </div>
                </Dialog>
            }
        </>
    }
}

#[function_component]
pub(super) fn NotesPanel(props: &PartProps) -> Html {
    let (words, record) = (use_words(), props.analysis.record());
    let oninput =
        props.with(|event: InputEvent| Edit::Comment(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    // The field keeps its own text while it is typed in, since the note drops spaces at the end.
    let field = html! {
        <textarea key={format!("{} {}", record.shown_node(), props.analysis.comments_adopted)} id="comment" rows="3" defaultvalue={record.note().comment().to_owned()} {oninput} />
    };
    html! {
        <div class="tab">
            <label for="comment">{ say!(words, "comment", number = record.cursor()) }</label>
            { for [field] }
            { segments(say!(words, "brush"), props.analysis.brush, |choice| say!(words, "brush-choice", choice = choice), props.with(Action::Brush)) }
        </div>
    }
}

/// The position editor, starting from the position shown.
pub fn editor(record: &Record<Position>) -> Route {
    Route::Editor(record.shown().to_string()[..66].replace(' ', ""))
}

#[function_component]
pub(super) fn BoardPanel(props: &PartProps) -> Html {
    let (words, analysis) = (use_words(), &props.analysis);
    let record = analysis.record();

    html! {
        <div class="tab">
            <div class="toolbar">
                { tool(Icon::ROTATE, say!(words, "rotate"), Some(props.on(Action::Turn(Symmetry::QUARTER_TURN)))) }
                { tool(Icon::MIRROR, say!(words, "mirror"), Some(props.on(Action::Turn(Symmetry::MIRROR)))) }
                { tool_link(Icon::EDIT, say!(words, "edit"), &editor(record)) }
                { tool_link(Icon::NEW, say!(words, "analysis-new"), &Route::Analysis(Source::Link(String::new()))) }
            </div>
            { switch(say!(words, "picture-numbers"), analysis.numbers_on, props.with(Action::Numbers)) }
            <div class="buttons">
                if !analysis.is_saved {
                    { button(say!(words, "analysis-save"), false, props.on(Edit::Save)) }
                }
                <a class="button" href={Route::Link(write_link(&record.plain(record.cursor()))).href()}>{ say!(words, "play-from-here") }</a>
            </div>
        </div>
    }
}

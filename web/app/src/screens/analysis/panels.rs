//! The tabs beside the analysis board, apart from the review's.

use reversi_board::{
    icon::Icon,
    move_list::{self, MoveList, Remark},
    say,
    stepper::Stepper,
    table::Input,
    words::{Words, use_words},
};
use reversi_engine::{
    Color, Position,
    internal::{
        notation::{Document, write_link},
        openings::Opening,
        record::Record,
        review::Grade,
        rules::Symmetry,
    },
};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{
    PartProps,
    kind::Studied,
    state::{Action, Edit},
};
use crate::{
    model::{details::Details, faults},
    platform::browser,
    route::{Route, Source, editor_text},
    session::use_store,
    ui::{Dialog, button, segments, stepping_tool, switch, tool, tool_link, undo_tools, use_question},
    widgets::{AddLine, AddToSet, Described, DetailsDialog, opening_name, print_route},
};

fn undoing<P: Studied>(props: &PartProps<P>, words: &Words) -> Html {
    let undo = &props.analysis.undo;
    undo_tools(words, undo.can_undo(), undo.can_redo(), &props.with(|input: Input<P>| input))
}

#[function_component]
pub(super) fn MovesPanel<P: Studied>(props: &PartProps<P>) -> Html {
    let (words, record) = (use_words(), props.analysis.record());
    let asked = use_question(None, |node| node == record.shown_node());
    let (ask, node) = (use_callback(asked.setter(), |node, asked| asked.set(node)), record.shown_node());
    let (mut entries, main) = (move_list::study_entries(record), record.main());
    for (number, _, judged, grade) in props.analysis.review().iter().flat_map(|review| review.graded(&main)) {
        let (loss, spoken) = P::tell_grade(&judged, grade);
        entries[number - 1].remark =
            (grade > Grade::Best).then(|| Remark { class: grade.word(), shown: format!("−{loss}").into(), spoken });
    }
    // A last move is soon played again. More than that is not deleted without asking.
    let is_slight = record.tree().children(record.shown_node()).is_empty() && record.note().is_empty();
    let delete = if is_slight { props.on(Edit::Delete) } else { ask.reform(move |_| Some(node)) };

    html! {
        <>
            <div class="record-buttons">
                <div class="end-buttons icons">
                    { undoing(props, &words) }
                    { tool(Icon::PROMOTE, say!(words, "promote"), (!record.shows_main_line()).then(|| props.on(Edit::Promote))) }
                    { tool(Icon::DELETE, say!(words, "delete"), (record.cursor() > 0).then_some(delete)) }
                </div>
                <Stepper cursor={record.cursor()} moves={record.played()} on_step={props.with(Input::Step)} />
            </div>
            <p class="opening">{ P::on_squares(record).and_then(Opening::of).map(|opening| words.say(&opening_name(opening))) }</p>
            <MoveList {entries} current={record.shown_node()} on_visit={props.with(Input::Visit)} />
            if asked.is_some() {
                <Dialog title={say!(words, "delete-moves-title", number = record.cursor())} on_close={ask.reform(|()| None)}>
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
pub(super) fn NotesPanel<P: Studied>(props: &PartProps<P>) -> Html {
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
            <div class="buttons">{ undoing(props, &words) }</div>
        </div>
    }
}

/// An empty analysis board for this kind of game.
fn new_board<P: Studied>() -> Route {
    let blank = faults::blank::<P>();
    Route::Analysis(Source::Link(if P::on_squares(&blank).is_some() { String::new() } else { write_link(&blank) }))
}

/// The position editor, starting from the position shown.
pub fn editor(record: &Record<Position>) -> Route {
    Route::Editor(editor_text(record.shown(), record.shown().turn().unwrap_or(Color::Black)))
}

#[function_component]
pub(super) fn BoardPanel<P: Studied>(props: &PartProps<P>) -> Html {
    let (words, analysis) = (use_words(), &props.analysis);
    let (record, store, is_describing) = (analysis.record(), use_store(), use_state(|| false));
    let describe = use_callback(is_describing.setter(), |is_open, setter| setter.set(is_open));
    let on_save = {
        let (analysis, store) = (analysis.clone(), store.clone());
        move |(details, tags): (Details, String)| {
            let (game, now) = (&analysis.game, browser::now());
            if !analysis.is_saved {
                store.save(game, now).ok();
            }
            store.describe(game.id, &details, now);
            store.change_tags(game.id, |_| tags.clone());
            analysis.dispatch(Edit::Described(details).into());
        }
    };
    let on_squares = P::on_squares(record);
    let print = on_squares
        .map(|record| print_route(&analysis.game.header, record, analysis.is_saved.then_some(analysis.game.id)));
    let link = || Source::Link(Document::from(record.clone()).link().unwrap_or_default());
    let source = if analysis.is_saved { Source::Saved(analysis.game.id) } else { link() };

    html! {
        <div class="tab">
            if let Some(record) = on_squares {
                <div class="toolbar">
                    { stepping_tool(Icon::ROTATE, say!(words, "rotate"), Some(props.on(Action::Turn(Symmetry::QUARTER_TURN)))) }
                    { tool(Icon::MIRROR, say!(words, "mirror"), Some(props.on(Action::Turn(Symmetry::MIRROR)))) }
                    { tool_link(Icon::EDIT, say!(words, "edit"), &editor(record)) }
                    { tool_link(Icon::NEW, say!(words, "analysis-new"), &new_board::<P>()) }
                </div>
                { switch(say!(words, "picture-numbers"), analysis.numbers_on, props.with(Action::Numbers)) }
            }
            <div class="buttons">
                { button(say!(words, "details"), false, describe.reform(|_| true)) }
                if let Some(print) = print {
                    <a class="button" href={print.href()}>{ say!(words, "print") }</a>
                }
                if !analysis.is_saved {
                    { button(say!(words, "analysis-save"), false, props.on(Edit::Save)) }
                }
                <a class="button" href={Route::Link(write_link(&record.plain(record.cursor()))).href()}>{ say!(words, "play-from-here") }</a>
                if let Some(record) = on_squares {
                    <AddLine record={record.clone()} />
                    <AddToSet position={*record.shown()} />
                    <a class="button" href={Route::Projector(source).href()}>{ say!(words, "projector") }</a>
                } else {
                    <a class="button" href={new_board::<P>().href()}>{ say!(words, "analysis-new") }</a>
                }
            </div>
            if *is_describing {
                <DetailsDialog game={Described::of(&analysis.game)} tags={store.summary(analysis.game.id).map(|game| game.facts.tags).unwrap_or_default()} {on_save} on_close={describe.reform(|()| false)} />
            }
        </div>
    }
}

//! Options, a live preview and the code for another site.

use reversi_board::{
    engine::{Answer, Kind},
    picture::Picture,
    say,
    words::{signed, use_words},
};
use reversi_engine::{
    Position, Square,
    internal::notation::{Document, Written},
};
use reversi_words::line::line;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    Contents, Copyable, Extras, Host,
    code::{Content, Embedding, Form, Mode, data_url},
    solution::{Check, check},
};
use crate::{
    platform::browser,
    ui::{Note, button, segments, switch},
};

/// Has the engine check a solution, a move at a time. The error offers another try.
#[hook]
fn use_check(start: Position, solution: &[Square]) -> Result<Check, Callback<MouseEvent>> {
    let (host, known, has_failed) = (Host::get(), use_state(Vec::new), use_state(|| false));
    let checked = check(start, solution, &known);
    let (job, fail) = (if let Check::Waiting(job) = checked { Some(job) } else { None }, has_failed.setter());
    use_effect_with(job.filter(|_| !*has_failed), move |&job| {
        let running = job.map(|job| {
            let on_answer = move |answer| match answer {
                Answer::Moves(found) => known.set(known.iter().cloned().chain([(job, found)]).collect()),
                answer => fail.set(answer == Answer::Failed),
            };
            job.start(&host.engine(), on_answer.into())
        });
        move || drop(running)
    });
    if *has_failed { Err((move |_| has_failed.set(false)).into()) } else { Ok(checked) }
}

/// A puzzle up to its position, and the moves after that. Moves that have just been played from a position that was
/// set up are that position's solution.
fn as_puzzle(mut document: Document) -> (Document, Vec<Square>) {
    let record = &mut document.record;
    if Position::implied_start(record) != Some(*record.start()) && record.cursor() == record.played() {
        record.look_at(0);
    }
    let solution = record.steps().skip(record.cursor()).map(|step| step.mv).collect();
    *record = record.plain(record.cursor());
    (document, solution)
}

#[derive(Properties, PartialEq)]
pub struct EmbedPanelProps {
    pub document: Document,
    pub extras: Extras,
    pub on_extras: Callback<Extras>,
}

#[function_component]
pub fn EmbedPanel(EmbedPanelProps { document, extras, on_extras }: &EmbedPanelProps) -> Html {
    let (words, site) = (use_words(), Host::get().site());
    let state = use_state(|| Embedding {
        form: Form::Iframe,
        mode: Mode::View,
        hints: true,
        move_list: document.record.tree().is_annotated(),
    });
    let (now, set) = (*state, use_callback(state.setter(), |embedding, setter| setter.set(embedding)));
    let caption = use_state(String::new);
    let setter = caption.setter();
    let onchange =
        move |event: Event| setter.set(event.target_unchecked_into::<HtmlInputElement>().value().trim().into());
    let extras = if now.has_extras() { *extras } else { Extras::default() };
    let (shared, given) =
        if now.is_puzzle() { as_puzzle(extras.of(document)) } else { (extras.of(document), Vec::new()) };
    let (mended, start) = (use_state(|| None::<(Position, Vec<Square>)>), *shared.record.shown());
    let solution = (*mended).clone().filter(|(of, _)| now.is_puzzle() && *of == start).map_or(given, |(_, line)| line);
    let checked = use_check(start, &solution);
    let (svg, title) = (Picture { coordinates: true, ..Picture::default() }.svg(&shared.record), say!(words, "board"));

    // Enter would send the dialog's form, which closes it.
    let keep_open = |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            browser::focus("dialog .primary");
        }
    };
    let outcome = match checked {
        _ if now.is_puzzle() && solution.is_empty() => html! { <p>{ say!(words, "embed-puzzle-explained") }</p> },
        _ if shared.link().is_none() => html! { <p>{ say!(words, "share-too-large") }</p> },
        Err(retry) => html! {
            <Note urgent=true>
                <p>{ say!(words, "engine-failed") }</p>
                <div class="buttons">{ button(say!(words, "try-again"), true, retry) }</div>
            </Note>
        },
        Ok(Check::Waiting(_)) => html! { <p role="status">{ say!(words, "embed-checking") }</p> },
        Ok(Check::TooLong) => html! { <Note urgent=true><p>{ say!(words, "embed-too-long") }</p></Note> },
        Ok(Check::Wrong { given, best, mended: better }) => html! {
            <Note urgent=true>
                <p>{ say!(
                    words,
                    "embed-wrong",
                    square = given.mv,
                    value = signed(given.discs),
                    best = best.mv,
                    lead = signed(best.discs),
                    kind = if given.kind == Kind::Exact { best.kind } else { given.kind }.word(),
                ) }</p>
                <div class="buttons">
                    { button(say!(words, "embed-mend", square = best.mv), true, (move |_| mended.set(Some((start, better.clone())))).into()) }
                </div>
            </Note>
        },
        Ok(Check::Right(lines)) => {
            let content = Content { document: &shared, caption: &caption, solution: &lines };
            let preview = format!("embed.html#{}&lang={}", now.fragment(&content), words.language);
            html! {
                <>
                    if now.is_puzzle() {
                        <p class="aside" role="status">
                            { say!(words, "embed-solution", line = line(&start, &solution), count = lines.matches('|').count()) }
                        </p>
                    }
                    <Copyable text={now.code(&site, &content, [&svg, &title])} rows=4 label={say!(words, "embed-code")} button={say!(words, "embed-copy")} />
                    if now.form == Form::Picture {
                        <img class="preview" src={data_url(&svg)} alt={say!(words, "preview")} />
                    } else {
                        // A new frame each time: a changed address would add a step to the browser's history.
                        <div>{ for [html! { <iframe key={preview.clone()} class="preview tall" src={preview.clone()} title={say!(words, "preview")} /> }] }</div>
                    }
                </>
            }
        }
    };

    html! {
        <>
            { segments(
                say!(words, "embed-form"),
                now.form,
                |choice| say!(words, "embed-form-choice", choice = choice),
                set.reform(move |form| Embedding { form, ..now }),
            ) }
            if now.form != Form::Picture {
                { segments(
                    say!(words, "embed-mode"),
                    now.mode,
                    |choice| say!(words, "embed-mode-choice", choice = choice),
                    set.reform(move |mode| Embedding { mode, ..now }),
                ) }
                { switch(say!(words, "hints-legal"), now.hints, set.reform(move |hints| Embedding { hints, ..now })) }
                { switch(say!(words, "embed-move-list"), now.move_list, set.reform(move |move_list| Embedding { move_list, ..now })) }
                <label class="typed"><span>{ say!(words, "embed-caption") }</span><input type="text" maxlength="300" {onchange} onkeydown={keep_open} /></label>
            }
            if !now.is_puzzle() {
                <Contents<Position> document={document.clone()} {extras} on_change={now.has_extras().then(|| on_extras.clone())} />
            }
            { outcome }
        </>
    }
}

//! Options, a live preview and the code for another site.

use reversi_board::{
    picture::Picture,
    say,
    words::{spaced, use_words},
};
use reversi_engine::{Position, internal::Written};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    Copyable, ShareProps,
    code::{Embedding, Form, Mode, data_url},
    use_host,
};
use crate::{
    browser,
    ui::{segments, switch},
};

#[function_component]
pub fn EmbedPanel(ShareProps { document }: &ShareProps) -> Html {
    let (words, site) = (use_words(), use_host().site());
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
    // Moves that have just been played from a position that was set up are that position's solution.
    let mut document = document.clone();
    let (is_puzzle, is_set_up) = (
        now.form != Form::Picture && now.mode == Mode::Puzzle,
        Position::implied_start(&document.record) != Some(*document.record.start()),
    );
    if is_puzzle && is_set_up && document.record.cursor() == document.record.played() {
        document.record.look_at(0);
    }
    let (document, record) = (&document, &document.record);
    let solution: Vec<_> = record.steps().skip(record.cursor()).map(|step| step.mv).collect();
    let (svg, title) = (Picture { coordinates: true, ..Picture::default() }.svg(record), say!(words, "board"));

    // Enter would send the dialog's form, which closes it.
    let keep_open = |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            browser::focus("dialog .primary");
        }
    };
    let preview = format!("embed.html#{}&lang={}", now.fragment(document, &caption), words.language);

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
            if is_puzzle && solution.is_empty() {
                <p>{ say!(words, "embed-puzzle-explained") }</p>
            } else {
                if is_puzzle {
                    <p class="aside">{ say!(words, "embed-solution", line = spaced(&solution)) }</p>
                }
                <Copyable text={now.code(&site, document, [&caption, &svg, &title])} rows=4 label={say!(words, "embed-code")} button={say!(words, "embed-copy")} />
                if now.form == Form::Picture {
                    <img class="preview" src={data_url(&svg)} alt={say!(words, "preview")} />
                } else {
                    // A new frame each time: a changed address would add a step to the browser's history.
                    <div>{ for [html! { <iframe key={preview.clone()} class="preview tall" src={preview.clone()} title={say!(words, "preview")} /> }] }</div>
                }
            }
        </>
    }
}

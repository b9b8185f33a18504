//! Options, a live preview and the code for another site.

use reversi_board::{picture::Picture, say, words::use_words};
use yew::prelude::*;

use super::{
    Copyable, ShareProps,
    code::{Embedding, Form, Mode, data_url},
    use_host,
};
use crate::ui::{segments, switch};

#[function_component]
pub fn EmbedPanel(ShareProps { document }: &ShareProps) -> Html {
    let record = &document.record;
    let (words, site) = (use_words(), use_host().site());
    let state = use_state(|| Embedding {
        form: Form::Iframe,
        mode: Mode::View,
        hints: true,
        move_list: record.tree().is_annotated(),
    });
    let (now, set) = (*state, use_callback(state.setter(), |embedding, setter| setter.set(embedding)));
    let (svg, title) = (Picture { coordinates: true, ..Picture::default() }.svg(record), say!(words, "board"));
    let lacks_solution = now.form != Form::Picture && now.mode == Mode::Puzzle && record.cursor() == record.played();
    let preview = format!("embed.html#{}&lang={}", now.fragment(document), words.language);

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
            }
            if lacks_solution {
                <p>{ say!(words, "embed-puzzle-explained") }</p>
            } else {
                if now.form == Form::Picture {
                    <img class="preview" src={data_url(&svg)} alt={say!(words, "preview")} />
                } else {
                    // A new frame each time: a changed address would add a step to the browser's history.
                    <div>{ for [html! { <iframe key={preview.clone()} class="preview tall" src={preview.clone()} title={say!(words, "preview")} /> }] }</div>
                }
                <Copyable text={now.code(&site, document, &svg, &title)} rows=4 label={say!(words, "embed-code")} button={say!(words, "embed-copy")} />
            }
        </>
    }
}

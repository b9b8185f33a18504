//! The position as a picture to save.

use reversi_board::{picture::Picture, say, words::use_words};
use yew::prelude::*;

use super::{Host, ShareProps, code::data_url};
use crate::{ui::switch, widgets::print_route};

#[function_component]
pub fn PicturePanel(ShareProps { document, saved }: &ShareProps) -> Html {
    let (words, host) = (use_words(), Host::get());
    let state = use_state(|| Picture { coordinates: true, ..Picture::default() });
    let (now, set) = (*state, use_callback(state.setter(), |picture, setter| setter.set(picture)));
    let svg = now.svg(&document.record);
    let save = |format: &'static str| {
        let (host, svg) = (host.clone(), svg.clone());
        let onclick = move |_| host.save_file(&svg, &format!("reversi.{}", format.to_ascii_lowercase()));
        html! { <button type="button" class="primary" {onclick}>{ say!(words, "picture-save", format = format) }</button> }
    };
    html! {
        <>
            { switch(say!(words, "picture-print"), now.print, set.reform(move |print| Picture { print, ..now })) }
            { switch(say!(words, "picture-numbers"), now.numbers, set.reform(move |numbers| Picture { numbers, ..now })) }
            <img class="preview" src={data_url(&svg)} alt={say!(words, "preview")} />
            <p><a href={print_route(&document.header, &document.record, *saved).href()}>{ say!(words, "print-link") }</a></p>
            <div class="buttons">{ for ["SVG", "PNG"].map(save) }</div>
        </>
    }
}

//! The game as text for another program, to copy or to save.

use reversi_board::{say, words::use_words};
use reversi_engine::internal::notation::Format;
use yew::prelude::*;

use super::{Copyable, Host, ShareProps};
use crate::{
    model::preferences::{Choices, choices},
    ui::{button, segments},
};

choices! {
    Export { Pgn = "pgn", Sgf = "sgf", Ggf = "ggf", Transcript = "transcript", Board = "board" }
}

#[function_component]
pub fn ExportPanel(ShareProps { document, .. }: &ShareProps) -> Html {
    let (words, host) = (use_words(), Host::get());
    let chosen = use_state(|| Export::Pgn);
    let choose = use_callback(chosen.setter(), |export, chosen| chosen.set(export));
    let (format, extension) = match *chosen {
        Export::Transcript => (Format::Transcript, "txt"),
        Export::Board => (Format::Board, "txt"),
        Export::Ggf => (Format::Ggf, chosen.word()),
        Export::Sgf => (Format::Sgf, chosen.word()),
        Export::Pgn => (Format::Pgn, chosen.word()),
    };
    let (text, omitted) = (format.write(document), format.omissions(document));
    let shown = text.trim_end().to_owned();
    let save = move |_| host.save_file(&text, &format!("reversi.{extension}"));
    html! {
        <>
            { segments(say!(words, "export-format"), *chosen, |choice| say!(words, "export-format-choice", choice = choice), choose) }
            if omitted.facts {
                <p class="aside">{ say!(words, "export-drops-facts") }</p>
            }
            if omitted.notes {
                <p class="aside">{ say!(words, "export-drops-notes") }</p>
            }
            if omitted.rules {
                <p class="aside">{ say!(words, "export-drops-rules") }</p>
            }
            <Copyable text={shown} rows=6 label={say!(words, "export-text")} button={say!(words, "export-copy")}>
                { button(say!(words, "export-save"), false, save.into()) }
            </Copyable>
        </>
    }
}

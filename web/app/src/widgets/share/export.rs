//! The game as text for another program, to copy or to save.

use reversi_board::{playable::Playable, say, words::use_words};
use reversi_engine::internal::notation::Format;
use yew::prelude::*;

use super::{Copyable, Host, ShareProps};
use crate::{
    model::preferences::{Choices, choices},
    ui::{button, some_segments},
};

choices! {
    Export { Pgn = "pgn", Sgf = "sgf", Ggf = "ggf", Transcript = "transcript", Board = "board" }
}

impl Export {
    /// With the ending of a file's name.
    fn format(self) -> (Format, &'static str) {
        match self {
            Self::Transcript => (Format::Transcript, "txt"),
            Self::Board => (Format::Board, "txt"),
            Self::Ggf => (Format::Ggf, self.word()),
            Self::Sgf => (Format::Sgf, self.word()),
            Self::Pgn => (Format::Pgn, self.word()),
        }
    }
}

#[function_component]
pub fn ExportPanel<P: Playable>(ShareProps { document, .. }: &ShareProps<P>) -> Html {
    let (words, host) = (use_words(), Host::get());
    let chosen = use_state(|| Export::Pgn);
    let choose = use_callback(chosen.setter(), |export, chosen| chosen.set(export));
    let ((format, extension), rules) = (chosen.format(), document.record.start().rule_set());
    let (text, omitted) = (format.write(document), format.omissions(document));
    let shown = text.trim_end().to_owned();
    let save = move |_| host.save_file(&text, &format!("reversi.{extension}"));
    html! {
        <>
            { some_segments(say!(words, "export-format"), *chosen, |export| export.format().0.holds(rules), |choice| say!(words, "export-format-choice", choice = choice), choose) }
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

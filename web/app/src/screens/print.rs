//! A game as it prints, to be printed or saved as a picture.

use gloo::utils::window;
use reversi_board::{
    game::{Game, GameId, Players},
    host::Host,
    say, text,
    words::use_words,
};
use reversi_engine::internal::{notation::Document, record::Tag};
use yew::prelude::*;

use crate::{
    model::faults,
    platform::browser,
    route::{Route, Source},
    session::use_session,
    ui::{Note, button},
    widgets::{GameSheet, sheet_svg},
};

#[derive(Properties, PartialEq)]
pub struct PrintScreenProps {
    pub source: Source,
}

#[function_component]
pub fn PrintScreen(PrintScreenProps { source }: &PrintScreenProps) -> Html {
    let (words, store) = (use_words(), use_session().store);
    let (game, fault) = match source {
        Source::Saved(id) => {
            let game = store.saved(*id).map(|mut saved| {
                if saved.game.players != Players::Study {
                    saved.game.header.set(Tag::Date, &browser::date(saved.started));
                }
                saved.game
            });
            let fault = game.is_none().then(|| text!("game-missing"));
            (game, fault)
        }
        Source::Link(link) => {
            let (Document { header, record }, fault) = faults::open_link(link);
            (Some(Game { header, ..Game::new(GameId(0), Players::Study, record) }), fault)
        }
    };
    let save = |game: &Game, format: &'static str| {
        let (words, game) = (words.clone(), game.clone());
        let label = say!(words, "picture-save", format = format);
        let save = move |_| {
            Host::get().save_file(&sheet_svg(&words, &game), &format!("reversi-sheet.{}", format.to_ascii_lowercase()))
        };
        button(label, false, save.into())
    };
    html! {
        <>
            <h1 tabindex="-1">{ say!(words, "print-title") }</h1>
            if let Some(fault) = fault {
                <Note urgent=true><p>{ words.say(&fault) }</p></Note>
            }
            if let Some(game) = game {
                <div class="buttons even">
                    { for ["SVG", "PNG"].map(|format| save(&game, format)) }
                    { button(say!(words, "print"), true, (|_| window().print().unwrap_or_default()).into()) }
                </div>
                if game.record.known() > 0 && game.review.as_ref().is_none_or(|review| !review.is_complete()) {
                    <p class="aside"><a href={Route::Review(source.clone()).href()}>{ say!(words, "print-review") }</a></p>
                }
                <GameSheet {game} />
            }
        </>
    }
}

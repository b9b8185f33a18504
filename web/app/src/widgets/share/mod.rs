//! The share dialog: a link, code for another site, a picture, or a file for another program.

mod code;
mod contents;
mod copy;
mod embed;
mod export;
mod picture;
mod send;
mod short;
mod solution;

pub(super) use code::escaped;
use contents::{Contents, Extras};
use copy::Copyable;
use embed::EmbedPanel;
use export::ExportPanel;
use picture::PicturePanel;
use reversi_board::{
    game::{Game, GameId},
    host::Host,
    playable::Playable,
    say,
    words::{Words, use_words},
};
use reversi_engine::{
    Color, Position,
    internal::{
        notation::{Document, write_link},
        record::{Record, Tag},
    },
};
pub use send::LinkToSend;
pub use short::ShortShare;
use yew::prelude::*;

use crate::{
    model::preferences::{Choices, choices},
    ui::{Note, some_segments},
};

choices! {
    Way { Link = "link", Embed = "embed", Picture = "picture", Export = "export" }
}

#[derive(Properties, PartialEq)]
pub struct ShareProps<P: Playable = Position> {
    pub document: Document<P>,
    /// Where the game is saved, with its review.
    #[prop_or_default]
    pub saved: Option<GameId>,
}

/// A record of a game, with the name that the screen gives to the computer.
pub fn named<P: Playable>(game: &Game<P>, record: Record<P>, words: &Words) -> Document<P> {
    let mut header = game.facts();
    for side in [Color::Black, Color::White].into_iter().filter(|&side| game.players.level_of(side).is_some()) {
        header.set(Tag::of(side), &words.say(&game.name(side)));
    }
    Document { header, record }
}

/// A game is shared as the line that was played, without the moves that were taken back.
pub fn share_game<P: Playable>(game: &Game<P>, words: &Words) -> Html {
    html! { <Share<P> document={named(game, game.record.plain(game.record.played()), words)} /> }
}

#[function_component]
pub fn Share<P: Playable>(ShareProps { document, saved }: &ShareProps<P>) -> Html {
    let (words, site) = (use_words(), Host::get().site());
    let way = use_state(|| Way::Link);
    let set_way = use_callback(way.setter(), |way, setter| setter.set(way));
    let extras = use_state(Extras::default);
    let on_extras = use_callback(extras.setter(), |extras, setter| setter.set(extras));
    let fragment = use_memo(extras.of(document), Document::link);
    let on_squares = P::on_squares(&document.record)
        .map(|record| Document { header: document.header.clone(), record: record.clone() });
    let has = |way| way != Way::Picture || on_squares.is_some();

    html! {
        <>
            { some_segments(say!(words, "share-way"), *way, has, |choice| say!(words, "share-way-choice", choice = choice), set_way) }
            if *way == Way::Embed && code::is_local(&site) {
                <Note urgent=true><p>{ say!(words, "share-local") }</p></Note>
            }
            if *way == Way::Link {
                <p>{ say!(words, "share-explained") }</p>
                <Contents<P> document={document.clone()} extras={*extras} on_change={on_extras} />
                if let Some(link) = &*fragment {
                    <LinkToSend link={link.clone()} label={say!(words, "share-link")} />
                } else {
                    <p>{ say!(words, "share-too-large") }</p>
                }
            } else if *way == Way::Export {
                <ExportPanel<P> document={document.clone()} />
            } else if let Some(document) = on_squares {
                if *way == Way::Embed {
                    <EmbedPanel {document} extras={*extras} {on_extras} />
                } else {
                    <PicturePanel {document} saved={*saved} />
                }
            } else {
                { short::iframe_code(&words, &format!("{}&hints", write_link(&document.record))) }
            }
        </>
    }
}

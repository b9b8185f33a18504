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
    ui::{Note, segments},
};

choices! {
    Way { Link = "link", Embed = "embed", Picture = "picture", Export = "export" }
}

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub document: Document,
    /// Where the game is saved, with its review.
    #[prop_or_default]
    pub saved: Option<GameId>,
}

/// A record of a game, with the name that the screen gives to the computer.
pub fn named<P: Playable>(game: &Game<P>, record: Record<Position>, words: &Words) -> Document {
    let mut header = game.facts();
    for side in [Color::Black, Color::White].into_iter().filter(|&side| game.players.level_of(side).is_some()) {
        header.set(Tag::of(side), &words.say(&game.name(side)));
    }
    Document { header, record }
}

/// A game is shared as the line that was played, without the moves that were taken back.
pub fn share_game<P: Playable>(game: &Game<P>, words: &Words) -> Html {
    let record = game.record.plain(game.record.played());
    if let Some(record) = P::on_squares(&record) {
        return html! { <Share document={named(game, record.clone(), words)} /> };
    }
    let (link, start) =
        (write_link(&record), Some(*record.start()).filter(|&start| Some(start) != P::implied_start(&record)));
    let text: Vec<_> = start.iter().map(P::to_string).chain(record.steps().map(|step| step.mv.to_string())).collect();
    html! { <ShortShare link={link.clone()} label={say!(words, "share-link")} embedded={format!("{link}&hints")} text={text.join(" ")} /> }
}

#[function_component]
pub fn Share(ShareProps { document, saved }: &ShareProps) -> Html {
    let (words, site) = (use_words(), Host::get().site());
    let way = use_state(|| Way::Link);
    let set_way = use_callback(way.setter(), |way, setter| setter.set(way));
    let extras = use_state(Extras::default);
    let on_extras = use_callback(extras.setter(), |extras, setter| setter.set(extras));
    let fragment = use_memo(extras.of(document), Document::link);

    html! {
        <>
            { segments(say!(words, "share-way"), *way, |choice| say!(words, "share-way-choice", choice = choice), set_way) }
            if *way == Way::Embed && code::is_local(&site) {
                <Note urgent=true><p>{ say!(words, "share-local") }</p></Note>
            }
            if *way == Way::Link {
                <p>{ say!(words, "share-explained") }</p>
                <Contents document={document.clone()} extras={*extras} on_change={on_extras} />
                if let Some(link) = &*fragment {
                    <LinkToSend link={link.clone()} label={say!(words, "share-link")} />
                } else {
                    <p>{ say!(words, "share-too-large") }</p>
                }
            } else if *way == Way::Embed {
                <EmbedPanel document={document.clone()} extras={*extras} {on_extras} />
            } else if *way == Way::Picture {
                <PicturePanel document={document.clone()} saved={*saved} />
            } else {
                <ExportPanel document={document.clone()} />
            }
        </>
    }
}

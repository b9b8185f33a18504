//! What a link or a board for another site holds. It is the moves and the ending, and more only if the player says so.

use reversi_board::{
    narration,
    playable::Playable,
    say, text,
    words::{Text, use_words},
};
use reversi_engine::internal::{
    notation::Document,
    record::{Header, Tag},
};
use yew::prelude::*;

use crate::{ui::switch, widgets::dotted};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extras {
    /// With the event and the date.
    pub names: bool,
    /// With the variations and marks.
    pub notes: bool,
}

fn names_of(header: &Header) -> Header {
    Tag::ALL.map(|tag| header.get(tag)).into_iter().collect()
}

impl Extras {
    /// All that leaves the device. Without notes, that is the line on the board. Other tags of a file never go.
    pub fn of<P: Playable>(self, document: &Document<P>) -> Document<P> {
        let record = &document.record;
        let mut header = if self.names { names_of(&document.header) } else { Header::default() };
        // The players did not play a variation.
        if !self.notes && record.is_in_variation() {
            header = Header::default();
        }
        Document { header, record: if self.notes { record.clone() } else { record.plain(record.played()) } }
    }
}

#[derive(Properties, PartialEq)]
pub struct ContentsProps<P: Playable> {
    /// With all that it has.
    pub document: Document<P>,
    pub extras: Extras,
    /// Without this there are no switches.
    pub on_change: Option<Callback<Extras>>,
}

/// The switches, and in words all that goes with them as they stand.
#[function_component]
pub fn Contents<P: Playable>(ContentsProps { document, extras, on_change }: &ContentsProps<P>) -> Html {
    let (words, now) = (use_words(), *extras);
    let Document { header, record } = extras.of(document);
    let (tree, mut main) = (record.tree(), record.main());
    main.look_at(main.played());
    let game = [
        Some(text!("import-moves", count = main.played())),
        (tree.lines().len() > 1).then(|| text!("share-variations", count = tree.lines().len() - 1)),
        narration::ending(&main),
    ];
    let names: Vec<_> = header.iter().map(|(_, text)| text).collect();
    let note = |node| {
        let (note, number) = (tree.note(node), tree.path(node).len());
        let place = tree
            .origin(node)
            .map_or(text!("at-start"), |(_, mv)| text!("share-note", number = number, square = mv.to_string()));
        let marks: Option<Text> =
            (!note.marks.is_empty()).then(|| text!("share-marks", marks = note.marks.to_string()));
        html! { <li><b>{ words.say(&place) }</b>{ " " }{ note.comment() }{ " " }{ marks.map(|marks| words.say(&marks)) }</li> }
    };
    let may_name = Extras { names: true, ..now }.of(document).header != Header::default();
    html! {
        <>
            if let Some(on_change) = on_change {
                if may_name {
                    { switch(say!(words, "share-names"), now.names, on_change.reform(move |names| Extras { names, ..now })) }
                }
                if document.record.tree().is_annotated() {
                    { switch(say!(words, "share-notes"), now.notes, on_change.reform(move |notes| Extras { notes, ..now })) }
                }
            }
            <section class="contents" aria-label={say!(words, "share-contents")} tabindex="0">
                <p class="aside">{ say!(words, "share-contents") }</p>
                <ul>
                    <li>{ dotted(&words, game) }</li>
                    if !names.is_empty() {
                        <li>{ names.join(" · ") }</li>
                    }
                    { for tree.walk().filter(|&node| !tree.note(node).is_empty()).map(note) }
                </ul>
            </section>
        </>
    }
}

#[cfg(test)]
mod tests {
    use reversi_engine::{
        Color,
        internal::{notation::read_link, record::Ending},
    };

    use super::*;

    fn study() -> Document {
        let mut study = read_link("moves=f5d6c3&end=white-resigned").unwrap();
        study.header = ["Anna", "Boris", "Club night"].into_iter().collect();
        study.record.note_mut().set_comment("Boris always falls for this");
        study.record.look_at(1);
        study.record.explore("f6".parse().unwrap()).unwrap();
        study.record.leave_variation();
        study
    }

    #[test]
    fn a_link_holds_the_moves_and_the_ending_and_what_is_switched_on() {
        assert_eq!(Extras::default().of(&study()).link().unwrap(), "moves=f5d6c3&at=1&end=white-resigned");
        for (names, notes) in [(false, false), (true, false), (false, true), (true, true)] {
            let opened = read_link(&Extras { names, notes }.of(&study()).link().unwrap()).unwrap();
            assert_eq!(opened.header, if names { study().header } else { Header::default() });
            assert_eq!(opened.record.tree() == study().record.tree(), notes);
            assert_eq!(opened.record.tree().is_annotated(), notes);
            assert_eq!((opened.record.cursor(), opened.record.ending()), (1, Some(Ending::Resigned(Color::White))));
        }
    }

    #[test]
    fn a_variation_that_is_shared_alone_has_neither_the_players_nor_their_result() {
        let mut study = study();
        study.record.explore("f6".parse().unwrap()).unwrap();
        assert_eq!(Extras { names: true, notes: false }.of(&study).link().unwrap(), "moves=f5f6");
    }
}

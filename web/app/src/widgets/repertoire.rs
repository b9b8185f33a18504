//! The repertoire as other screens meet it: adding a line to it, and how a game stands to it.

use reversi_board::{
    say, text,
    words::{Text, use_words},
};
use reversi_engine::{
    Color, Position, Square,
    internal::{record::Record, rules::SIDES},
};
use yew::prelude::*;

use crate::{
    model::repertoire::{Departure, LONGEST_LINE, MOST_MOVES, Refusal},
    route::OpeningsAt,
    session::{use_session, use_store},
    storage::Store,
    ui::{Dialog, Note, button, switch},
};

/// Some lines from one position.
pub type Branches = (Position, Vec<Vec<Square>>);

/// Adds them all or none, and says how that went.
pub fn add_lines(store: &Store, side: Color, studies: &[Branches]) -> Result<Text, Text> {
    let mut lines = store.repertoire().lines(side);
    let added: Result<usize, _> = studies.iter().map(|(start, own)| lines.add(start, own)).sum();
    let count = added.map_err(|refusal| match refusal {
        Refusal::Foreign => text!("openings-foreign"),
        Refusal::Full => text!("openings-full", count = MOST_MOVES),
    })?;
    store.change_repertoire(|repertoire| repertoire.set(side, &lines));
    Ok(text!("openings-added", count = count))
}

#[derive(Properties, PartialEq)]
pub struct AddLineProps {
    pub record: Record<Position>,
}

/// For the moves that lead to the position shown.
#[function_component]
pub fn AddLine(AddLineProps { record }: &AddLineProps) -> Html {
    let (words, store, is_open, has_all) = (use_words(), use_store(), use_state(|| false), use_state(|| false));
    let outcome = use_state(|| None::<(Color, Result<Text, Text>)>);
    let open = use_callback((is_open.setter(), outcome.setter()), |open, (is_open, outcome)| {
        is_open.set(open);
        outcome.set(None);
    });
    let (all, set_all) = (record.tree().lines(), has_all.setter());
    let has_variations = all.len() > 1;
    let lines = if *has_all && has_variations { all } else { vec![record.tree().moves_to(record.shown_node())] };
    let add = |side: Color| {
        let (store, outcome, branches) = (store.clone(), outcome.setter(), [(*record.start(), lines.clone())]);
        let add = move |_| outcome.set(Some((side, add_lines(&store, side, &branches))));
        button(say!(words, "openings-add-for", side = side), false, add.into())
    };
    html! {
        <>
            <button type="button" aria-disabled={(record.known() == 0).then_some("true")} onclick={(record.known() > 0).then(|| open.reform(|_| true))}>{ say!(words, "openings-add") }</button>
            if *is_open {
                <Dialog title={say!(words, "openings-add")} on_close={open.reform(|()| false)}>
                    <p>{ say!(words, "openings-add-explained", count = record.cursor().min(LONGEST_LINE)) }</p>
                    if has_variations {
                        { switch(say!(words, "openings-add-all", count = LONGEST_LINE), *has_all, (move |on| set_all.set(on)).into()) }
                    }
                    <p role="status">
                        if let Some((side, Ok(said) | Err(said))) = &*outcome {
                            { words.say(said) }{ " " }<a href={OpeningsAt::Lines(*side, Vec::new()).route().href()}>{ say!(words, "openings") }</a>
                        }
                    </p>
                    <div class="buttons even">{ for SIDES.map(add) }</div>
                </Dialog>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct DepartureNoteProps {
    /// On its main line.
    pub record: Record<Position>,
    /// The player's.
    pub side: Color,
}

/// Where a game left the player's repertoire, and who left it.
#[function_component]
pub fn DepartureNote(DepartureNoteProps { record, side }: &DepartureNoteProps) -> Html {
    let (words, session) = (use_words(), use_session());
    let departure = use_memo((record.plain(record.played()), *side, session.player()), |(record, side, _)| {
        let Departure { followed, left, expected } = session.store.repertoire().lines(*side).departure(record)?;
        let (number, expected) =
            (followed.len() + 1, expected.iter().map(Square::to_string).collect::<Vec<_>>().join(", "));
        let said = match left {
            Some((who, square)) if who == *side => {
                text!("departure-own", number = number, square = square, expected = expected)
            }
            Some((_, square)) => text!("departure-other", number = number, square = square),
            None => text!("departure-none", number = followed.len()),
        };
        // The opponent's new move is put on the board, where an answer to it can be added.
        let news = left.filter(|&(who, _)| who != *side).map(|(_, square)| square);
        Some((said, OpeningsAt::Lines(*side, followed.into_iter().chain(news).collect()).route()))
    });
    html! {
        if let Some((said, to)) = &*departure {
            <Note><p>{ words.say(said) }{ " " }<a href={to.href()}>{ say!(words, "departure-look") }</a></p></Note>
        }
    }
}

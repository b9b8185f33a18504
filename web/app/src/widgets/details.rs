//! The dialog in which a game gets its names, event, date, result and tags.

use reversi_board::{
    game::{Game, Players},
    narration,
    playable::Playable,
    say, text,
    words::{Text, use_words},
};
use reversi_engine::{
    Color,
    internal::record::{Ending, LONGEST_TAG},
};
use yew::prelude::*;

use crate::{
    model::details::{self, Details, clean_tags},
    ui::{Dialog, Note, pick, typed},
};

#[derive(Properties, PartialEq)]
pub struct DetailsDialogProps {
    pub game: Described,
    #[prop_or_default]
    pub tags: String,
    /// With the tags, cleaned.
    pub on_save: Callback<(Details, String)>,
    pub on_close: Callback<()>,
}

/// What the dialog needs to know of a game of any kind.
#[derive(PartialEq)]
pub struct Described {
    details: Details,
    is_editable: bool,
    sides: [&'static str; 2],
    /// Those that its moves allow, with their names.
    endings: Vec<(Option<Ending>, Text)>,
}

impl Described {
    pub fn of<P: Playable>(game: &Game<P>) -> Self {
        let name = |ending: Option<Ending>| match ending {
            None if game.record.main().latest().turn().is_some() => text!("games-outcome", outcome = "unfinished"),
            None => text!("details-on-board"),
            Some(Ending::Lost(loser)) => text!("result-win", side = P::side_name(!loser)),
            Some(ending) => ending.loser().and(narration::declared::<P>(ending)).unwrap_or(text!("result-draw")),
        };
        let endings = Details::endings(&game.record).into_iter().map(|ending| (ending, name(ending))).collect();
        Self { details: Details::of(game), is_editable: game.players == Players::Study, sides: P::SIDES, endings }
    }
}

#[function_component]
pub fn DetailsDialog(DetailsDialogProps { game, tags, on_save, on_close }: &DetailsDialogProps) -> Html {
    let (words, details, tags) = (use_words(), use_state(|| game.details.clone()), use_state(|| tags.clone()));
    fn setter<T>(details: &UseStateHandle<Details>, set: impl Fn(&mut Details, T) + 'static) -> Callback<T> {
        let details = details.clone();
        Callback::from(move |value| {
            let mut changed = (*details).clone();
            set(&mut changed, value);
            details.set(changed);
        })
    }
    let labels = [
        text!("side", side = game.sides[0]),
        text!("side", side = game.sides[1]),
        text!("details-event"),
        text!("details-date"),
    ];
    let fact = |(index, label): (usize, &Text)| {
        let on_input = setter(&details, move |details, text| details.facts[index] = text);
        typed(words.say(label), &details.facts[index], LONGEST_TAG, on_input)
    };
    let side_name = |side: Option<Color>| {
        say!(words, "review-mine-choice", choice = side.map_or("neither", |side| game.sides[side as usize]))
    };
    let endings: Vec<_> = game.endings.iter().map(|&(ending, _)| ending).collect();
    let result_name = |ending| {
        game.endings.iter().find(|(own, _)| *own == ending).map(|(_, name)| words.say(name)).unwrap_or_default()
    };
    let set_tags = use_callback(tags.setter(), |text, tags| tags.set(text));
    let save = clean_tags(&tags).map(|tags| {
        let details = (*details).clone();
        on_save.reform(move |_| (details.clone(), tags.clone()))
    });
    html! {
        <Dialog title={say!(words, "details")} {on_close}>
            if game.is_editable {
                { for labels.iter().enumerate().map(fact) }
                { pick(("result", say!(words, "games-result")), &endings, result_name, details.ending, setter(&details, |details, ending| details.ending = ending)) }
                { pick(("mine", say!(words, "review-mine")), &[None, Some(Color::Black), Some(Color::White)], side_name, details.mine, setter(&details, |details, side| details.mine = side)) }
            } else {
                <p class="aside">{ say!(words, "details-played-here") }</p>
            }
            { typed(say!(words, "details-tags"), &tags, LONGEST_TAG, set_tags) }
            if save.is_none() {
                <Note urgent=true><p>{ say!(words, "details-tags-limit", count = details::MOST_TAGS, length = details::LONGEST_TAG) }</p></Note>
            }
            <div class="buttons"><button class="primary" disabled={save.is_none()} onclick={save}>{ say!(words, "details-save") }</button></div>
        </Dialog>
    }
}

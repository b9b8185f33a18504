//! The dialog in which a game gets its names, event, date, result and tags.

use reversi_board::{
    game::{Game, Players},
    narration, say, text,
    words::{Text, Words, use_words},
};
use reversi_engine::{
    Color, Position,
    internal::record::{Ending, LONGEST_TAG, Record},
};
use yew::prelude::*;

use crate::{
    model::details::{self, Details, clean_tags},
    ui::{Dialog, Note, pick, typed},
};

#[derive(Properties, PartialEq)]
pub struct DetailsDialogProps {
    pub game: Game,
    #[prop_or_default]
    pub tags: String,
    /// With the tags, cleaned.
    pub on_save: Callback<(Details, String)>,
    pub on_close: Callback<()>,
}

fn result_name(words: &Words, record: &Record<Position>, ending: Option<Ending>) -> AttrValue {
    let texts = match (ending, ending.and_then(Ending::loser)) {
        (None, _) if record.main().latest().turn().is_some() => vec![text!("games-outcome", outcome = "unfinished")],
        (None, _) => vec![text!("details-on-board")],
        (Some(Ending::Lost(loser)), _) => vec![text!("result-win", side = !loser)],
        (Some(ending), Some(_)) => narration::declared::<Position>(ending).into_iter().collect(),
        (Some(_), None) => vec![text!("result-draw")],
    };
    words.say_all(&texts).into()
}

#[function_component]
pub fn DetailsDialog(DetailsDialogProps { game, tags, on_save, on_close }: &DetailsDialogProps) -> Html {
    let (words, details, tags) = (use_words(), use_state(|| Details::of(game)), use_state(|| tags.clone()));
    fn setter<T>(details: &UseStateHandle<Details>, set: impl Fn(&mut Details, T) + 'static) -> Callback<T> {
        let details = details.clone();
        Callback::from(move |value| {
            let mut changed = (*details).clone();
            set(&mut changed, value);
            details.set(changed);
        })
    }
    let labels = [
        text!("side", side = Color::Black),
        text!("side", side = Color::White),
        text!("details-event"),
        text!("details-date"),
    ];
    let fact = |(index, label): (usize, &Text)| {
        let on_input = setter(&details, move |details, text| details.facts[index] = text);
        typed(words.say(label), &details.facts[index], LONGEST_TAG, on_input)
    };
    let side_name = |side: Option<Color>| {
        say!(words, "review-mine-choice", choice = side.map_or("neither".into(), |side| side.to_string()))
    };
    let set_tags = use_callback(tags.setter(), |text, tags| tags.set(text));
    let save = clean_tags(&tags).map(|tags| {
        let details = (*details).clone();
        on_save.reform(move |_| (details.clone(), tags.clone()))
    });
    html! {
        <Dialog title={say!(words, "details")} {on_close}>
            if game.players == Players::Study {
                { for labels.iter().enumerate().map(fact) }
                { pick(("result", say!(words, "games-result")), &Details::endings(&game.record), |ending| result_name(&words, &game.record, ending), details.ending, setter(&details, |details, ending| details.ending = ending)) }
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

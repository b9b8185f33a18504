//! The players of this device: picking one, adding one, and how each is getting on.

use reversi_board::{
    say, text,
    words::{Text, Value, Words, use_words},
};
use yew::prelude::*;

use crate::{
    model::{
        ladder::level_of,
        overview::Overview,
        people::{Claim, LONGEST_NAME, PICTURES, Person, PlayerId, clean_name},
        preferences::Choices,
    },
    platform::browser,
    route::Route,
    session::{Session, use_career, use_session},
    ui::{Filled, Form, text_field, work},
    widgets::{Picker, avatar},
};

const LAST_GAMES: usize = 3;

/// A name that a guest has already gives them the picture.
async fn add(session: Session, form: Filled) -> Result<Option<Text>, Text> {
    let name = Some(clean_name(&form.text("name"))).filter(|name| !name.is_empty()).ok_or(text!("players-no-name"))?;
    session.store.overview().await;
    let claim = session.store.claim(&name, None)?;
    let player = session.enrol(claim, &name).await?;
    session.store.change_card(player, browser::now(), |card| card.picture = form.text("picture"));
    if session.store.identity().is_none() {
        session.store.change_device(|device| device.guest = Some(player));
    }
    Ok(Some(text!("players-added", name = name, known = u32::from(matches!(claim, Claim::Known(_))))))
}

fn row(words: &Words, session: &Session, overview: Option<&Overview>, (id, person): &(PlayerId, Person)) -> Html {
    let (progress, viewer) = (session.store.progress_of(*id), session.viewer(Some(*id)));
    let games =
        overview.iter().flat_map(|overview| &overview.latest).filter(|game| game.state.is_over() && viewer.sees(game));
    let game = |game: &std::rc::Rc<_>| {
        let outcome = say!(words, "players-outcome", outcome = viewer.outcome(game).word());
        let level = level_of(game).map(|level| say!(words, "players-level", level = level));
        html! { <a href={Route::saved(game).href()} title={say!(words, "players-when", date = Value::Time(game.updated))}>{ outcome }{ " " }{ level }</a> }
    };
    html! {
        <tr>
            <th scope="row">{ avatar(&person.card) }{ " " }<bdi>{ session.name_of(*id).map(|name| words.say(&name)) }</bdi></th>
            <td>{ progress.lessons.len() }</td>
            <td>{ progress.tried.len() }<span class="aside">{ (!progress.tried.is_empty()).then_some(progress.rating) }</span></td>
            <td>{ for games.take(LAST_GAMES).map(game) }</td>
        </tr>
    }
}

#[function_component]
pub fn PlayersScreen() -> Html {
    let (words, session, career) = (use_words(), use_session(), use_career());
    let players = session.roll();
    let is_taken = |picture: &str| players.iter().any(|(_, person)| person.card.picture == picture);
    let free = PICTURES.iter().map(|&(name, _)| name).find(|name| !is_taken(name)).unwrap_or(PICTURES[0].0);
    let picture = |(name, emoji): (&'static str, &'static str)| {
        html! { <label><input type="radio" name="picture" value={name} checked={name == free} aria-label={say!(words, "picture-name", name = name)} /><span aria-hidden="true">{ emoji }</span></label> }
    };
    // The form is made anew for each player, with an empty name and the next free picture.
    let fields = html! {
        <div key={players.len()} class="form">
            { text_field("name", say!(words, "library-name"), "", LONGEST_NAME) }
            <fieldset class="segments pictures"><legend>{ say!(words, "players-picture") }</legend><div>{ for PICTURES.map(picture) }</div></fieldset>
        </div>
    };
    let heading = |column: &str| html! { <th scope="col">{ say!(words, "players-column", column = column) }</th> };
    html! {
        <>
            <h1 tabindex="-1">{ say!(words, "players") }</h1>
            if players.is_empty() {
                <p>{ say!(words, "players-empty") }</p>
            } else {
                <Picker on_picked={|()| Route::Learn.go()} />
                <table class="figures roll" aria-label={say!(words, "players-progress")}>
                    <thead><tr>{ for ["player", "lessons", "puzzles", "games"].map(heading) }</tr></thead>
                    <tbody>{ for players.iter().map(|player| row(&words, &session, career.as_ref().map(|career| &*career.overview), player)) }</tbody>
                </table>
            }
            <section aria-labelledby="add-player">
                <h2 id="add-player">{ say!(words, "players-add") }</h2>
                <Form work={work(session.clone(), add)} submit={say!(words, "openings-more")}>{ for [fields] }</Form>
            </section>
        </>
    }
}

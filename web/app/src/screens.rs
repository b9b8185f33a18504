//! Every screen but the main one. Only the larger of the app's two builds names this, so the smaller is without them.

use reversi_board::{text, words::Text};
use yew::prelude::*;

use crate::{
    analysis::AnalysisScreen,
    editor::Editor,
    games::GamesScreen,
    import::ImportScreen,
    learn::{HowToPlay, Learn, OlderRules, RingoRules},
    puzzles::PuzzlesScreen,
    route::Route,
};

/// Gives a route's title and screen, with the app's notes in it.
pub type Screens = fn(&Route, Html) -> Option<(Text, Html)>;

pub fn other_screens(route: &Route, notes: Html) -> Option<(Text, Html)> {
    let page = |content: Html| html! { <main class="page">{ notes.clone() }{ content }</main> };
    Some(match route {
        Route::Home | Route::Game(_) | Route::Link(_) => return None,
        Route::Games => (text!("games"), page(html! { <GamesScreen /> })),
        Route::HowToPlay => (text!("how-to-play"), page(html! { <HowToPlay /> })),
        Route::Learn => (text!("learn"), html! { <Learn lesson={None::<(String, usize)>}>{ notes }</Learn> }),
        Route::Lesson(id, step) => (text!("course"), html! { <Learn lesson={(id.clone(), *step)}>{ notes }</Learn> }),
        Route::Puzzles(which) => {
            (text!("puzzles"), html! { <PuzzlesScreen which={which.clone()}>{ notes }</PuzzlesScreen> })
        }
        Route::OlderRules => (text!("older-title"), page(html! { <OlderRules /> })),
        Route::RingoRules => (text!("rules-name", rules = "ringo"), page(html! { <RingoRules /> })),
        Route::Import => (text!("import-title"), page(html! { <ImportScreen /> })),
        Route::Editor(from) => (text!("editor"), html! { <Editor from={from.clone()}>{ notes }</Editor> }),
        Route::Analysis(source) | Route::Review(source) => {
            let review = matches!(route, Route::Review(_));
            (text!("analysis"), html! { <AnalysisScreen source={source.clone()} {review}>{ notes }</AnalysisScreen> })
        }
    })
}

//! The player's repertoire: looking through it, adding to it, and drilling it.

mod adding;
mod drill;
mod drill_view;
mod lines;

use drill_view::DrillScreen;
use lines::LinesScreen;
use yew::prelude::*;

use crate::route::OpeningsAt;

#[derive(Properties, PartialEq)]
pub struct OpeningsScreenProps {
    pub at: OpeningsAt,
    /// Messages from the rest of the app.
    pub children: Html,
}

#[function_component]
pub fn OpeningsScreen(OpeningsScreenProps { at, children }: &OpeningsScreenProps) -> Html {
    match at.clone() {
        OpeningsAt::Lines(side, moves) => html! { <LinesScreen {side} {moves}>{ children.clone() }</LinesScreen> },
        OpeningsAt::Drill(side) => html! { <DrillScreen {side}>{ children.clone() }</DrillScreen> },
    }
}

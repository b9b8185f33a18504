//! The address bar. A fragment that starts with `/` is a screen; any other may be a game link.

use gloo::utils::{history, window};
use reversi_engine::internal::find_link;
use wasm_bindgen::JsValue;
use web_sys::History;

use reversi_board::game::GameId;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The player's current game.
    Home,
    /// Any saved game.
    Game(GameId),
    /// The parameters of a game link.
    Link(String),
    Games,
    HowToPlay,
}

impl Route {
    /// Anything unknown is home.
    pub fn parse(fragment: &str) -> Self {
        match fragment.trim_start_matches('#') {
            "/games" => Self::Games,
            "/how-to-play" => Self::HowToPlay,
            screen if screen.starts_with('/') => {
                screen.strip_prefix("/game/").and_then(|id| id.parse().ok()).map_or(Self::Home, Self::Game)
            }
            link => find_link(link).map_or(Self::Home, Self::Link),
        }
    }

    pub fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home => "#/".into(),
            Self::Game(id) => format!("#/game/{id}"),
            Self::Link(parameters) => format!("#{parameters}"),
            Self::Games => "#/games".into(),
            Self::HowToPlay => "#/how-to-play".into(),
        }
    }

    /// Makes the address bar agree with a screen that has changed by itself. With `as_step`, Back returns to the old one.
    pub fn show(&self, as_step: bool) {
        if Self::current() != *self {
            let change = if as_step { History::push_state_with_url } else { History::replace_state_with_url };
            // Safari refuses more than a hundred changes in ten seconds. The screen is right regardless.
            change(&history(), &JsValue::NULL, "", Some(&self.href())).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_reads_back_from_its_address() {
        for route in
            [Route::Home, Route::Game(GameId(7)), Route::Link("moves=f5&at=0".into()), Route::Games, Route::HowToPlay]
        {
            assert_eq!(Route::parse(&route.href()), route);
        }
    }

    #[test]
    fn unknown_addresses_are_home() {
        for fragment in ["", "#", "#/nowhere", "#/game/xyz", "#utm=1", "#/moves=f5"] {
            assert_eq!(Route::parse(fragment), Route::Home, "{fragment}");
        }
    }
}

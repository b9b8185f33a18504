//! The address bar. A fragment that starts with `/` is a screen; any other may be a game link.

mod parts;

use std::{cell::RefCell, fmt::Display};

use gloo::utils::{history, window};
pub use parts::{OpeningsAt, SetsAt};
use reversi_board::game::{GameId, Players};
use reversi_engine::{
    Color, Position, RuleSet,
    internal::{notation::find_link, rules::SIDES},
};
use wasm_bindgen::JsValue;
use web_sys::History;
use yew::prelude::*;

use crate::model::{people::PlayerId, saved::Summary};

thread_local! {
    /// The address of the screen on show. While the address bar differs, another screen is on its way.
    static ON_SHOW: RefCell<String> = RefCell::default();
}

/// Notes whose screen is on show. The address bar may have moved on since that one was asked for.
pub fn note_arrival(route: &Route) {
    ON_SHOW.set(route.href());
}

/// Whether the address bar is still that of the screen on show.
pub fn is_on_show() -> bool {
    ON_SHOW.with_borrow(|on_show| *on_show == Route::current().href())
}

/// What the editor's address says of a position: its rules unless they are the usual ones, its cells, the side to move
/// whether or not it can, and any discs in hand.
pub fn editor_text(position: &Position, side: Color) -> String {
    let rules = Some(position.rules()).filter(|&rules| rules != RuleSet::Standard).map(|rules| format!("{rules}/"));
    let in_hand = SIDES.into_iter().filter_map(|side| position.discs_left(side)).map(|count| format!("{count:02}"));
    rules.into_iter().chain([position.cells(), ["X", "O"][side as usize].into()]).chain(in_hand).collect()
}

/// Where a game for the analysis board is.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Saved(GameId),
    /// The parameters of a game link. Without any, the board is at the start.
    Link(String),
}

/// Which puzzle to give.
#[derive(Clone, Debug, PartialEq)]
pub enum Puzzles {
    Any,
    Theme(String),
    Daily,
    /// The parameters of a puzzle's link.
    Link(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The player's current game.
    Home,
    /// A new game by these rules against the computer, which becomes the current one.
    Begin(RuleSet),
    /// The same with all the player's settings.
    New,
    /// Any saved game.
    Game(GameId),
    /// The parameters of a game link.
    Link(String),
    Analysis(Source),
    /// The analysis board, with a review starting.
    Review(Source),
    /// The analysis board, with the explorer open. A link's `view` says how the board is turned.
    Explorer(Source),
    /// A game on one page.
    Print(Source),
    /// Entering a score sheet, with two digits for each square.
    Sheet(String),
    /// The collections, or the games of the one with this id.
    Library(Option<GameId>),
    Insights,
    /// The mistakes of a reviewed game, from the one with this index.
    Retry(GameId, usize),
    /// The same for its key moments.
    Moment(GameId, usize),
    /// A game on a board that fills the screen.
    Projector(Source),
    Import,
    /// The position editor, with the [text](editor_text) that it starts from.
    Editor(String),
    Games,
    Ranking,
    Profile,
    Backup,
    Player(PlayerId),
    /// "Play a friend", with the contact to invite.
    Friends(Option<PlayerId>),
    Online,
    /// A saved game between two named people.
    Duel(GameId),
    /// The parameters of a link of a game by link.
    Reply(String),
    /// The parameters of an invitation link.
    Join(String),
    HowToPlay,
    OlderRules,
    RingoRules,
    Learn,
    /// A lesson's id, and the index of a step unless it is the one at which the player left.
    Lesson(String, Option<usize>),
    Puzzles(Puzzles),
    Practice,
    /// The repertoire. The rest of the address is that of an [`OpeningsAt`].
    Openings(String),
    /// The players of this device, and how each is getting on.
    Players,
    /// A teacher's sets. The rest of the address is that of a [`SetsAt`].
    Sets(String),
    /// A set for a pupil to do, packed.
    Homework(String),
    /// A pupil's result, packed.
    Result(String),
}

impl Source {
    fn parse(rest: &str) -> Option<Self> {
        match rest.split_at_checked(1) {
            None => Some(Self::Link(String::new())),
            Some(("?", link)) => Some(Self::Link(find_link(link).unwrap_or_default())),
            Some(("/", id)) => id.parse().ok().map(Self::Saved),
            _ => None,
        }
    }

    fn href(&self, screen: &str) -> String {
        match self {
            Self::Saved(id) => format!("#/{screen}/{id}"),
            Self::Link(link) if link.is_empty() || link == "moves=" => format!("#/{screen}"),
            Self::Link(link) => format!("#/{screen}?{link}"),
        }
    }
}

fn has_key(link: &str, key: &str) -> bool {
    link.split('&').any(|pair| pair.split('=').next() == Some(key))
}

/// Reads `/name` or `/name/3`, whose index is 2.
fn numbered(rest: &str) -> Option<(&str, Option<usize>)> {
    let (name, number) = rest.get(1..).map(|rest| rest.split_once('/').unwrap_or((rest, "")))?;
    Some((name, number.parse().ok().map(|number: usize| number.saturating_sub(1))))
}

impl Route {
    /// Anything unknown is home.
    pub fn parse(fragment: &str) -> Self {
        let fragment = fragment.trim_start_matches('#');
        let route = match fragment.strip_prefix('/') {
            Some(screen) => Self::screen(screen),
            None => find_link(fragment).map(|link| match link {
                link if has_key(&link, "study") => Self::Analysis(Source::Link(link)),
                link if has_key(&link, "puzzle") => Self::Puzzles(Puzzles::Link(link)),
                link if has_key(&link, "join") => Self::Join(link),
                link if has_key(&link, "to") && has_key(&link, "id") => Self::Reply(link),
                link => Self::Link(link),
            }),
        };
        route.unwrap_or(Self::Home)
    }

    fn screen(path: &str) -> Option<Self> {
        let (name, rest) = path.split_at(path.find(['/', '?']).unwrap_or(path.len()));
        let tail = rest.trim_start_matches('/').into();
        let mistake = || numbered(rest).and_then(|(id, index)| id.parse().ok().zip(index));
        match name {
            "game" => rest.strip_prefix('/')?.parse().ok().map(Self::Game),
            "play" => rest.strip_prefix('/')?.parse().ok().map(Self::Begin),
            "analysis" => Source::parse(rest).map(Self::Analysis),
            "review" => Source::parse(rest).map(Self::Review),
            "explorer" => Source::parse(rest).map(Self::Explorer),
            "print" => Source::parse(rest).map(Self::Print),
            "projector" => Source::parse(rest).map(Self::Projector),
            "sheet" => Some(Self::Sheet(tail)),
            "practice" => Some(Self::Practice),
            "openings" => Some(Self::Openings(tail)),
            "players" => Some(Self::Players),
            "sets" => Some(Self::Sets(tail)),
            "homework" => Some(Self::Homework(tail)),
            "result" => Some(Self::Result(tail)),
            "library" => Some(Self::Library(rest.strip_prefix('/').and_then(|id| id.parse().ok()))),
            "insights" => Some(Self::Insights),
            "retry" => mistake().map(|(id, index)| Self::Retry(id, index)),
            "moment" => mistake().map(|(id, index)| Self::Moment(id, index)),
            "new" => Some(Self::New),
            "import" => Some(Self::Import),
            "editor" => Some(Self::Editor(tail)),
            "older-rules" => Some(Self::OlderRules),
            "ringo" => Some(Self::RingoRules),
            "learn" => Some(Self::Learn),
            "lesson" => numbered(rest).map(|(id, step)| Self::Lesson(id.into(), step)),
            "daily" => Some(Self::Puzzles(Puzzles::Daily)),
            "puzzles" => Some(Self::Puzzles(rest.get(1..).map_or(Puzzles::Any, |theme| Puzzles::Theme(theme.into())))),
            "games" => Some(Self::Games),
            "ranking" => Some(Self::Ranking),
            "profile" => Some(Self::Profile),
            "backup" => Some(Self::Backup),
            "player" => rest.strip_prefix('/')?.parse().ok().map(Self::Player),
            "friends" => Some(Self::Friends(rest.strip_prefix('/').and_then(|id| id.parse().ok()))),
            "online" => Some(Self::Online),
            "match" => rest.strip_prefix('/')?.parse().ok().map(Self::Duel),
            "how-to-play" => Some(Self::HowToPlay),
            _ => None,
        }
    }

    pub fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    pub fn href(&self) -> String {
        let numbered = |name: &dyn Display, index: usize| format!("{name}/{}", index + 1);
        let (name, rest): (_, &dyn Display) = match self {
            Self::Link(link) | Self::Puzzles(Puzzles::Link(link)) | Self::Reply(link) | Self::Join(link) => {
                return format!("#{link}");
            }
            Self::Analysis(Source::Link(link)) if has_key(link, "study") => return format!("#{link}"),
            Self::Analysis(source) => return source.href("analysis"),
            Self::Review(source) => return source.href("review"),
            Self::Explorer(source) => return source.href("explorer"),
            Self::Print(source) => return source.href("print"),
            Self::Projector(source) => return source.href("projector"),
            Self::Home => ("", &""),
            Self::Begin(rules) => ("play", rules),
            Self::New => ("new", &""),
            Self::Game(id) => ("game", id),
            Self::Sheet(numbers) => ("sheet", numbers),
            Self::Library(None) => ("library", &""),
            Self::Library(Some(id)) => ("library", id),
            Self::Insights => ("insights", &""),
            Self::Retry(id, index) => ("retry", &numbered(id, *index)),
            Self::Moment(id, index) => ("moment", &numbered(id, *index)),
            Self::Import => ("import", &""),
            Self::Ranking => ("ranking", &""),
            Self::Profile => ("profile", &""),
            Self::Backup => ("backup", &""),
            Self::Player(id) => ("player", id),
            Self::Friends(None) => ("friends", &""),
            Self::Friends(Some(id)) => ("friends", id),
            Self::Online => ("online", &""),
            Self::Duel(id) => ("match", id),
            Self::Editor(position) => ("editor", position),
            Self::OlderRules => ("older-rules", &""),
            Self::RingoRules => ("ringo", &""),
            Self::Learn => ("learn", &""),
            Self::Lesson(id, None) => ("lesson", id),
            Self::Lesson(id, Some(step)) => ("lesson", &numbered(id, *step)),
            Self::Puzzles(Puzzles::Any) => ("puzzles", &""),
            Self::Puzzles(Puzzles::Theme(theme)) => ("puzzles", theme),
            Self::Puzzles(Puzzles::Daily) => ("daily", &""),
            Self::Practice => ("practice", &""),
            Self::Openings(rest) => ("openings", rest),
            Self::Players => ("players", &""),
            Self::Sets(rest) => ("sets", rest),
            Self::Homework(packed) => ("homework", packed),
            Self::Result(packed) => ("result", packed),
            Self::Games => ("games", &""),
            Self::HowToPlay => ("how-to-play", &""),
        };
        let rest = rest.to_string();
        format!("#/{name}{}{rest}", if rest.is_empty() { "" } else { "/" })
    }

    /// The screen on which a saved game lives.
    pub fn saved(summary: &Summary) -> Self {
        match summary.facts.meeting {
            Some(_) => Self::Duel(summary.id),
            None if summary.players == Players::Study => Self::Analysis(Source::Saved(summary.id)),
            None => Self::Game(summary.id),
        }
    }

    /// The page that explains a rule set.
    pub fn rules(rules: RuleSet) -> Self {
        match rules {
            RuleSet::Standard => Self::HowToPlay,
            RuleSet::Ringo => Self::RingoRules,
            _ => Self::OlderRules,
        }
    }

    /// Where the game is that the screen studies.
    pub fn source(&self) -> Option<Source> {
        match self {
            Self::Analysis(source)
            | Self::Review(source)
            | Self::Explorer(source)
            | Self::Print(source)
            | Self::Projector(source) => Some(source.clone()),
            &Self::Retry(id, _) | &Self::Moment(id, _) => Some(Source::Saved(id)),
            _ => None,
        }
    }

    /// Whether the screen is the one on which games are played.
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Home | Self::Begin(_) | Self::New | Self::Game(_) | Self::Link(_))
    }

    /// The screen in the top bar under which this one is found.
    pub fn section(&self) -> Self {
        match self {
            Self::Analysis(_)
            | Self::Review(_)
            | Self::Explorer(_)
            | Self::Print(_)
            | Self::Retry(..)
            | Self::Moment(..)
            | Self::Projector(_)
            | Self::Import
            | Self::Editor(_)
            | Self::Sheet(_) => Self::Analysis(Source::Link(String::new())),
            Self::HowToPlay
            | Self::OlderRules
            | Self::RingoRules
            | Self::Lesson(..)
            | Self::Puzzles(_)
            | Self::Practice
            | Self::Openings(_)
            | Self::Players
            | Self::Sets(_)
            | Self::Homework(_)
            | Self::Result(_) => Self::Learn,
            Self::Ranking | Self::Profile | Self::Backup | Self::Library(_) | Self::Insights => Self::Games,
            Self::Friends(_) | Self::Player(_) | Self::Online | Self::Duel(_) | Self::Reply(_) | Self::Join(_) => {
                Self::Friends(None)
            }
            _ => self.clone(),
        }
    }

    /// Opens the screen, as a click on a link would.
    pub fn go(&self) {
        window().location().set_hash(&self.href()).ok();
    }

    /// Opens the screen in place of this one, which Back then skips.
    pub fn replace(&self) {
        window().location().replace(&self.href()).ok();
    }

    /// Opens the screen, even if it is the one that is open.
    pub fn visit_afresh(&self) {
        self.show(true);
        Event::new("hashchange").and_then(|event| window().dispatch_event(&event)).ok();
    }

    /// Makes the address bar agree with a screen that has changed by itself. With `as_step`, Back returns to the old one.
    pub fn show(&self, as_step: bool) {
        if Self::current().href() != self.href() && is_on_show() {
            let change = if as_step { History::push_state_with_url } else { History::replace_state_with_url };
            let place = history().state().ok().filter(|_| !as_step).unwrap_or(JsValue::NULL);
            // Safari refuses more than a hundred changes in ten seconds. The screen is right regardless.
            change(&history(), &place, "", Some(&self.href())).ok();
            note_arrival(&Self::current());
        }
    }
}

/// Keeps the address such that a reload shows the same thing, and adds nothing to the history.
#[hook]
pub fn use_address(route: Option<Route>) {
    use_effect_with(route, |route| route.iter().for_each(|route| route.show(false)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_reads_back_from_its_address() {
        let sources = ["", "moves=f5&at=0", "moves=f5&study=1abcz"].map(|link| Source::Link(link.into()));
        let sources = sources.into_iter().chain([Source::Saved(GameId(7))]);
        let screens =
            [Route::Home, Route::Game(GameId(7)), Route::Link("moves=f5&at=0".into()), Route::Games, Route::HowToPlay];
        let puzzles =
            [Puzzles::Any, Puzzles::Daily, Puzzles::Theme("pass".into()), Puzzles::Link("puzzle=1&from=XO".into())];
        let tools = [
            Route::Import,
            Route::Editor("classic/--XO".into()),
            Route::Learn,
            Route::Begin(RuleSet::Ringo),
            Route::Ranking,
            Route::Profile,
            Route::Backup,
            Route::Online,
            Route::Player(PlayerId(9)),
            Route::Friends(None),
            Route::Friends(Some(PlayerId(9))),
            Route::Duel(GameId(7)),
            Route::Reply("moves=f5&to=white&id=0000000000000007".into()),
            Route::Join("join=1&moves=&to=white&id=0000000000000007".into()),
            Route::OlderRules,
            Route::RingoRules,
            Route::Lesson("edges".into(), Some(2)),
            Route::Lesson("edges".into(), None),
            Route::Retry(GameId(7), 1),
            Route::Moment(GameId(7), 1),
            Route::Practice,
            Route::Players,
            Route::Openings(String::new()),
            Route::Sets("0000000000000007/print".into()),
            Route::Homework("1-_z".into()),
            Route::Result("1-_z".into()),
            Route::Editor(String::new()),
            Route::New,
            Route::Insights,
            Route::Library(None),
            Route::Library(Some(GameId(7))),
            Route::Sheet("0012".into()),
        ];
        let tools = tools.into_iter().chain(puzzles.map(Route::Puzzles));
        let boards = sources.flat_map(|source| {
            [Route::Analysis, Route::Review, Route::Explorer, Route::Print, Route::Projector]
                .map(|screen| screen(source.clone()))
        });
        for route in screens.into_iter().chain(tools).chain(boards) {
            assert_eq!(Route::parse(&route.href()), route);
        }
    }

    #[test]
    fn unknown_addresses_are_home() {
        for fragment in ["", "#", "#/nowhere", "#/game/xyz", "#utm=1", "#/moves=f5", "#/analysis/xyz"] {
            assert_eq!(Route::parse(fragment), Route::Home, "{fragment}");
        }
    }
}

//! Parts that know the game, and serve several screens.

mod chat;
mod clock;
pub mod coaching;
mod details;
mod elsewhere;
mod encoding;
mod game_form;
mod game_line;
mod game_sheet;
mod notifications;
mod opening;
mod person;
mod reach;
mod results;
mod share;
mod terms;
mod who;

pub use chat::Chat;
pub use clock::{TimeLeft, clock_face, minutes_and_seconds, use_time_left};
pub use details::DetailsDialog;
pub use elsewhere::Elsewhere;
pub use encoding::encoding_list;
pub use game_form::GameForm;
pub use game_line::{game_line, listed_games};
pub use game_sheet::{GameSheet, print_route, sheet_svg};
pub use notifications::NotifySwitch;
pub use opening::opening_name;
pub use person::{avatar, record_tabs};
pub use reach::{reach_text, trouble_text, troubles};
pub use results::{colour_choice, result_bar};
pub use share::{LinkToSend, Share, ShortShare, named, share_game};
pub use terms::{describe_ratings, describe_terms, describe_title, dotted, side_name};
pub use who::{ChoosePlayer, stay_switch, use_who_is_playing};

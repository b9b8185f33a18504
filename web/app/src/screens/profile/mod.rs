//! The pages about people: the ranking, one's own profile, and anyone else's page.

mod account;
mod graph;
mod person;
mod profile;
mod ranking;

pub use person::PersonScreen;
pub use profile::ProfileScreen;
pub use ranking::RankingScreen;

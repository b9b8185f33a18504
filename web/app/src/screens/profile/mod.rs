//! The pages about people: the ranking, one's own profile, and anyone else's page.

mod account;
mod block;
mod graph;
mod own;
mod person;
mod ranking;

pub use own::ProfileScreen;
pub use person::PersonScreen;
pub use ranking::RankingScreen;

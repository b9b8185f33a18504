//! What the import screen shows. No browser is needed here.

use std::rc::Rc;

use reversi_board::words::Text;
pub use reversi_protocol::files::{Listing, PAGE, Query};
use yew::Reducible;

use crate::model::document::AnyDocument;

/// What can be done about a fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    None,
    /// Open this much of the game.
    Part(AnyDocument),
    /// Open the game with its tags cut short.
    Cut(AnyDocument),
    /// Say who is to move in the game with this index.
    Side(usize),
    /// Make one collection of the files.
    Collect,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    pub text: String,
    pub is_busy: bool,
    /// Whether the file may be in another encoding than the one in which it was read.
    pub offers_encodings: bool,
    /// The label of the encoding that the player has named.
    pub encoding: Option<&'static str>,
    pub problem: Option<(Text, Remedy)>,
    pub listing: Option<Listing>,
    pub query: Query,
}

pub enum Action {
    Typed(String),
    Opening,
    /// The same file is read again in this encoding.
    Reopening(Option<&'static str>),
    Opened {
        offers_encodings: bool,
    },
    Searched(Query),
    Listed(Listing),
    Failed(Text, Remedy),
    Dismissed,
}

impl Reducible for Import {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut import = Rc::unwrap_or_clone(self);
        match action {
            Action::Typed(text) => import.text = text,
            Action::Opening => import = Self { text: import.text, is_busy: true, ..Self::default() },
            Action::Reopening(encoding) => {
                import = Self { text: import.text, is_busy: true, offers_encodings: true, encoding, ..Self::default() };
            }
            Action::Opened { offers_encodings } => {
                (import.offers_encodings, import.is_busy) = (import.offers_encodings || offers_encodings, false);
            }
            Action::Searched(query) => import.query = query,
            Action::Listed(listing) => import.listing = Some(listing),
            Action::Failed(text, remedy) => (import.problem, import.is_busy) = (Some((text, remedy)), false),
            Action::Dismissed => import.problem = None,
        }
        import.into()
    }
}

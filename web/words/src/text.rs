//! Logic deals in [`Text`], which names a message of a `locales/en/`. Only a view turns it into words.

use reversi_engine::{Color, Level, Square};

/// A message with its values filled in, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub id: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i32),
    Word(String),
    Message(Text),
    /// Seconds since 1970.
    Time(u64),
}

macro_rules! values_from {
    ($($kind:ty => |$value:ident| $result:expr,)*) => {
        $(impl From<$kind> for Value {
            fn from($value: $kind) -> Self {
                $result
            }
        })*
    };
}

values_from! {
    i32 => |number| Self::Number(number),
    u32 => |number| Self::Number(number as i32),
    usize => |number| Self::Number(number as i32),
    Level => |level| Self::Number(level.number().into()),
    String => |word| Self::Word(word),
    &str => |word| Self::Word(word.into()),
    Color => |side| Self::Word(side.to_string()),
    Square => |square| Self::Word(square.to_string()),
    Text => |text| Self::Message(text),
}

/// An id keeps brackets around it in the program's bytes, by which `scripts/locales.mjs` finds what a build can say.
pub const fn unmarked(marked: &'static str) -> &'static str {
    marked.split_at(marked.len() - 1).0.split_at(1).1
}

/// Makes a [`Text`]: `text!("level", number = 3)`. A test holds the ids to the English ones.
#[macro_export]
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text { id: const { $crate::unmarked(concat!("<", $id, ">")) }, values: vec![$((stringify!($name), $value.into())),*] }
    };
}

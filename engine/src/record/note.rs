//! What an author writes and draws on a position.

use crate::rules::Square;

/// The most characters in a label.
pub const LONGEST_LABEL: usize = 3;

/// Whether a character is a control character or a byte-order mark, which no file or link can be trusted to keep.
pub(super) fn is_invisible(letter: char) -> bool {
    letter.is_control() || letter == '\u{feff}'
}

/// Something drawn on a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A ring.
    Circle,
    /// A cross.
    Cross,
    /// A few characters.
    Label(String),
}

impl Mark {
    /// A label made of the first characters of a text that can stand in a list of marks.
    pub fn label(text: &str) -> Option<Self> {
        let fits = |letter: &char| !letter.is_whitespace() && !is_invisible(*letter) && *letter != ',';
        let label: String = text.chars().filter(fits).take(LONGEST_LABEL).collect();
        (!label.is_empty()).then_some(Self::Label(label))
    }
}

/// Marks on squares, at most one on each. As text: `c4 f4:cross d6:A`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(Vec<(Square, Mark)>);

impl Marks {
    /// Reads marks from their text. The error is the first word that is not one.
    pub fn parse(text: &str) -> Result<Self, &str> {
        let mut marks = Self::default();
        for word in text.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty()) {
            let mark = match word.split_once(':').unwrap_or((word, "circle")) {
                (square, shape) if shape.eq_ignore_ascii_case("circle") => Some((square, Mark::Circle)),
                (square, shape) if shape.eq_ignore_ascii_case("cross") => Some((square, Mark::Cross)),
                (_, label) if label.chars().count() > LONGEST_LABEL => None,
                (square, label) => Mark::label(label).map(|label| (square, label)),
            };
            let (square, mark) = mark.ok_or(word)?;
            marks.set(square.parse().map_err(|_| word)?, Some(mark));
        }
        Ok(marks)
    }

    /// The mark on a square.
    pub fn get(&self, square: Square) -> Option<&Mark> {
        self.iter().find(|&(marked, _)| marked == square).map(|(_, mark)| mark)
    }

    /// Draws on a square, or clears it.
    pub fn set(&mut self, square: Square, mark: Option<Mark>) {
        self.0.retain(|&(marked, _)| marked != square);
        if let Some(mark) = mark {
            self.0.insert(self.0.partition_point(|&(marked, _)| marked < square), (square, mark));
        }
    }

    /// The marks in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Square, &Mark)> {
        self.0.iter().map(|(square, mark)| (*square, mark))
    }

    /// Whether no square is marked.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Extend<(Square, Mark)> for Marks {
    fn extend<I: IntoIterator<Item = (Square, Mark)>>(&mut self, marks: I) {
        marks.into_iter().for_each(|(square, mark)| self.set(square, Some(mark)));
    }
}

impl std::fmt::Display for Marks {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        for (index, (square, mark)) in self.iter().enumerate() {
            write!(f, "{}{square}", if index > 0 { " " } else { "" })?;
            match mark {
                Mark::Circle => {}
                Mark::Cross => f.write_str(":cross")?,
                Mark::Label(label) => write!(f, ":{label}")?,
            }
        }
        Ok(())
    }
}

/// A comment and marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    comment: String,
    /// What is drawn on the board.
    pub marks: Marks,
}

impl Note {
    /// Plain text, with no control character but the line feed, and no space at either end.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// Replaces the comment.
    pub fn set_comment(&mut self, text: &str) {
        let kept = |letter: char| match letter {
            '\t' => Some(' '),
            _ => (letter == '\n' || !is_invisible(letter)).then_some(letter),
        };
        self.comment = text.chars().filter_map(kept).collect::<String>().trim().into();
    }

    /// Adds a paragraph to the comment.
    pub fn add_comment(&mut self, text: &str) {
        let earlier = std::mem::take(&mut self.comment);
        self.set_comment(text);
        let joint = if earlier.is_empty() || self.comment.is_empty() { "" } else { "\n" };
        self.comment = earlier + joint + &self.comment;
    }

    /// Whether nothing is written or drawn.
    pub fn is_empty(&self) -> bool {
        self.comment.is_empty() && self.marks.is_empty()
    }
}

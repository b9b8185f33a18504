//! The list in which the player names the encoding of a file.

use reversi_board::{say, words::Words};
use yew::prelude::*;

use crate::ui::select;

/// Labels of the Encoding Standard, each with what is written in it.
const ENCODINGS: [(&str, &str); 26] = [
    ("windows-1252", "western"),
    ("ISO-8859-15", "western"),
    ("macintosh", "western"),
    ("windows-1250", "central"),
    ("ISO-8859-2", "central"),
    ("windows-1251", "cyrillic"),
    ("KOI8-R", "cyrillic"),
    ("KOI8-U", "cyrillic"),
    ("IBM866", "cyrillic"),
    ("Shift_JIS", "japanese"),
    ("EUC-JP", "japanese"),
    ("ISO-2022-JP", "japanese"),
    ("GBK", "simplified"),
    ("gb18030", "simplified"),
    ("Big5", "traditional"),
    ("EUC-KR", "korean"),
    ("windows-874", "thai"),
    ("windows-1258", "vietnamese"),
    ("windows-1253", "greek"),
    ("windows-1254", "turkish"),
    ("windows-1257", "baltic"),
    ("windows-1255", "hebrew"),
    ("windows-1256", "arabic"),
    ("UTF-8", "unicode"),
    ("UTF-16LE", "unicode"),
    ("UTF-16BE", "unicode"),
];

/// With none `chosen`, a file is read as it says, or as UTF-8.
pub fn encoding_list(words: &Words, chosen: Option<&str>, on_change: Callback<Option<&'static str>>) -> Html {
    let named = ENCODINGS.map(|(label, script)| say!(words, "import-encoding-choice", script = script, label = label));
    select(
        "encoding",
        say!(words, "import-encoding"),
        [say!(words, "import-encoding-own")].into_iter().chain(named).collect(),
        ENCODINGS.iter().position(|&(label, _)| Some(label) == chosen).map_or(0, |index| index + 1),
        on_change.reform(|index: usize| index.checked_sub(1).map(|index| ENCODINGS[index].0)),
    )
}

//! The tags that we do not use, as properties of GGF and SGF. A header has them under the names of PGN.

use super::{
    properties::{Dialect, Name},
    variant::ggs_type,
};
use crate::record::Header;

/// Our property for a tag that has none of its own: `XT[Name:value]`.
const OTHER: &str = "XT";

/// Each property that is a tag of PGN, and what its value must be for that.
type Pair = (&'static str, &'static str, fn(&str) -> bool);

fn any(_: &str) -> bool {
    true
}

fn is_number(value: &str) -> bool {
    value.trim().parse::<f64>().is_ok_and(f64::is_finite)
}

const GGF: &[Pair] = &[
    ("RB", "BlackElo", is_number),
    ("RW", "WhiteElo", is_number),
    ("TI", "TimeControl", any),
    ("KM", "Komi", is_number),
    ("TY", "Type", |kind| ggs_type(kind).is_some_and(|(size, _)| size == 8) && kind.trim() != "8"),
];

const SGF: &[Pair] = &[
    ("PC", "Site", any),
    ("RO", "Round", any),
    ("BR", "BlackElo", is_number),
    ("WR", "WhiteElo", is_number),
    ("BR", "BlackRank", any),
    ("WR", "WhiteRank", any),
    ("BT", "BlackTeam", any),
    ("WT", "WhiteTeam", any),
    ("TM", "TimeControl", is_number),
    ("KM", "Komi", is_number),
    ("ON", "Opening", any),
    ("AN", "Annotator", any),
    ("SO", "Source", any),
    ("GN", "GameName", any),
    ("CP", "Copyright", any),
];

/// The properties that are read for themselves, or tell only of the file or of one move.
fn is_taken(dialect: Dialect, property: &str) -> bool {
    let own = match dialect {
        Dialect::Ggf => "BO PC",
        Dialect::Sgf => "FF CA AP ST SZ EV AB AW AE PL C GC N CR SQ TR MA SL LB AR LN BL WL OB OW",
    };
    "GM TY RU RE DT PB PW B W XP XD XE XT".split(' ').chain(own.split(' ')).any(|taken| taken == property)
}

fn pairs(dialect: Dialect) -> &'static [Pair] {
    if dialect == Dialect::Ggf { GGF } else { SGF }
}

/// The tag that a property with this value is kept as.
fn tag_of<'a>(dialect: Dialect, property: &'a str, value: &str) -> Option<&'a str> {
    let paired = pairs(dialect).iter().find(|(own, _, fits)| *own == property && fits(value));
    paired.map(|&(_, tag, _)| tag).or((!is_taken(dialect, property)).then_some(property))
}

/// Keeps a property of the whole game, whose value has been unescaped, if nothing else uses it.
pub fn read(dialect: Dialect, name: &Name, value: &str, header: &mut Header) {
    let property = std::str::from_utf8(name).unwrap_or_default().trim_end();
    let tag = if property == OTHER { value.split_once(':') } else { tag_of(dialect, property, value).zip(Some(value)) };
    tag.into_iter().for_each(|(name, value)| header.add_extra(name, value));
}

/// Each property that keeps a header's other tags, with its values.
pub fn properties(dialect: Dialect, header: &Header) -> Vec<(&str, Vec<String>)> {
    let (mut properties, mut others) = (Vec::<(&str, _)>::new(), Vec::new());
    for (name, value) in header.extras() {
        let is_property = name.len() == 2 && name.bytes().all(|letter| letter.is_ascii_uppercase());
        let paired = pairs(dialect).iter().find(|(_, tag, _)| *tag == name).map(|&(property, ..)| property);
        let own = paired.or(is_property.then_some(name)).filter(|&own| {
            tag_of(dialect, own, value) == Some(name) && properties.iter().all(|&(known, _)| known != own)
        });
        match own {
            Some(own) => properties.push((own, vec![value.into()])),
            None => others.push(format!("{name}:{value}")),
        }
    }
    properties.into_iter().chain([(OTHER, others)]).collect()
}

//! The saves and printed boards of Edax, Egaroucid, Zebra and GGS.

use serde_json::json;

use super::{boards::sheet_of, *};

const MOVES: &str = "f5d6c3d3c4f4f6f3e6e7d7";

fn after(moves: usize) -> Position {
    *first(MOVES).record.position_at(moves)
}

/// The rows of a board with these signs for Black, White and an empty square, each laid out with its number.
fn rows(position: &Position, signs: [char; 3], row: impl Fn(usize, &str) -> String) -> String {
    let sign = |square| position.disc(square).map_or(signs[2], |side| signs[side as usize]).to_string();
    let cells: Vec<_> = Square::all().map(sign).collect();
    (1..).zip(cells.chunks(8)).map(|(number, cells)| row(number, &cells.join(" ")) + "\n").collect()
}

/// The position after so many moves, as each program prints it.
pub fn printouts(moves: usize) -> Vec<String> {
    let position = after(moves);
    let is_black = position.turn() == Some(Color::Black);
    let (sign, name) = if is_black { ('*', "Black") } else { ('O', "White") };
    let on = |wanted: usize, number: usize, text: String| if number == wanted { text } else { String::new() };
    let letters = "A B C D E F G H";
    let edax = rows(&position, ['*', 'O', '-'], |number, cells| {
        let beside = on(2, number, format!(" {sign} to move")) + &on(4, number, " O: discs =  6    moves = 12".into());
        format!("{number} {cells} {number}{beside}")
    });
    let egaroucid = rows(&position, ['X', 'O', '.'], |number, cells| {
        let turn = on(2, number, format!("{} to move", name.to_uppercase()));
        format!("{number} {cells}   {turn}{}", on(4, number, "BLACK: 9 WHITE: 6".into()))
    });
    let zebra = rows(&position, ['*', 'O', ' '], |number, cells| {
        let mark = |own| if own == sign { format!(" ({own})") } else { String::new() };
        let beside = match number {
            1 => "Black    Ann Lee".into(),
            3 => format!("{:9}9 discs", mark('*')),
            5 => "White    Zebra".into(),
            7 => format!("{:9}6 discs", mark('O')),
            _ => String::new(),
        };
        format!("      {number}  {cells}      {beside:22}{}", on(1, number, " 1. f5  d6".into())).trim_end().into()
    });
    let ggs = rows(&position, ['*', 'O', '-'], |number, cells| format!("| {number} {cells} {number} "));
    let bracket = rows(&position, ['*', 'O', '-'], |_, cells| cells.replace(' ', ""));
    vec![
        format!("  {letters}\n{edax}  {letters}\n"),
        format!("  a b c d e f g h \n{egaroucid}"),
        format!("\n         a b c d e f g h\n\n{zebra}\nPV: g6 g5 h4\n"),
        format!(
            "/os: update .5 8 K?\n| 11: D7/1.20/0.50\n|ann (1720.0 *) 15:00,0:0//02:00,0:0\n|\n|   {letters}\n{ggs}|   {letters}\n|\n|{sign} to move\n"
        ),
        format!("[8 {}{sign}]", bracket.replace('\n', " ")),
        format!("BO[8\n{bracket}{sign}]"),
        fen::write(&position),
        format!("setboard {position}"),
        format!("{}\n{name} to move\nThis file was automatically generated\n", position.cells()),
        format!("{position} % best is g6, not a2"),
    ]
}

#[test]
fn a_printed_board_is_read_with_its_side_however_it_is_copied() {
    for (moves, text) in
        [10, 11].into_iter().flat_map(|moves| printouts(moves).into_iter().map(move |text| (moves, text)))
    {
        for text in [text.trim().into(), text.replace('\n', "\r\n"), format!("What now?\n\n{text}\n\nThanks"), text] {
            assert_eq!(listing(&text), [""], "{text}");
            assert_eq!(*first(&text).record.start(), after(moves), "{text}");
        }
    }
    let zebra = first(&printouts(11)[2]).header;
    assert_eq!([Tag::Black, Tag::White].map(|tag| zebra.get(tag)), ["Ann Lee", "Zebra"]);
}

#[test]
fn a_board_that_cannot_be_read_is_refused_as_a_board() {
    let boards = printouts(11);
    let collapsed: Vec<_> =
        boards[2].lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(fault(&collapsed.join("\n")), ParseError::BoardRow(1));
    assert_eq!(fault(&boards[0].replace("3 - -", "3 -")), ParseError::BoardRow(3));
    assert_eq!(fault(&boards[0].replace("3 - -", "3 - - -")), ParseError::BoardRow(3));
    assert_eq!(
        fault(&rows(&after(3), ['*', 'O', '-'], |number, cells| format!("{number} - {cells} -"))),
        ParseError::BoardSize(10)
    );
    assert_eq!(fault("[4 ---- -O*- -*O- ---- *]"), ParseError::BoardSize(4));
    assert_eq!(fault(&boards[3].replace(" 8 K?", " 8a K?")), ParseError::Anti);
    assert_eq!(fault("8/8/8/3Pp3/3pP3/8/8/7 b"), ParseError::BadSetup);
}

#[test]
fn rows_may_run_from_eight_to_one_and_have_spaces_below_a_heading() {
    let spaced = rows(&after(11), ['X', 'O', ' '], |number, cells| format!("{number}|{cells}|"));
    let upside_down: Vec<_> = spaced.lines().rev().collect();
    for rows in [spaced.clone(), upside_down.join("\n")] {
        assert_eq!(*first(&format!("  a b c d e f g h\n{rows}\nO")).record.start(), after(11), "{rows}");
    }
}

#[test]
fn edax_prints_the_game_beside_its_board() {
    let printed = |moves: &str| {
        let sheet = sheet_of(moves, ["##", "  ", "|"]);
        let row = |number: usize, cells: &str| {
            let beside = if number == 5 { "White's turn (O)" } else { "" };
            format!("{number} {cells} {number}{beside:^24}{number} |{}| {number}", sheet[number - 1])
        };
        let letters = "  A B C D E F G H            BLACK            A  B  C  D  E  F  G  H\n";
        format!("{letters}{}{letters}", rows(&after(11), ['*', 'O', '-'], row))
    };
    assert_eq!(listing(&printed(MOVES)), [MOVES]);
    assert_eq!(*first(&printed("g6")).record.start(), after(11));
}

#[test]
fn edax_saves_moves_after_a_semicolon_where_obf_has_scores() {
    let position = after(11);
    assert_eq!(
        listing(&format!("{position};G6G5C5\n{position};G6\nF5D6C3D3\n{position};\n")),
        ["g6g5c5", "g6", "f5d6c3d3", ""]
    );
    assert_eq!(listing(&format!("{} g6 g5", fen::write(&position))), ["g6g5"]);
    assert!(listing(&format!("{position};G6A1"))[0].starts_with("move 2"));
    for scores in [" G6:+2; G5:-4;", "G6:+2", " --:-127;", " g6 is best", " G6 +2;"] {
        assert_eq!(listing(&format!("{position};{scores}")), [""], "{scores}");
    }
}

#[test]
fn edax_writes_two_dates_and_a_score_for_no_result() {
    for (one, other, date) in
        [("0.0.0", "????.??.??", ""), ("2026.??.??", "0.0.0", "2026"), ("2003.??.??", "2003.0.0", "2003")]
    {
        let game = format!(
            "[Event \"?\"]\n[Date \"{one}\"]\n[Date \"{other}\"]\n[Black \"\"]\n[Result \"*\"]\n\n 1. f5 d6\n{{Bo wins -31-95}} *\n\n\n"
        );
        assert_eq!(listing(&game.repeat(2)), ["f5d6"; 2]);
        let Document { header, record } = first(&game);
        assert_eq!((header.get(Tag::Date), record.ending(), record.tree().is_annotated()), (date, None, false));
    }
    let sgf = first("(;FF[4]GM[2]AP[edax:4.6]\nPC[Edax]\nSZ[8]AB[e4][d5]AW[d4][e5]PL[B]\nRE[Void]\nB[f5];W[d6];\n)");
    assert_eq!((sgf.record.transcript().as_str(), sgf.record.ending()), ("f5d6", None));
}

/// A game as Egaroucid saves it, from the position after so many moves.
pub fn egaroucid(from: usize) -> serde_json::Value {
    let mut game =
        json!({ "black_player": "Ann", "date": "2026-01-05", "memo": "", "black_discs": -1, "white_discs": -1 });
    for moves in from..=11 {
        let position = after(moves);
        let bits = |side| position.discs(side).into_iter().map(|square| 1_u64 << (63 - square.index())).sum::<u64>();
        game[(moves + 4).to_string()] = json!({
            "board_player": bits(position.mover), "board_opponent": bits(!position.mover),
            "player": position.mover as u8, "is_random_generated_position": moves == 8,
        });
    }
    game
}

#[test]
fn egaroucid_saves_each_position_of_a_game() {
    let Document { header, record } = first(&format!("{:#}", egaroucid(0)));
    assert_eq!((record.transcript().as_str(), record.dealt(), record.ending()), (MOVES, 8, None));
    assert_eq!(Tag::ALL.map(|tag| header.get(tag)), ["Ann", "", "", "2026-01-05"]);
    let mut game = egaroucid(9);
    (game["black_discs"], game["white_discs"], game["memo"]) = (0.into(), 64.into(), "Lost".into());
    let Document { record, .. } = first(&game.to_string());
    assert_eq!(
        (*record.start(), record.winner(), record.tree().note(0).comment()),
        (after(9), Some(Color::White), "Lost")
    );
    game["14"] = game["13"].clone();
    assert!(listing(&game.to_string())[0].starts_with("move 1 cannot be played"));
}

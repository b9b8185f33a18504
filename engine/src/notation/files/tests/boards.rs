//! Printed boards and score sheets.

use super::*;

#[test]
fn a_printed_board_may_number_its_rows_and_is_asked_for_its_side() {
    let position = *first(SHORTEST).record.position_at(3);
    let row = |row: usize| format!("{0} {1} {0}\n", row + 1, position.cells()[8 * row..][..8].replace("", " "));
    let text = format!("  A B C D E F G H\n{}  A B C D E F G H\n", (0..8).map(row).collect::<String>());
    assert_eq!(fault(&text), ParsePositionError::NoSide.into());
    assert_eq!(*Archive::from_text(&text).unwrap().read(0, Some(Color::White)).game.unwrap().start(), position);
    assert_eq!(*first(&(text + "White to move")).record.start(), position);
}

/// A game that fills the board.
fn played_out() -> String {
    let mut game = Game::new();
    while let Some(square) = game.position().legal_moves().into_iter().next() {
        game.play(square).unwrap();
    }
    game.transcript()
}

/// A score sheet, with these for the centre, for an empty square and between squares.
pub(super) fn sheet_of(moves: &str, [centre, blank, divider]: [&str; 3]) -> Vec<String> {
    let cell = |square: Square| match moves.as_bytes().chunks(2).position(|name| name == square.to_string().as_bytes())
    {
        Some(index) => format!("{:>2}", index + 1),
        None => if Position::start().disc(square).is_some() { centre } else { blank }.into(),
    };
    Square::all().map(cell).collect::<Vec<_>>().chunks(8).map(|row| row.join(divider)).collect()
}

#[test]
fn a_score_sheet_reads_in_every_layout() {
    let whole = &played_out()[..];
    for (moves, signs) in [
        (whole, ["", "", " "]),
        (whole, [" X", "", "  "]),
        (whole, ["()", "", "\t"]),
        (&whole[..100], ["  ", "  ", " "]),
        (SHORTEST, ["●", ".", " "]),
        (SHORTEST, ["", "", ","]),
        (SHORTEST, ["##", "  ", "|"]),
        ("c5c6d6", ["O", "--", " "]),
    ] {
        let (rows, divider) = (sheet_of(moves, signs), signs[2]);
        let labelled = (1..).zip(&rows).map(|(label, row)| format!("{label}{divider}{row}\n")).collect::<String>();
        let letters = format!("{divider}a{divider}b{divider}c{divider}d{divider}e{divider}f{divider}g{divider}h");
        for text in [rows.join("\n"), format!("Round 3, 2026\r\n\r\n{letters}\n{labelled}\n34 30\n")] {
            assert_eq!(listing(&text), [moves], "{text}");
        }
    }
    let ruled =
        sheet_of(SHORTEST, ["  ", "  ", "|"]).iter().map(|row| format!("+--+--+\n|{row}|\n")).collect::<String>();
    assert_eq!(listing(&ruled), [SHORTEST]);
}

#[test]
fn a_score_sheet_says_which_number_is_wrong() {
    let text = sheet_of(&played_out(), ["X", "", " "]).join("\n");
    assert!(listing(&text.replace("23", "32"))[0].starts_with("move 23, \"23\", cannot be played: no square"));
    assert!(listing(&text.replace("32", "23"))[0].starts_with("move 23, \"23\", cannot be played: two squares"));
    assert_eq!(fault(&sheet_of(SHORTEST, ["X", ".", " "]).join("\n").replace(". . .", ". .")), ParseError::SheetRow(1));
}

/// A board with a number before each row, and this below each.
fn labelled(position: &Position, below: &str) -> String {
    let row = |row: usize| format!("{} {}\n{below}", row + 1, position.cells()[8 * row..][..8].replace("", " "));
    format!("  a b c d e f g h\n{}", (0..8).map(row).collect::<String>())
}

#[test]
fn a_transcript_beside_a_link_a_board_or_a_sheet_is_a_game_of_its_own() {
    let (whole, position) = (played_out(), *first(SHORTEST).record.position_at(4));
    for (text, moves) in [
        (format!("https://site/#moves={whole}"), &whole[..]),
        (format!("{position}; g5:+2;"), ""),
        (labelled(&position, "") + "X;", ""),
        (sheet_of(&whole, ["X", "", " "]).join("\n"), &whole),
    ] {
        assert_eq!(listing(&format!("{SHORTEST}\n{text}")), [SHORTEST, moves], "{text}");
        assert_eq!(listing(&format!("f5 d6\n{text}")), ["f5d6", moves], "{text}");
        assert_eq!(listing(&format!("{text}\nAnd then\n{SHORTEST}")), [moves, SHORTEST], "{text}");
        assert_eq!(listing(&format!("Was it a1, or h8?\n{text}")), [moves], "{text}");
        for (file, bad) in [(format!("f5 a1 c3\n{text}"), 0), (format!("{text}\nf5 a1 c3"), 1)] {
            let games = listing(&file);
            assert!(games.len() == 2 && games[bad].starts_with("move 2") && games[1 - bad] == moves, "{games:?}");
        }
    }
    assert_eq!(listing(&format!("After e6 f4 e3 f6 I was lost:\n#moves={SHORTEST}")), [SHORTEST]);
    assert_eq!(listing(&format!("{START} X\n{SHORTEST}")), [SHORTEST]);
    assert_eq!(listing("#moves=f5d6\nc3d3c4\n#moves=e6"), ["f5d6c3d3c4", "e6"]);
}

#[test]
fn several_score_sheets_are_several_games() {
    let whole = &played_out()[..];
    for signs in [["X", " .", " "], ["", "", ","], ["", "", "\t"], ["##", "  ", "|"]] {
        for between in ["\n", "\n\n", "\n34 30\n\n2\n", "\nGame 2\n--------\n", "\n+--+--+\n", "\n,,,,,,,\n"] {
            let games = [whole, SHORTEST, "f5d6c3", whole];
            let text = games.map(|moves| sheet_of(moves, signs).join("\n") + between).concat();
            assert_eq!(listing(&text), games, "{text}");
        }
    }
    let ruled = (1..).zip(sheet_of(whole, ["X", "", "|"])).map(|(label, row)| format!("{label}|{row}\n-+--+--\n"));
    let ruled: String = ruled.collect();
    let games = listing(&[&ruled[..], &ruled.replace("23", "32"), &ruled].join("\n"));
    assert!(games.len() == 3 && games[1].starts_with("move 23") && games[2] == whole, "{games:?}");
}

#[test]
fn several_printed_boards_are_several_games() {
    let positions = [3, 4, 5].map(|moves| *first(SHORTEST).record.position_at(moves));
    let rows = |position: &Position| (0..8).map(|row| format!("{}\n", &position.cells()[8 * row..][..8])).collect();
    let layouts: [&dyn Fn(&Position) -> String; 3] =
        [&|position| labelled(position, ""), &|position| labelled(position, " +-+-+\n"), &rows];
    for (layout, end) in layouts.into_iter().flat_map(|layout| ["", "--------\n"].map(|end| (layout, end))) {
        let problem = |position| format!("Problem\n{}{}\n{end}", layout(&position), &position.to_string()[65..]);
        let text = positions.map(problem).concat();
        let archive = Archive::from_text(&text).unwrap();
        let starts = (0..archive.count()).map(|index| archive.read(index, None).game.map(|game| *game.start()));
        assert_eq!(starts.collect::<Vec<_>>(), positions.map(Ok), "{text}");
    }
    let board: String = rows(&positions[1]);
    assert_eq!(listing(&format!("{board}X\ng5\n{}", &board[..45])), ["g5".into(), ParseError::NoGame.to_string()]);
}

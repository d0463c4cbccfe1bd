//! Positions and moves as people type and paste them.

mod common;

use common::seeded;
use mancuna::rules::Board;
use proptest::collection::vec;
use proptest::prelude::*;

fn read(typed: &str, holes: Option<usize>) -> String {
    Board::read(typed, holes).map_or_else(|error| error.to_string(), |board| board.to_string())
}

#[test]
fn positions_read_as_people_type_them() {
    let clean = "1,2,30/4,5,6/7,8".parse::<Board>().unwrap();
    for typed in [
        " 1, 2, 30 / 4, 5, 6 / 7, 8\r\n",
        "1 2 30 | 4 5 6 | 7 8",
        "1,2,30 4,5,6 7,8",
        "1,2,30;4,5,6;7,8;;",
        "1;2;30/4;5;6/7/8",
        "1-2-30/4-5-6/7-8",
        "\u{feff}\"1,2,30/4,5,6/7,8\",,",
        "[1, 2, 30] [4, 5, 6] [7, 8]",
        "1 2 30\t4 5 6\t7 8",
    ] {
        assert_eq!(typed.parse(), Ok(clean), "{typed:?}");
    }
}

#[test]
fn notation_errors_point_at_the_fault() {
    for (typed, message) in [
        ("", "column 1: a number is missing"),
        ("4,,4/4,4", "column 3: a number is missing"),
        ("4,-4/4,4", "column 3: '-' is neither"),
        ("4,4.5/4,4", "column 4: '.' is neither"),
        ("4,289/4,4", "column 3: a pit holds at most 288"),
        ("4 4 4 4 0 0", "column 1: put a / between"),
        ("4,4/4,4,4", "column 5: the rows differ in length: 2 and 3"),
        ("4/4/0,0,0", "column 5: the stores are two numbers"),
        ("4/4/0,0/1", "column 9: nothing follows"),
        ("200/89", "column 1: a board holds at most 288 chips, not 289"),
        ("1,1,1,1,1,1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1,1,1,1,1,1", "column 25: a row has 1 to 12"),
    ] {
        let error = typed.parse::<Board>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{typed:?} gave {error}");
    }
}

#[test]
fn each_form_gives_its_board() {
    for (typed, holes, board) in [
        ("2 2 0 3 (9) / 1 2 2 1 (4)", None, "2,2,0,3/1,2,2,1/9,4"),
        ("( 3) ( 1) [ 9] / ( 2) ( 0) [ 4]", None, "3,1/2,0/9,4"),
        ("(3) (1) (9) / (2) (0) (4)", None, "3,1,9/2,0,4/0,0"),
        (
            "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]",
            None,
            "1,2,3,4,5,6/8,9,10,11,12,13/7,14",
        ),
        ("1 2 3 4 5 6", Some(2), "1,2/4,5/3,6"),
        ("3,3,3,3,1 | 3,3,3,3,2", Some(4), "3,3,3,3/3,3,3,3/1,2"),
        ("3,3,3,3,1 | 3,3,3,3,2", Some(5), "3,3,3,3,1/3,3,3,3,2/0,0"),
        ("3,3,3,3,1 | 3,3,3,3,2", None, "3,3,3,3,1/3,3,3,3,2/0,0"),
        ("[[3,3,3],[3,3,3]]", None, "3,3,3/3,3,3/0,0"),
        ("3,3,3/3,3,3 (5,2)", None, "3,3,3/3,3,3/5,2"),
        ("“1,2/3,4”", None, "1,2/3,4/0,0"),
        ("‘1,2’ ‘3,4’", None, "1,2/3,4/0,0"),
        ("<3,7,8,1,2,3,4,5,6>", None, "1,2,3/4,5,6/7,8"),
        ("\"1\",\"2/3\",\"4\"", None, "1,2/3,4/0,0"),
        ("1,2/3 4", None, "1,2/3,4/0,0"),
        ("'1,2/3,4", None, "1,2/3,4/0,0"),
        ("1,2] / [3,4", None, "1,2/3,4/0,0"),
    ] {
        assert_eq!(read(typed, holes), board, "{typed}");
    }
}

#[test]
fn what_fits_no_form_is_refused_with_the_cause() {
    for (typed, holes, cause) in [
        ("2,0,1:5/1,1,1:4", None, "column 7: this row mixes separators, ',' and ':'"),
        ("2,0,1:5/1,1,1:4", Some(4), "mixes separators"),
        ("7 2,0,1 / 3 1,1,1", None, "mixes separators"),
        ("1\t3,3,3/3,3,3\t4", None, "mixes separators"),
        ("1,\"3,3,3/3,3,3\",4", None, "brackets or quotes part a row"),
        ("1,\"3/3\",4", None, "brackets or quotes part a row"),
        ("\"3,3/3,3\",5,2", None, "brackets or quotes part a row"),
        ("(4) 1 2 2 1 / 2 2 0 3 (9)", None, "brackets or quotes part a row"),
        ("(9) 2 / (4) 1", None, "brackets or quotes part a row"),
        ("2/1 (2) 2", None, "brackets or quotes part a row"),
        ("2 2 (9) / 1 2 3", None, "brackets or quotes part a row"),
        ("4 4 4 4 4 4 4 4 4 4 4 4", None, "14 numbers for 6 holes a side, not 12"),
        ("4 4 4 4 4 4 0 4 4 4 4 4 4 0", Some(4), "10 numbers for 4 holes a side, not 14"),
        ("3,3,3/3,3,3/0,0", Some(2), "has 3 holes a side, not the 2 asked for"),
        ("<6,0,0,4,4,4,4,4,4,4,4,4,4,4>", None, "in angle brackets"),
        ("<0,0,0>", None, "a row has 1 to 12 holes, not 0"),
        ("1,2 > 3,4", None, "'>' is neither"),
    ] {
        let error = read(typed, holes);
        assert!(error.contains(cause), "{typed:?} gave {error}");
    }
}

#[test]
fn moves_are_numbers_or_letters_however_they_are_joined() {
    for typed in ["3,6,12", "3 6 12", "3-6 12", "C-F L", "c, f ,l,", " 3;f\r\n12\n"] {
        assert_eq!(Board::read_moves(typed), Ok(vec![2, 5, 11]), "{typed:?}");
    }
    for (typed, message) in [
        ("3,0", "column 3: \"0\" is not a hole"),
        ("13", "column 1: \"13\" is not a hole"),
        ("C M", "column 3: \"M\" is not a hole"),
        ("3.6", "column 1: \"3.6\" is not a hole"),
        ("3,,6", "column 3: a move is missing"),
        ("3 -6", "column 3: a move is missing"),
    ] {
        let error = Board::read_moves(typed).unwrap_err().to_string();
        assert!(error.starts_with(message), "{typed:?} gave {error}");
    }
}

/// `A` and `B` are the rows, `a` and `b` their stores, `H` the size and `_` the separator.
const SPELLINGS: [&str; 16] = [
    "A/B/a_b",
    "A | B | a_b",
    " A \\ B \\ a \\ b ",
    "\"A/B/a_b\",,",
    "“A/B/a_b”",
    "(A)/(B)/(a_b)",
    "A/B (a_b)",
    "A / B [a_b]",
    "[[A],[B],[a_b]]",
    "[A] [B] [a_b]",
    "A (a) / B (b)",
    "A [a] | B [b]",
    "A (a) B (b)",
    "[A] (a) / [B] (b)",
    "A_(a)/B_(b)",
    "<H_a_b_A_B>",
];
/// Those that can be read only if the size is known.
const SIZED_SPELLINGS: [&str; 4] = ["A_a_B_b", "[A_a_B_b]", "A_a | B_b", "[[A_a],[B_b]]"];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn every_spelling_of_a_board_gives_that_board(
        (near, far) in (1..=12usize).prop_flat_map(|holes| (vec(0..9u16, holes), vec(0..9u16, holes))),
        stores in [0..30u16, 0..30u16],
        separator in prop::sample::select(&[",", ", ", " , ", " ", "  ", "\t", ";", ":", "-"][..]),
    ) {
        let (board, holes) = (Board::new(&near, &far, stores).unwrap(), near.len());
        let list = |row: &[u16]| row.iter().map(u16::to_string).collect::<Vec<_>>().join("_");
        let spell = |spelling: &str| {
            let rows = spelling.replace('A', &list(&near)).replace('B', &list(&far));
            let all = rows.replace('a', &list(&stores[..1])).replace('b', &list(&stores[1..]));
            all.replace('H', &holes.to_string()).replace('_', separator)
        };
        for typed in SPELLINGS.map(spell) {
            prop_assert_eq!(Board::read(&typed, None), Ok(board), "{}", typed);
            prop_assert_eq!(Board::read(&typed, Some(holes)), Ok(board), "{}", typed);
        }
        for typed in SIZED_SPELLINGS.map(spell) {
            prop_assert_eq!(Board::read(&typed, Some(holes)), Ok(board), "{}", typed);
        }
        for typed in ["A/B", "[[A],[B]]"].map(spell) {
            prop_assert_eq!(typed.parse().ok(), Board::new(&near, &far, [0, 0]).ok(), "{}", typed);
        }
    }

    #[test]
    fn any_text_is_a_board_that_round_trips_or_an_error_inside_it(
        text in "([<(\\[\"]?[0-9]{1,2}[>)\\]\"]?[,/ ]){0,8}([0-9,/;|\\- \t\"<>()]|\\PC){0,6}",
        holes in prop::option::of(prop_oneof![0..14usize, Just(usize::MAX)]),
    ) {
        let length = text.chars().count().max(1);
        match Board::read(&text, holes) {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert!(error.column <= length, "{error}"),
        }
        prop_assert!(Board::read_moves(&text).err().is_none_or(|error| error.column <= length));
    }
}

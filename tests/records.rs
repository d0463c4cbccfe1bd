//! Games as text and as links, and the fair starts that both must keep.

mod common;

use common::seeded;
use fastrand::Rng;
use mancuna::rules::{
    Board, Game, IllegalMove, Link, LinkError, MAX_HOLES, MAX_MOVES, MAX_RECORD_BYTES, Rules, SWAP,
    Scoresheet, Side, State, Tag, chance,
};
use proptest::prelude::*;
use proptest::sample::select;

/// Games of any rules, size and start, stopped anywhere.
fn games() -> impl Strategy<Value = Game> {
    let size = (1..=MAX_HOLES, 1..=12u8);
    (select(&Rules::ALL[..]), size, any::<[bool; 3]>(), 0..120usize, any::<u64>()).prop_map(
        |(rules, (holes, chips), [shuffled, swap_rule, far], plies, seed)| {
            let rng = &mut Rng::with_seed(seed);
            let board = match shuffled {
                true => Board::shuffled(holes, chips, rng).unwrap(),
                false => Board::start(holes, chips).unwrap(),
            };
            let start = State { board, mover: if far { Side::Far } else { Side::Near } };
            let mut game = Game::kalah_from(rules, start).with_swap_rule(swap_rule);
            game.play_out(|game| {
                chance::pick(rng, &game.legal_moves()).filter(|_| game.moves().len() < plies)
            });
            // Some start from the middle of another.
            if seed % 4 == 0 { Game::kalah_from(rules, game.now()) } else { game }
        },
    )
}

fn moves(text: &str) -> Vec<usize> {
    text.parse::<Scoresheet>().unwrap_or_else(|e| panic!("{text:?}: {e}")).game().moves().into()
}

fn refusal(text: &str) -> String {
    text.parse::<Scoresheet>().unwrap_err().to_string()
}

fn example() -> Game {
    "[Rules standard] C-F swap D B".parse::<Scoresheet>().unwrap().game().clone()
}

#[test]
fn a_record_is_written_as_the_rules_describe() {
    let text = "[Rules \"standard\"]\n[Start \"4,4,4,4,4,4/4,4,4,4,4,4/0,0\"]\n\nC-F D B\n";
    assert_eq!(text.parse::<Scoresheet>().unwrap().to_string(), text);
    assert_eq!(Scoresheet::new(Game::mancuna(Side::Near)), None);
}

#[test]
fn a_record_is_read_as_people_type_it() {
    for text in [
        "[Rules \"standard\"]\r\n\r\nc-f d b\r\n",
        "\u{feff}[RULES “Standard”]\r3,6,4,2",
        "[rules: standard] [start '6x4'] 1. C-F D 2. B",
        "[ Rules = ‘standard’ ]\n1.3 – 6 1... 4\n2) 2 *",
        "# Tuesday\n[Rules \"standard\"]\nC! {the usual;\n[or F]} F; D?, B 1-0",
        "```\n[Rules standard]\n3-6-4-2\n```",
        "[Rules standard] 3, 6, 4, 2.",
    ] {
        assert_eq!(moves(text), [2, 5, 3, 1], "{text:?}");
    }
    assert_eq!(moves("[Rules standard] c f SWAP d"), [2, 5, SWAP, 3]);
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let text = "[Rules “standard”]\r\n[Near \"Zoë\"]\r\nC-F";
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 6] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        b"[Rules \x93standard\x94]\r\n[Near \"Zo\xeb\"]\r\nC-F".into(),
    ];
    for bytes in files {
        let sheet = Scoresheet::read(&bytes).unwrap();
        assert_eq!((sheet.game().moves(), sheet.tag("near")), (&[2, 5][..], Some("Zoë")));
    }
}

#[test]
fn a_bad_record_is_refused_with_its_first_fault() {
    for (text, message) in [
        ("[Rules standard]\nC\nC C", "line 3: move 2, C, cannot be played: hole 3 is empty"),
        ("[Rules standard] 7", "move 1, G, cannot be played: there is no hole 7"),
        ("[Rules standard] C swap", "move 2, swap, cannot be played: a swap can only answer"),
        ("[Rules standard] [Swap no] A swap", "no swap rule"),
        ("[Rules standard] [Start 1x1] A A", "move 2, A, cannot be played: the game is over"),
        ("[Rules standard] C \u{1b}[2J", "\"\\u{1b}\" is not a move"),
        ("[Rules standard] 3.6.4", "move number 3 is out of order"),
        ("C-F D", "naming its rules"),
        ("[Rules chess]", "the Rules tag: the rules are clockwise"),
        ("[Rules standard]\n[Start 4,4/4]", "line 2: the Start tag"),
        ("[Rules standard] [rules avalanche]", "two Rules tags"),
        ("[Rules \"standard]\nC", "line 1: a tag is"),
        ("[Rules standard] C\n[Rules standard]", "line 2: a tag follows the moves"),
        ("[Rules standard] C {so", "no closing }"),
        (&" ".repeat(MAX_RECORD_BYTES + 1), "at most 262144 bytes"),
        (&"A ".repeat(MAX_MOVES + 1), "at most 10000 moves"),
    ] {
        assert!(refusal(text).contains(message), "{}", refusal(text));
    }
}

#[test]
fn a_swap_answers_the_first_turn_alone_and_turns_the_board() {
    let mut game = Game::kalah(Rules::Standard, Board::usual()).with_swap_rule(true);
    for hole in [2, 5] {
        assert_eq!((game.swap(), game.swap_is_ahead()), (Err(IllegalMove::UntimelySwap), true));
        game.play(hole).unwrap();
    }
    assert_eq!(game.legal_moves().last().copied(), game.swap().ok());
    let played = game.make(game.swap().unwrap());
    assert_eq!((played.after.mover, played.after.view()), (Side::Near, played.before.view()));
    assert_eq!(game.now().board.store(Side::Far), 2);
    assert_eq!(game.swap(), Err(IllegalMove::UntimelySwap));
    assert!(game.undo() && game.redo() == Some(played));
    assert!(!Game::mancuna(Side::Near).with_swap_rule(true).has_swap_rule());
}

#[test]
fn a_shuffled_start_is_uneven_and_alike_for_both() {
    let rng = &mut Rng::with_seed(1);
    for (holes, chips) in (1..=MAX_HOLES).flat_map(|holes| (1..=12).map(move |n| (holes, n))) {
        let (board, even) = (Board::shuffled(holes, chips, rng), Board::start(holes, chips));
        let (board, even) = (board.unwrap(), even.unwrap());
        assert_eq!(board, board.seen_by(Side::Far));
        assert!(board.in_play() == even.in_play() && !board.row(Side::Near).contains(&0));
        assert_eq!(board == even, holes == 1 || chips == 1);
    }
}

#[test]
fn a_link_is_found_wherever_it_is_pasted() {
    let link = Link::Game { id: 1986, game: example() };
    let code = link.code().unwrap();
    // Links that have been sent must go on opening.
    assert_eq!(code, "kalah=040rc102r83g000000000dpm4146dqj9");
    let (head, tail) = code.split_at(20);
    for text in [
        format!("https://example.org/a?b=c#play=kalah&{code}&mute"),
        format!("Your move! <file:///mancuna.html#{code}>. See you"),
        format!("#{head}\r\n{tail}\n"),
        format!("{code} good luck"),
        code.to_uppercase().replace('=', "%3D"),
        code.replace("kalah=", " "),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&link), "{text}");
    }
    for text in ["", "https://example.org/#play=kalah", "[Rules standard] C", "4,4/4,4"] {
        assert_eq!(text.parse::<Link>(), Err(LinkError::Absent));
    }
    assert_eq!(Link::Game { id: 1, game: Game::mancuna(Side::Near) }.code(), Err(LinkError::Unfit));
}

#[test]
fn a_pit_is_kept_whole_on_either_side_of_a_byte() {
    let format = bincode::config::standard();
    let save = |board: Board| bincode::serde::encode_to_vec(board, format).unwrap();
    let link = |board| Link::Position(Rules::Standard, board);
    // What has been saved or sent must go on opening.
    for (position, bytes, code) in [
        ("252/1/2,0", &[1, 252, 1, 1, 2, 0][..], "kalah=080g3z0204074y7058"),
        ("3/1/2,260", &[2, 3, 3, 1, 1, 2, 4], "kalah=080m20r204207et6f9a0"),
    ] {
        let board = position.parse().unwrap();
        assert_eq!((&save(board)[..], code.parse()), (bytes, Ok(link(board))));
    }
    for holes in [1, MAX_HOLES] {
        let empty = Board::new(&vec![0; holes], &vec![0; holes], [0, 0]).unwrap();
        for (pit, chips) in empty.pits().flat_map(|pit| (250..=288).map(move |n| (pit, n))) {
            let board = empty.with(pit, chips).unwrap();
            assert_eq!(
                bincode::serde::decode_from_slice::<Board, _>(&save(board), format).unwrap().0,
                board
            );
            assert_eq!(link(board).code().unwrap().parse(), Ok(link(board)));
            assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}

#[test]
fn a_link_with_any_letter_changed_or_lost_is_refused() {
    let code = Link::Game { id: 1986, game: example() }.code().unwrap();
    for at in "kalah=".len()..code.len() {
        let (head, tail) = (&code[..at], &code[at + 1..]);
        let changed = ('0'..='9').chain('a'..='z').map(|letter| format!("{head}{letter}{tail}"));
        for text in changed.chain([head.into(), format!("{head}{tail}")]) {
            assert!(text == code || text.parse::<Link>() == Err(LinkError::Damaged), "{text}");
        }
    }
}

#[test]
fn a_reply_continues_the_game_and_another_line_does_not() {
    let (game, mut other) = (example(), example().at(2));
    other.play(0).unwrap();
    assert!(game.continues(&game) && game.continues(&game.at(2)));
    assert!(!game.at(2).continues(&game) && !game.continues(&other));
    assert!(!game.continues(&Game::kalah(Rules::Standard, Board::usual())));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_record_reads_back(game in games(), value in r#"(\PC|["“”\\\]\[\n{#]){0,20}"#) {
        let mut sheet = Scoresheet::new(game).unwrap();
        sheet.tags.push(Tag::new("Near", &value).unwrap());
        prop_assert_eq!(sheet.to_string().parse(), Ok(sheet));
    }

    #[test]
    fn a_link_reads_back(game in games(), id: u64) {
        let (rules, board) = (*game.variant().rules(), game.now().view());
        for link in [Link::Position(rules, board), Link::Puzzle(rules, board), Link::Game { id, game }] {
            prop_assert_eq!(link.code().unwrap().parse(), Ok(link));
        }
    }

    #[test]
    fn a_saved_game_reads_back(game in games(), undone in 0..3usize) {
        let (game, format) = (game.at(game.moves().len().saturating_sub(undone)), bincode::config::standard());
        let bytes = bincode::serde::encode_to_vec(&game, format).unwrap();
        prop_assert_eq!(bincode::serde::decode_from_slice::<Game, _>(&bytes, format).unwrap().0, game);
    }

    #[test]
    fn nothing_makes_a_reader_panic(
        bytes: Vec<u8>, text in r#"(\[Rules standard\]|\[Start |kalah=|swap|[0-9a-f]|[-.)“"\\\]\[\n{}# é…]){0,30}"#,
    ) {
        let _ = (Scoresheet::read(&bytes), text.parse::<Scoresheet>(), text.parse::<Link>());
    }
}

#[test]
fn a_title_tags_as_headings_and_a_turn_with_no_gaps_are_read() {
    for text in [
        "A good game with Ann\n\n[Rules standard]\nC-F D B",
        "Rules: Standard\nEvent: \"Tea\"\nMoves: C F D B",
        "Rules: standard\n[Start 6x4]\nCF D B",
    ] {
        assert_eq!(text.parse::<Scoresheet>().unwrap().game().moves(), [2, 5, 3, 1], "{text}");
    }
    assert!("C F\n[Rules standard]\nD B".parse::<Scoresheet>().is_err());
}

//! Ratings from games, and the fair starts.

use mancuna::app::{KalahStart, Ladder, Launch, Opening, Saved, Setup, Tempo};
use mancuna::engine::Skill;
use mancuna::rules::{Board, Rules, SWAP, Scoresheet, Side};

use crate::common::pilot::{Pilot, Thinker};

const LADDER: Ladder = Ladder::Games(Rules::Clockwise);

fn playing(setup: Setup) -> Pilot {
    let mut saved = Saved::default();
    saved.settings.setup = setup;
    Pilot::open(saved, Some(Opening::Kalah), 1)
}

#[test]
fn a_game_with_no_help_is_rated_once_and_an_easier_level_is_offered() {
    let mut pilot = playing(Setup { skill: Skill::new(6).unwrap(), ..Setup::default() });
    let before = pilot.saved.career.rating(LADDER);
    pilot.play_kalah();
    let after = pilot.saved.career.rating(LADDER);
    assert!(
        pilot.kalah().ending().unwrap().winner == Some(Side::Far) && after.points < before.points
    );
    pilot.expect(&format!("Your rating is now {}", after.points));
    pilot.expect("TRY SKILL 5");
    let finished = pilot.saved.kalah.games().to_vec();
    (0..8).for_each(|_| pilot.choose("UNDO"));
    assert_eq!(pilot.saved.kalah.games(), finished);
    pilot.point_at("hole");
    pilot.play_kalah();
    assert_eq!(pilot.saved.career.rating(LADDER), after);
    assert_eq!(
        (&pilot.saved.kalah.games()[..1], pilot.saved.kalah.games().len()),
        (&finished[..], 2)
    );

    pilot.choose("REMATCH");
    pilot.play_kalah();
    pilot.choose("TRY SKILL 5");
    pilot.expect("RATED KALAH Clockwise  Skill 5");
    pilot.choose_each(&["MENU", "NEW SETUP"]);
    pilot.point_at("Skill Level +");
    pilot.expect("your match is skill 3");
}

#[test]
fn help_or_another_board_is_not_rated_even_after_quitting() {
    let review = ["MENU", "NEW SETUP", "GAMES", "game 1", "REVIEW"];
    for (help, rated) in [
        (&[][..], 1),
        (&["HINT"], 0),
        (&["VALUES"], 0),
        (&["UNDO"], 0),
        (&review, 0),
        (&["MENU", "EDIT THIS BOARD", "BACK", "hole"], 0),
    ] {
        let mut pilot = playing(Setup::default());
        pilot.choose("hole A");
        pilot.wait_for("You to move");
        pilot.thinker = Thinker::Hasty;
        pilot.choose_each(help);
        assert_eq!(pilot.saved.kalah.games().len(), 1);
        let mut pilot = Pilot::open(pilot.saved, Some(Opening::Kalah), 2);
        pilot.play_kalah();
        assert_eq!(pilot.saved.career.rating(LADDER).results, rated, "{help:?}");
    }
    let mut pilot = playing(Setup { holes: 3, ..Setup::default() });
    pilot.play_kalah();
    assert_eq!(pilot.saved.career.rating(LADDER).results, 0);
}

#[test]
fn the_computer_swaps_after_a_strong_opening_and_the_record_says_so() {
    let skill = Skill::MAX;
    let setup = Setup {
        rules: Rules::Standard,
        holes: 4,
        chips: 3,
        skill,
        swap_rule: true,
        ..Setup::default()
    };
    let mut pilot = playing(setup);
    pilot.expect("they may swap sides");
    pilot.choose_each(&["hole B", "hole D"]);
    pilot.wait_for("Computer swapped sides!");
    pilot.choose_each(&["MENU", "SHARE", "COPY ITS RECORD"]);
    assert_eq!(pilot.clipboard.parse::<Scoresheet>().unwrap().game().moves(), [1, 3, SWAP]);
}

#[test]
fn a_person_swaps_by_button_hint_and_undo() {
    let setup = Setup {
        rules: Rules::Standard,
        holes: 4,
        chips: 3,
        swap_rule: true,
        computers: [false; 2],
        ..Setup::default()
    };
    let mut pilot = playing(setup);
    pilot.choose_each(&["hole B", "hole D"]);
    let before = pilot.kalah().now();
    pilot.expect("SWAP to take their side");
    pilot.choose("HINT");
    assert_eq!(pilot.cursor(), "SWAP");
    pilot.choose("VALUES");
    pilot.choose("PLAY IT");
    assert_eq!(pilot.kalah().now().view(), before.view());
    pilot.expect("Player 1 to move");
    pilot.choose("UNDO");
    assert_eq!(pilot.kalah().now(), before);
}

#[test]
fn a_command_or_an_address_gives_the_start() {
    let open = |choices| {
        let launch =
            Launch { tempo: Some(Tempo::Instant), ..Launch::default() }.with_choices(choices);
        assert_ne!(launch.kalah, KalahStart::default());
        Pilot::launch(Saved::default(), launch)
    };
    let game = open("play=kalah&shuffled&swap").kalah();
    let board = game.now().board;
    assert!(game.has_swap_rule() && board != Board::usual());
    assert_eq!((board.row(Side::Near), board.in_play()), (board.row(Side::Far), 48));

    let pilot = open("play=kalah&rules=Standard&position=1,2,3/3,2,1/4,5");
    assert_eq!(pilot.kalah().now().view().to_string(), "1,2,3/3,2,1/4,5");
    pilot.expect("KALAH Standard");
    assert_eq!(pilot.saved.settings.setup, Setup::default());
}

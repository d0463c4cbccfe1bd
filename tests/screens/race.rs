use fastrand::Rng;
use mancuna::app::{Button, Launch, Opening, Record, Round, Saved, Tempo, Terms};
use mancuna::coach::Partner;
use mancuna::rules::mancuna::Size;
use mancuna::rules::{Game, Side, chance};

use crate::common::pilot::Pilot;
use crate::common::{effort, position};

/// The squares that the screen offers: their names, the counters that each would leave on the near
/// side, and whether it is marked as a trap.
fn squares_on_show(pilot: &mut Pilot) -> Vec<(String, u16, bool)> {
    let frame = pilot.frame();
    let in_board = frame.words().iter().filter(|(area, _)| (73..223).contains(&area.x));
    let in_board = Vec::from_iter(in_board.filter(|(area, _)| (15..143).contains(&area.y)));
    let counts = Vec::from_iter(in_board.iter().filter_map(|(_, text)| text.parse::<u8>().ok()));
    let [a, b, c, d] = counts[..] else { panic!("{counts:?}") };
    let game = Game::mancuna_from(position(&format!("{a},{b}/{c},{d}")), Side::Near);
    let describe = |hole| {
        let name = Pilot::square(&game, hole);
        pilot.point_at(&name);
        let square = pilot.app.cursor().0;
        let is_over_it = |x| (square.x..square.x + square.w).contains(&x);
        let marked = in_board.iter().any(|(area, text)| text == "TRAP" && is_over_it(area.x));
        (name, game.preview(hole).unwrap().after.board.row_total(Side::Near), marked)
    };
    game.legal_moves().into_iter().map(|mv| mv.hole()).map(describe).collect()
}

/// A beginner keeps the most counters, but moves at random three times in ten. They keep off a
/// square that is marked as a trap, if they can.
fn race_as_a_beginner(start: &str, seed: u64) -> Pilot {
    let (mut pilot, rng) = (Pilot::open(Saved::default(), None, seed), &mut Rng::with_seed(!seed));
    pilot.choose_each(&["FIRST TO 10", start]);
    while pilot.cursor() != "THE RESULT" {
        match pilot.cursor().as_str() {
            "hurry" | "NEXT GAME" => pilot.press(Button::Fire),
            _ => {
                let mut squares = squares_on_show(&mut pilot);
                if squares.iter().any(|&(_, _, marked)| !marked) {
                    squares.retain(|&(_, _, marked)| !marked);
                }
                chance::shuffle(rng, &mut squares);
                if rng.u8(..10) >= 3 {
                    squares.sort_by_key(|&(_, kept, _)| kept);
                }
                pilot.point_at(&squares.pop().unwrap().0);
                pilot.press(Button::Fire);
            }
        }
    }
    pilot
}

fn percent_won(start: &str, races: u32) -> u32 {
    let winner = |seed: u32| race_as_a_beginner(start, seed.into()).saved.records[0].winner();
    let won = (0..races).filter(|&seed| winner(seed) == Some(Side::Near)).count() as u32;
    println!("{start}: the beginner won {won} of {races} races");
    100 * won / races
}

#[test]
fn a_beginner_who_heeds_the_warnings_has_a_fair_race_and_without_them_has_none() {
    assert!((40..=65).contains(&percent_won("START WITH HELP", effort(200, 2000))));
    assert!(percent_won("NO HELP", effort(40, 2000)) <= 5);
}

#[test]
fn the_records_say_which_races_were_helped_and_the_cards_outlast_them() {
    for (start, says, helped) in
        [("START WITH HELP", "with help", true), ("NO HELP", "no help", false)]
    {
        let mut pilot = race_as_a_beginner(start, 1);
        let record = pilot.saved.records[0].clone();
        assert_eq!(record.terms.helped, helped);
        let cards = if helped { record.tally().losses as usize } else { 0 };
        assert_eq!(pilot.saved.cards.traps(), cards, "each loss earns one");
        pilot.press(Button::Fire);
        pilot.expect(says);
        pilot.choose("RECORDS");
        pilot.expect(if helped { "Classic Yes" } else { "Classic No" });
        pilot.choose_each(&["BACK", "PLAY AGAIN", "bottom left"]);
        let next = pilot.saved.challenge.latest().unwrap();
        assert_eq!((next.record.terms, next.cards.traps()), (record.terms, 0));
        pilot.choose_each(&["MENU", "SAVE AND LEAVE", "MORE", "YOUR CARDS"]);
        pilot.expect(&format!("{cards} of 16 traps"));
    }
}

#[test]
fn a_loss_in_free_play_earns_a_card_with_its_proof_and_a_warning_that_can_be_turned_off() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Mancuna), 1);
    let fire_until = |pilot: &mut Pilot, text: &str| {
        let found = (0..500).any(|_| {
            pilot.press(Button::Fire);
            pilot.text().contains(text)
        });
        assert!(found, "no {text:?}");
    };
    fire_until(&mut pilot, "NEW CARD!");
    assert_eq!(pilot.saved.cards.traps(), 1);
    pilot.choose("SEE WHY");
    pilot.wait_for("COMPUTER WINS!");
    pilot.choose_each(&["BACK", "NEXT GAME"]);
    fire_until(&mut pilot, "CAREFUL!");
    assert!(pilot.app.spoken_cursor().ends_with("leads into a trap"));
    let square = pilot.cursor();
    pilot.choose_each(&["MENU", "STOP WARNING ME"]);
    pilot.point_at(&square);
    assert!(!pilot.text().contains("CAREFUL!") && !pilot.text().contains("TRAP "));
    pilot.choose_each(&["MENU", "WARN ME"]);
    pilot.expect("TRAP ");
}

#[test]
fn a_race_on_the_grand_board_is_decided_only_when_both_have_started_as_often() {
    let winner = |board, results: &str| {
        let side = |result| if result == 'w' { Side::Near } else { Side::Far };
        let rounds = results.chars().map(|r| Round { winner: Some(side(r)), mistakes: [0; 2] });
        let terms = Terms { board, ..Terms::default() };
        Record { terms, traps: 0, mastered: false, rounds: rounds.collect() }.winner()
    };
    // Between perfect players, whoever starts loses.
    let nineteen = "lw".repeat(9) + "l";
    assert_eq!(winner(Size::Wide, &nineteen), Some(Side::Far));
    for (more, outcome) in
        [("", None), ("w", None), ("l", Some(Side::Far)), ("www", Some(Side::Near))]
    {
        assert_eq!(winner(Size::Grand, &(nineteen.clone() + more)), outcome);
    }

    for seed in 0..4 {
        let launch = Launch { tempo: Some(Tempo::Instant), seed, ..Launch::default() };
        let mut pilot =
            Pilot::launch(Saved::default(), launch.with_choices("play=challenge&board=grand"));
        pilot.play_challenge(Partner::Random);
        pilot.expect("Grand, no help");
        assert!(pilot.saved.records[0].rounds.len().is_multiple_of(2));
    }
}

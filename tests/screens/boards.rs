use mancuna::app::{Button, Launch, Saved, Series, Tempo};
use mancuna::coach::{Partner, Progress, solved};
use mancuna::learner::{Memory, Pace};
use mancuna::rules::mancuna::Size;
use mancuna::rules::{Game, Side};

use crate::common::pilot::Pilot;
use crate::{after_losses, remembering, taught};

fn launch(saved: Saved, choices: &str) -> Pilot {
    let launch = Launch { tempo: Some(Tempo::Instant), seed: 1, ..Launch::default() };
    Pilot::launch(saved, launch.with_choices(choices))
}

/// Plays game after game until the screen says something at the end of one.
fn play_until(pilot: &mut Pilot, like: Partner, text: &str) {
    for _ in 0..2000 {
        pilot.play_mancuna(like);
        if pilot.text().contains(text) {
            return;
        }
        pilot.press(Button::Fire);
    }
    panic!("no game ends with {text:?}");
}

#[test]
fn each_board_has_its_own_game_and_memory_and_a_command_opens_the_classic_one() {
    let mut pilot = launch(after_losses(5), "play=mancuna&board=WIDE");
    pilot.expect("TRAPS 0 ");
    play_until(&mut pilot, Partner::Perfect, "NEW LESSON");
    pilot.choose_each(&["MENU", "CHANGE BOARD", "GRAND"]);
    play_until(&mut pilot, Partner::Random, "WHERE DID I GO WRONG?");
    pilot.choose("WHERE");
    (0..40).for_each(|_| pilot.choose("LATER"));
    let traps = Size::ALL.map(|board| pilot.saved.memory.on(board).traps());
    assert_eq!(traps[..2], [5, 1]);

    launch(pilot.saved.clone(), "play=mancuna").expect("MANCUNA Game 1  Drawn 0");
    let mut pilot = launch(pilot.saved, "board=wide");
    pilot.choose_each(&["MORE", "ITS MEMORY", "FORGET", "YES", "Wide", "Grand"]);
    pilot.expect("5 of 16 traps");
    assert_eq!(pilot.saved.memory.on(Size::Wide).traps(), 0);
}

#[test]
fn looking_at_another_board_s_puzzles_cards_or_race_leaves_the_game_where_it_was() {
    let mut pilot = Pilot::title();
    pilot.choose_each(&["FIRST TO 10", "Board", "BACK", "MORE", "TRAP PUZZLES", "Classic", "BACK"]);
    pilot.choose_each(&["ITS MEMORY", "Classic", "BACK", "BACK", "PLAY MANCUNA"]);
    pilot.expect("TRAPS 0/16");
}

#[test]
fn two_people_can_tap_each_square_of_the_grand_board() {
    for hole in 0..4 {
        let mut pilot = launch(Saved::default(), "board=grand");
        pilot.choose_each(&["MORE", "TWO PLAYERS"]);
        pilot.point_at(&Pilot::square(&Game::mancuna_on(Size::Grand, Side::Near), hole));
        let square = pilot.app.cursor().0;
        assert!(square.w >= 32 && square.h >= 32);
        (0..2).for_each(|_| pilot.tap(square.centre()));
        assert_eq!(pilot.saved.two_players.latest().unwrap().game.moves(), [hole]);
    }
}

#[test]
fn finishing_a_board_is_celebrated_once_and_offers_the_next() {
    for (board, offer) in
        [(Size::Classic, "TRY WIDE"), (Size::Wide, "TRY GRAND"), (Size::Grand, "TRAP PUZZLES")]
    {
        let (finished, last) = taught(board, 1, |memory| Progress::of(memory, board).is_finished());
        let mut nearly = Saved::default();
        nearly.memory.learn(finished.lessons().split_last().unwrap().1);
        let game = last.at(last.moves().len() - 2);
        nearly.free_play = Some(Series { game, ..Series::default() }).into();
        let choices = format!("play=mancuna&board={board}");
        let mut pilot = launch(nearly, &choices);
        pilot.play_mancuna(Partner::Perfect);
        pilot.choose("YOUR PRIZE");
        pilot.expect("YOU FINISHED IT!");
        assert_eq!(pilot.cursor(), offer);
        pilot.press(Button::Fire);
        pilot.expect(offer.trim_start_matches("TRY "));

        let mut pilot = launch(pilot.saved, &choices);
        pilot.play_mancuna(Partner::Perfect);
        assert_eq!(pilot.cursor(), "NEXT GAME");
        pilot.choose_each(&["MENU", "CHANGE BOARD"]);
        assert!(pilot.app.spoken_cursor().contains("FINISHED"));
    }
}

#[test]
fn the_gallery_goes_through_every_trap_of_the_grand_board_in_a_few_presses() {
    let (mut memory, solution) = (Memory::default(), solved::on(Size::Grand));
    for fact in solution.facts() {
        memory.study(&Game::mancuna_from(fact.position, Side::Near), Pace::Classic);
    }
    let mut pilot = launch(remembering(memory), "board=grand");
    pilot.choose_each(&["MORE", "ITS MEMORY", "Newest"]);
    pilot.expect("2647 traps: finished!");
    pilot.expect("1/442");
    assert_eq!(pilot.text().matches(" 2 moves").count(), 6);
    (0..20).for_each(|_| pilot.choose("leap on"));
    pilot.expect("442/442");
    let longest = solution.traps().last().unwrap().moves;
    pilot.expect(&format!("{longest} moves"));
    pilot.choose("Shortest");
    assert!(pilot.seek(|name| name.contains('/')));
    pilot.press(Button::Fire);
    while pilot.cursor() == "hurry" {
        pilot.choose("hurry");
    }
    pilot.expect(&format!("Move {longest} of {longest}"));
}

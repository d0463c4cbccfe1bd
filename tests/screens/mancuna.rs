use mancuna::app::{Button, Launch, Opening, Saved, Series, Tempo};
use mancuna::audio::Cue;
use mancuna::coach::{Partner, Tally};
use mancuna::learner::Pace;
use mancuna::rules::mancuna::Size;
use mancuna::rules::{Game, Side};

use crate::after_losses;
use crate::common::pilot::Pilot;
use crate::common::position;

fn free_play_from(mut saved: Saved, text: &str, mover: Side) -> Pilot {
    let game = Game::mancuna_from(position(text), mover);
    saved.free_play = Some(Series { game, ..Series::default() }).into();
    let mut pilot = Pilot::open(saved, None, 1);
    pilot.choose("CARRY ON");
    pilot.wait(0.1);
    pilot
}

#[test]
fn a_loss_is_explained_learned_shown_and_then_used_from_the_other_seat() {
    let mut pilot = free_play_from(Saved::default(), "1,5/0,2", Side::Near);
    pilot.choose("bottom left");
    for text in [
        "Computer had to sow the last 2 across",
        "YOU WIN!",
        "NEW LESSON",
        "You to move",
        "TRAPS 1/16",
    ] {
        pilot.expect(text);
    }
    assert!(pilot.sounds.ends_with(&[Cue::Win, Cue::Lesson]));
    assert_eq!(pilot.saved.memory.taught_by(position("1,5/0,2")), Some(1));
    pilot.choose("NEXT GAME");
    assert_eq!(pilot.game().history()[0].mover, Side::Far);

    free_play_from(pilot.saved.clone(), "3,1/0,4", Side::Far).expect("kept out of a trap");
    let mut pilot = free_play_from(pilot.saved, "1,5/0,2", Side::Far);
    pilot.expect("LESSON 1: I aim for");
    pilot.expect("Your last counters must go across");
    pilot.press(Button::Fire);
    pilot.expect("COMPUTER WINS!");
}

#[test]
fn it_says_when_it_steers_you_into_a_dead_end() {
    let pilot = free_play_from(after_losses(16), "3,3/2,0", Side::Far);
    pilot.expect("leading you into a dead end");
    pilot.expect("You to move lose in 5");
}

#[test]
fn two_people_are_warned_of_a_draw_and_then_get_it() {
    let mut pilot = Pilot::title();
    pilot.choose_each(&["MORE", "TWO PLAYERS"]);
    let round = ["bottom left", "top right", "bottom right", "top left"];
    for (ply, square) in round.iter().cycle().take(9).enumerate() {
        assert_eq!(pilot.text().contains("A third is a draw"), ply >= 5, "before move {ply}");
        pilot.choose(square);
    }
    pilot.expect("A DRAW");
    pilot.expect("Drawn 1");
}

#[test]
fn fire_hurries_an_animation_without_making_the_next_move() {
    let launch = Launch { tempo: Some(Tempo::Slow), ..Launch::default() };
    let mut pilot = Pilot::launch(Saved::default(), launch);
    pilot.choose_each(&["MORE", "TWO PLAYERS"]);
    pilot.choose("bottom left");
    pilot.wait(0.3);
    pilot.press(Button::Right);
    pilot.press(Button::Fire);
    pilot.expect("Player 2's turn");
    assert_eq!(pilot.saved.two_players.latest().unwrap().game.moves(), [0]);
}

#[test]
fn undo_takes_back_your_move_and_the_reply() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Mancuna), 1);
    pilot.choose("bottom left");
    let played = pilot.game().now();
    pilot.choose("UNDO");
    assert_eq!(pilot.game().now(), Game::mancuna(Side::Near).now());
    pilot.choose("REDO");
    assert_eq!(pilot.game().now(), played);
}

#[test]
fn a_person_can_win_the_challenge_across_a_quit_and_choose_to_keep_its_lessons() {
    let pilot = Pilot::open(after_losses(16), Some(Opening::Challenge), 1);
    pilot.expect("TRAPS 0/16");
    pilot.expect("You move first");

    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Challenge), 2);
    for _ in 0..3 {
        pilot.play_mancuna(Partner::Perfect);
        pilot.press(Button::Fire);
    }
    let mut resumed = Pilot::open(pilot.saved.clone(), Some(Opening::Challenge), 3);
    assert_eq!(resumed.game(), pilot.game());
    resumed.expect("Game 4");
    resumed.play_challenge(Partner::Perfect);
    for text in ["YOU WIN!", "10-0", "You 0 → 0", "You learned quickest"] {
        resumed.expect(text);
    }
    ["KEEP LESSONS", "NO"].into_iter().for_each(|name| resumed.choose(name));
    assert_eq!(resumed.saved.memory.traps(), 0);
    resumed.choose("KEEP LESSONS");
    resumed.expect("10 new traps");
    resumed.choose("YES");
    assert_eq!(resumed.saved.memory.traps(), 10);
    resumed.choose("RECORDS");
    resumed.expect("You won 1 of 1");
    resumed.choose("race 1");
    resumed.expect("Mistakes, game by game");
}

#[test]
fn a_careless_player_loses_the_challenge_and_gets_no_help_in_it() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Challenge), 4);
    while pilot.cursor() != "THE RESULT" {
        pilot.press(Button::Fire);
        pilot.play_mancuna(Partner::Random);
        assert!(["WRONG", "CARD", "HINT"].iter().all(|help| !pilot.text().contains(help)));
    }
    pilot.press(Button::Fire);
    pilot.expect("IT BEAT YOU");
    assert_eq!(pilot.saved.records[0].tally().losses, 10);
}

#[test]
fn at_the_quick_pace_it_can_learn_everything_first() {
    let mut saved = Saved::default();
    saved.settings.pace = Pace::Quick;
    let mastered = (0..200).find_map(|seed| {
        let mut pilot = Pilot::open(saved.clone(), Some(Opening::Challenge), seed);
        pilot.play_challenge(Partner::Perfect);
        (pilot.saved.records[0].winner() == Some(Side::Far)).then_some(pilot)
    });
    let mut pilot = mastered.expect("no challenge ended that way");
    pilot.expect("UNBEATABLE!");
    ["KEEP LESSONS", "YES"].into_iter().for_each(|name| pilot.choose(name));
    assert_eq!(pilot.saved.memory.traps(), 16);
}

#[test]
fn where_did_i_go_wrong_opens_at_the_losing_move() {
    let mut pilot = Pilot::open(after_losses(16), Some(Opening::Mancuna), 1);
    pilot.choose("bottom right");
    pilot.play_mancuna(Partner::Perfect);
    pilot.choose("WHERE DID I GO WRONG?");
    pilot.expect("Move 1 of 7");
    pilot.expect("OOPS! Better: bottom left.");
    pilot.choose("LATER");
    pilot.expect("it can still win");
    pilot.choose("BACK");
    pilot.expect("COMPUTER WINS!");
}

#[test]
fn a_hint_points_at_the_best_square_and_says_why() {
    for (position, square, why) in [
        ("2,2/2,2", "bottom left", "The bottom right is a trap."),
        ("1,5/0,2", "bottom left", "you win in 2 moves"),
        ("1,1,1,1/1,1,1,1", "bottom right", "This lasts longest."),
    ] {
        let mut pilot = free_play_from(Saved::default(), position, Side::Near);
        pilot.choose("HINT");
        assert_eq!(pilot.cursor(), square);
        pilot.expect(why);
        assert!(pilot.announced.last().unwrap().contains(why));
        pilot.press(Button::Fire);
        assert!(!pilot.text().contains("Hint:"));
    }
}

#[test]
fn large_scores_fit_and_can_be_reset() {
    let mut saved = Saved::default();
    saved.free_play =
        Some(Series::after(Size::Classic, Tally { wins: 100_000, draws: 99_999, losses: 9999 }))
            .into();
    saved.two_players = saved.free_play.clone();
    for way in [&["MORE", "TWO PLAYERS"][..], &["PLAY MANCUNA"]] {
        let mut pilot = Pilot::open(saved.clone(), None, 1);
        pilot.choose_each(way);
        pilot.expect("100000");
        for name in ["MENU", "RESET THE SCORE", "YES"] {
            pilot.choose(name);
        }
        pilot.expect("Game 1 ");
    }
}

use std::sync::atomic::AtomicBool;

use mancuna::app::{Event, KalahGame, Ladder, Saved, Setup};
use mancuna::engine::{Engine, Scope};
use mancuna::rules::{Board, Game, Link, Rules, Scoresheet, Side};

use crate::common::pilot::Pilot;

fn choice(saved: Saved, day: u32, seed: u64) -> Pilot {
    let mut pilot = Pilot::open(saved, None, seed);
    pilot.hear(Event::Today(day));
    pilot.choose_each(&["MORE", "KALAH PUZZLES"]);
    pilot
}

fn under(rules: Rules) -> Saved {
    let mut saved = Saved::default();
    saved.settings.setup.rules = rules;
    saved
}

/// The puzzle on the board, and a right and a wrong hole in it.
fn puzzle(pilot: &mut Pilot) -> (Game, usize, usize) {
    pilot.wait_for("Just one hole");
    pilot.choose("COPY LINK");
    let Ok(Link::Puzzle(rules, board)) = pilot.clipboard.parse() else { panic!("no puzzle") };
    let game = Game::kalah(rules, board);
    let right = best(&game);
    let wrong = game.legal_moves().into_iter().find(|mv| mv.hole() != right).unwrap().hole();
    (game, right, wrong)
}

fn best(game: &Game) -> usize {
    let never = AtomicBool::new(false);
    Engine::default().analyze(game, Scope::default(), &never, &mut |_| ()).best.unwrap()
}

/// Plays perfectly, knowing of the defence only what a screen reader is told.
fn play_out(pilot: &mut Pilot, mut game: Game) {
    let rules = *game.variant().rules();
    for _ in 0..200 {
        pilot.sow(best(&game));
        while !pilot.cursor().starts_with("hole") {
            if pilot.text().contains("SOLVED!") {
                return;
            }
            pilot.wait(0.02);
        }
        let told =
            pilot.announced.iter().rev().find_map(|text| text.split_once("Top row")).unwrap();
        let counts =
            told.1.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
        let mut counts: Vec<u16> = counts.collect();
        let holes = counts.len() / 2 - 1;
        counts[..holes].reverse();
        let (far, near) = counts.split_at(holes + 1);
        let board = Board::new(&near[..holes], &far[..holes], [near[holes], far[holes]]).unwrap();
        game = Game::kalah(rules, board);
    }
    panic!("the puzzle does not end");
}

#[test]
fn a_puzzle_is_played_out_refuted_and_rated_in_every_rule_set() {
    for rules in Rules::ALL {
        let mut pilot = choice(under(rules), 1, 1);
        let rating = |pilot: &Pilot| pilot.saved.career.rating(Ladder::Puzzles(rules));
        let start = rating(&pilot);
        pilot.choose("AT MY LEVEL");
        let (game, ..) = puzzle(&mut pilot);
        play_out(&mut pilot, game);
        pilot.expect("Your streak is 1.");
        let raised = rating(&pilot);
        assert!(raised.points > start.points && raised.results == 1);

        pilot.choose("NEXT");
        let (game, right, wrong) = puzzle(&mut pilot);
        pilot.sow(wrong);
        pilot.wait(0.1);
        pilot.expect("No: that ");
        assert!(
            pilot
                .announced
                .iter()
                .rev()
                .take(3)
                .any(|text| text.contains("Computer wins") || text.contains("A draw"))
        );
        pilot.choose("SHOW ME");
        assert_eq!(pilot.cursor(), format!("hole {}", char::from(b'A' + right as u8)));
        play_out(&mut pilot, game);
        let career = &pilot.saved.career;
        assert!(rating(&pilot).points < raised.points && rating(&pilot).results == 2);
        assert_eq!((career.streak, career.best_streak), (0, 1));
    }
}

#[test]
fn the_day_s_puzzle_is_the_same_for_all_and_days_make_a_run() {
    let (mut saved, mut seen) = (under(Rules::Standard), Vec::new());
    for (day, run) in [(20_822, "1 day"), (20_823, "2 days"), (20_825, "1 day")] {
        let [mut pilot, mut stranger] =
            [choice(saved, day, 1), choice(under(Rules::Standard), day, 7)];
        let [game, same] = [&mut pilot, &mut stranger].map(|pilot| {
            pilot.choose("TODAY'S");
            puzzle(pilot).0
        });
        assert!(game == same && !seen.contains(&game));
        seen.push(game.clone());
        play_out(&mut pilot, game);
        pilot.expect(&format!("{run} in a row"));
        pilot.choose("BACK");
        pilot.expect("★");
        saved = pilot.saved;
    }
}

#[test]
fn a_kept_game_s_blunders_come_back_until_they_are_put_right() {
    let sheet: Scoresheet = "[Rules standard] [Start 4x3] 3,1,2,2,4,3,3,1,2,3,1,4".parse().unwrap();
    let mut lost = sheet.game().clone();
    if lost.ending().unwrap().winner == Some(Side::Near) {
        lost = lost.turned_round();
    }
    let mut saved = Saved::default();
    saved.kalah = Some(KalahGame::of(5, Setup::default(), &lost)).into();
    let mut pilot = choice(saved, 1, 1);
    pilot.wait_for("own games");
    let found = pilot.saved.career.blunders.len();
    pilot.expect(&format!("To put right {found}"));
    pilot.choose("MY BLUNDERS");
    let (game, ..) = puzzle(&mut pilot);
    assert!([4, 6].map(|ply| lost.history()[ply].view()).contains(&game.now().board));
    play_out(&mut pilot, game);

    let mut pilot = choice(pilot.saved, 1, 1);
    pilot.wait(0.5);
    assert_eq!((pilot.saved.career.blunders.len(), pilot.searches), (found - 1, 0));
    pilot.choose_each(&["BACK", "KALAH GAMES", "game 1", "REVIEW"]);
    pilot.wait_for("Move 7 of 12");
    assert_eq!(pilot.saved.career.blunders.len(), found - 1);
}

#[test]
fn a_link_to_a_position_with_two_right_moves_is_no_puzzle() {
    let mut pilot = Pilot::title();
    let link = Link::Puzzle(Rules::Standard, Board::start(4, 3).unwrap());
    pilot.hear(Event::Pasted(link.code().unwrap()));
    pilot.wait_for("could not be proved");
}

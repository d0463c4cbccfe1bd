//! The time to draw each screen, at its smallest and largest: `cargo bench --bench screens`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/pilot.rs"]
mod pilot;

use std::time::{Duration, Instant};

use mancuna::app::{Backup, Belongings, Button, Change, Launch, Opening, Revision, Saved, Setup};
use mancuna::coach::{Partner, solved};
use mancuna::engine::Skill;
use mancuna::learner::Pace;
use mancuna::platform::Files;
use mancuna::rules::mancuna::Size;
use mancuna::rules::{Game, Side};
use mancuna::storage::{decode, encode};
use mancuna::video::Canvas;
use pilot::{Pilot, Thinker, with_games};

/// Prints the best of many runs, which leaves out the machine's noise.
fn time(name: &str, mut work: impl FnMut()) {
    let run = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    println!("{name:<44}{:>9.3} ms", (0..50).map(run).min().unwrap().as_secs_f64() * 1e3);
}

fn time_frame(name: &str, pilot: &mut Pilot) {
    let mut canvas = Canvas::default();
    time(name, || {
        pilot.app.tick(Duration::ZERO);
        pilot.app.draw(&mut canvas);
    });
}

fn time_kept_games() {
    let saved = with_games(10_000);
    for way in [&["QUIT"][..], &["PLAY KALAH", "GAMES", "leap on"]] {
        let mut pilot = Pilot::open(saved.clone(), None, 1);
        pilot.choose_each(way);
        time_frame(
            &format!("{}, 10,000 games", way[0].to_lowercase().replace("quit", "title")),
            &mut pilot,
        );
    }
    let home = tempfile::tempdir().unwrap();
    let mut files = Files::new(home.path());
    files.save(Saved::default().missing(&saved));
    time("load 10,000 games", || drop(files.load()));
    let mut games = saved.kalah.games().iter().cloned();
    time("save a move among them", || {
        assert!(files.save([Change::kalah(Revision::adding(games.next().unwrap()))]))
    });
    // The page's benchmark imports this.
    let backup = encode(&Backup::of(&saved).unwrap()).unwrap();
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/10000-games.bin"), backup).unwrap();
}

fn main() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Challenge), 1);
    pilot.play_challenge(Partner::Random);
    time_frame("finale", &mut pilot);
    let memory = decode(include_bytes!("../memory/after-16-losses.bin")).unwrap();
    let records = vec![pilot.saved.records[0].clone(); 1000];
    let saved = Saved::from(Belongings { memory, records, ..Belongings::default() });
    for way in [
        &["QUIT"][..],
        &["PLAY MANCUNA"],
        &["FIRST TO 10"],
        &["MORE", "ITS MEMORY"],
        &["MORE", "RECORDS"],
        &["MORE", "BIGGER BOARDS", "GRAND"],
        &["MORE", "TRAP PUZZLES"],
        &["PLAYERS", "NEW"],
        &["OPTIONS"],
        &["HOW TO PLAY", "KALAH"],
        &["PLAY KALAH"],
        &["PLAY KALAH", "EDIT BOARD"],
        &["PLAY KALAH", "EDIT BOARD", "UPRIGHT"],
        &["PLAY KALAH", "PUZZLES", "AT MY LEVEL"],
        &["TRAINING ROOM", "+1000"],
    ] {
        let mut pilot = Pilot::open(saved.clone(), None, 1);
        way.iter().for_each(|name| pilot.choose(name));
        pilot.wait(25.0);
        time_frame(&way.join(", ").to_lowercase().replace("quit", "title"), &mut pilot);
    }
    let mut grand = Saved::default();
    for fact in solved::on(Size::Grand).facts() {
        grand.memory.study(&Game::mancuna_from(fact.position, Side::Near), Pace::Classic);
    }
    let mut pilot = Pilot::launch(grand, Launch::default().with_choices("board=grand"));
    pilot.choose_each(&["MORE", "ITS MEMORY", "Newest"]);
    time_frame("gallery of every grand trap", &mut pilot);
    time("sort it afresh", || pilot.press(Button::Fire));
    for (holes, chips) in [(1, 1), (6, 4), (12, 10)] {
        let mut saved = Saved::default();
        saved.settings.setup =
            Setup { holes, chips, skill: Skill::new(1).unwrap(), ..Setup::default() };
        let mut pilot = Pilot::open(saved, Some(Opening::Kalah), 1);
        time_frame(&format!("kalah {holes}x{chips}"), &mut pilot);
        pilot.play_kalah();
        pilot.thinker = Thinker::Hasty;
        pilot.choose("REVIEW");
        pilot.wait_for("Move ");
        time_frame(&format!("review {holes}x{chips}"), &mut pilot);
    }
    time_kept_games();
    let home = tempfile::tempdir().unwrap();
    let mut files = Files::new(home.path());
    files.save(
        saved
            .records
            .iter()
            .cloned()
            .map(Change::Record)
            .chain([Change::Learn(saved.memory.lessons().into())]),
    );
    time("load 16 lessons and 1,000 records", || drop(files.load()));
    time("look for changes to the files", || assert!(files.save([])));
    time("save one more record", || {
        assert!(files.save([Change::Record(saved.records[0].clone())]))
    });
}

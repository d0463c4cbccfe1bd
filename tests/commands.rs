//! The Mancuna text commands, as a script meets them.

use std::fs;
use std::process::{Command, Output, Stdio};

use fastrand::Rng;
use mancuna::app::{Change, Enrolment, Face, Player, Roster};
use mancuna::platform::Files;
use serde_json::{Value, json};
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_mancuna");

struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("MANCUNA_HOME", self.0.path()).env_remove("DISPLAY").current_dir(self.0.path());
        command
    }

    /// The files in it, in order.
    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap().map(Result::unwrap);
        let mut names: Vec<_> =
            entries.map(|entry| entry.file_name().display().to_string()).collect();
        names.sort();
        names
    }

    fn run(&self, words: &str) -> Output {
        let argument = |word: &str| word.replace("@/", concat!(env!("CARGO_MANIFEST_DIR"), "/"));
        self.command(PROGRAM).args(words.split_whitespace().map(argument)).output().unwrap()
    }

    fn json(&self, words: &str) -> Value {
        serde_json::from_slice(&self.run(&format!("{words} --json")).stdout).unwrap()
    }

    #[track_caller]
    fn fails(&self, words: &str, status: i32, message: &str) {
        let output = self.run(words);
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(status) && errors.contains(message),
            "{words}: {errors}"
        );
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn the_sample_memories_come_from_their_documented_command() {
    let home = Home::new();
    for losses in [5, 10, 16] {
        let name = format!("after-{losses}-losses.bin");
        let result = home.json(&format!(
            "train --against perfect --games 1000 --losses {losses} --seed 1986 --memory {name}"
        ));
        assert_eq!((&result["losses"], &result["traps"]), (&json!(losses), &json!(losses)));
        let shipped = fs::read(format!("{}/memory/{name}", env!("CARGO_MANIFEST_DIR")));
        assert_eq!(fs::read(home.0.path().join(name)).unwrap(), shipped.unwrap());
    }
}

#[test]
fn training_saves_nothing_unless_a_file_is_named_and_then_goes_on_from_it() {
    let home = Home::new();
    let result = home.json("train --against Random --games 300 --pace QUICK --seed 1");
    assert_eq!(
        ["wins", "draws", "losses"].map(|key| result[key].as_u64().unwrap()).iter().sum::<u64>(),
        300
    );
    assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), 0);
    let losses = || {
        home.json("train --against perfect --games 500 --seed 1 --memory kept.bin")["losses"]
            .clone()
    };
    assert_eq!([losses(), losses()], [16, 0]);
}

#[test]
fn training_touches_nothing_but_the_file_that_is_named() {
    let home = Home::new();
    let mine = ["class.bin.bak", "class.bin.lock", "class.bin.tmp"];
    mine.iter().for_each(|name| fs::write(home.0.path().join(name), name).unwrap());
    home.json("train --against perfect --games 20 --memory class.bin");
    assert_eq!(home.names(), ["class.bin", mine[0], mine[1], mine[2]]);
    for name in mine {
        assert_eq!(fs::read_to_string(home.0.path().join(name)).unwrap(), name);
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_no_temporary() {
    let home = Home::new();
    let script =
        r#"trap "" XFSZ; ulimit -f 0; "$0" train --against perfect --games 9 --memory a.bin"#;
    let output = home.command("sh").args(["-c", script, PROGRAM]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("a.bin: File too large"));
    assert_eq!(home.names(), [""; 0]);
}

#[test]
#[cfg(target_os = "linux")]
fn training_that_is_interrupted_keeps_what_it_learned() {
    for signal in ["INT", "TERM", "HUP"] {
        let home = Home::new();
        let words = "train --against perfect --games 1000000 --memory a.bin --json".split(' ');
        let run = home.command(PROGRAM).args(words).stdout(Stdio::piped()).spawn().unwrap();
        // Its processor time, in hundredths of a second, shows that it is well into its games.
        let worked = || {
            let stat = fs::read_to_string(format!("/proc/{}/stat", run.id())).unwrap();
            stat.split(' ').nth(13).unwrap().parse::<u32>().unwrap()
        };
        while worked() < 10 {
            std::thread::yield_now();
        }
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", run.id())]).status().unwrap();
        let output = run.wait_with_output().unwrap();
        let result: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(130));
        assert!(result["games"].as_u64() < Some(1_000_000));
        assert_eq!(home.json("memory show a.bin")["traps"], 16);
    }
}

#[test]
#[ignore = "needs strace"]
fn saving_needs_no_links_locks_or_permissions_and_syncs_the_folder() {
    let home = Home::new();
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/memory/after-5-losses.bin");
    for words in [&["import", sample][..], &["forget"], &["import", "memory.bin.forgotten-1"]] {
        let mut strace = home.command("strace");
        strace.args(["-y", "-e", "inject=?link,linkat,flock,?chmod,fchmod,fchmodat:error=EPERM"]);
        let output = strace.args([PROGRAM, "memory"]).args(words).output().unwrap();
        let calls = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && !calls.contains("SETLK"), "{calls}");
        let (_, after_renaming) = calls.rsplit_once("\nrename").unwrap();
        let folder = format!("<{}>)", home.0.path().canonicalize().unwrap().display());
        assert!(
            after_renaming.lines().any(|call| call.starts_with("fsync") && call.contains(&folder))
        );
    }
    assert_eq!(home.json("memory show")["traps"], 5);
}

#[test]
fn forgetting_a_deleted_memory_keeps_its_backup() {
    let home = Home::new();
    home.json("memory import @/memory/after-5-losses.bin");
    fs::remove_file(home.0.path().join("memory.bin")).unwrap();
    let copy = home.json("memory forget")["copy"].as_str().unwrap().to_string();
    assert_eq!(home.json(&format!("memory show {copy}"))["traps"], 5);
}

#[test]
fn import_show_forget_and_undo() {
    let home = Home::new();
    assert_eq!(home.json("memory show"), json!({ "traps": 0, "positions": [] }));
    assert_eq!(
        home.json("memory import @/memory/after-5-losses.bin"),
        json!({ "added": 5, "traps": 5 })
    );
    assert_eq!(
        home.json("memory import @/memory/after-10-losses.bin"),
        json!({ "added": 5, "traps": 10 })
    );
    let shown = home.json("memory show");
    assert_eq!(
        shown["positions"][1],
        json!({ "position": "1,6/0,1", "verdict": "win", "moves": 2, "loss": 1 })
    );
    let drawn = String::from_utf8(home.run("memory show").stdout).unwrap();
    assert!(drawn.contains("> | 1 | 6 |  This row is to move, and wins in 2 moves"), "{drawn}");
    let copy = home.json("memory forget")["copy"].as_str().unwrap().to_string();
    assert_eq!(home.json("memory show")["traps"], 0);
    assert_eq!(home.json("memory forget")["copy"], Value::Null);
    home.json(&format!("memory import {copy}"));
    assert_eq!(home.json("memory show"), shown);
}

#[test]
fn memory_acts_for_the_player_named_or_else_for_whoever_played_last() {
    let home = Home::new();
    let mut files = Files::new(home.0.path());
    let zoe = Roster::default().newcomer("Zoë".parse().unwrap(), Face::Cat, &mut Rng::with_seed(1));
    home.json("memory import @/memory/after-10-losses.bin");
    assert!(files.save([Change::Enrol(Enrolment::Play(zoe))]));
    home.json("memory import @/memory/after-5-losses.bin");
    assert_eq!(files.load().of(zoe.id).memory.traps(), 5);
    assert!(files.save([Change::Enrol(Enrolment::Play(Player::unnamed()))]));
    assert_eq!(home.json("memory show")["traps"], 10);
    assert_eq!(home.json("memory show --player ZOË")["traps"], 5);
    let said = String::from_utf8(home.run("memory --player zoë forget").stdout).unwrap();
    assert!(said.ends_with("--player \"Zoë\"\n"), "{said}");
    assert_eq!(home.json("memory show")["traps"], 10);
    home.fails("memory path --player ../x", 1, "called ../x. The players are: Player 1, Zoë");
    home.fails("play --player seventeen-letters", 2, "a name is 1 to 16");
    home.fails("play --board huge", 2, "classic, wide, grand");
}

#[test]
fn a_damaged_file_is_named_and_left_as_it_is() {
    let home = Home::new();
    let path = home.json("memory path")["path"].as_str().unwrap().to_string();
    fs::write(&path, "rubbish").unwrap();
    for words in ["memory show", "memory forget", "memory import @/memory/after-5-losses.bin"] {
        home.fails(words, 1, &format!("{path}: damaged"));
    }
    home.fails("train --against random --games 1 --memory memory.bin", 1, "memory.bin: damaged");
    assert_eq!(fs::read_to_string(path).unwrap(), "rubbish");
}

#[test]
fn mistakes_get_a_clear_refusal() {
    let home = Home::new();
    home.fails("memory show nowhere.bin", 1, "nowhere.bin: no such file");
    home.fails("memory import @/tests/formats/1/kalah.bin", 1, "not a memory file");
    home.fails("memory import @/tests/formats/2/backup.bin", 1, "it is a whole backup");
    home.fails("train --against random --games 1000001", 2, "--games");
    home.fails("play chess", 2, "mancuna, challenge, kalah");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_the_text_commands() {
    Home::new().fails("", 1, "text commands");
}

#[test]
fn a_player_s_games_are_listed_and_shown_as_records_that_review_reads() {
    let home = Home::new();
    assert!(home.run("games list --json").stdout.is_empty());
    for name in ["players.bin", "kalah.bin"] {
        let sample = format!("{}/tests/formats/4/{name}", env!("CARGO_MANIFEST_DIR"));
        fs::copy(sample, home.0.path().join(name)).unwrap();
    }
    let listed = String::from_utf8(home.run("games list --player ann --json").stdout).unwrap();
    let games =
        Vec::from_iter(listed.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let rated = games.iter().find(|game| game["rated"] == true).unwrap();
    assert_eq!(
        (games.len(), &rated["date"], &rated["finished"]),
        (5, &json!("2027-01-04"), &json!(true))
    );

    let record = home.run(&format!("games show {} --player Ann", rated["number"])).stdout;
    assert!(String::from_utf8_lossy(&record).contains("[Near \"Ann\"]\n[Far \"Computer\"]"));
    fs::write(home.0.path().join("game.txt"), record).unwrap();
    let review = home.run("review game.txt --time 0.1 --json").stdout;
    assert_eq!(json!(String::from_utf8(review).unwrap().lines().count() - 1), rated["sowings"]);

    assert!(home.run("games list --player Zoë --json").stdout.is_empty());
    for (words, status, says) in [
        ("games show 6 --player Ann", 1, "there is no game 6: Ann has 5"),
        ("play kalah --record players.bin", 1, "players.bin: line 1"),
        ("play kalah --position 1,2/3", 2, "rows"),
        ("play mancuna --swap", 2, "are for `play kalah`"),
    ] {
        let output = home.run(words);
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && errors.contains(says), "{words}: {errors}");
    }
}

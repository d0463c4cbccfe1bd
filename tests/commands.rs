//! The Mancuna text commands, as a script meets them.

use std::fs;
use std::process::Output;

use serde_json::{Value, json};
use tempfile::TempDir;

struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    fn run(&self, words: &str) -> Output {
        let mut command = assert_cmd::cargo::cargo_bin_cmd!();
        command.env("MANCUNA_HOME", self.0.path()).env_remove("DISPLAY").current_dir(self.0.path());
        let argument = |word: &str| word.replace("@/", concat!(env!("CARGO_MANIFEST_DIR"), "/"));
        command.args(words.split_whitespace().map(argument)).output().unwrap()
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
    home.fails("train --against random --games 1000001", 2, "--games");
    home.fails("play chess", 2, "mancuna, challenge, kalah");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_the_text_commands() {
    Home::new().fails("", 1, "text commands");
}

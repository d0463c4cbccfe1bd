//! `completions` and `manual`, which describe the other commands.

use std::fs;

use assert_cmd::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_mancuna");

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphabetic()).collect()
}

#[test]
fn completions_offer_the_listed_commands_and_no_hidden_one() {
    for shell in ["bash", "zsh", "fish", "elvish", "PowerShell"] {
        let output = Command::new(PROGRAM).args(["completions", shell]).unwrap();
        let script = String::from_utf8(output.stdout).unwrap();
        let words = words(&script);
        for word in ["analyze", "train", "forget", "moves", "json", "version"] {
            assert!(words.contains(&word), "{shell} lacks {word}");
        }
        assert!(!words.contains(&"fit") && !words.contains(&"generations"), "{shell}");
    }
}

#[test]
fn the_manual_has_a_page_for_each_listed_command() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("man1");
    Command::new(PROGRAM).arg("manual").arg(&folder).assert().success();
    let page = |name: &str| fs::read_to_string(folder.join(name));
    let front = page("mancuna.1").unwrap();
    assert!(front.contains("title screen") && front.contains(env!("CARGO_PKG_VERSION")));
    assert!(page("mancuna-analyze.1").unwrap().contains(r"\-\-moves"));
    assert!(page("mancuna-memory-forget.1").is_ok());
    assert!(page("mancuna-fit.1").is_err() && !words(&front).contains(&"fit"));
}

#[test]
fn a_manual_that_cannot_be_written_names_the_folder() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = Command::new(PROGRAM).arg("manual").arg(file.path()).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && errors.contains(file.path().to_str().unwrap()));
}

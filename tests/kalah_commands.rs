//! `analyze`, `match` and `perft`, run as a user or a script would.

use std::io::Write;
use std::process::{Output, Stdio};
use std::time::Duration;

use assert_cmd::Command;
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_mancuna");

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> (Option<i32>, String, String) {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split(' ')).write_stdin(input).timeout(Duration::from_secs(60));
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

fn text(arguments: &str) -> String {
    let (status, out, errors) = run(arguments, "");
    assert_eq!(status, Some(0), "{errors}");
    out
}

fn object(arguments: &str) -> Value {
    serde_json::from_str(&text(&format!("{arguments} --json"))).unwrap()
}

fn spawn(arguments: &str) -> std::process::Child {
    let mut command = std::process::Command::new(PROGRAM);
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(text("perft 3,3,3/3,3,3/0,0 --depth 11"), "23791\n");
    assert_eq!(text("perft 3 3 3 / 3 3 3 --rules standard --depth 11"), "9236\n");
    assert_eq!(text("perft 3,3/3,3 --rules standard --depth 100"), "0\n");
}

#[test]
fn analyze_gives_scripts_every_key() {
    let mut answer = object("analyze 3,1,2,0/1,3,1,0/8,13 --rules avalanche --all");
    assert!(answer["nodes"].take().is_u64() && answer["seconds"].take().is_f64());
    assert_eq!(answer["line"].take()[0], answer["best"]);
    assert!([json!(2), json!(3)].contains(&answer["best"].take()));
    let expected = json!({
        "position": "3,1,2,0/1,3,1,0/8,13", "rules": "avalanche", "value": -2, "exact": true,
        "moves": { "1": -6, "2": -2, "3": -2 }, "estimated": [],
        "best": null, "line": null, "nodes": null, "seconds": null,
    });
    assert_eq!(answer, expected);
}

#[test]
fn analyze_draws_the_board_with_each_value_under_its_hole() {
    let page = text("analyze 0,2,3/3,0,3/6,7 --rules avalanche --all");
    let expected = "\
0,2,3/3,0,3/6,7, avalanche rules, sown rightwards

opponent [ 7]   ( 3)  ( 0)  ( 3)
mover           ( 0)  ( 2)  ( 3)  [ 6]
hole              1     2     3
value                  +2    -2

Result: hole 2, exactly +2
Line:   2-";
    assert!(page.starts_with(expected), "{page}");
}

#[test]
fn analyze_plays_moves_first_and_answers_for_whoever_is_to_move() {
    let answer = object("analyze --rules standard --holes 3 --chips 3 --moves 1,3");
    assert_eq!(answer["position"], "4,4,4/0,4,0/0,2");
    let over = object("analyze 0,0/1,2/5,1 --rules standard");
    assert_eq!(
        (&over["best"], &over["value"], &over["exact"]),
        (&json!(null), &json!(1), &json!(true))
    );
}

#[test]
fn a_table_built_first_answers_without_a_search() {
    let answer = object("analyze --holes 3 --chips 4 --table 24");
    assert_eq!((&answer["value"], &answer["nodes"]), (&json!(-2), &json!(3)));
}

#[test]
fn an_estimate_says_that_it_is_one() {
    let arguments = "analyze --holes 12 --chips 10 --time 0.05 --all";
    let answer = object(arguments);
    assert_eq!((&answer["exact"], &answer["rules"]), (&json!(false), &json!("clockwise")));
    assert_eq!(answer["estimated"].as_array().unwrap().len(), 12);
    assert!(text(arguments).contains("an estimate at depth"));
}

#[test]
fn a_batch_reports_a_bad_line_and_answers_the_rest() {
    let (status, out, errors) = run("analyze -", "1/1\n\n2,x/2,2\n3/3\n");
    assert_eq!(
        out,
        "1/1/0,0  clockwise: hole 1, exactly +0\n3/3/0,0  clockwise: hole 1, exactly +6\n"
    );
    assert!(status == Some(1) && errors.contains("line 3: column 3"), "{errors}");
}

#[test]
fn a_batch_from_notepad_or_a_spreadsheet_reads_like_a_clean_one() {
    let clean = run("analyze -", "2,1/1,2/0,0\n3,3/3,3/1,0\n");
    let saved = "\u{feff}Position,\r\n\"2,1/1,2/0,0\",\r\n,\r\n\r\n 3 3 / 3 3 / 1 0 # mine";
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(clean.1.lines().count(), 2);
    assert_eq!(run("analyze -", saved), clean);
    assert_eq!(run("analyze -", utf16), clean);
    assert_eq!(run("analyze -", saved.replace('\n', "")), clean);
}

#[test]
fn input_that_is_not_positions_is_given_up_on() {
    for (input, reason) in [
        ("4".repeat(3 << 20), "line 1 is over a megabyte long"),
        ("yes\n".repeat(1 << 20), "100 bad lines in a row"),
        (String::new(), "no positions"),
    ] {
        let (status, out, errors) = run("analyze -", input);
        assert!(status == Some(1) && out.is_empty() && errors.contains(reason), "{errors}");
    }
}

#[test]
fn wrong_usage_is_refused_with_the_reason() {
    for (arguments, reason) in [
        ("analyze 4,4,x/4,4,4", "4,4,x/4,4,4\n      ^"),
        ("analyze 200,200/1,1", "at most 255 chips"),
        ("analyze 1/1 --holes 3", "cannot be used with"),
        ("analyze --holes 13", "1..=12"),
        ("analyze --rules oware", "the rules are"),
        ("analyze --rules standard --moves 3,3", "move 2 of --moves: hole 3 is empty"),
        ("analyze --hash 99999999", "--hash"),
        ("analyze --threads 0", "--threads"),
        ("analyze --threads 100000", "--threads"),
        ("analyze --time nan", "number of seconds"),
        ("analyze --time 1e300", "number of seconds"),
        ("analyze --time 1 --exact", "cannot be used with"),
        ("perft 4,4,4,4,4,4/4,4,4,4,4,4 --depth 40", "depth 40 means about"),
        ("perft 1/1 --depth 1000000", "--depth"),
        ("match --skill 3 --games 2", "two levels"),
        ("match --skill 21,3 --games 2", "two levels"),
        ("match --skill 2,1 --games 99999999", "--games"),
        ("match --skill 20,1 --games 2 --holes 12", "60 minutes"),
    ] {
        let (status, out, errors) = run(arguments, "");
        assert!(
            status == Some(2) && out.is_empty() && errors.contains(reason),
            "{arguments}: {errors}"
        );
    }
}

#[test]
fn a_match_is_repeatable_and_scored_for_the_first_level() {
    let arguments = "match --rules standard --skill 4,0 --games 41 --seed 5";
    let score = object(arguments);
    let [wins, draws, losses] = ["wins", "draws", "losses"].map(|key| score[key].as_u64().unwrap());
    assert!(wins + draws + losses == 41 && wins > 30, "{score}");
    assert_eq!((&score["rules"], &score), (&json!("standard"), &object(arguments)));
}

#[test]
fn a_closed_pipe_ends_a_batch_quietly() {
    let mut process = spawn("analyze -");
    drop(process.stdout.take());
    process.stdin.take().unwrap().write_all(b"3/3\n2/2\n").unwrap();
    let output = process.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    use std::io::{BufRead, BufReader};

    let mut process = spawn("analyze --holes 12 --chips 10 --exact --json");
    let mut progress = String::new();
    BufReader::new(process.stderr.take().unwrap()).read_line(&mut progress).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", process.id())]).assert().success();
    let output = process.wait_with_output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(progress.contains("an estimate") && output.status.success(), "{progress}");
    assert!(answer["best"].is_u64() && answer["exact"] == false);
}

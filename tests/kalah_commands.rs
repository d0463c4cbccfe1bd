//! The Kalah commands, run as a user or a script would.

use std::io::{BufRead, BufReader, Write};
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

#[cfg(unix)]
fn signal(process: &std::process::Child, name: &str) {
    Command::new("sh").args(["-c", &format!("kill -{name} {}", process.id())]).assert().success();
}

/// What a batch makes of each line: a position, or the error's line and text.
fn entries(options: &str, input: &str) -> Vec<String> {
    let (_, out, _) = run(&format!("analyze - --json --time 0.01{options}"), input);
    let entry = |object: Value| match object["position"].as_str() {
        Some(position) => position.to_string(),
        None => format!("{}: {}", object["line"], object["error"].as_str().unwrap()),
    };
    out.lines().map(|line| entry(serde_json::from_str(line).unwrap())).collect()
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
    assert!(answer["depth"].take().is_u64());
    assert_eq!(answer["line"].take()[0], answer["best"]);
    assert!([json!(2), json!(3)].contains(&answer["best"].take()));
    let expected = json!({
        "position": "3,1,2,0/1,3,1,0/8,13", "rules": "avalanche", "value": -2, "exact": true,
        "moves": { "1": -6, "2": -2, "3": -2 }, "estimated": [], "line_complete": true,
        "best": null, "line": null, "nodes": null, "seconds": null, "depth": null,
        "at_least": -2, "at_most": -2,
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
    let arguments = "analyze --holes 12 --chips 12 --time 0.05 --all";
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
        ("1 yes 2\n".repeat(1 << 20), "100 bad lines in a row"),
        ("yes\n".repeat(1 << 16), "no positions"),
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
        ("analyze 200,200/1,1", "at most 288 chips"),
        ("analyze 1,1/1,1 --holes 3", "2 holes a side, not the 3 asked for"),
        ("analyze 1/1 --chips 3", "cannot be used with"),
        ("analyze --chips 3 --moves 1 1/1", "cannot be used with"),
        ("analyze absent.csv", "no file of that name"),
        ("analyze --moves 3,0", "--moves: column 3"),
        ("analyze --moves 3 4,x/4,4", "4,x/4,4\n    ^"),
        ("analyze --moves 1 2 3,3,3 3,3,3", "not clear where --moves ends"),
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
    let mut process = spawn("analyze --holes 12 --chips 10 --exact --json");
    let mut progress = String::new();
    BufReader::new(process.stderr.take().unwrap()).read_line(&mut progress).unwrap();
    signal(&process, "INT");
    let output = process.wait_with_output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(progress.contains("an estimate") && output.status.success(), "{progress}");
    assert!(answer["best"].is_u64() && answer["exact"] == false);
}

#[test]
fn perft_takes_a_size_and_prints_a_bare_count_which_is_json_too() {
    assert_eq!(object("perft 3 3 3 1 3 3 3 2 --holes 3 --depth 11"), 23791);
}

#[test]
fn moves_are_read_in_any_spelling_before_or_after_the_position() {
    for arguments in [
        "3,3,3 3,3,3 --moves 1 2 3",
        "3,3,3/3,3,3 --moves 1-2 3",
        "3,3,3/3,3,3 --moves a,B,c",
        "3,3,3/3,3,3 --moves 1 --moves 2,3",
        "--moves 1,2,3 3,3,3/3,3,3",
        "--moves 1,2,3 3,3,3 3,3,3",
        "--moves 1,2,3 3 3 3 / 3 3 3",
        "--moves 1 2 3 3 3 3 / 3 3 3",
        "--moves A B C 3,3,3/3,3,3",
        "--holes 3 --chips 3 --moves 1 2 3",
    ] {
        let answer = object(&format!("analyze --rules standard {arguments}"));
        assert_eq!(answer["position"], "1,1,5/4,4,0/2,1", "{arguments}");
    }
    let (_, out, _) = run("analyze --rules standard --moves 1 2 3 -", "3,3,3/3,3,3");
    assert!(out.starts_with("1,1,5/4,4,0/2,1"), "{out}");
}

#[test]
fn a_printed_line_can_be_pasted_back_and_ends_the_game() {
    let start = "analyze --rules standard --holes 4 --chips 3";
    let page = text(start);
    let line = page.lines().find_map(|line| line.strip_prefix("Line:")).unwrap().trim();
    let end = object(&format!("{start} --moves {line}"));
    assert_eq!((&end["best"], end["value"].as_i64().unwrap().abs()), (&json!(null), 6));
    assert!(!page.contains("stopped before"), "{page}");
}

#[test]
fn exact_is_advised_only_where_it_will_finish() {
    let out_of_reach = text("analyze --time 0.01");
    assert!(out_of_reach.contains("longer --time") && !out_of_reach.contains("--exact"));
    assert!(text("analyze --rules standard --time 0.01").contains("--exact searches until"));
    assert_eq!(object("analyze --time 0.01")["line_complete"], false);
}

#[test]
fn a_table_that_falls_short_is_mentioned_once() {
    let batch = "1,1,1,1,1,1/1,1,1,1,1,1\n".repeat(2);
    let (status, _, errors) = run("analyze - --rules standard --table 30 --endgames 1", &*batch);
    assert_eq!(
        (status, errors.matches("stops at 10 chips, not 30").count()),
        (Some(0), 1),
        "{errors}"
    );
    assert_eq!(run("analyze - --rules standard --table 10 --endgames 1", batch).2, "");
}

#[test]
fn a_bad_line_keeps_its_place_among_json_answers() {
    let error = "3: column 3: 'x' is neither a number of chips nor a separator";
    assert_eq!(entries("", "1/1\n\n2,x/2,2\n3/3\n"), ["1/1/0,0", error, "3/3/0,0"]);
}

#[test]
fn a_table_gives_the_position_in_one_of_its_columns() {
    for table in [
        "1,\"1,2,3/4,5,6\",4",
        "1\t1,2,3/4,5,6\t4",
        "1;1,2,3/4,5,6;4,5",
        "Game #1, \"1,2,3 4,5,6\", 3/4",
        "4/1/2027,1 2 3 / 4 5 6,\"a note, with a comma\"",
        "id,position,score\n1,\"1,2,3/4,5,6\",4",
        "#;Before;Board\r\n1;1,1/1,1;1,2,3/4,5,6\r\n",
        "note,position\n\"two\n\nlines\",\"1,2,3/4,5,6\"",
        "position,note\n\"1,2,3/4,5,6\",\"2,2/2,2\n3/3\"",
        "```csv\n1,\"1,2,3/4,5,6\"\n```",
        "Positions, as typed\n1,2,3/4,5,6",
    ] {
        assert_eq!(entries("", table), ["1,2,3/4,5,6/0,0"], "{table}");
    }
    assert_eq!(entries("", "id\tposition\tscore\n1\t2/3\t4"), ["2/3/0,0"]);
    assert_eq!(entries(" --holes 2", "Ann,\"1,2,9,3,4,8\"\n1 2 9|3 4 8"), ["1,2/3,4/9,8"; 2]);
}

#[test]
fn a_doubtful_row_is_refused_and_the_next_is_answered() {
    for (rows, cause) in [
        ("3,3,3/3,3", "1: column 7: the rows differ"),
        ("3,3,3/3,3,3;5,2", "1: column 13: this row mixes separators"),
        ("4 4 4/4 4 4,4/0 0", "1: column 13: this row mixes separators"),
        ("#N/A,1,2,3,4,5", "1: column 1: a number is missing"),
        ("Ann,\"3,3,3/3,3\"", "1: cell 2: column 7: the rows differ"),
        ("1,1/1,1\t2,2/2,2", "1: cells 1 and 2 both hold a position"),
        ("id,position,score\n1,3,3,3/3,3,3,4", "2: there are 7 cells under a header of 3"),
        ("id,position,note\n1,,left blank", "2: cell 2: column 1: a number is missing"),
        ("id,position\n1,\"3,3/3,x", "2: cell 2: column 7"),
    ] {
        let entries = entries("", &format!("{rows}\n2,\"1,2/3,4\"\n"));
        assert!(entries[0].starts_with(cause) && entries[1..] == ["1,2/3,4/0,0"], "{entries:?}");
    }
}

#[test]
fn headings_are_passed_over_but_mistyped_positions_are_not() {
    let many = "Title\n".repeat(200);
    for heading in ["Round 2 positions", "Kalah 6x4", "Saved 4/1/2027 10:30", "h1,h2,h3,s1", &many]
    {
        assert_eq!(entries("", &format!("{heading}\n1/1")), ["1/1/0,0"], "{heading}");
    }
    for slip in ["2,x/2,2", "four,4/4,4", "l/1", "4 4 4", "my very first try: 4,4 4,4", "4,oo 4,4"]
    {
        assert!(entries("", &format!("{slip}\n1/1"))[0].starts_with("1: "), "{slip}");
    }
}

#[test]
fn a_file_is_read_like_standard_input() {
    let (folder, batch) = (tempfile::tempdir().unwrap(), "Round 2\n2,1/1,2\n3/3\n");
    std::fs::write(folder.path().join("2.txt"), batch).unwrap();
    let output = Command::new(PROGRAM).current_dir(&folder).args(["analyze", "2.txt"]).unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), run("analyze -", batch).1);
    assert_eq!(run("analyze -", batch).1.lines().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_batch_answers_each_line_as_it_arrives_and_ctrl_c_ends_the_wait() {
    let mut process = spawn("analyze -");
    let mut input = process.stdin.take().unwrap();
    let mut answers = BufReader::new(process.stdout.take().unwrap()).lines();
    for line in ["1,2/3,4\n", "id,position\r\n1,\"1,2/3,4\"\r"] {
        input.write_all(line.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with("1,2/3,4/0,0"));
    }
    signal(&process, "INT");
    assert_eq!(process.wait().unwrap().code(), Some(130));
}

#[cfg(unix)]
#[test]
fn ctrl_c_in_a_match_prints_the_score_of_the_finished_games() {
    let mut process = spawn("match --skill 2,1 --games 1000000 --seed 1 --json");
    let mut progress = BufReader::new(process.stderr.take().unwrap());
    progress.read_line(&mut String::new()).unwrap();
    signal(&process, "INT");
    let output = process.wait_with_output().unwrap();
    let score: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(score, object(&format!("match --skill 2,1 --games {} --seed 1", score["games"])));
}

#[cfg(unix)]
#[test]
fn ctrl_c_in_a_match_does_not_wait_for_a_long_move() {
    let process = spawn("match --skill 20,20 --games 2 --holes 12 --chips 10 --time 100");
    std::thread::sleep(Duration::from_secs(2));
    let pressed = std::time::Instant::now();
    signal(&process, "INT");
    let output = process.wait_with_output().unwrap();
    assert!(pressed.elapsed() < Duration::from_secs(10) && output.status.code() == Some(130));
    assert!(String::from_utf8(output.stdout).unwrap().contains("no game was finished"));
}

#[test]
fn bench_solves_its_positions_and_prints_its_signature() {
    let objects = text("bench --json");
    let objects: Vec<Value> = objects.lines().map(|line| line.parse().unwrap()).collect();
    let (total, positions) = objects.split_last().unwrap();
    let values: Vec<_> = positions.iter().map(|position| position["value"].clone()).collect();
    assert_eq!(values, [10, 2, 14, 0, 0, 12, 0, 2]);
    assert_eq!(total["signature"], 17_535_219);
}

#[test]
fn a_tiny_fit_repeats_its_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let fit = |generations: &str| {
        let mut command = Command::new(PROGRAM);
        command.args(["fit", "weights", "--rules", "standard", "--holes", "2"]);
        command.args(["--generations", generations]).current_dir(&folder).assert().success();
        std::fs::read(folder.path().join("weights")).unwrap()
    };
    let weights = fit("1");
    assert!(weights == fit("1") && weights != fit("2"));
}

fn objects(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn review_judges_each_sowing_and_then_sums_up() {
    let record = "[Rules \"standard\"]\r\n[Start \"3,3,3,3/3,3,3,3\"]\r\n3,1,2,2,4,3,3,1,2,3,1,4";
    let (status, out, _) = run("review - --json", record);
    let mut lines = objects(&out);
    let summary = lines.pop().unwrap();
    assert_eq!((status, lines.len(), summary.get("hole")), (Some(0), 12, None));
    assert_eq!((&summary["turning_point"], &summary["proved"]), (&json!(7), &json!(12)));
    let truth =
        object("analyze --rules standard --holes 4 --chips 3 --all --exact --moves 3,1,2,2,4,3");
    let loss = truth["value"].as_i64().unwrap() - truth["moves"]["3"].as_i64().unwrap();
    let keys = ["hole", "best", "loss", "exact", "mark"].map(|key| lines[6][key].clone());
    assert_eq!(keys, [json!(3), truth["best"].clone(), json!(loss), json!(true), json!("blunder")]);
    assert!(run("review -", record).1.contains("Turning point: move 7"));
}

#[test]
fn review_estimates_every_sowing_that_it_has_no_time_to_prove() {
    let (_, out, _) =
        run("review - --json --time 0.01", "[Rules clockwise] [Start 12x10] A swap B");
    let lines = objects(&out);
    assert_eq!((lines.len(), &lines[1]["hole"]), (4, &json!("swap")));
    assert!(lines.iter().all(|line| line["exact"] == false));
}

#[test]
fn review_takes_a_link_and_names_what_is_wrong_with_its_input() {
    use mancuna::rules::{Link, Scoresheet};

    let sheet: Scoresheet = "[Rules standard] [Start 3x2] A".parse().unwrap();
    let code = Link::Game { id: 1, game: sheet.game().clone() }.code().unwrap();
    assert!(run("review -", format!("file:///page#{code}\n")).1.contains("1 of 1 moves"));
    for (input, message) in [
        (&code[..code.len() - 1], "damaged"),
        ("[Rules standard]\nC C", "line 2: move 2, C, cannot be played: hole 3 is empty"),
        ("", "naming its rules"),
    ] {
        let (status, _, errors) = run("review -", input);
        assert!(status == Some(1) && errors.contains(message), "{errors}");
    }
    assert!(run("review no-such-record", "").2.contains("no-such-record"));
}

#[test]
fn puzzles_repeat_with_their_seed_and_agree_with_analyze() {
    let command = "puzzles --rules avalanche --count 3 --seed 1 --json";
    let puzzles = objects(&text(command));
    assert!(puzzles.len() == 3 && puzzles == objects(&text(command)));
    for puzzle in puzzles {
        let position = puzzle["position"].as_str().unwrap();
        let truth = object(&format!("analyze {position} --rules avalanche --exact"));
        assert!(puzzle["best"] == truth["best"] && puzzle["difficulty"].is_u64());
    }
}

#[test]
fn a_match_can_have_fair_starts() {
    for flags in ["--shuffled", "--swap", "--shuffled --swap"] {
        let score =
            object(&format!("match --rules standard --skill 8,1 --games 10 --seed 1 {flags}"));
        assert!(score["games"] == 10 && score["wins"].as_u64() > Some(7), "{score}");
        assert_eq!(score["swap"], flags.contains("swap"));
    }
}

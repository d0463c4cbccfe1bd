//! The Kalah Game Protocol: `mancuna engine` before a server, and `mancuna match` as a referee.

mod common;

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpListener;
use std::process::{Child, Output, Stdio};
use std::time::Duration;

use assert_cmd::Command;
use common::vectors;
use mancuna::protocol::{MAX_LINE, Message, Outcome, Score};
use mancuna::rules::{Board, Game, Rules, Scoresheet, Side};
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_mancuna");
const SOLVABLE: &str = "<6,0,0,3,3,3,3,3,3,3,3,3,3,3,3>";

/// The largest start, which no search finishes.
fn endless() -> String {
    format!("<12,0,0{}>", ",12".repeat(24))
}

fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> (Option<i32>, String, String) {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).write_stdin(input).timeout(Duration::from_secs(60));
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

fn answers(time: &str, input: impl Into<Vec<u8>>) -> Vec<String> {
    let (status, out, errors) = run(&["engine", "--time", time], input);
    assert_eq!(status, Some(0), "{errors}");
    out.split_terminator("\r\n").map(String::from).collect()
}

/// The server's end of a conversation.
struct Server<R, W>(Lines<BufReader<R>>, W);

impl<R: Read, W: Write> Server<R, W> {
    fn new(input: R, output: W) -> Self {
        Server(BufReader::new(input).lines(), output)
    }

    fn say(&mut self, line: &str) {
        self.1.write_all(format!("{line}\r\n").as_bytes()).unwrap();
    }

    /// The lines before one.
    fn until(&mut self, last: &str) -> Vec<String> {
        std::iter::repeat_with(|| self.0.next().unwrap().unwrap())
            .take_while(|line| line != last)
            .collect()
    }
}

fn spawn(arguments: &[&str]) -> Child {
    let mut command = std::process::Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn a_line_is_read_in_any_spelling_and_written_in_one() {
    for (typed, written) in [
        ("  6@4\tSTOP ", "6@4 stop"),
        ("\u{feff}@4 move +3", "@4 move 3"),
        ("1 mode \"freeplay\"", "1 mode freeplay"),
        ("set \"info:name\" \"a \\\"b\\\" \\\\\"", "set info:name \"a \\\"b\\\" \\\\\""),
        ("2 state <3, 10, 2, 1,2,3, 4,2,0>", "2 state <3,10,2,1,2,3,4,2,0>"),
        ("state 1,2,3/4,2,0/10,2", "state <3,10,2,1,2,3,4,2,0>"),
        ("error \u{1b}[2J \"open", "error \" [2J open\""),
    ] {
        assert_eq!(typed.parse::<Message>().unwrap().to_string(), written);
    }
}

#[test]
fn the_engine_improves_its_move_and_yields_once_it_is_proved() {
    let mut cases = vectors::<4>("values");
    cases.retain(|[rules, ..]| rules == "standard");
    let requests =
        (0..).zip(&cases).map(|(id, [_, position, ..])| format!("{id} state {position}\n"));
    let (lines, mut improved) = (answers("600", requests.collect::<String>()), 0);
    for (id, [_, position, value, by_hole]) in cases.iter().enumerate() {
        let said =
            Vec::from_iter(lines.iter().filter_map(|line| line.strip_prefix(&format!("@{id} "))));
        let [earlier @ .., last, "yield"] = &said[..] else { panic!("{position}: {said:?}") };
        let hole: usize = last.strip_prefix("move ").unwrap().parse().unwrap();
        assert_eq!(by_hole.split(',').nth(hole - 1), Some(value.as_str()), "{position}");
        improved += earlier.len();
    }
    assert!(improved > 0);
}

#[test]
fn the_engine_yields_when_its_own_time_or_the_servers_is_up() {
    let state = format!("state {}", endless());
    for (time, clock) in [
        ("0.05", ""),
        ("0.05", "set time:clock 600"),
        ("600", "set time:mode relative\nset time:clock 0"),
        ("600", "set time:mode absolute\nset time:clock 2"),
    ] {
        let lines = answers(time, format!("{clock}\n{state}\n"));
        assert!(lines[0].starts_with("move ") && lines.ends_with(&["yield".into()]), "{lines:?}");
    }
}

#[test]
fn the_engine_listens_while_it_thinks() {
    let mut engine = spawn(&["engine", "--time", "600"]);
    let mut server = Server::new(engine.stdout.take().unwrap(), engine.stdin.take().unwrap());
    server.say(&format!("2 state {}\n4 state {SOLVABLE}\n6 ping", endless()));
    let early = server.until("@6 pong");
    for request in ["@2 move", "@4 move"] {
        assert!(early.iter().any(|line| line.starts_with(request)), "{early:?}");
    }
    server.say("8@2 stop\n10 ping again");
    let mut late = server.until("@10 pong again");
    if !late.contains(&"@4 yield".into()) {
        late = server.until("@4 yield");
        assert!(late.iter().all(|line| line.starts_with("@4 move")), "{late:?}");
    }
    server.say(&format!("12 state {}\ngoodbye", endless()));
    assert!(engine.wait().unwrap().success());
}

#[test]
fn the_engine_survives_malformed_lines() {
    let long = "x".repeat(10 * MAX_LINE);
    let bad = [
        "1 state",
        "2 state <2,0,0,1>",
        "3 state <1,0,0,200,200>",
        "4 dance",
        "5 kgp",
        "6 move 1",
        "@@ ping",
        "99999999999999999999 ping",
        &long,
    ];
    let input = [
        bad.join("\n").as_bytes(),
        b"\n\xff\0\n\n \r\nerror \"\nok\nset odd 1\n@77 stop\n7 state <1,3,1,0,2>\n8 ping",
    ]
    .concat();
    let lines = answers("1", input);
    let (errors, rest) = lines.split_at(bad.len() + 1);
    assert!(errors.iter().all(|line| line.contains("error \"")), "{lines:?}");
    assert!(errors[2].starts_with("@3 error") && errors[2].contains("at most 288 chips"));
    assert_eq!(rest, ["@7 error \"the game is over\"", "@7 yield", "@8 pong"]);
}

#[test]
fn the_engine_refuses_another_major_version() {
    let (status, out, errors) = run(&["engine"], "kgp 2 0 0\n");
    assert!(status == Some(1) && out.ends_with("goodbye\r\n") && errors.contains("version 2"));
}

#[test]
fn the_engine_plays_on_a_server() {
    let door = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = door.local_addr().unwrap().to_string();
    let engine = spawn(&["engine", "--connect", &address, "--name", "Tea Time", "--token", "hush"]);
    let (stream, _) = door.accept().unwrap();
    let mut server = Server::new(&stream, &stream);
    server.say("2 kgp 1 0 1");
    assert_eq!(
        server.until("mode freeplay"),
        ["set auth:token hush", "set info:name \"Tea Time\""]
    );
    server.say("4 state <2,0,0,0,1,1,1>");
    assert_eq!(server.until("@4 yield"), ["@4 move 2"]);
    server.say("error \"time for bed\"\ngoodbye");
    let Output { status, stderr, .. } = engine.wait_with_output().unwrap();
    assert!(status.success() && String::from_utf8(stderr).unwrap().contains("time for bed"));
}

/// A match's score and its notes.
fn referee(engines: &[&str], options: &str) -> (Value, String) {
    let mut arguments = vec!["match", "--json", "--seed", "1"];
    arguments.extend(engines.iter().flat_map(|engine| ["--engine", engine]));
    arguments.extend(options.split(' '));
    let (status, out, errors) = run(&arguments, "");
    assert_eq!(status, Some(0), "{errors}");
    (serde_json::from_str(&out).unwrap(), errors)
}

fn ours() -> String {
    format!("'{PROGRAM}' engine")
}

#[test]
fn perfect_engines_share_each_opening_by_pipe_and_by_port() {
    let calling = ours() + " --connect 127.0.0.1:{port}";
    let (score, _) = referee(&[&ours(), &calling], "--games 8 --holes 4 --chips 3 --time 50");
    assert_eq!((&score["percent"], &score["forfeits"]), (&json!(50.0), &json!([0, 0])));
    assert!(
        score["games"] == 8 && score["wins"].as_u64() > Some(0) && score["rules"] == "standard"
    );
}

#[test]
fn records_hold_each_opening_from_both_seats_and_replace_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = |number| folder.path().join(format!("game-000{number}.txt"));
    std::fs::write(file(1), "mine").unwrap();
    let options = format!("--skill 0 --games 4 --chips 2 --records {}", folder.path().display());
    let (score, _) = referee(&[&ours()], &options);
    assert_eq!(std::fs::read_to_string(file(1)).unwrap(), "mine");

    let sheets = [2, 3, 4, 5].map(|n| Scoresheet::read(&std::fs::read(file(n)).unwrap()).unwrap());
    let openings = sheets.each_ref().map(|sheet| &sheet.game().moves()[..4]);
    assert!(openings[0] == openings[1] && openings[1] != openings[2] && openings[2] == openings[3]);
    let mut wins = 0;
    for (sheet, seat) in sheets.iter().zip(Side::BOTH.into_iter().cycle()) {
        assert_eq!(sheet.tag(["Far", "Near"][seat]), Some("level 0"));
        let won = sheet.game().now().board.store(seat) > 12;
        assert_eq!(won, sheet.tag("Result") == Some(["1-0", "0-1"][seat]));
        wins += u32::from(won);
    }
    assert!(score["wins"] == wins && wins > 2, "{score}");
}

/// An engine that asks to play, and runs a script for each `state`, whose id is in `$id`.
#[cfg(unix)]
fn scripted(script: &str) -> String {
    format!(
        "sh -c 'echo mode freeplay; while read id name rest; do if [ $name = state ]; then {script}; fi; done'"
    )
}

#[cfg(unix)]
#[test]
fn a_crash_an_illegal_move_or_silence_forfeits() {
    for (engine, wait, why) in [
        ("false".into(), "", "crashed"),
        (scripted("echo @$id move 1; kill -KILL $$"), "", "crashed"),
        (scripted("echo @$id move 7; echo @$id yield"), "", "hole 7, which is illegal"),
        (scripted("echo move 0; echo yield"), "", "hole 0, which is illegal"),
        (scripted("echo @$id yield"), "", "no move"),
        (scripted("echo @1 move 1; echo move one"), " --time 0.1", "no move"),
        ("sh -c 'echo mode freeplay; yes ping'".into(), " --time 0.1", "no move"),
        ("sh -c 'echo mode eval; cat'".into(), "", "mode freeplay"),
        ("cat /dev/zero".into(), " --startup 0.1", "mode freeplay"),
    ] {
        let (score, notes) = referee(&[&engine], &format!("--skill 1 --games 2{wait}"));
        assert!(score["losses"] == 2 && score["forfeits"] == json!([2, 0]), "{engine}: {score}");
        assert_eq!(
            notes.lines().filter(|line| line.contains(why) && line.starts_with("game")).count(),
            2,
            "{notes}"
        );
    }
}

#[cfg(unix)]
#[test]
fn an_engine_that_forfeits_starts_afresh() {
    let folder = tempfile::tempdir().unwrap();
    let flaky = format!("sh -c \"mkdir {}/once || exec {}\"", folder.path().display(), ours());
    let (score, _) = referee(&[&ours(), &flaky], "--games 4 --holes 4 --chips 3 --time 50");
    assert_eq!(score["forfeits"], json!([0, 1]));
}

#[cfg(unix)]
#[test]
fn words_that_name_no_request_count_only_for_the_one_that_is_open() {
    // It answers each `stop` too, with a move that could never be legal.
    let engine = "sh -c 'echo mode freeplay; while read id name board; do case $name in \
        state) if [ $(echo $board | cut -d, -f4) = 0 ]; then echo move 2; else echo move 1; fi; \
        echo yield;; stop*) echo move 9; echo yield;; ping*) echo pong;; esac; done'";
    let (score, _) = referee(&[engine], "--skill 0 --games 10 --holes 2 --chips 9 --shuffled");
    assert_eq!(score["forfeits"], json!([0, 0]));
}

#[test]
fn an_engine_that_never_yields_plays_its_last_move_when_time_is_up() {
    let patient = ours() + " --time 600";
    let (score, _) = referee(&[&patient], "--skill 0 --games 1 --holes 8 --chips 4 --time 0.3");
    assert!(score["wins"] == 1 && score["forfeits"] == json!([0, 0]), "{score}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_an_engine_and_whatever_it_started() {
    let engine = scripted("echo asked >&2; sleep 600");
    let mut process =
        spawn(&["match", "--engine", &engine, "--skill", "1", "--games", "2", "--time", "600"]);
    let mut notes = BufReader::new(process.stderr.take().unwrap()).lines();
    assert_eq!(notes.next().unwrap().unwrap(), "asked");
    Command::new("sh").args(["-c", &format!("kill -INT {}", process.id())]).assert().success();
    // The pipe closes only once `sleep` has gone too.
    assert_eq!(notes.count(), 0);
    let output = process.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8(output.stdout).unwrap().contains("no game was finished"));
}

#[test]
fn wrong_usage_names_its_cause() {
    for (arguments, status, cause) in [
        ("match --games 2 --engine x", 2, "a level and an --engine"),
        ("match --games 2 --engine x --skill 1,2", 2, "a level and an --engine"),
        ("match --games 2 --engine 'x --skill 1", 2, "open quote"),
        ("match --games 2 --engine x --skill 1 --rules avalanche", 2, "standard rules"),
        ("match --games 2 --engine x --skill 1 --swap", 2, "--swap"),
        ("match --games 2 --engine ./no-such-engine --skill 1", 1, "cannot start ./no-such-engine"),
        ("engine --connect localhost", 2, "a host and a port"),
        ("engine --connect ws://localhost:1", 2, "WebSockets"),
    ] {
        let (code, out, errors) = run(&Vec::from_iter(arguments.split(' ')), "");
        assert!(code == Some(status) && out.is_empty() && errors.contains(cause), "{errors}");
    }
}

#[test]
fn the_error_comes_from_pairs_of_games() {
    let error = |winners: [Side; 4]| {
        let (mut score, game) = (Score::default(), Game::kalah(Rules::Standard, Board::usual()));
        for (winner, seat) in winners.repeat(49).into_iter().zip(Side::BOTH.into_iter().cycle()) {
            score.add(&Outcome { game: game.clone(), seat, winner: Some(winner), forfeit: None });
        }
        assert_eq!(score.tally.percent(), 50.0);
        (score.error() * 100.0).round() / 100.0
    };
    // A hundred pairs, of which all but the two added are even, or none is.
    assert_eq!(error([Side::Near; 4]), 1.39);
    assert_eq!(error([Side::Near, Side::Far, Side::Far, Side::Near]), 9.85);
}

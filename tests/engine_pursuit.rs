//! Analyses that are measured out, watched and resumed, in the library and by `analyze`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use mancuna::engine::{Checkpoint, Engine, News, Pursuit, Resources, Scope, Standing};
use mancuna::rules::{Board, Game, Rules};
use mancuna::storage::{Fault, decode, encode};
use serde_json::Value;

static NEVER: AtomicBool = AtomicBool::new(false);

const ONE_THREAD: Resources = Resources { threads: 1, hash_bytes: 1 << 24, endgame_bytes: 1 << 20 };
const EVERY_HOLE: Scope = Scope { every_hole: true, limit: None };

/// What the first release with checkpoints saved of `standard` 6x3.
const FIRST_FORMAT: &[u8] = include_bytes!("vectors/checkpoint.bin");

fn start(rules: Rules, holes: usize, chips: u8) -> Checkpoint {
    Checkpoint::new(Game::kalah(rules, Board::start(holes, chips).unwrap()))
}

/// Searches with a new engine, and passes the last checkpoint through its bytes.
fn stint(from: &Checkpoint, resources: Resources, terms: Pursuit) -> (Standing, Checkpoint) {
    let (terms, mut last) = (Pursuit { checkpoints: Some(Duration::MAX), ..terms }, from.clone());
    let standing = Engine::new(resources).pursue(from, terms, &NEVER, &mut |news| {
        if let News::Checkpoint(checkpoint) = news {
            last = decode(&encode(&checkpoint).unwrap()).unwrap();
        }
    });
    (standing, last)
}

fn command(arguments: &str, folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancuna"));
    command.args(["analyze", "--json"]).args(arguments.split(' ')).current_dir(folder);
    command
}

/// The answer, less its time.
fn answer(arguments: &str, folder: &Path) -> Value {
    let output = command(arguments, folder).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let mut answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    answer["seconds"].take();
    answer
}

fn refusal(arguments: &str, folder: &Path) -> String {
    let Output { status, stdout, stderr } = command(arguments, folder).output().unwrap();
    assert!(matches!(status.code(), Some(1 | 2)) && stdout.is_empty(), "{arguments}");
    String::from_utf8(stderr).unwrap()
}

#[test]
fn values_do_not_depend_on_resuming_with_other_threads_and_tables() {
    let machines = [(1, 0, 0), (3, 1 << 20, 10_000), (2, 1 << 24, 1 << 20)].map(
        |(threads, hash_bytes, endgame_bytes)| Resources { threads, hash_bytes, endgame_bytes },
    );
    let mut looping = Game::kalah(Rules::Clockwise, "2,4,1,2/1,3,3,2".parse().unwrap());
    looping.play(1).unwrap();
    for mut from in [
        start(Rules::Standard, 5, 3),
        start(Rules::EmptyCapture, 4, 5),
        start(Rules::Avalanche, 5, 3),
        start(Rules::Clockwise, 4, 3),
        Checkpoint::new(looping),
    ] {
        let terms = Pursuit { scope: EVERY_HOLE, ..Pursuit::default() };
        let expected = stint(&from, ONE_THREAD, terms).0.analysis;
        for (stints, &resources) in machines.iter().cycle().enumerate() {
            let nodes = Some(expected.nodes / 8 * (stints as u64 + 1));
            let (found, next) = stint(&from, resources, Pursuit { nodes, ..terms });
            assert!(found.bounds.contains(&expected.value.margin), "{found:?}");
            if found.analysis.holes.iter().flatten().all(|value| value.exact) {
                assert_eq!(found.analysis.holes, expected.holes);
                assert!(stints > 0, "nothing was resumed");
                break;
            }
            from = next;
        }
    }
}

#[test]
fn a_resumed_proof_does_not_start_again() {
    let (new, terms) = (start(Rules::Standard, 6, 3), Pursuit::default());
    let whole = stint(&new, ONE_THREAD, terms).1.nodes();
    let (cut, most) = stint(&new, ONE_THREAD, Pursuit { nodes: Some(whole), ..terms });
    let (found, all) = stint(&most, ONE_THREAD, terms);
    assert!(!cut.analysis.value.exact && found.bounds == (2..=2));
    assert!(all.nodes() - most.nodes() < whole / 2, "{} after {}", all.nodes(), most.nodes());
}

#[test]
fn the_bounds_only_close_in_and_checkpoints_come_on_the_way() {
    let (mut bounds, mut checkpoints) = (Vec::new(), 0);
    let terms = Pursuit { checkpoints: Some(Duration::ZERO), ..Pursuit::default() };
    let tell = &mut |news| match news {
        News::Standing(standing) => bounds.push(standing.bounds.into_inner()),
        News::Checkpoint(_) => checkpoints += 1,
    };
    Engine::new(ONE_THREAD).pursue(&start(Rules::Standard, 5, 3), terms, &NEVER, tell);
    bounds.dedup();
    assert!(bounds.is_sorted_by(|old, new| old.0 <= new.0 && new.1 <= old.1), "{bounds:?}");
    assert!(bounds.len() > 2 && bounds.last() == Some(&(6, 6)) && checkpoints > 2, "{bounds:?}");
}

#[test]
fn a_machine_with_nothing_free_gets_no_large_table() {
    let (from, resources) = (start(Rules::Standard, 6, 1), Resources::default());
    let builds = |free_memory: fn() -> usize| {
        let mut engine = Engine::new(resources);
        let terms = Pursuit { free_memory: Some(free_memory), ..Pursuit::default() };
        engine.pursue(&from, terms, &NEVER, &mut |_| ());
        engine.prepare(Rules::Standard, 6, 16)
    };
    assert!(builds(|| 1 << 30) && !builds(|| 0));
}

#[test]
fn the_first_format_still_resumes_and_any_damage_to_it_is_refused() {
    let kept: Checkpoint = decode(FIRST_FORMAT).unwrap();
    assert!(kept.nodes() > 0);
    assert_eq!(stint(&kept, ONE_THREAD, Pursuit::default()).0.bounds, 2..=2);
    for at in 0..FIRST_FORMAT.len() {
        let mut flipped = FIRST_FORMAT.to_vec();
        flipped[at] ^= 1 << (at % 8);
        for bytes in [&flipped, &FIRST_FORMAT[..at]] {
            assert!(matches!(decode::<Checkpoint>(bytes), Err(Fault::Damaged(_))), "byte {at}");
        }
    }
}

#[test]
fn a_forged_checkpoint_is_refused_or_at_least_survived() {
    let (rng, mut refused) = (&mut fastrand::Rng::with_seed(1986), 0);
    let terms = Pursuit { nodes: Some(2000), ..Pursuit::default() };
    let honest = encode(&stint(&start(Rules::Standard, 4, 3), ONE_THREAD, terms).1).unwrap();
    for _ in 0..300 {
        let mut bytes = honest[..honest.len() - 4].to_vec();
        let at = rng.usize(10..bytes.len().min(200));
        bytes[at] = rng.u8(..) >> rng.u8(..8);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        match decode::<Checkpoint>(&bytes) {
            Ok(forged) => {
                let scope = Scope { limit: Some(Duration::from_millis(20)), ..EVERY_HOLE };
                let terms = Pursuit { scope, ..terms };
                Engine::new(ONE_THREAD).pursue(&forged, terms, &NEVER, &mut |_| ());
            }
            Err(_) => refused += 1,
        }
    }
    assert!((50..300).contains(&refused), "{refused}");
}

#[test]
fn depth_and_nodes_give_answers_that_repeat() {
    let here = Path::new(".");
    let [deep, short] = ["--depth 9", "--nodes 200000"].map(|limit| {
        let arguments = format!("--chips 6 --all --threads 1 {limit}");
        let found = answer(&arguments, here);
        assert_eq!(found, answer(&arguments, here));
        found
    });
    assert!((200_000..205_000).contains(&short["nodes"].as_u64().unwrap()), "{short}");
    assert!(deep["exact"] == false && deep["depth"] == 9, "{deep}");
    assert_eq!(answer("--holes 3 --chips 3 --nodes 100000000", here)["exact"], true);
    for arguments in ["--depth 0", "--depth 64", "--nodes 0", "--depth 3 --exact"] {
        assert!(refusal(arguments, here).contains(&arguments[..7]));
    }
}

#[test]
fn analyze_resumes_its_own_checkpoint_and_leaves_any_other_file_alone() {
    let folder = &tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("proof"));
    let game = "--rules standard --chips 3 --threads 1 --checkpoint proof";
    let first = answer(&format!("{game} --nodes 100000"), folder);
    let second = answer(&format!("{game} --nodes 10000"), folder);
    assert!(first["exact"] == false && second["nodes"].as_u64() > Some(50_000), "{second}");
    let last = answer(&format!("{game} --exact"), folder);
    assert!(last["at_least"] == 2 && last["at_most"] == 2 && last["line_complete"] == true);

    let kept = fs::read(&file).unwrap();
    for other in ["--chips 3", "--rules standard", "--rules standard --chips 3 --moves 1"] {
        let why = refusal(&format!("{other} --checkpoint proof"), folder);
        assert!(why.contains("another game: 3,3,3,3,3,3/"), "{why}");
    }
    assert_eq!(fs::read(&file).unwrap(), kept);
    for bytes in [&kept[..kept.len() - 1], b"notes", b""] {
        fs::write(&file, bytes).unwrap();
        assert!(refusal(game, folder).contains("proof: damaged"));
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
    assert!(refusal("--checkpoint proof/inside", folder).contains("proof/inside"));
    assert!(refusal("- --checkpoint new", folder).contains("batch"));
}

#[cfg(unix)]
#[test]
fn a_proof_shows_its_bounds_and_is_kept_when_told_to_end() {
    let folder = tempfile::tempdir().unwrap();
    let mut command =
        command("--rules standard --chips 6 --exact --checkpoint proof", folder.path());
    let mut process = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = String::new();
    BufReader::new(process.stderr.take().unwrap()).read_line(&mut progress).unwrap();
    Command::new("sh").args(["-c", &format!("kill -TERM {}", process.id())]).status().unwrap();
    assert!(process.wait().unwrap().success() && progress.contains(", proved -"), "{progress}");
    let kept: Checkpoint = decode(&fs::read(folder.path().join("proof")).unwrap()).unwrap();
    assert!(kept.nodes() > 0);
}

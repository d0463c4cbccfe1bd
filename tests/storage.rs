//! Whatever befalls a saved file, the player has the old state, the new, or a message and the file.

mod common;

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use common::effort;
use common::pilot::Pilot;
use fastrand::Rng;
use mancuna::app::{
    App, Backup, Button, Change, Device, Enrolment, Event, Input, Kind, Ladder, Launch, Occasion,
    Player, Request, Revision, Saved, Series, Settings, Shelf, Terms,
};
use mancuna::coach::{Partner, Sparring, Tally};
use mancuna::learner::{Memory, Pace};
use mancuna::platform::{Disk, Files};
use mancuna::rules::mancuna::Size;
use mancuna::rules::{Rules, Side};
use mancuna::storage::{Fault, SaveFile, Store, decode, encode};
use tempfile::TempDir;

const NAMES: [&str; 12] = [
    "memory",
    "settings",
    "free-play",
    "two-players",
    "challenge",
    "records",
    "kalah",
    "editor",
    "players",
    "cards",
    "journal",
    "career",
];

/// The files as they were first saved, and once there were shelves, players and careers.
fn samples(set: u8) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/{set}"))
}

/// A disk that can be full.
struct Fillable(AtomicBool);

impl Fillable {
    fn room(&self) -> io::Result<()> {
        if self.0.load(Relaxed) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl Store for Fillable {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        Disk.read(path)
    }

    fn swap(&self, paths: &[&Path], old: Option<&[u8]>, new: &[u8]) -> io::Result<bool> {
        self.room().and_then(|()| Disk.swap(paths, old, new))
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.room().and_then(|()| Disk.copy(from, to))
    }
}

/// What a window would open with, and what it would say.
fn load(folder: &Path) -> (Saved, String) {
    let mut files = Files::new(folder);
    (files.load(), told(&mut files))
}

fn told(files: &mut Files) -> String {
    let text = |event| match event {
        Event::Notice(text) | Event::Unsaved(Some(text)) => text,
        _ => String::new(),
    };
    files.news().into_iter().map(text).collect()
}

fn sample() -> Saved {
    load(&samples(4)).0
}

fn changes(saved: &Saved) -> Vec<Change> {
    let mut changes = Saved::default().missing(saved);
    changes.push(Change::Settings(Settings::default(), saved.settings));
    changes
}

fn home_with_sample() -> TempDir {
    let home = TempDir::new().unwrap();
    Files::new(home.path()).save(changes(&sample()));
    home
}

fn trained(seed: u64, losses: u32) -> Memory {
    let mut sparring = Sparring::new(Memory::default(), Pace::Classic, Partner::Perfect);
    let rng = &mut Rng::with_seed(seed);
    while sparring.tally.losses < losses {
        sparring.play_game(rng);
    }
    sparring.memory
}

/// Gives altered bytes a right checksum.
fn reseal(bytes: &mut [u8]) {
    let (body, checksum) = bytes.split_at_mut(bytes.len() - 4);
    checksum.copy_from_slice(&crc32fast::hash(body).to_le_bytes());
}

#[test]
fn the_files_of_format_1_open_whole() {
    let (saved, news) = load(&samples(1));
    assert_eq!(news, "");
    assert_eq!(
        (saved.memory.traps(), saved.settings.volume, saved.settings.scanlines),
        (10, 5, true)
    );
    assert_eq!((saved.settings.setup.holes, saved.settings.setup.rules), (5, Rules::EmptyCapture));
    let free_play = saved.free_play.latest().unwrap();
    assert_eq!((free_play.earlier.losses, free_play.game.moves()), (4, &[0, 0][..]));
    assert_eq!(saved.two_players.latest().unwrap().game.moves(), [0, 1]);
    assert_eq!(saved.records[0].tally(), Tally { wins: 10, draws: 3, losses: 5 });
    assert_eq!(saved.records[0].mistakes(Side::Near), [23, 0]);
    let (challenge, kalah) =
        (saved.challenge.latest().unwrap(), &saved.kalah.latest().unwrap().game());
    assert_eq!((challenge.memory.traps(), challenge.game.moves()), (3, &[1, 0, 0][..]));
    assert_eq!(
        (kalah.now().view().to_string(), kalah.undone()),
        ("4,0,5,5,5/0,5,5,5,5/1,0".into(), Some(2))
    );
}

#[test]
fn a_file_of_format_1_is_migrated_by_its_next_save_and_loses_nothing() {
    let (home, mut expected) = (TempDir::new().unwrap(), load(&samples(1)).0);
    for file in fs::read_dir(samples(1)).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), home.path().join(file.file_name())).unwrap();
    }
    let additions = expected.missing(&load(&samples(2)).0);
    additions.iter().cloned().for_each(|change| expected.apply(change));
    assert!(Files::new(home.path()).save(additions));
    assert_eq!(load(home.path()), (expected, String::new()));
    for (name, version) in [("kalah.bin", 3), ("challenge.bin", 3), ("free-play.bin", 3)] {
        assert_eq!(fs::read(home.path().join(name)).unwrap()[8..10], [version, 0]);
    }
}

#[test]
fn the_files_of_format_2_and_their_backup_open_whole() {
    let (saved, news) = load(&samples(2));
    assert_eq!(news, "");
    let shelves = [&saved.free_play, &saved.two_players].map(|shelf| shelf.games().len());
    assert_eq!((shelves, saved.challenge.games().len(), saved.kalah.games().len()), ([2, 2], 2, 2));
    assert_eq!(saved.free_play.games()[0], load(&samples(1)).0.free_play.games()[0]);
    assert_eq!(saved.drafts.with_holes(2).unwrap().view().to_string(), "3,4/1,2/6,5");
    assert!(saved.settings.full_screen);
    let backup: Backup = decode(&fs::read(samples(2).join("backup.bin")).unwrap()).unwrap();
    assert_eq!(backup.open().unwrap(), saved);
    assert_eq!(
        (saved.roster.players(), saved.records[0].terms),
        (&[Player::unnamed()][..], Terms::default())
    );
}

#[test]
fn the_files_of_format_3_and_their_backup_open_whole() {
    let (saved, news) = load(&samples(3));
    assert_eq!(news, "");
    let roster = saved.roster.players().iter().map(|player| (player.name.as_str(), player.removed));
    assert_eq!(Vec::from_iter(roster), [("Ann", false), ("Zoë", false), ("../x", true)]);
    let old = load(&samples(2)).0;
    assert_eq!(
        (&saved.records, &saved.memory, &saved.kalah),
        (&old.records, &old.memory, &old.kalah)
    );
    assert!(saved.cards.traps() > 0 && saved.journal.solved.len() == 1);
    let zoe = saved.of(saved.roster.players()[1].id);
    assert_eq!(
        zoe.records[0].terms,
        Terms { board: Size::Wide, helped: true, pace: Pace::Classic }
    );
    assert!(zoe.challenge.latest().unwrap().cards.traps() > 0);
    assert_eq!(zoe.unfinished(), Some((Kind::FreePlay, Size::Grand)));
    assert!(zoe.memory.on(Size::Grand).traps() > 0);
    let backup: Backup = decode(&fs::read(samples(3).join("backup.bin")).unwrap()).unwrap();
    assert_eq!(backup.open().unwrap(), saved);
}

#[test]
fn the_files_of_format_4_and_their_backup_open_whole() {
    let (saved, news) = load(&samples(4));
    assert_eq!(news, "");
    let (old, games) = (load(&samples(3)).0, saved.kalah.games());
    assert_eq!(games[..2], *old.kalah.games());
    let occasions = Vec::from_iter(games[2..].iter().map(|game| game.occasion));
    assert_eq!(occasions, [Occasion::Rated, Occasion::ByLink, Occasion::Casual]);
    assert!(games[2].game().has_swap_rule() && games[2].day == Some(20_822));
    assert_eq!(games[4].tags, [("Event".into(), "Tea".into())]);
    assert!(saved.settings.upright && saved.settings.setup.shuffled);
    let career = &saved.career;
    assert_eq!(career.rating(Ladder::Games(Rules::Standard)).results, 1);
    assert_eq!((career.best_streak, career.run_of_days(20_822), career.blunders.len()), (1, 1, 1));
    assert!(career.has_met((Rules::Standard, "1,2/3,4/5,6".parse().unwrap())));
    let backup: Backup = decode(&fs::read(samples(4).join("backup.bin")).unwrap()).unwrap();
    assert_eq!(backup.open().unwrap(), saved);
    assert_eq!(load(home_with_sample().path()).0, saved);
}

#[test]
fn every_truncation_and_bit_flip_is_caught_and_the_backup_restored() {
    let (home, sample) = (home_with_sample(), sample());
    let (stride, mut cases) = (effort(23, 1) as usize, 0);
    for name in NAMES {
        let path = home.path().join(format!("{name}.bin"));
        let whole = fs::read(&path).unwrap();
        let cuts = (0..whole.len()).map(|length| whole[..length].to_vec());
        let flips = (0..8 * whole.len()).map(|bit| {
            let mut bytes = whole.clone();
            bytes[bit / 8] ^= 1 << (bit % 8);
            bytes
        });
        for damaged in cuts.chain(flips).step_by(stride) {
            fs::write(&path, &damaged).unwrap();
            let (saved, news) = load(home.path());
            assert!(
                saved == sample
                    && news.starts_with(&format!("{name}.bin was damaged, and its backup")),
                "{news}"
            );
            let kept = path.with_added_extension("damaged-1");
            assert_eq!(fs::read(&kept).unwrap(), damaged);
            fs::remove_file(kept).unwrap();
            cases += 1;
        }
    }
    println!("{cases} damaged files");
}

#[test]
fn with_the_backup_damaged_too_both_are_kept() {
    let home = home_with_sample();
    for round in 1..=2 {
        for name in ["memory.bin", "memory.bin.bak"] {
            fs::write(home.path().join(name), format!("{name} {round}")).unwrap();
        }
        let (saved, news) = load(home.path());
        assert!(saved.memory.traps() == 0 && news.contains("no sound backup"), "{news}");
    }
    for (name, round) in [("memory.bin", 1), ("memory.bin", 2), ("memory.bin.bak", 1)] {
        let kept = fs::read_to_string(home.path().join(format!("{name}.damaged-{round}")));
        assert_eq!(kept.unwrap(), format!("{name} {round}"));
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    for name in NAMES {
        let home = home_with_sample();
        let path = home.path().join(format!("{name}.bin"));
        let mut newer = fs::read(&path).unwrap();
        newer[8] += 1;
        reseal(&mut newer);
        fs::write(&path, &newer).unwrap();
        assert!(load(home.path()).1.contains("newer Mancuna"));
        let mut files = Files::new(home.path());
        files.save(changes(&sample()).into_iter().chain([Change::Forget(Size::Classic)]));
        assert!(told(&mut files).starts_with(&format!("Cannot save {name}.bin")));
        assert_eq!(fs::read(&path).unwrap(), newer);
    }
}

#[test]
fn a_false_fact_is_refused_despite_a_right_checksum() {
    let mut bytes = encode(&trained(1, 1)).unwrap();
    let last_fact_s_moves = bytes.len() - 5;
    bytes[last_fact_s_moves] += 2;
    reseal(&mut bytes);
    assert!(
        matches!(decode::<Memory>(&bytes), Err(Fault::Damaged(why)) if why.contains("do not bear out"))
    );
}

#[test]
fn forged_files_are_refused_or_safe_to_play() {
    let (home, mut rng) = (TempDir::new().unwrap(), Rng::with_seed(1));
    let mut accepted = 0;
    for name in NAMES.into_iter().cycle().take(effort(3000, 300_000) as usize) {
        let oldest = (1..).find(|&set| samples(set).join(format!("{name}.bin")).exists()).unwrap();
        let set = rng.u8(oldest..=4);
        let mut bytes = fs::read(samples(set).join(format!("{name}.bin"))).unwrap();
        for _ in 0..rng.u8(1..4) {
            let at = rng.usize(10..bytes.len() - 4);
            let new =
                rng.choice([0, 1, 2, 12, 250, 251, 252, 253, 255, rng.clone().u8(..)]).unwrap();
            if rng.u8(..4) == 0 { bytes.insert(at, new) } else { bytes[at] = new }
        }
        reseal(&mut bytes);
        let path = home.path().join(format!("{name}.bin"));
        fs::write(&path, bytes).unwrap();
        // A full disk keeps each refusal from being repaired, which is slow.
        let mut files = Files::in_store(Arc::new(Fillable(true.into())), home.path());
        let (saved, news) = (files.load(), told(&mut files));
        fs::remove_file(path).unwrap();
        if news.is_empty() {
            accepted += 1;
            for way in [
                &["PLAY MANCUNA"][..],
                &["FIRST TO 10"],
                &["PLAY KALAH"],
                &["PLAYERS"],
                &["MORE", "TWO PLAYERS"],
                &["MORE", "RECORDS"],
                &["MORE", "ITS MEMORY"],
                &["MORE", "YOUR CARDS"],
                &["MORE", "TRAP PUZZLES"],
                &["MORE", "KALAH GAMES"],
                &["MORE", "KALAH PUZZLES"],
            ] {
                let mut pilot = Pilot::open(saved.clone(), None, 1);
                pilot.thinker = common::pilot::Thinker::Hasty;
                let (screen, doors) = way.split_last().unwrap();
                pilot.choose_each(doors);
                pilot.point_at(screen);
                for _ in 0..3 {
                    pilot.press(Button::Fire);
                    pilot.app.draw(&mut Default::default());
                }
            }
        }
    }
    assert!(accepted > 0);
}

#[test]
fn two_windows_keep_each_other_s_lessons_but_revive_nothing_forgotten() {
    let home = TempDir::new().unwrap();
    let (mut one, mut other) = (Files::new(home.path()), Files::new(home.path()));
    let memory = trained(1, 4);
    let lesson = |nth: usize| [Change::Learn(vec![memory.lessons()[nth].clone()])];
    one.save(lesson(0));
    other.save(lesson(1));
    one.save(lesson(2));
    other.save([]);
    assert_eq!(other.saved().memory.lessons(), &memory.lessons()[..3]);
    other.save([Change::Forget(Size::Classic)]);
    fs::write(home.path().join("memory.bin"), "damage").unwrap();
    one.save(lesson(3));
    assert_eq!(load(home.path()).0.memory.lessons(), &memory.lessons()[3..]);
}

/// A window with no screen, opened with `play`'s choices.
struct Window(App, Files);

impl Window {
    fn open(folder: &Path, choices: &str) -> Window {
        let mut files = Files::new(folder);
        Window(App::new(files.load(), Launch::default().with_choices(choices)), files)
    }

    fn sync(&mut self) {
        let change =
            |request| if let Request::Save(change) = request { Some(change) } else { None };
        assert!(self.1.save(self.0.requests().into_iter().filter_map(change)));
        self.1.news().into_iter().for_each(|event| self.0.hear(event));
    }

    fn fire(&mut self) {
        self.0.input(Device::Keyboard, Input::Press(Button::Fire));
        self.sync();
    }
}

#[test]
fn two_windows_keep_each_other_s_players_and_each_saves_to_its_own() {
    let home = TempDir::new().unwrap();
    let open =
        |name| Window::open(home.path(), &format!("play=mancuna&speed=instant&player={name}"));
    let (mut one, mut other) = (open("../x"), open("Zo%C3%AB&board=wide"));
    one.sync();
    other.sync();
    one.sync();
    let players = load(home.path()).0.roster.players().to_vec();
    assert_eq!(
        Vec::from_iter(players.iter().map(|p| p.name.as_str())),
        ["Player 1", "../x", "Zoë"]
    );
    Files::new(home.path()).save([Change::Enrol(Enrolment::Remove(players[1].id))]);
    other.fire();
    one.sync();
    one.fire();
    let saved = load(home.path()).0;
    let boards = |nth: usize| {
        Vec::from_iter(saved.of(players[nth].id).free_play.games().iter().map(Series::board))
    };
    assert_eq!([0, 1, 2].map(boards), [vec![], vec![Size::Classic], vec![Size::Wide]]);
    assert_eq!(saved.player, players[1].id);
    for folder in fs::read_dir(home.path().join("players")).unwrap() {
        folder.unwrap().file_name().to_str().unwrap().parse::<u32>().unwrap();
    }

    fs::remove_file(home.path().join("players.bin")).unwrap();
    (0..2).for_each(|_| other.sync());
    assert_eq!(load(home.path()).0.free_play, saved.of(players[2].id).free_play);
}

#[test]
fn forgetting_one_board_keeps_the_others_and_a_copy() {
    let (home, sample) = (home_with_sample(), sample());
    let grand = &sample.of(sample.roster.players()[1].id).memory;
    let mut files = Files::new(home.path());
    assert!(files.save([Change::Learn(grand.lessons().into()), Change::Forget(Size::Grand)]));
    assert_eq!(load(home.path()).0.memory, sample.memory);
    let copy = SaveFile::<Memory>::at(home.path().join("memory.bin.forgotten-1")).read().unwrap();
    assert_eq!(copy.unwrap().traps(), sample.memory.traps() + grand.traps());
}

#[test]
fn two_windows_keep_each_other_s_options() {
    let (home, old) = (TempDir::new().unwrap(), Settings::default());
    for new in [Settings { volume: 1, ..old }, Settings { scanlines: true, ..old }] {
        Files::new(home.path()).save([Change::Settings(old, new)]);
    }
    assert_eq!(load(home.path()).0.settings, Settings { volume: 1, scanlines: true, ..old });
}

#[test]
fn the_backup_of_a_deleted_file_outlives_the_next_save() {
    let lesson = Change::Learn(trained(2, 1).lessons().into());
    for (change, traps) in [(Change::Forget(Size::Classic), 0), (lesson, 1)] {
        let home = home_with_sample();
        fs::remove_file(home.path().join("memory.bin")).unwrap();
        Files::new(home.path()).save([change]);
        assert_eq!(load(home.path()).0.memory.traps(), traps);
        let copy = SaveFile::at(home.path().join("memory.bin.forgotten-1")).read().unwrap();
        assert_eq!(copy, Some(sample().memory.clone()));
    }
}

#[test]
#[cfg(unix)]
fn saving_writes_through_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (home, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (link, target) = (home.path().join("memory.bin"), elsewhere.path().join("shared.bin"));
    symlink("shared.bin", elsewhere.path().join("alias")).unwrap();
    symlink(elsewhere.path().join("alias"), &link).unwrap();
    let learn =
        |losses| Files::new(home.path()).save([Change::Learn(trained(1, losses).lessons().into())]);
    assert!(learn(1));
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    assert!(learn(2));
    assert!(link.is_symlink());
    assert_eq!(SaveFile::at(&target).read().unwrap(), Some(trained(1, 2)));
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(elsewhere.path()).unwrap().count(), 2);
}

#[test]
fn a_lock_whose_owner_was_killed_is_taken_over() {
    let home = TempDir::new().unwrap();
    let lock = home.path().join(".mancuna-memory.bin.lock");
    fs::write(&lock, "").unwrap();
    assert!(Files::new(home.path()).save([Change::Learn(trained(1, 1).lessons().into())]));
    assert!(!lock.exists());
}

/// Saving fails with the reason, the old state stands, and the next try that can catches up.
fn survives(reason: &str, store: Arc<dyn Store>, obstruct: impl Fn(&Path, bool)) {
    let home = home_with_sample();
    let mut new = sample();
    new.memory = trained(1, 16);
    new.settings.volume = 9;
    let mut files = Files::in_store(store, home.path());
    obstruct(home.path(), true);
    assert!(!files.save(changes(&new)));
    let news = told(&mut files);
    assert!(news.contains(reason), "{news}");
    assert_eq!(load(home.path()), (sample(), String::new()));
    assert_eq!(files.saved().memory.traps(), 16);
    obstruct(home.path(), false);
    assert!(files.save([]));
    assert!(files.news().iter().any(|event| matches!(event, Event::Unsaved(None))));
    let saved = load(home.path()).0;
    assert_eq!((saved.memory.traps(), saved.settings.volume, saved.records.len()), (16, 9, 2));
}

#[test]
fn a_full_disk_loses_nothing() {
    let disk = Arc::new(Fillable(false.into()));
    survives("no storage space", disk.clone(), |_, full| disk.0.store(full, Relaxed));
}

#[test]
#[cfg(target_os = "linux")]
fn a_read_only_folder_loses_nothing() {
    use std::os::unix::fs::PermissionsExt;
    // Root ignores permissions unless this thread gives that power up.
    caps::drop(None, caps::CapSet::Effective, caps::Capability::CAP_DAC_OVERRIDE).unwrap();
    survives("Permission denied", Arc::new(Disk), |home, locked| {
        let players = fs::read_dir(home.join("players")).unwrap().map(|one| one.unwrap().path());
        for folder in players.chain([home.into()]) {
            let mode = if locked { 0o555 } else { 0o755 };
            fs::set_permissions(folder, fs::Permissions::from_mode(mode)).unwrap();
        }
    });
}

fn dropping<T: Clone + PartialEq>(shelf: &Shelf<T>) -> impl Iterator<Item = Revision<T>> {
    shelf.games().iter().cloned().map(Revision::dropping)
}

/// Saves the sample's opposite and the sample by turns until it is killed.
fn save_for_ever(folder: &Path) -> ! {
    let (mut files, sample) = (Files::new(folder), sample());
    println!("saving");
    loop {
        files.save([
            Change::Forget(Size::Classic),
            Change::Settings(sample.settings, Settings::default()),
        ]);
        files.save(dropping(&sample.challenge).map(Change::challenge));
        files.save(dropping(&sample.free_play).map(Change::FreePlay));
        files.save(dropping(&sample.two_players).map(Change::TwoPlayers));
        files.save(changes(&sample));
        assert_eq!(told(&mut files), "");
    }
}

#[test]
fn copies_killed_while_saving_leave_the_old_state_or_the_new() {
    const CHILD: &str = "MANCUNA_TEST_SAVER";
    if let Some(folder) = std::env::var_os(CHILD) {
        save_for_ever(folder.as_ref());
    }
    let (home, sample, blank) = (home_with_sample(), sample(), Saved::default());
    let saver = || -> Child {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["copies_killed_while_saving", "--nocapture"]).env(CHILD, home.path());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        assert!(lines.map(Result::unwrap).any(|line| line.ends_with("saving")));
        child
    };
    let (mut rng, mut records) = (Rng::with_seed(1), 0);
    for _ in 0..effort(20, 1000) {
        for mut child in [saver(), saver(), saver()] {
            std::thread::sleep(Duration::from_micros(rng.u64(..20_000)));
            assert!(child.try_wait().unwrap().is_none(), "a copy failed before it was killed");
            child.kill().and_then(|()| child.wait()).unwrap();
        }
        // The next copies would be killed long before they took a dead one's lock over.
        for (name, player) in NAMES
            .into_iter()
            .flat_map(|name| sample.roster.ids().into_iter().map(move |id| (name, id)))
        {
            let _ = fs::remove_file(
                home.path().join(player.path(&format!(".mancuna-{name}.bin.lock"))),
            );
        }
        let (saved, news) = load(home.path());
        assert_eq!(news, "");
        let either = |part: fn(&Saved, &Saved) -> bool| {
            assert!(part(&saved, &sample) || part(&saved, &blank))
        };
        either(|a, b| a.memory == b.memory);
        either(|a, b| a.settings == b.settings);
        either(|a, b| a.free_play == b.free_play);
        either(|a, b| a.two_players == b.two_players);
        either(|a, b| a.challenge == b.challenge);
        assert!(saved.kalah == sample.kalah && saved.records.len() >= records);
        records = saved.records.len();
    }
    assert!(records > 1, "no copy got as far as saving");
}

#[test]
fn copies_saving_at_once_lose_no_addition() {
    let (home, memory, sample) = (TempDir::new().unwrap(), trained(1, 16), sample());
    std::thread::scope(|scope| {
        for lesson in memory.lessons() {
            let changes =
                [Change::Learn(vec![lesson.clone()]), Change::Record(sample.records[0].clone())];
            scope.spawn(|| Files::new(home.path()).save(changes));
        }
    });
    let saved = load(home.path()).0;
    assert_eq!((saved.memory.traps(), saved.records.len()), (16, 16));
}

#[test]
fn a_huge_file_is_refused_unread() {
    let home = TempDir::new().unwrap();
    let file = SaveFile::<Memory>::in_folder(home.path());
    fs::File::create(file.path()).unwrap().set_len(1 << 36).unwrap();
    assert!(file.read().unwrap_err().to_string().ends_with("larger than 4 MiB"));
}

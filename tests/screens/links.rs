use mancuna::app::{Event, Launch, Saved, Tempo};
use mancuna::rules::{Link, chance};

use crate::common::pilot::Pilot;

/// Two machines, on the first of which a game by link has begun.
fn friends(swap_rule: bool) -> [Pilot; 2] {
    let mut saved = Saved::default();
    saved.settings.setup.swap_rule = swap_rule;
    let mut first = Pilot::open(saved, None, 1);
    first.choose_each(&["PLAY KALAH", "MORE", "PLAY A FRIEND"]);
    [first, Pilot::open(Saved::default(), None, 2)]
}

/// Plays a turn at random, and gives its link.
fn take_turn(pilot: &mut Pilot) -> String {
    while !matches!(pilot.cursor().as_str(), "COPY LINK" | "REVIEW") {
        if pilot.cursor().starts_with("hole") {
            let moves = pilot.kalah().legal_moves();
            let mv = chance::pick(&mut pilot.rng, &moves).unwrap();
            pilot.sow(mv.hole());
        }
        pilot.wait(0.02);
    }
    pilot.choose("COPY LINK");
    pilot.clipboard.clone()
}

/// Opens the game afresh at a link, as a browser does.
fn follow(pilot: &mut Pilot, link: &str, tempo: Tempo) {
    let launch = Launch { tempo: Some(tempo), seed: pilot.rng.u64(..), ..Launch::default() };
    *pilot = Pilot::launch(pilot.saved.clone(), launch);
    pilot.app.follow(link);
    pilot.wait(0.02);
}

#[test]
fn two_friends_finish_one_kept_game_by_link() {
    for swap_rule in [false, true] {
        let mut friends = friends(swap_rule);
        while friends[0].kalah().ending().is_none() {
            let link = take_turn(&mut friends[0]);
            follow(&mut friends[1], &link, Tempo::Instant);
            friends.reverse();
        }
        assert_eq!(friends[0].kalah(), friends[1].kalah().turned_round());
        assert!(friends.iter().all(|friend| friend.saved.kalah.games().len() == 1));
        friends[0].expect("REVIEW");
    }
}

#[test]
fn a_link_is_only_to_be_sent_once_the_clipboard_has_it() {
    let [mut first, _] = friends(false);
    first.choose("hole C");
    for (refuses, advice) in [(true, "Copy the link"), (false, "Send the link")] {
        first.refuses_copies = refuses;
        first.choose("COPY LINK");
        first.wait(10.0);
        first.expect(advice);
    }
}

#[test]
fn a_friend_s_turn_is_kept_at_once_and_then_shown() {
    let [mut first, mut second] = friends(false);
    first.hear(Event::Address("https://example.org/m.html".into()));
    first.choose("hole C");
    first.expect("Copy the link");
    let link = take_turn(&mut first);
    assert!(link.starts_with("https://example.org/m.html#kalah="));
    first.expect("The link is copied");

    follow(&mut second, &link, Tempo::Normal);
    assert_eq!(second.kalah().moves(), [2]);
    second.expect("Friend to move");
    second.wait_for("Friend sowed hole C");
    second.wait_for("You to move");
    second.expect("KALAH BY LINK");
    assert!(!second.text().contains("HINT") && !second.text().contains("UNDO"));

    first.clipboard = format!("[10:15, Bob] your go! {}", take_turn(&mut second));
    first.choose("PASTE THEIR REPLY");
    assert_eq!(first.kalah(), second.kalah().turned_round());
}

#[test]
fn a_link_that_is_own_old_forked_or_damaged_changes_no_game() {
    let [mut first, mut second] = friends(false);
    let opening = take_turn(&mut first);
    follow(&mut second, &opening, Tempo::Instant);
    let reply = take_turn(&mut second);
    follow(&mut first, &reply, Tempo::Instant);
    take_turn(&mut first);
    let kept = first.saved.kalah.clone();

    let Ok(Link::Game { id, game }) = reply.parse() else { panic!("{reply}") };
    let mut fork = game.up_to(game.moves().len() - 1);
    let other = fork.legal_moves().into_iter().find(|mv| Some(&mv.hole()) != game.moves().last());
    fork.make(other.unwrap());
    let fork = Link::Game { id, game: fork }.code().unwrap();
    for (link, says) in [
        (opening.as_str(), "for your friend to open"),
        (&reply, "seen that turn already"),
        (&reply[..reply.len() - 3], "damaged or cut short"),
        (&fork, "DOES NOT FOLLOW"),
    ] {
        follow(&mut first, link, Tempo::Instant);
        first.expect(says);
        assert_eq!(first.saved.kalah, kept);
    }
    first.choose("KEEP BOTH");
    assert_eq!(first.saved.kalah.games().len(), 2);
}

#[test]
fn a_position_and_a_puzzle_have_links() {
    let [mut first, mut second] = friends(false);
    first.choose_each(&["hole C", "MENU", "SHARE", "COPY THIS POSITION"]);
    follow(&mut second, &first.clipboard, Tempo::Instant);
    second.choose("PLAY ON");
    assert_eq!(second.kalah().now().board, first.kalah().now().view());

    let mut first = Pilot::title();
    first.choose_each(&["MORE", "KALAH PUZZLES", "AT MY LEVEL"]);
    let difficulty = first.text().split("Difficulty").nth(1).unwrap()[..4].to_string();
    first.choose("COPY LINK");
    follow(&mut second, &first.clipboard, Tempo::Instant);
    second.wait_for(&format!("Difficulty{difficulty}"));
}

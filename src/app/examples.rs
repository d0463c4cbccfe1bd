//! What How to Play and the setup screen say and show.
//! The examples are only positions: the rules play them.

use crate::rules::{Board, Capture, End, Game, Path, Rules, Side, State, Variant};

/// What the reader is asked to do.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    /// Make any move.
    Try,
    /// Make the moves that are pointed out.
    Follow,
    /// Find the first of them.
    Find,
}

pub struct Leaf {
    pub title: &'static str,
    pub task: Task,
    /// What it says before the moves, and after them.
    pub text: [&'static str; 2],
    pub game: Game,
    /// The moves of both sides.
    pub holes: Vec<usize>,
}

const READY: &str = "That is the move. You are ready for a real game.";

pub fn leaves(variant: Variant) -> Vec<Leaf> {
    match variant {
        Variant::Mancuna => mancuna(),
        Variant::Kalah(rules) => kalah(rules),
    }
}

fn mancuna() -> Vec<Leaf> {
    let leaf = |title, task, position, holes: &[usize], text| {
        let position = State { board: board(position), mover: Side::Near }.position();
        let game = Game::mancuna_from(position, Side::Near);
        Leaf { title, task, text, game, holes: holes.into() }
    };
    vec![
        leaf(
            "Sowing",
            Task::Try,
            "3,1/3,1",
            &[0],
            [
                "The bottom row is yours. Pick a square!",
                "Its counters went round, one to each square. That is called sowing.",
            ],
        ),
        leaf(
            "Winning",
            Task::Follow,
            "1,6/0,1",
            &[0, 1],
            [
                "To win, get all the counters on your side. Sow the lit square, and watch.",
                "It had to hand over its last counter. That is how you win.",
            ],
        ),
        leaf(
            "A trap",
            Task::Follow,
            "2,4/2,0",
            &[0, 0, 0, 1],
            [
                "The computer is in a trap. Sow the lit square each time, and it cannot get out.",
                "It learns when it loses. It will never fall for that trap again, and it will \
                 try it on you!",
            ],
        ),
        leaf(
            "Draws",
            Task::Follow,
            "2,2/2,2",
            &[0, 0, 1, 1, 0, 0, 1, 1, 0],
            [
                "A game can go round in circles. Keep sowing the lit square.",
                "The same board came up three times, so nobody wins.",
            ],
        ),
        leaf(
            "Your move",
            Task::Find,
            "1,5/0,2",
            &[0, 1],
            ["It has only 2 counters left. Find the move that gives it no more.", READY],
        ),
    ]
}

fn board(position: &str) -> Board {
    position.parse().expect("a well-formed example")
}

/// A position, and the hole to sow in it.
struct Example(Board, usize);

impl Example {
    fn new(position: &str, hole: usize) -> Example {
        Example(board(position), hole)
    }

    /// An example in which chips travel rightwards, mirrored if these rules sow the other way.
    fn along(rules: Rules, position: &str, hole: usize) -> Example {
        let board = board(position);
        if rules.path != Path::Clockwise {
            return Example(board, hole);
        }
        let [near, far] =
            Side::BOTH.map(|side| Vec::from_iter(board.row(side).iter().rev().copied()));
        let stores = Side::BOTH.map(|side| board.store(side));
        Example(Board::new(&near, &far, stores).expect("the same chips"), board.holes() - 1 - hole)
    }

    fn leaf(self, rules: Rules, title: &'static str, text: &'static str) -> Leaf {
        let game = Game::kalah(rules, self.0);
        Leaf { title, task: Task::Follow, text: [text; 2], game, holes: vec![self.1] }
    }
}

/// A small position, and a move that shows what is most unusual about a rule set.
pub fn signature(rules: Rules) -> (Game, usize) {
    let Example(board, hole) = match rules {
        Rules { relay: true, .. } => Example::along(rules, "1,3,1/1,0,2", 0),
        Rules { path: Path::Clockwise, .. } => Example::new("1,5,2/1,2,1", 1),
        Rules { capture: Capture::Always, .. } => Example::new("1,0,2/2,0,1", 0),
        _ => Example::new("1,0,2/1,4,1", 0),
    };
    (Game::kalah(rules, board), hole)
}

fn kalah(rules: Rules) -> Vec<Leaf> {
    let [sowing, extra_turn, exercise] = along_the_path(rules);
    let exercise = Leaf { task: Task::Find, text: [exercise.text[0], READY], ..exercise };
    let specials = avalanche(rules).into_iter().chain(capture(rules));
    [sowing, extra_turn].into_iter().chain(specials).chain([the_end(rules), exercise]).collect()
}

/// The pages in which chips must reach the store.
fn along_the_path(rules: Rules) -> [Leaf; 3] {
    let (way, examples) = match rules.path {
        Path::Clockwise => (
            "The bottom row and the store on the right are yours. Sow a hole leftwards: along \
             your row, along theirs, and only then into your store.",
            [("2,7,1,2/2,1,3,1", 1), ("2,6,1,1/2,1,3,1", 1), ("2,3,7,1/2,1,3,1", 2)],
        ),
        _ => (
            "The bottom row and the store on the right are yours. Sow a hole rightwards: along \
             your row, into your store, then along their row.",
            [("1,2,4,2/2,0,3,1", 2), ("2,3,1,1/2,1,3,1", 1), ("1,0,2,3/2,0,3,1", 2)],
        ),
    };
    let [sowing, extra_turn, exercise] = examples.map(|(text, hole)| Example::new(text, hole));
    [
        sowing.leaf(rules, "Sowing", way),
        extra_turn.leaf(
            rules,
            "Extra turn",
            "If the last chip falls in your own store, you move again. No chip is ever sown into \
             the other store.",
        ),
        exercise.leaf(
            rules,
            "Your move",
            "Find the hole that earns an extra turn. The dashed frame shows where the last chip \
             will fall.",
        ),
    ]
}

fn avalanche(rules: Rules) -> Option<Leaf> {
    let text = match (rules.relay, rules.capture) {
        (false, _) => return None,
        (true, Capture::Never) => {
            "There are no captures. If the last chip falls among others, in either row, lift them \
             all and sow on."
        }
        (true, _) => {
            "If the last chip falls among others, in either row, lift them all and sow on."
        }
    };
    Some(Example::along(rules, "2,0,3,1/0,2,1,2", 0).leaf(rules, "Avalanche", text))
}

fn capture(rules: Rules) -> Option<Leaf> {
    let text = match rules.capture {
        Capture::Never => return None,
        Capture::FacingChips => {
            "If the last chip falls in an empty hole of yours and the facing hole has chips, they \
             all go to your store."
        }
        Capture::Always => {
            "If the last chip falls in an empty hole of yours, it goes to your store with the \
             facing hole's chips, even if there are none."
        }
    };
    Some(Example::along(rules, "2,1,0,1/2,5,1,2", 0).leaf(rules, "Capture", text))
}

fn the_end(rules: Rules) -> Leaf {
    let (example, text) = match rules.end {
        End::MoverEmpty => (
            Example::along(rules, "1,2,0,1/0,0,0,0/11,9", 0),
            "The game ends when the player to move has no chips. Leftover chips go to their \
             owner, and the fuller store wins.",
        ),
        End::EitherEmpty => (
            Example::along(rules, "0,0,0,1/1,0,2,0/13,7", 3),
            "The game ends when either row is empty. Leftover chips go to their owner, and the \
             fuller store wins.",
        ),
    };
    example.leaf(rules, "The end", text)
}

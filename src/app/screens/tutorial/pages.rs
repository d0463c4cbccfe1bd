//! What How to Play says and shows. The examples are only positions: the rules play them.

use crate::rules::mancuna::Position;
use crate::rules::{Game, Rules, Side, Variant};

pub struct Leaf {
    pub title: &'static str,
    pub text: &'static str,
    pub game: Game,
    /// The moves to show. On the last page, the answer and whatever follows by force.
    pub holes: Vec<usize>,
}

pub fn leaves(variant: Variant) -> Vec<Leaf> {
    match variant {
        Variant::Mancuna => mancuna(),
        Variant::Kalah(rules) => kalah(rules),
    }
}

fn mancuna() -> Vec<Leaf> {
    let leaf = |title, squares: [u8; 4], holes: &[usize], text| {
        let position = Position::try_from(squares).expect("eight counters");
        Leaf { title, text, game: Game::mancuna_from(position, Side::Near), holes: holes.into() }
    };
    vec![
        leaf(
            "Sowing",
            [3, 1, 3, 1],
            &[0],
            "The bottom two squares are yours. Pick one. Its counters are sown one to a square, \
             following the arrows round the board.",
        ),
        leaf(
            "Winning",
            [1, 6, 0, 1],
            &[0, 1],
            "Get all 8 counters on your side. You cannot take any: you win when the other player \
             is forced to sow their last ones across to you.",
        ),
        leaf(
            "It learns",
            [2, 4, 2, 0],
            &[0, 0, 0, 1],
            "Beat the computer and it remembers the trap that you caught it in. It never falls \
             for that one again, and it tries it on you!",
        ),
        leaf(
            "Draws",
            [2, 2, 2, 2],
            &[0, 0, 1, 1, 0, 0, 1, 1, 0],
            "Play can go round in circles. When the same position comes up for the third time, \
             the game is a draw.",
        ),
        leaf(
            "Your move",
            [1, 5, 0, 2],
            &[0, 1],
            "The top player has only 2 counters left. Find the move that gives them no more, so \
             that they must hand those over.",
        ),
    ]
}

fn example(rules: Rules, position: &str) -> Game {
    Game::kalah(rules, position.parse().expect("a well-formed example"))
}

/// A small position and a move that only this rule set plays out in this way.
pub fn signature(rules: Rules) -> (Game, usize) {
    let (position, hole) = match rules {
        Rules::Clockwise => ("1,5,2/1,2,1", 1),
        Rules::Standard => ("1,0,2/1,4,1", 0),
        Rules::EmptyCapture => ("1,0,2/2,0,1", 0),
        Rules::Avalanche => ("1,3,1/1,0,2", 0),
    };
    (example(rules, position), hole)
}

fn kalah(rules: Rules) -> Vec<Leaf> {
    let leaf = |title, (position, hole), text| Leaf {
        title,
        text,
        game: example(rules, position),
        holes: vec![hole],
    };
    let clockwise = rules == Rules::Clockwise;
    let either = |if_clockwise, otherwise| if clockwise { if_clockwise } else { otherwise };
    let sowing = match clockwise {
        true => {
            "The bottom row and the store on the right are yours. Sow a hole leftwards: along \
                 your row, along theirs, and only then into your store."
        }
        false => {
            "The bottom row and the store on the right are yours. Sow a hole rightwards: along \
                  your row, into your store, then along their row."
        }
    };
    let special = match rules {
        Rules::Clockwise => leaf(
            "Capture",
            (("1,0,1,2/2,1,5,2"), 3),
            "If the last chip falls in an empty hole of yours, it goes to your store, with any \
             chips in the facing hole.",
        ),
        Rules::Standard => leaf(
            "Capture",
            ("2,1,0,1/2,5,1,2", 0),
            "If the last chip falls in an empty hole of yours and the facing hole has chips, \
             they all go to your store.",
        ),
        Rules::EmptyCapture => leaf(
            "Capture",
            ("2,1,0,1/2,0,1,2", 0),
            "If the last chip falls in an empty hole of yours, it goes to your store with the \
             facing hole's chips, even if there are none.",
        ),
        Rules::Avalanche => leaf(
            "Avalanche",
            ("2,0,3,1/0,2,1,2", 0),
            "There are no captures. If the last chip falls among others, in either row, lift \
             them all and sow on.",
        ),
    };
    let ending = match clockwise {
        true => {
            "The game ends when the player to move has no chips. Leftover chips go to their \
             owner, and the fuller store wins."
        }
        false => {
            "The game ends when either row is empty. Leftover chips go to their owner, and \
                  the fuller store wins."
        }
    };
    vec![
        leaf("Sowing", either(("2,7,1,2/2,1,3,1", 1), ("1,2,4,2/2,0,3,1", 2)), sowing),
        leaf(
            "Extra turn",
            either(("2,6,1,1/2,1,3,1", 1), ("2,3,1,1/2,1,3,1", 1)),
            "If the last chip falls in your own store, you move again. No chip is ever sown into \
             the other store.",
        ),
        special,
        leaf("The end", either(("1,0,2,1/0,0,0,0/11,9", 3), ("0,0,0,1/1,0,2,0/13,7", 3)), ending),
        leaf(
            "Your move",
            either(("2,3,7,1/2,1,3,1", 2), ("1,0,2,3/2,0,3,1", 2)),
            "Find the hole that earns an extra turn. The dashed frame shows where the last chip \
             will fall.",
        ),
    ]
}

//! A review as a page and as JSON. Moves, holes and players count from 1 in both.

use serde_json::{Value, json};

use crate::coach::{Judgement, Mark, Review};
use crate::rules::{SWAP, Side, move_name};

/// An object for each move, and then the summary.
pub fn json(review: &Review) -> Vec<String> {
    let mut objects = Vec::new();
    for (ply, Judgement { best, worth, loss, exact, mark }) in judgements(review) {
        let better = review.better_line(ply).unwrap_or_default();
        objects.push(json!({
            "move": ply + 1, "player": player(review, ply), "hole": hole(review.game().moves()[ply]),
            "best": hole(best), "value": worth, "loss": loss, "exact": exact, "mark": mark.to_string(),
            "why": review.cause(ply).map(|cause| cause.to_string()),
            "better": Vec::from_iter(better.iter().copied().map(hole)),
        }));
    }
    let (moves, proved) = review.progress();
    objects.push(json!({
        "rules": review.game().variant().rules(), "moves": moves, "proved": proved,
        "exact": proved == moves, "accuracy": accuracies(review),
        "turning_point": review.turning_point(|_| true).map(|ply| ply + 1),
    }));
    objects.iter().map(Value::to_string).collect()
}

/// A line for each move, and then the summary.
pub fn page(review: &Review) -> Vec<String> {
    let mut lines = vec!["move  player  hole  value  mark".to_string()];
    for (ply, Judgement { best, loss, exact, mark, .. }) in judgements(review) {
        let (hole, about) = (move_name(review.game().moves()[ply]), if exact { "" } else { "~" });
        let value = format!("{about}{:+}", review.played(ply).map_or(0, |played| played.margin));
        let mut line =
            format!("{:4}  {:6}  {hole:>4}  {value:>5}  {mark}", ply + 1, player(review, ply));
        if let Some(cause) = review.cause(ply) {
            line += &format!(": {about}{loss} worse than {}; it {cause}", move_name(best));
        }
        lines.push(line);
    }
    lines.push(String::new());
    lines.push(match review.turning_point(|_| true) {
        Some(ply) => format!("Turning point: move {}", ply + 1),
        None => "Turning point: none found".into(),
    });
    let [first, second] = accuracies(review).map(|a| a.map_or("-".into(), |a| format!("{a}%")));
    lines.push(format!("Accuracy: player 1 {first}, player 2 {second}"));
    let (moves, proved) = review.progress();
    lines.push(format!("Proved: {proved} of {moves} moves"));
    if proved < moves {
        lines.push(format!(
            "A value marked ~ is an estimate, and its move is called {} unless it is clearly not.",
            Mark::Best
        ));
    }
    lines
}

fn judgements(review: &Review) -> impl Iterator<Item = (usize, Judgement)> {
    (0..review.plies()).filter_map(|ply| Some((ply, review.judge(ply)?)))
}

fn hole(hole: usize) -> Value {
    if hole == SWAP { move_name(hole).into() } else { (hole + 1).into() }
}

/// Player 1 is the one who started.
fn starter(review: &Review) -> Side {
    review.game().history()[0].mover
}

fn player(review: &Review, ply: usize) -> u8 {
    if review.mover(ply) == starter(review) { 1 } else { 2 }
}

fn accuracies(review: &Review) -> [Option<usize>; 2] {
    [starter(review), !starter(review)].map(|side| review.accuracy(side))
}

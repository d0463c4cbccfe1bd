//! `mancuna bench`: fixed work on one thread, whose node count shows any change to the search.

use std::io::Write;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use serde_json::json;

use crate::engine::{Engine, Resources, Scope};
use crate::rules::{Game, Rules};

/// Something of every rule set and both widths of row, each solved from nothing.
const POSITIONS: [(Rules, &str); 8] = [
    (Rules::EmptyCapture, "4,4,4,4,4,4/4,4,4,4,4,4"),
    (Rules::Standard, "3,3,3,3,3,3/3,3,3,3,3,3"),
    (Rules::Avalanche, "3,3,3,3,3,3/3,3,3,3,3,3"),
    (Rules::Clockwise, "4,4,4,4/4,4,4,4"),
    (Rules::Clockwise, "2,2,2,2,2,2/2,2,2,2,2,2"),
    (Rules::Standard, "9,9,9,9/9,9,9,9"),
    (Rules::Standard, "2,2,2,2,2,2,2,2/2,2,2,2,2,2,2,2"),
    (Rules::EmptyCapture, "1,1,1,1,1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1,1,1,1,1"),
];

pub fn run(json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
    let (mut signature, begun) = (0, Instant::now());
    for (rules, position) in POSITIONS {
        let (game, start) = (Game::kalah(rules, position.parse()?), Instant::now());
        let mut engine = Engine::new(Resources { threads: 1, ..Resources::default() });
        let found = engine.analyze(&game, Scope::default(), &AtomicBool::new(false), &mut |_| ());
        let (value, nodes, seconds) =
            (found.value.margin, found.nodes, start.elapsed().as_secs_f64());
        signature += nodes;
        if json {
            let object = json!({ "position": position, "rules": rules, "value": value, "nodes": nodes, "seconds": seconds });
            writeln!(out, "{object}")?;
        } else {
            let rate = nodes as f64 / seconds / 1e6;
            writeln!(
                out,
                "{rules:13} {value:+3} {nodes:9} nodes {seconds:5.2} s {rate:5.1} M/s  {position}"
            )?;
        }
    }
    let seconds = begun.elapsed().as_secs_f64();
    match json {
        true => writeln!(out, "{}", json!({ "signature": signature, "seconds": seconds }))?,
        false => writeln!(out, "Signature: {signature} nodes, in {seconds:.2} s")?,
    }
    Ok(())
}

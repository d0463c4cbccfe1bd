//! Measures the numbers that the levels and the review are built on.
//!
//! `cargo bench --bench tuning -- slack|doubt [RULES]` prints them, for one rule set or for all.

mod doubt;

use anyhow::{anyhow, bail};
use mancuna::engine::tune;
use mancuna::rules::{Board, Path, Rules};

fn main() -> anyhow::Result<()> {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    let (flags, words): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|a| a == "--bench");
    if flags.is_empty() {
        return Ok(());
    }
    let sets = match words.get(1) {
        Some(name) => vec![name.parse().map_err(|why: String| anyhow!(why))?],
        None => Rules::ALL.to_vec(),
    };
    let jobs: &[fn(Rules)] = match words.first().map(String::as_str) {
        Some("slack") => &[slack],
        Some("doubt") => &[doubt::measure],
        Some(other) => bail!("{other} is neither slack nor doubt"),
        None => &[slack, doubt::measure],
    };
    for job in jobs {
        sets.iter().copied().for_each(job);
    }
    Ok(())
}

fn slack(rules: Rules) {
    // The step is as large as lets ten of them fit between random play and a careful level 10.
    // A smaller step takes more games to measure.
    let (share, games) = match rules {
        Rules { relay: true, .. } => (0.62, 2000),
        Rules { path: Path::Clockwise, .. } => (0.76, 600),
        _ => (0.67, 800),
    };
    println!("{rules}: {:?}", tune(rules, Board::usual(), share, games));
}

//! An analysis as a page, as a line and as JSON. Holes count from 1 in all three.

use std::time::Duration;

use serde_json::{Map, json};

use super::reach;
use crate::engine::{Analysis, Pursuit, Standing, Value};
use crate::rules::{Game, Path, Rules, Side, Then};

/// What a search found, and what it was asked.
pub struct Findings {
    pub rules: Rules,
    pub game: Game,
    pub terms: Pursuit,
    pub standing: Standing,
    pub time: Duration,
}

impl Findings {
    pub fn json(&self) -> String {
        let Analysis { best, value, line, nodes, depth, .. } = &self.standing.analysis;
        let bounds = &self.standing.bounds;
        let line: Vec<_> = line.iter().map(|hole| hole + 1).collect();
        let mut object = json!({
            "position": self.game.now().view().to_string(), "rules": self.rules, "best": best.map(|hole| hole + 1),
            "value": value.margin, "exact": value.exact, "line": line, "nodes": nodes,
            "line_complete": self.follow_line().1, "seconds": self.time.as_secs_f64(),
            "depth": depth, "at_least": bounds.start(), "at_most": bounds.end(),
        });
        if self.terms.scope.every_hole {
            let moves = self.holes().map(|(hole, value)| (hole.to_string(), value.margin.into()));
            let estimated = self.holes().filter(|(_, value)| !value.exact);
            object["moves"] = Map::from_iter(moves).into();
            object["estimated"] = estimated.map(|(hole, _)| hole).collect();
            object["exact"] = self.holes().all(|(_, value)| value.exact).into();
        }
        object.to_string()
    }

    pub fn line(&self) -> String {
        let board = self.game.now().view();
        let mut line = format!("{board}  {}: {}", self.rules, verdict(&self.standing.analysis));
        if self.terms.scope.every_hole {
            line.extend(self.holes().map(|(hole, value)| format!("  {hole}:{}", short(value))));
        }
        line
    }

    /// The board as the mover sees it, with the values under the holes.
    pub fn page(&self) -> String {
        let Findings { rules, standing: Standing { analysis, .. }, .. } = self;
        let board = self.game.now().view();
        let count = |chips: &u16| format!("({chips:2})");
        let value = |value: &Option<Value>| value.map_or(String::new(), short);
        let row = |label: &str, cells: Vec<String>| {
            cells.iter().fold(format!("{label:<14}"), |row, cell| format!("{row}{cell:>6}"))
        };
        let store = |side| format!("[{:2}]", board.store(side));
        let way = if rules.path == Path::Clockwise { "leftwards" } else { "rightwards" };
        let mut lines = vec![
            format!("{board}, {rules} rules, sown {way}"),
            String::new(),
            row(
                &format!("opponent {}", store(Side::Far)),
                board.row(Side::Far).iter().rev().map(count).collect(),
            ),
            row(
                "mover",
                board.row(Side::Near).iter().map(count).chain([store(Side::Near)]).collect(),
            ),
            row("hole", (1..=board.holes()).map(|hole| format!("{hole} ")).collect()),
            row("value", analysis.holes.iter().map(|hole| value(hole) + " ").collect()),
            String::new(),
            format!("Result: {}", verdict(analysis)),
        ];
        if analysis.best.is_some() {
            let (turns, complete) = self.follow_line();
            lines.push(format!("Line:   {turns}"));
            if analysis.value.exact && !complete {
                lines.push(
                    "        The search was stopped before this line reached the end of the game."
                        .into(),
                );
            }
            lines.push(format!(
                "Search: {} nodes in {:.2} s",
                analysis.nodes,
                self.time.as_secs_f64()
            ));
        }
        if self.holes().any(|(_, value)| !value.exact) {
            lines.push(format!("A value marked ~ is an estimate{}.", self.advice()));
        }
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }

    /// What would improve on an estimate.
    fn advice(&self) -> &'static str {
        if self.terms.scope.limit.is_none() {
            ""
        } else if reach::can_be_proved(self.rules, &self.game.now().board) {
            "; --exact searches until it is proved"
        } else {
            "; a proof may be out of reach, but a longer --time looks deeper"
        }
    }

    /// The line with the sowings of one turn joined by hyphens, and whether it ends the game.
    fn follow_line(&self) -> (String, bool) {
        let (mut game, mut text) = (self.game.clone(), String::new());
        for &hole in &self.standing.analysis.line {
            let played = game.play(hole).expect("the engine's line is legal");
            text += &format!("{}{}", hole + 1, if played.then == Then::Again { '-' } else { ' ' });
        }
        (text.trim_end_matches('-').into(), game.ending().is_some())
    }

    fn holes(&self) -> impl Iterator<Item = (usize, Value)> {
        (1..).zip(&self.standing.analysis.holes).filter_map(|(hole, &value)| Some((hole, value?)))
    }
}

/// A line of progress.
pub fn so_far(Standing { analysis, bounds }: &Standing) -> String {
    let (lowest, highest, millions) = (bounds.start(), bounds.end(), analysis.nodes / 1_000_000);
    format!("{}, proved {lowest:+} to {highest:+}, {millions} million nodes", verdict(analysis))
}

/// The best hole and the value, in words.
fn verdict(Analysis { best, value: Value { margin, exact }, depth, .. }: &Analysis) -> String {
    match best.map(|hole| hole + 1) {
        None => format!("the game is over, {margin:+} for the mover"),
        Some(hole) if *exact => format!("hole {hole}, exactly {margin:+}"),
        Some(hole) => format!("hole {hole}, about {margin:+} (an estimate at depth {depth})"),
    }
}

fn short(Value { margin, exact }: Value) -> String {
    format!("{}{margin:+}", if exact { "" } else { "~" })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No command can be made to run out of time just after its proof.
    #[test]
    fn a_proved_line_that_stops_short_says_so() {
        let (rules, value) = (Rules::Standard, Value { margin: 2, exact: true });
        let game = Game::kalah(rules, "3,3,3/3,3,3".parse().unwrap());
        let analysis = Analysis {
            best: Some(0),
            value,
            holes: vec![Some(value), None, None],
            line: vec![0, 1],
            nodes: 1,
            depth: 0,
        };
        let standing = Standing { analysis, bounds: 2..=2 };
        let findings =
            Findings { rules, game, terms: Pursuit::default(), standing, time: Duration::ZERO };
        assert!(findings.page().contains("Line:   1-2\n        The search was stopped before"));
        assert!(findings.json().contains(r#""line_complete":false"#));
    }
}

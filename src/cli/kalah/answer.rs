//! An analysis as a page, as a line and as JSON. Holes count from 1 in all three.

use std::time::Duration;

use serde_json::{Map, json};

use crate::engine::{Analysis, Value};
use crate::rules::{Board, Path, Rules, Side, Then};

pub struct Answer {
    pub rules: Rules,
    /// As the mover sees it.
    pub board: Board,
    pub analysis: Analysis,
    pub every_hole: bool,
    pub time: Duration,
}

impl Answer {
    pub fn json(&self) -> String {
        let Analysis { best, value, line, nodes, .. } = &self.analysis;
        let line: Vec<_> = line.iter().map(|hole| hole + 1).collect();
        let mut object = json!({
            "position": self.board.to_string(), "rules": self.rules, "best": best.map(|hole| hole + 1),
            "value": value.margin, "exact": value.exact, "line": line, "nodes": nodes,
            "seconds": self.time.as_secs_f64(),
        });
        if self.every_hole {
            let moves = self.holes().map(|(hole, value)| (hole.to_string(), value.margin.into()));
            let estimated = self.holes().filter(|(_, value)| !value.exact);
            object["moves"] = Map::from_iter(moves).into();
            object["estimated"] = estimated.map(|(hole, _)| hole).collect();
            object["exact"] = self.holes().all(|(_, value)| value.exact).into();
        }
        object.to_string()
    }

    pub fn line(&self) -> String {
        let mut line = format!("{}  {}: {}", self.board, self.rules, verdict(&self.analysis));
        if self.every_hole {
            line.extend(self.holes().map(|(hole, value)| format!("  {hole}:{}", short(value))));
        }
        line
    }

    /// The board as the mover sees it, with the values under the holes.
    pub fn page(&self) -> String {
        let Answer { rules, board, analysis, .. } = self;
        let count = |chips: &u8| format!("({chips:2})");
        let value = |value: &Option<Value>| value.map_or(String::new(), short);
        let row = |label: &str, cells: Vec<String>| {
            cells.iter().fold(format!("{label:<14}"), |row, cell| format!("{row}{cell:>6}"))
        };
        let store = |side| format!("[{:2}]", board.store(side));
        let way = if rules.path() == Path::Clockwise { "leftwards" } else { "rightwards" };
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
            lines.push(format!("Line:   {}", self.turns()));
            lines.push(format!(
                "Search: {} nodes in {:.2} s",
                analysis.nodes,
                self.time.as_secs_f64()
            ));
        }
        if self.holes().any(|(_, value)| !value.exact) {
            lines.push(
                "A value marked ~ is an estimate; --exact searches until it is proved.".into(),
            );
        }
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }

    /// The line, with the sowings of one turn joined by hyphens.
    fn turns(&self) -> String {
        let (mut board, mut mover, mut text) = (self.board, Side::Near, String::new());
        for &hole in &self.analysis.line {
            let again = self.rules.play(&mut board, mover, hole, &mut |_| ()) == Then::Again;
            text += &format!("{}{}", hole + 1, if again { '-' } else { ' ' });
            mover = if again { mover } else { !mover };
        }
        text.trim_end_matches('-').into()
    }

    fn holes(&self) -> impl Iterator<Item = (usize, Value)> {
        (1..).zip(&self.analysis.holes).filter_map(|(hole, &value)| Some((hole, value?)))
    }
}

/// The best hole and the value, in words.
pub fn verdict(Analysis { best, value: Value { margin, exact }, depth, .. }: &Analysis) -> String {
    match best.map(|hole| hole + 1) {
        None => format!("the game is over, {margin:+} for the mover"),
        Some(hole) if *exact => format!("hole {hole}, exactly {margin:+}"),
        Some(hole) => format!("hole {hole}, about {margin:+} (an estimate at depth {depth})"),
    }
}

fn short(Value { margin, exact }: Value) -> String {
    format!("{}{margin:+}", if exact { "" } else { "~" })
}

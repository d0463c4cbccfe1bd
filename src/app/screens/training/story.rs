//! One line on what is going on, in words that a child reads.

use super::experiment::Experiment;
use super::thought::{Thought, When};
use crate::app::widgets::counted;
use crate::coach::Sparring;
use crate::learner::{Beads, Fact, Memory, Mind};
use crate::rules::{Side, Tally};

/// How the learner goes about a choice.
pub fn of_choice(experiment: &Experiment, thought: Thought) -> &'static str {
    let run = experiment.run();
    match run.mind() {
        _ if thought.when == When::Opening => run.entrant.about(),
        _ if thought.position.moves().len() == 1 => "It has only one square to play.",
        Mind::Memory(memory) => by_cards(memory, thought),
        Mind::Beads(_) => "It picks a bead without looking.",
        Mind::Hunches(_) => "It plays the square that looks best.",
    }
}

fn by_cards(memory: &Memory, thought: Thought) -> &'static str {
    let known = Vec::from_iter(thought.position.moves().filter_map(|(_, at)| memory.recall(at)));
    if !known.iter().all(Fact::is_trap) {
        "Its cards show it how to win."
    } else if known.len() == thought.position.moves().len() {
        "Every move loses, so it plays for time."
    } else if known.iter().any(|fact| fact.moves > 0) {
        "It keeps out of a trap that it knows."
    } else if known.is_empty() {
        "It has no card for this, so it guesses."
    } else {
        "It will not give its last counters away."
    }
}

/// What a game did to the learner.
pub fn of_lesson(mind: &Mind, winner: Option<Side>, traps: usize) -> String {
    let result = match winner {
        Some(Sparring::LEARNER) => "It won",
        Some(_) => "It lost",
        None => "A draw",
    };
    match (mind, Beads::reward(winner, Sparring::LEARNER)) {
        (Mind::Memory(_), _) if traps > 0 => {
            format!("The loss taught it {}.", counted(traps, "new trap"))
        }
        (Mind::Memory(_), ..0) => "It lost in a way that it knew about.".into(),
        (Mind::Memory(_), _) => format!("{result}, so it learns nothing."),
        (Mind::Beads(_), ..0) => "It lost: each bead it picked is gone.".into(),
        (Mind::Beads(_), more) => format!("{result}: {more} more of each bead it picked."),
        (Mind::Hunches(_), _) => format!("{result}, and its hunches shift a bit."),
    }
}

/// Who is doing best.
pub fn of_race(experiment: &Experiment) -> String {
    let (runs, games) = (&experiment.runs, experiment.run().games());
    let fewest = runs.iter().map(|run| run.losses()).min();
    let leaders = Vec::from_iter(runs.iter().filter(|run| Some(run.losses()) == fewest));
    match leaders[..] {
        [leader] if runs.len() > 1 && runs.iter().all(|run| run.games() == games) => {
            format!("{} has lost the fewest games.", leader.entrant.name())
        }
        _ => "A flat line means no more losing.".into(),
    }
}

pub fn of_score(name: &str, Tally { wins, draws, losses }: Tally) -> String {
    format!("{name} won {wins}, drew {draws}, lost {losses}")
}

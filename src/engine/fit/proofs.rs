//! Teaches the guide from real proofs, which shrink as it gets better at choosing them.

use super::school::{DEPTH, School};
use super::student::{Student, pick};
use crate::engine::guide::{Guide, OUTPUTS, Question, SLACK_UNIT, USUAL_WORK};
use crate::engine::limits::Clock;
use crate::engine::network::CHIP;
use crate::engine::position::{RowPair, UNBOUNDED};
use crate::engine::row::Row;
use crate::engine::search::{Search, Trail};
use crate::engine::vector::WIDTH;
use crate::rules::chance::below;

/// The nodes that a generation spends on proofs, and the positions that it picks them from.
const NODES: u64 = 2_500_000;
const STARTS: usize = 3000;
/// The most chips that a row starts with. Fuller boards are seldom proved.
const FULLEST_ROW: u8 = 36;
/// The nodes and sowings that one proof may take.
const BUDGET: u64 = 300_000;
const PLIES: usize = 300;
/// Tiny proofs are by far the commonest, so below this many nodes only a share of them is studied.
const NOTABLE: u64 = 1024;
/// The lessons that a generation studies, old and new.
const STUDIED: usize = 300_000;
/// The first size of step, which falls to nothing.
const RATE: f32 = 0.002;
/// The endgame table has this many bytes times the square of the generation, so that the guide
/// meets tables of every size.
const ENDGAME_BYTES: usize = 12_000;

/// The output that is for the slack.
const SLACK: usize = OUTPUTS - 1;

/// What one of the guide's outputs should have been.
#[derive(Clone, Copy)]
struct Lesson<R> {
    question: Question<R>,
    output: usize,
    answer: f32,
}

pub fn teach<R: Row>(mut school: School<R>, student: &mut Student, generations: usize) {
    let (mut lessons, mut picks) = (Vec::new(), Vec::new());
    let last_vector = Guide::bytes(school.tables.moves.holes) / WIDTH - OUTPUTS - 1;
    school.tables.proofs.cache.grow(2 << 20);
    school.tables.forecasts.grow(1 << 19);
    for done in 0..generations {
        school.build_endgames(ENDGAME_BYTES * (done + 1).pow(2));
        lessons.extend(prove_some(&mut school));
        let rate = RATE * (1.0 - done as f32 / generations as f32);
        for _ in 0..STUDIED.min(8 * lessons.len()) {
            let Lesson { question, output, answer } =
                lessons[below(&mut school.rng, lessons.len())];
            picks.clear();
            picks.extend(Guide::counts(&school.tables.moves, question).map(pick));
            picks.push((last_vector, f32::from(question.lean()) / 8.0));
            student.learn(&picks, output, rate, |given| match output {
                SLACK => squashed(answer) - squashed(given),
                _ => answer - given,
            });
        }
        school.tables.judge.guide = Guide::read(&student.weights());
    }
}

/// Slack matters most where it is small.
fn squashed(slack: f32) -> f32 {
    1.5 * slack / (1.0 + slack * slack / 2.0).sqrt()
}

/// The lessons from one generation's proofs.
fn prove_some<R: Row>(school: &mut School<R>) -> Vec<Lesson<R>> {
    let (reach, most) =
        (school.tables.endgames.reach(), FULLEST_ROW / school.tables.moves.holes as u8);
    let mut starts = school.play(STARTS, |rng| rng.u8(most.div_ceil(2)..=most));
    starts.retain(|(position, _)| position.chips() > reach);
    let (mut lessons, mut nodes) = (Vec::new(), 0);
    while nodes < NODES && starts.len() > 1 {
        // Of two starts, the one with fewer chips is the likelier to be finished.
        let [a, b] = [(); 2].map(|()| starts.swap_remove(below(&mut school.rng, starts.len())));
        let (position, value) = if a.0.chips() < b.0.chips() { a } else { b };
        let spread = 2 + (position.chips() - reach) / 3;
        let target = value as i32 + school.rng.i32(-spread..=spread);
        nodes += prove(school, position, target, &mut lessons);
    }
    let slacks =
        Vec::from_iter(lessons.iter().filter_map(|lesson| slack_after(school, lesson.question)));
    [lessons, slacks].concat()
}

/// Notes the sizes of the proofs all through one search, and gives its nodes.
fn prove<R: Row>(
    school: &mut School<R>,
    position: RowPair<R>,
    target: i32,
    lessons: &mut Vec<Lesson<R>>,
) -> u64 {
    let School { tables, rng } = school;
    tables.proofs.cache.clear();
    tables.forecasts.clear();
    let mut witness = |position: RowPair<R>, target, bound, nodes: u64| {
        if rng.u64(..NOTABLE) < nodes {
            lessons.push(Lesson {
                question: tables.question(position, target),
                output: usize::from(bound >= target),
                answer: libm::log2f(nodes as f32) - USUAL_WORK,
            });
        }
    };
    let mut search = Search::new(tables, &Trail::new(), Clock::endless());
    (search.budget, search.plies) = (BUDGET, PLIES);
    search.witness = Some(&mut witness);
    // A search that runs out of nodes has still finished many smaller proofs.
    let _ = search.prove(&[position.as_child()], target);
    search.nodes
}

/// What a short search makes of a random move, since a proof shows only those that it chose.
fn slack_after<R: Row>(
    School { tables, rng }: &mut School<R>,
    before: Question<R>,
) -> Option<Lesson<R>> {
    let children = || tables.moves.children(before.position);
    let child = children().nth(below(rng, children().count()))?;
    let question @ Question { position, target, height } =
        tables.question(child.position, child.target(before.target));
    if height < 0 || target.abs() >= position.chips() || tables.moves.result(position).is_some() {
        return None;
    }
    let mut search = Search::new(tables, &Trail::new(), Clock::endless());
    let value = search.estimate(&position.as_child(), DEPTH, -UNBOUNDED, UNBOUNDED).ok()?;
    let slack = (value - question.edge() * CHIP) as f32 / CHIP as f32;
    Some(Lesson { question, output: SLACK, answer: slack / SLACK_UNIT })
}

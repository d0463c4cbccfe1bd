//! Checking a file's claims against the rules. It can refuse a memory, and can teach it nothing.

use super::fact::{Fact, Verdict};
use super::lesson::Lesson;
use crate::rules::mancuna::{Chart, Position, Size};

/// Finds a claim that is repeated, out of place or false, if there is one.
pub fn audit(lessons: &[Lesson]) -> Result<(), Fact> {
    let mut claimed = Chart::default();
    let mut claims = Size::ALL.map(|_| Vec::new());
    for lesson in lessons {
        for &fact in lesson.facts() {
            let (position, size) = (fact.position, fact.position.size());
            let in_place = lesson.size() == Some(size) && position.is_reachable();
            if !(in_place && claimed.insert(position, ())) {
                return Err(fact);
            }
            claims[size as usize].push(fact);
        }
    }
    claims.into_iter().try_for_each(prove)
}

/// Looks for a proof of just the length that each claim gives, which need not be the shortest.
///
/// Proofs grow a move at a time for the whole board at once, so that no file can ask for more than
/// 255 passes over it.
fn prove(mut claims: Vec<Fact>) -> Result<(), Fact> {
    claims.sort_by_key(|claim| claim.moves);
    let Some(first) = claims.first() else { return Ok(()) };
    let positions = Vec::from_iter(first.position.size().reachable().iter().copied());
    // For each position, its longest proof of at most `length` moves.
    let (mut proved, mut length) = (Chart::default(), 0);
    let mut round: Vec<Fact> = positions.iter().copied().filter_map(Fact::at_end).collect();
    for claim in claims {
        loop {
            for fact in round.drain(..) {
                proved.insert(fact.position, fact);
            }
            if length == claim.moves {
                break;
            }
            round.extend(positions.iter().filter_map(|&at| extend(at, length, &proved)));
            length += 1;
        }
        if proved.get(claim.position) != Some(&claim) {
            return Err(claim);
        }
    }
    Ok(())
}

/// A proof that is one move longer than `length`, if the position has one.
fn extend(position: Position, length: u8, proved: &Chart<Fact>) -> Option<Fact> {
    let (mut all_won, mut one_of_that_length) = (true, false);
    let longer = |verdict| Fact { position, verdict, moves: length + 1 };
    for (_, next) in position.moves() {
        match proved.get(next) {
            Some(fact) if fact.is_trap() => one_of_that_length |= fact.moves == length,
            Some(fact) if fact.moves == length => return Some(longer(Verdict::Win)),
            _ => all_won = false,
        }
    }
    (all_won && one_of_that_length).then(|| longer(Verdict::Loss))
}

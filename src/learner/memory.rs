//! The facts that losses have taught, and how a loss teaches more.

use serde::{Deserialize, Serialize};

use super::audit::audit;
use super::fact::Fact;
use super::lesson::{Lesson, Pace};
use crate::rules::Game;
use crate::rules::mancuna::{Chart, Position, Size};

/// Everything that a learner knows beyond the rules. Decoding one proves each fact again.
///
/// Each fact is filed under its position's board, and [`Memory::on`] shows one board's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Lesson>")]
pub struct Memory(Box<Book>);

/// Boxed, since a memory travels inside saved games and requests.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
struct Book {
    lessons: Vec<Lesson>,
    #[serde(skip)]
    boards: [Contents; Size::ALL.len()],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Contents {
    /// Where a board's lessons stand among all the lessons.
    lessons: Vec<usize>,
    /// Each fact, with the loss that taught it.
    index: Chart<(Fact, usize)>,
    traps: usize,
}

impl Memory {
    /// What it knows of one board.
    pub fn on(&self, size: Size) -> Chapter<'_> {
        Chapter { all: &self.0.lessons, contents: &self.0.boards[size as usize] }
    }

    /// The lessons of every board, oldest first.
    pub fn lessons(&self) -> &[Lesson] {
        &self.0.lessons
    }

    /// Each fact, board by board, with the loss on that board that taught it, counted from 1.
    pub fn facts(&self) -> impl Iterator<Item = (Fact, usize)> {
        Size::ALL.into_iter().flat_map(|size| self.on(size).facts())
    }

    /// How many traps it knows, on every board together.
    pub fn traps(&self) -> usize {
        self.0.boards.iter().map(|board| board.traps).sum()
    }

    /// The loss on a position's board that taught it about that position, counted from 1.
    pub fn taught_by(&self, position: Position) -> Option<usize> {
        self.look_up(position).map(|(_, loss)| loss)
    }

    /// What it remembers of a position, or sees from the rules if the game is over there.
    pub fn recall(&self, position: Position) -> Option<Fact> {
        self.look_up(position).map(|(fact, _)| fact).or_else(|| Fact::at_end(position))
    }

    fn look_up(&self, position: Position) -> Option<(Fact, usize)> {
        self.0.boards[position.size() as usize].index.get(position).copied()
    }

    /// Walks back from the end of a lost game of Mancuna and keeps what it can prove.
    pub fn study(&mut self, game: &Game, pace: Pace) -> Lesson {
        let mut facts: Vec<Fact> = Vec::new();
        for position in game.history().iter().rev().map(|state| state.position()) {
            let known = |position| {
                let just_proved = facts.iter().find(|fact| fact.position == position);
                just_proved.copied().or_else(|| self.recall(position))
            };
            if known(position).is_some() {
                continue;
            }
            let Some(fact) = Fact::deduce(position, known) else { break };
            facts.push(fact);
            if pace == Pace::Classic && fact.is_trap() {
                break;
            }
        }
        let lesson = Lesson(facts);
        self.learn([&lesson]);
        lesson
    }

    /// Adds whatever is new in lessons learned elsewhere.
    pub fn learn<'a>(&mut self, lessons: impl IntoIterator<Item = &'a Lesson>) {
        for lesson in lessons {
            let Some(size) = lesson.size() else { continue };
            let loss = self.on(size).lessons().len() + 1;
            let mut new = Lesson::default();
            for &fact in lesson.facts() {
                match self.recall(fact.position) {
                    Some(known) if fact.moves < known.moves => self.shorten(fact),
                    Some(_) => {}
                    None => {
                        self.0.boards[size as usize].index.insert(fact.position, (fact, loss));
                        new.0.push(fact);
                    }
                }
            }
            if !new.0.is_empty() {
                let board = &mut self.0.boards[size as usize];
                board.traps += new.traps().count();
                board.lessons.push(self.0.lessons.len());
                self.0.lessons.push(new);
            }
        }
    }

    /// Takes a shorter proof of a known fact. The facts that came with it count on that length, and
    /// a learner that followed a mixture of lengths could go round in circles.
    fn shorten(&mut self, fact: Fact) {
        let board = &mut self.0.boards[fact.position.size() as usize];
        let Some((known, loss)) = board.index.entry(fact.position) else { return };
        let nth = board.lessons[*loss - 1];
        if let Some(written) = self.0.lessons[nth].0.iter_mut().find(|written| *written == known) {
            *written = fact;
        }
        *known = fact;
    }

    /// Forgets one board, and returns a memory of that board alone.
    pub fn forget(&mut self, size: Size) -> Memory {
        let mut forgotten = Memory::default();
        for lesson in &std::mem::take(self).0.lessons {
            let keeper = if lesson.size() == Some(size) { &mut forgotten } else { &mut *self };
            keeper.learn([lesson]);
        }
        forgotten
    }
}

/// What a memory knows of one board.
#[derive(Clone, Copy, Debug)]
pub struct Chapter<'a> {
    all: &'a [Lesson],
    contents: &'a Contents,
}

impl<'a> Chapter<'a> {
    /// The lessons, oldest first.
    pub fn lessons(self) -> impl ExactSizeIterator<Item = &'a Lesson> + DoubleEndedIterator {
        self.contents.lessons.iter().map(move |&nth| &self.all[nth])
    }

    /// Each fact, with the loss that taught it, counted from 1.
    pub fn facts(self) -> impl DoubleEndedIterator<Item = (Fact, usize)> {
        let numbered = self.lessons().enumerate();
        numbered.flat_map(|(nth, lesson)| lesson.facts().iter().map(move |&fact| (fact, nth + 1)))
    }

    /// How many traps it knows.
    pub fn traps(self) -> usize {
        self.contents.traps
    }
}

impl TryFrom<Vec<Lesson>> for Memory {
    type Error = String;

    fn try_from(lessons: Vec<Lesson>) -> Result<Memory, String> {
        if let Err(fact) = audit(&lessons) {
            return Err(format!("the rules do not bear out its claim about {}", fact.position));
        }
        let mut memory = Memory::default();
        memory.learn(&lessons);
        Ok(memory)
    }
}

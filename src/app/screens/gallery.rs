//! The lasting opponent's whole memory, as cards.

use crate::app::go::{Dialog, Go, Place};
use crate::app::saved::Change;
use crate::app::screen::Screen;
use crate::app::widgets::theme::{GOLD, INK, QUIET};
use crate::app::widgets::{Card, Control, bar, cards, counted, header, messages};
use crate::app::world::World;
use crate::coach::solved;
use crate::learner::Fact;
use crate::video::{Canvas, Point, Rect};

pub struct Gallery;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open(Fact, usize),
    Forget,
    Remember,
    Backup,
    Back,
}

fn deal(world: &World) -> Vec<Card> {
    let memory = &world.saved.memory;
    let dead_ends = solved::facts().filter(|fact| !fact.is_trap());
    let mut dealt = cards(solved::traps(), memory, Rect::new(5, 29, 36, 33), 8);
    dealt.extend(cards(dead_ends, memory, Rect::new(7, 117, 25, 25), 11));
    dealt
}

fn opening(card: &Card) -> Option<Action> {
    Some(Action::Open(card.fact, card.taught_by?))
}

impl Screen for Gallery {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let face_up = |card: Card| {
            Some(Control::bare(opening(&card)?, card.fact.position.to_string(), card.area))
        };
        let undo =
            world.forgotten.is_some().then(|| Control::button(Action::Remember, "UNDO FORGETTING"));
        let forget = Control::button(Action::Forget, "FORGET")
            .only_if(!world.saved.memory.lessons().is_empty());
        let buttons = bar(undo.into_iter().chain([
            forget,
            Control::button(Action::Backup, "FILES"),
            Control::button(Action::Back, "BACK"),
        ]));
        deal(world).into_iter().filter_map(face_up).chain(buttons).collect()
    }

    fn home(&self, world: &World) -> Action {
        let newest = world.saved.memory.facts().last();
        newest.map_or(Action::Back, |(fact, loss)| Action::Open(fact, loss))
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Open(fact, loss) => Go::Push(Place::Proof(fact, loss)),
            Action::Forget => Dialog::confirm(
                "FORGET EVERYTHING?",
                format!(
                    "The computer will lose its {} and know only the rules. You can undo this.",
                    counted(world.saved.memory.lessons().len(), "lesson")
                ),
                "YES, FORGET",
                |world| {
                    world.forgotten = Some(world.saved.memory.clone());
                    world.keep(Change::Forget);
                    Go::Pop
                },
            )
            .show(),
            Action::Remember => {
                if let Some(memory) = world.forgotten.take() {
                    world.keep(Change::Learn(memory.lessons().into()));
                }
                Go::Home
            }
            Action::Backup => Go::Push(Place::Transfer),
            Action::Back => Go::Pop,
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let (memory, all) = (&world.saved.memory, solved::trap_count());
        header(canvas, world, "ITS MEMORY", &format!("{} of {all} traps", memory.traps()));
        canvas.text(Point::new(5, 17), "TRAPS", GOLD);
        canvas.text(Point::new(53, 17), "bottom row to move, and win", QUIET);
        canvas.text(Point::new(5, 105), "DEAD ENDS", GOLD);
        canvas.text(Point::new(85, 105), "bottom row to move, and lose", QUIET);
        for card in deal(world) {
            card.draw(canvas, opening(&card) == Some(cursor));
        }
        let lines = match cursor {
            Action::Open(fact, loss) => [
                format!(
                    "Taught by loss {loss}{}",
                    if loss == memory.lessons().len() { ", the newest ★" } else { "" }
                ),
                format!("{} to watch it play out: {}.", world.fire(), counted(fact.moves, "move")),
            ],
            _ if memory.lessons().is_empty() => {
                ["It knows nothing but the rules.".into(), "Beat it to turn a card over.".into()]
            }
            _ => [
                "Each loss turns a trap over.".into(),
                format!("With all {all} it cannot be beaten."),
            ],
        };
        let [first, second] = lines;
        messages(canvas, [(first, INK), (second, QUIET), (String::new(), QUIET)]);
    }
}

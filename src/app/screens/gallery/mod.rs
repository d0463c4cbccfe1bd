//! The lasting opponent's memory and the player's own cards, a page at a time.

mod deck;
mod view;

use strum::VariantArray;

use crate::app::go::{Dialog, Go, Place};
use crate::app::saved::Change;
use crate::app::screen::Screen;
use crate::app::widgets::{Control, bar, counted, next};
use crate::app::world::World;
use crate::learner::Fact;
use crate::rules::Side;
use crate::rules::mancuna::Size;
use crate::video::{Canvas, Rect};
use deck::{Deck, Order, Selection};
use view::{PAGE_NUMBER, card_area};

const CARDS_A_PAGE: usize = 6;
/// A deck of more pages than this can also be gone through in this many leaps.
const LEAPS: usize = 20;

pub struct Gallery {
    deck: Deck,
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open(Fact, usize),
    Holder(Side),
    Board,
    Sort,
    Order,
    Turn(isize),
    Forget,
    Remember,
    Files,
    Back,
}

impl Gallery {
    pub fn new(holder: Side, world: &World) -> Gallery {
        let selection = Selection { holder, board: world.board, traps: true, order: Order::Newest };
        Gallery { deck: Deck::deal(selection, world), page: 0 }
    }

    fn pages(&self) -> usize {
        (self.deck.cards.len() + self.deck.face_down).div_ceil(CARDS_A_PAGE).max(1)
    }

    fn on_page(&self) -> impl Iterator<Item = (Fact, usize)> {
        self.deck.cards.iter().copied().skip(self.page * CARDS_A_PAGE).take(CARDS_A_PAGE)
    }

    fn can_remember(&self, world: &World) -> bool {
        let Selection { holder, board, .. } = self.deck.selection;
        holder == Side::Far && world.forgotten.contains_key(&(world.saved.player, board))
    }

    fn tabs(&self) -> [Control<Action>; 3] {
        let Selection { holder, board, .. } = self.deck.selection;
        let tab = |side, name: &str, x| {
            let area = Rect::new(x, 15, 104, 13);
            Control::button(Action::Holder(side), name).at(area).lit(side == holder)
        };
        let board = Control::button(Action::Board, format!("{board:?} ►")).detail("board");
        let board = board.at(Rect::new(230, 15, 88, 13));
        [tab(Side::Far, "ITS MEMORY", 2), tab(Side::Near, "YOUR CARDS", 108), board]
    }

    fn browsers(&self) -> Vec<Control<Action>> {
        let Selection { traps, order, .. } = self.deck.selection;
        let at = |x, w| Rect { x, w, ..PAGE_NUMBER };
        let sort = if traps { "Traps" } else { "Dead ends" };
        let mut controls = vec![
            Control::button(Action::Sort, sort).at(at(2, 80)).detail("traps or dead ends"),
            Control::button(Action::Order, format!("{order:?}")).at(at(84, 72)).detail("first"),
        ];
        let leap = self.pages().div_ceil(LEAPS) as isize;
        for (by, name, sign, x, is_leap) in [
            (-leap, "leap back", "◄◄", 160, true),
            (-1, "page back", "◄", 184, false),
            (1, "page on", "►", 270, false),
            (leap, "leap on", "►►", 294, true),
        ] {
            let possible = if by < 0 { self.page > 0 } else { self.page + 1 < self.pages() };
            let button = Control::button(Action::Turn(by), name).showing(sign).at(at(x, 22));
            controls.extend((!is_leap || leap > 1).then(|| button.only_if(possible)));
        }
        controls
    }

    fn confirm_forgetting(&self) -> Dialog {
        let (board, lessons) = (self.deck.selection.board, counted(self.deck.lessons, "lesson"));
        let text = format!(
            "The computer will lose its {lessons} on the {board} board. You can undo this."
        );
        Dialog::confirm("FORGET THIS BOARD?", text, "YES, FORGET", move |world| {
            let earlier = world.forgotten.entry((world.saved.player, board)).or_default();
            earlier.extend(world.saved.memory.on(board).lessons().cloned());
            world.keep(Change::Forget(board));
            Go::Pop
        })
    }
}

impl Screen for Gallery {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let card = |(nth, (fact, loss)): (usize, (Fact, usize))| {
            Control::bare(Action::Open(fact, loss), fact.position.to_string(), card_area(nth))
                .detail(self.claim(fact).replace('►', "the bottom row"))
        };
        let mut buttons = Vec::new();
        if self.can_remember(world) {
            buttons.push(Control::button(Action::Remember, "UNDO FORGETTING"));
        }
        if self.deck.selection.holder == Side::Far {
            buttons.push(Control::button(Action::Forget, "FORGET").only_if(self.deck.lessons > 0));
        }
        buttons.push(Control::button(Action::Files, "FILES"));
        buttons.push(Control::button(Action::Back, "BACK"));
        let cards = self.on_page().enumerate().map(card);
        self.tabs().into_iter().chain(cards).chain(self.browsers()).chain(bar(buttons)).collect()
    }

    fn home(&self, _: &World) -> Action {
        self.on_page().next().map_or(Action::Back, |(fact, loss)| Action::Open(fact, loss))
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        let mut selection = self.deck.selection;
        match action {
            Action::Holder(holder) => selection.holder = holder,
            Action::Board => selection.board = next(&Size::ALL, selection.board),
            Action::Sort => selection.traps = !selection.traps,
            Action::Order => selection.order = next(Order::VARIANTS, selection.order),
            Action::Turn(by) => {
                self.page = self.page.saturating_add_signed(by).min(self.pages() - 1)
            }
            Action::Open(fact, loss) => {
                return Go::Push(Place::Proof(fact, loss, selection.holder));
            }
            Action::Forget => return self.confirm_forgetting().show(),
            Action::Remember => {
                if let Some(lessons) =
                    world.forgotten.remove(&(world.saved.player, selection.board))
                {
                    world.keep(Change::Learn(lessons));
                }
            }
            Action::Files => return Go::Push(Place::Transfer),
            Action::Back => return Go::Pop,
        }
        if selection != self.deck.selection {
            *self = Gallery { deck: Deck::deal(selection, world), page: 0 };
        }
        Go::Stay
    }

    /// Lessons can come and go while this is open, by a dialog or from another window.
    fn tick(&mut self, _: f32, world: &mut World) -> Go {
        let selection = self.deck.selection;
        if selection.lessons(world) != self.deck.lessons {
            self.deck = Deck::deal(selection, world);
            self.page = self.page.min(self.pages() - 1);
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        self.view(canvas, world, cursor);
    }
}

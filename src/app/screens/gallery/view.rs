//! A page of cards, and the words round it.

use super::{Action, CARDS_A_PAGE, Gallery};
use crate::app::widgets::theme::{DARK, EDGE, FAINT, GOLD, INK, PANEL, QUIET};
use crate::app::widgets::{counted, draw_fact, header, prompt};
use crate::app::world::World;
use crate::coach::solved;
use crate::learner::Fact;
use crate::rules::Side;
use crate::rules::mancuna::Size;
use crate::video::{CELL, Canvas, Rect, WIDTH};

pub const PAGE_NUMBER: Rect = Rect::new(208, 163, 60, 13);
const COLUMNS: usize = 3;

pub fn card_area(nth: usize) -> Rect {
    let (column, row) = ((nth % COLUMNS) as i32, (nth / COLUMNS) as i32);
    Rect::new(2 + column * 106, 31 + row * 60, 104, 58)
}

fn draw_back(canvas: &mut Canvas, area: Rect) {
    canvas.rounded(area, 3, EDGE);
    canvas.hatch(area.inset(3), PANEL, |p| (p.x + p.y) % 6 != 0 && (p.x - p.y) % 6 != 0);
    canvas.rounded(Rect::around(area.centre(), 24, 24), 6, PANEL);
    canvas.number(area, "?", FAINT);
}

impl Gallery {
    /// What a card says in full.
    pub(super) fn claim(&self, fact: Fact) -> String {
        let who = match (self.deck.selection.holder, fact.is_trap()) {
            (Side::Near, true) => "it goes, and wins",
            (Side::Near, false) => "you go, and lose",
            (Side::Far, true) => "the ► side wins",
            (Side::Far, false) => "the ► side loses",
        };
        format!("{who} in {}", fact.moves)
    }

    pub(super) fn view(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let (deck, selection) = (&self.deck, self.deck.selection);
        let known = deck.progress.known;
        let standing = match (selection.board, selection.holder) {
            (Size::Classic, _) => {
                format!("{known} of {} traps", solved::on(Size::Classic).traps().len())
            }
            (_, Side::Near) => counted(known, "trap"),
            _ if deck.progress.is_finished() => format!("{known} traps: finished!"),
            _ => format!("{}, {}% done", counted(known, "trap"), deck.progress.percent()),
        };
        header(canvas, world, "CARDS", &standing);

        let first = self.page * CARDS_A_PAGE;
        for nth in first..(first + CARDS_A_PAGE).min(deck.cards.len() + deck.face_down) {
            match deck.cards.get(nth) {
                Some(&card) => self.draw_card(canvas, card_area(nth - first), card, cursor),
                None => draw_back(canvas, card_area(nth - first)),
            }
        }
        let how = ["Lose a game, and you get a card.", "Beat it, and it gets a card."];
        let finished = selection.holder == Side::Far && deck.progress.is_finished();
        let how =
            if finished { "It has all the cards that it needs." } else { how[selection.holder] };
        if deck.cards.len() + deck.face_down == 0 {
            canvas.centred(Rect::new(0, 84, WIDTH, CELL), "No cards on this board yet.", INK);
        }
        let line = Rect::new(0, 152, WIDTH, CELL);
        match cursor {
            Action::Open(fact, loss) => {
                canvas.centred(line, &format!("Loss {loss}: {}.", self.claim(fact)), INK)
            }
            _ => canvas.centred(line, how, QUIET),
        }
        canvas.centred(PAGE_NUMBER, &format!("{}/{}", self.page + 1, self.pages()), INK);
        if matches!(cursor, Action::Open(..)) && !self.can_remember(world) {
            prompt(canvas, &format!("{} shows why", world.fire()));
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, card: (Fact, usize), cursor: Action) {
        let (fact, loss) = card;
        let (frame, ink) =
            if cursor == Action::Open(fact, loss) { (GOLD, DARK) } else { (EDGE, INK) };
        canvas.rounded(area, 3, frame);
        let room = Rect { h: area.h - 12, ..area.inset(1) };
        canvas.rounded(room, 2, PANEL);
        draw_fact(canvas, room.inset(1), fact, self.deck.selection.holder);
        let star = if loss == self.deck.lessons { "★ " } else { "" };
        let caption = format!("{star}{}", counted(fact.moves, "move"));
        canvas.centred(area.strip(area.h - 11, 11), &caption, ink);
    }
}

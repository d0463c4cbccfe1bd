//! Drawing a board, for either game.

use super::Layout;
use super::pile::Pile;
use super::theme::{DARK, GOLD, HOLLOW, INK, SIDES, WOOD};
use crate::rules::{Board, Game, Path, Pit, Played, Side, Step, Variant, move_name};
use crate::video::{Canvas, Rect};

/// Kalah's holes have letters, which cannot be taken for counts. Mancuna's are named by place.
pub fn hole_name(game: &Game, side: Side, hole: usize) -> String {
    if game.variant() != Variant::Mancuna {
        return format!("hole {}", letter(hole));
    }
    let last = game.now().board.holes() - 1;
    let row = ["bottom", "top"][side];
    match [hole, last - hole][side] {
        0 => format!("{row} left"),
        column if column == last => format!("{row} right"),
        _ if last == 2 => format!("{row} middle"),
        1 => format!("{row} mid-left"),
        _ => format!("{row} mid-right"),
    }
}

pub fn letter(hole: usize) -> char {
    char::from(b'A' + hole as u8)
}

/// A turn's moves in at most `room` characters: `C-F`, or a long one in fives.
pub fn turn_name(holes: &[usize], room: usize) -> String {
    let names = Vec::from_iter(holes.iter().map(|&hole| move_name(hole)));
    let text = match names.len() {
        ..10 => names.join("-"),
        _ => Vec::from_iter(names.chunks(5).map(<[_]>::concat)).join(" "),
    };
    if text.len() <= room { text } else { format!("{}...", &text[..room - 3]) }
}

/// A board and the marks on it.
pub struct BoardView<'a> {
    pub layout: Layout,
    pub board: Board,
    /// Framed in white.
    pub chosen: Vec<Pit>,
    /// A move whose landing places are shown.
    pub preview: Option<&'a Played>,
    /// A pit that has made room for one more chip.
    pub expecting: Option<Pit>,
    /// Whether each pit's number is written in it.
    pub numbered: bool,
}

impl<'a> BoardView<'a> {
    pub fn plain(layout: Layout, board: Board) -> Self {
        BoardView {
            layout,
            board,
            chosen: Vec::new(),
            preview: None,
            expecting: None,
            numbered: true,
        }
    }

    pub fn previewing(layout: Layout, played: &'a Played) -> Self {
        let chosen = vec![Pit::Hole(played.before.mover, played.hole)];
        BoardView { chosen, preview: Some(played), ..BoardView::plain(layout, played.before.board) }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_wood(canvas);
        let has_stores = self.layout.variant != Variant::Mancuna;
        for pit in self.board.pits().filter(|pit| has_stores || matches!(pit, Pit::Hole(..))) {
            self.draw_pit(canvas, pit);
        }
        for side in Side::BOTH {
            (0..self.board.holes()).for_each(|hole| self.draw_rim(canvas, side, hole));
        }
        if let (Variant::Mancuna, Some(middle)) = (self.layout.variant, self.layout.middle()) {
            let end = Rect { w: self.layout.pitch(), ..middle };
            canvas.centred(end, "▼", GOLD);
            canvas.centred(Rect { x: middle.right() - end.w, ..end }, "▲", GOLD);
        }
    }

    fn draw_wood(&self, canvas: &mut Canvas) {
        let area = self.layout.area;
        let radius = if area.h < 60 { 3 } else { 7 };
        canvas.rounded(area, radius, WOOD.at(2));
        canvas.rounded(area.strip(0, area.h - 1), radius, WOOD.at(8));
        canvas.rounded(area.strip(1, area.h - 2), radius, WOOD.at(4));
    }

    fn draw_pit(&self, canvas: &mut Canvas, pit: Pit) {
        let area = self.layout.pit(pit);
        let radius = (area.w.min(area.h) / 4).min(6);
        let (Pit::Hole(owner, _) | Pit::Store(owner)) = pit;
        if self.chosen.contains(&pit) {
            canvas.rounded(area.inset(-2), radius + 2, INK);
        } else {
            canvas.rounded(area.strip(1, area.h), radius, WOOD.at(8));
        }
        canvas.rounded(area, radius, HOLLOW);
        if self.preview.is_some_and(|played| played.last_pit() == pit) {
            // Dashes tell where the last chip lands from the solid frame of where it started.
            canvas.hatch(area.inset(-1), INK, |p| !area.contains(p) && (p.x + p.y) % 4 < 2);
        }
        let (chips, ghosts) = (self.board[pit], self.ghosts(pit));
        let (room, label) = self.layout.split(pit);
        let room = if self.numbered { room } else { area.inset(1) };
        let places = i32::from(chips) + ghosts + i32::from(self.expecting == Some(pit));
        let pile = Pile::new(room, places, self.layout.chip());
        pile.draw(canvas, chips);
        (0..ghosts).for_each(|nth| pile.draw_ghost(canvas, pile.place(i32::from(chips) + nth)));
        if self.numbered {
            let ink = SIDES[owner].at(if chips == 0 { 6 } else { 12 });
            canvas.number(label, &chips.to_string(), ink);
        }
    }

    /// The chips that the previewed move's first handful drops in a pit.
    fn ghosts(&self, pit: Pit) -> i32 {
        let steps = self.preview.iter().flat_map(|played| &played.steps[1..]);
        let drops = steps.take_while(|step| matches!(step, Step::Drop(_)));
        drops.filter(|&&step| step == Step::Drop(pit)).count() as i32
    }

    /// A hole's letter or the cursor's pointer, and the arrow that leads to the next hole.
    fn draw_rim(&self, canvas: &mut Canvas, side: Side, hole: usize) {
        let Some(rim) = self.layout.rim(side, hole) else { return };
        let chosen = self.chosen.contains(&Pit::Hole(side, hole));
        let tab = Rect::around(rim.centre(), 11, rim.h);
        if chosen {
            canvas.rounded(tab, 1, INK);
        }
        match self.layout.variant {
            Variant::Mancuna if chosen => canvas.centred(tab, ["▲", "▼"][side], DARK),
            Variant::Mancuna => {}
            Variant::Kalah(_) => {
                canvas.centred(
                    tab,
                    &letter(hole).to_string(),
                    if chosen { DARK } else { WOOD.at(10) },
                );
            }
        }
        let rightwards = (self.layout.variant.path() == Path::Clockwise) == (side == Side::Far);
        let towards_first = self.layout.pitch() / 2 * if side == Side::Near { -1 } else { 1 };
        if self.layout.upright {
            if hole > 0 && self.layout.pitch() >= 2 * rim.h {
                let between = Rect { y: rim.y + towards_first, ..rim };
                canvas.centred(between, if rightwards { "▼" } else { "▲" }, GOLD);
            }
        } else if hole > 0 || self.board.holes() == 1 {
            let between = Rect { x: rim.x + towards_first, ..rim };
            canvas.centred(between, if rightwards { "►" } else { "◄" }, GOLD);
        }
    }
}

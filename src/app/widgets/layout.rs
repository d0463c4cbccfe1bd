//! Where each pit lies, for a board of any size in an area of any size.

use crate::rules::{Game, Pit, Side, Variant};
use crate::video::{Point, Rect};

#[derive(Clone, Copy)]
pub struct Layout {
    /// The wood.
    pub area: Rect,
    pub variant: Variant,
    /// The board is turned on end, so that the near row runs down its left to its store.
    pub upright: bool,
    holes: i32,
    /// From one hole to the next.
    pitch: i32,
    /// The width that each end takes, with its store if it has one.
    end: i32,
    /// The height of the wood above the far row and below the near one.
    rim: i32,
    /// The height of the wood between the rows.
    middle: i32,
}

impl Layout {
    pub fn new(room: Rect, game: &Game) -> Layout {
        let (variant, holes) = (game.variant(), game.now().board.holes() as i32);
        let (end, widest) = match variant {
            Variant::Mancuna => (if room.h < 60 { 1 } else { 3 }, 80),
            Variant::Kalah(_) if room.w < 120 => (room.w / (holes + 2), 46),
            Variant::Kalah(_) => ((room.w / (holes + 2)).clamp(30, 42), 46),
        };
        let pitch = ((room.w - 2 * end) / holes).min(widest);
        let area = Rect::around(room.centre(), pitch * holes + 2 * end, room.h);
        let rim = if room.h < 60 { 3 } else { 11 };
        let middle = if room.h < 100 { 2 } else { 12 };
        Layout { area, variant, upright: false, holes, pitch, end, rim, middle }
    }

    pub fn upright(room: Rect, game: &Game) -> Layout {
        let (variant, holes, end) = (game.variant(), game.now().board.holes() as i32, 22);
        let pitch = ((room.h - 2 * end) / holes).min(30);
        let area = Rect::around(room.centre(), room.w, pitch * holes + 2 * end);
        Layout { area, variant, upright: true, holes, pitch, end, rim: 14, middle: 42 }
    }

    pub fn pit(&self, pit: Pit) -> Rect {
        if !self.upright {
            return self.flat_pit(pit);
        }
        let area = self.area;
        let flat = Layout { area: Rect::new(0, 0, area.h, area.w), ..*self }.flat_pit(pit);
        Rect::new(area.right() - flat.bottom(), area.y + flat.x, flat.h, flat.w)
    }

    fn flat_pit(&self, pit: Pit) -> Rect {
        let Layout { area, pitch, end, rim, .. } = *self;
        let gap = if pitch < 30 { 1 } else { 2 };
        let row = (area.h - 2 * rim - self.middle) / 2;
        let store = |x| Rect::new(x, area.y + rim, end - 3 - gap, area.h - 2 * rim);
        let hole =
            |column, y| Rect::new(area.x + end + column * pitch + gap, y, pitch - 2 * gap, row);
        match pit {
            Pit::Store(Side::Far) => store(area.x + 3),
            Pit::Store(Side::Near) => store(area.right() - end + gap),
            Pit::Hole(Side::Far, number) => hole(self.holes - 1 - number as i32, area.y + rim),
            Pit::Hole(Side::Near, number) => hole(number as i32, area.bottom() - rim - row),
        }
    }

    /// A pit's room for chips, and its room for their number.
    pub fn split(&self, pit: Pit) -> (Rect, Rect) {
        let inside = self.pit(pit).inset(1);
        let is_mancuna = self.variant == Variant::Mancuna;
        if self.upright || (is_mancuna && inside.w >= inside.h + 8) {
            let digit = if is_mancuna && inside.h < 32 { 10 } else { 20 };
            let chips = Rect { w: inside.w - digit, ..inside };
            return (chips, Rect { x: chips.right(), w: digit - 2, ..inside });
        }
        let digits = match pit {
            Pit::Store(_) if inside.w >= 32 && inside.h > 60 => 19,
            _ if is_mancuna && inside.h >= 40 => 17,
            _ => 9,
        };
        let chips = inside.h - digits;
        match pit {
            Pit::Hole(Side::Near, _) | Pit::Store(Side::Near) => {
                (inside.strip(0, chips), inside.strip(chips, digits))
            }
            _ => (inside.strip(digits, chips), inside.strip(0, digits)),
        }
    }

    /// The wood on the outer side of a hole, if there is enough to write on.
    pub fn rim(&self, side: Side, hole: usize) -> Option<Rect> {
        let pit = self.pit(Pit::Hole(side, hole));
        if self.upright {
            let x = if side == Side::Near { pit.x - 7 } else { pit.right() + 7 };
            return Some(Rect::around(Point::new(x, pit.centre().y), 11, 9));
        }
        let down = if side == Side::Near { pit.h + 1 } else { -10 };
        (self.rim > 10).then_some(pit.strip(down, 9))
    }

    /// The wood between the rows, if there is enough to write on.
    pub fn middle(&self) -> Option<Rect> {
        let band = Rect::around(self.area.centre(), self.area.w - 2 * self.end, self.middle);
        (self.middle > 10).then_some(band)
    }

    /// The part of that which is in line with a hole.
    pub fn beside(&self, hole: Pit) -> Option<Rect> {
        let (middle, pit) = (self.middle()?, self.pit(hole));
        Some(match self.upright {
            // It leans on its own hole, or it could be taken for the facing one's.
            true => {
                let lean = (pit.centre().x - middle.centre().x).signum() * 5;
                Rect::around(
                    Point::new(middle.centre().x + lean, pit.centre().y),
                    self.middle - 10,
                    10,
                )
            }
            false => Rect { y: middle.y + 1, h: middle.h - 2, ..pit },
        })
    }

    pub fn pitch(&self) -> i32 {
        self.pitch
    }

    /// The width of a chip wherever there is room for it.
    pub fn chip(&self) -> i32 {
        let (room, _) = self.split(Pit::Hole(Side::Near, 0));
        match room.w.min(room.h) {
            35.. => 11,
            26.. if self.variant == Variant::Mancuna => 11,
            22.. => 7,
            _ => 5,
        }
    }
}

//! The learners that can be entered, and how each is known at a glance.

use crate::learner::{Method, Pace};
use crate::video::{Canvas, Colour, Point, Rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Entrant {
    Memory,
    Quick,
    Beads,
    Hunches,
}

impl Entrant {
    pub const ALL: [Entrant; 4] =
        [Entrant::Memory, Entrant::Quick, Entrant::Beads, Entrant::Hunches];

    pub fn name(self) -> &'static str {
        match self {
            Entrant::Memory => "Memory",
            Entrant::Quick => "Quick",
            Entrant::Beads => "Beads",
            Entrant::Hunches => "Hunches",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Entrant::Memory => "Memory learns one trap when it loses.",
            Entrant::Quick => "Quick learns all it can when it loses.",
            Entrant::Beads => "Beads does more of what went well.",
            Entrant::Hunches => "Hunches learns what looks good.",
        }
    }

    pub fn method(self) -> Method {
        match self {
            Entrant::Memory | Entrant::Quick => Method::Memory,
            Entrant::Beads => Method::Beads,
            Entrant::Hunches => Method::Hunches,
        }
    }

    pub fn pace(self) -> Pace {
        if self == Entrant::Quick { Pace::Quick } else { Pace::Classic }
    }

    pub fn colour(self) -> Colour {
        match self {
            Entrant::Memory => Colour(0x2C),
            Entrant::Quick => Colour(0x0E),
            Entrant::Beads => Colour(0x5A),
            Entrant::Hunches => Colour(0xBC),
        }
    }

    /// A square, a triangle, a ring or a cross, which need no sense of colour.
    pub fn draw_badge(self, canvas: &mut Canvas, centre: Point) {
        canvas.hatch(Rect::around(centre, 7, 7), self.colour(), |point| {
            let (x, y) = (point.x - centre.x, point.y - centre.y);
            match self {
                Entrant::Memory => true,
                Entrant::Quick => 2 * x.abs() <= y + 3,
                Entrant::Beads => (3..=11).contains(&(x * x + y * y)),
                Entrant::Hunches => (x.abs() - y.abs()).abs() <= 1 && x.abs() + y.abs() != 6,
            }
        });
    }

    /// How thick its curve is in a column: solid, thin, dotted or dashed.
    pub fn stroke(self, column: i32) -> i32 {
        match self {
            Entrant::Memory => 2,
            Entrant::Quick => 1,
            Entrant::Beads if column % 4 < 2 => 2,
            Entrant::Hunches if column % 9 < 6 => 2,
            _ => 0,
        }
    }
}

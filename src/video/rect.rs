//! Places on the picture.

/// A pixel, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// Rightwards.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Point {
        Point { x, y }
    }

    pub(crate) const fn moved(self, dx: i32, dy: i32) -> Point {
        Point::new(self.x + dx, self.y + dy)
    }

    /// The point a share of the way to `goal`.
    pub(crate) fn towards(self, goal: Point, share: f32) -> Point {
        let part = |whole: i32| (whole as f32 * share.clamp(0.0, 1.0)).round() as i32;
        self.moved(part(goal.x - self.x), part(goal.y - self.y))
    }
}

/// An upright rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Rect {
    /// The rectangle with its top left at `x`, `y`.
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Rect {
        Rect { x, y, w, h }
    }

    pub(crate) const fn around(centre: Point, w: i32, h: i32) -> Rect {
        Rect::new(centre.x - w / 2, centre.y - h / 2, w, h)
    }

    pub(crate) const fn right(self) -> i32 {
        self.x + self.w
    }

    pub(crate) const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub(crate) const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The middle pixel.
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub(crate) const fn inset(self, by: i32) -> Rect {
        Rect::new(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)
    }

    /// A full-width strip that starts `down` pixels below the top.
    pub(crate) const fn strip(self, down: i32, h: i32) -> Rect {
        Rect::new(self.x, self.y + down, self.w, h)
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The steps along and across from a point to its nearest pixel.
    pub(crate) fn distance(self, Point { x, y }: Point) -> i32 {
        (x - x.clamp(self.x, self.right() - 1)).abs()
            + (y - y.clamp(self.y, self.bottom() - 1)).abs()
    }

    /// The part that lies in both, if any does.
    pub fn overlap(self, other: Rect) -> Option<Rect> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (w, h) = (self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y);
        (w > 0 && h > 0).then_some(Rect::new(x, y, w, h))
    }
}

//! Points and sizes in pixels. As in SVG, y grows downwards.

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl Point {
    pub(crate) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The point that is so far to the right and so far down.
    pub(crate) fn offset(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point that is this `share` of the way to `other`.
    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
        self.offset(share * (other.x - self.x), share * (other.y - self.y))
    }

    pub(crate) fn distance_to(self, other: Self) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// The point that is so far away, in a direction that is so many radians clockwise from the right.
    pub(crate) fn at_angle(self, angle: f64, distance: f64) -> Self {
        self.offset(distance * angle.cos(), distance * angle.sin())
    }

    pub(crate) fn angle_to(self, other: Self) -> f64 {
        (other.y - self.y).atan2(other.x - self.x)
    }

    /// The lesser x with the lesser y.
    pub(crate) fn min(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y))
    }

    /// The greater x with the greater y.
    pub(crate) fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Size {
    pub(crate) const fn new(width: f64, height: f64) -> Self {
        Self { width, height }
    }

    pub(crate) const fn square(side: f64) -> Self {
        Self::new(side, side)
    }

    /// The top left corner of a rectangle that has this size and this `centre`.
    pub(crate) fn top_left_around(self, centre: Point) -> Point {
        centre.offset(-self.width / 2.0, -self.height / 2.0)
    }
}

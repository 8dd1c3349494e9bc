//! How far a result can be trusted.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accuracy {
    /// There are whole counts.
    Exact,
    /// No probability is off by more than this share of itself, however far out in a tail.
    Within(f64),
    /// Nothing is promised.
    Rough,
}

impl Accuracy {
    pub fn is_exact(self) -> bool {
        self == Self::Exact
    }
}

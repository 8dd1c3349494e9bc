//! Every limit on time and memory.

/// Calls nest no deeper than this, which fits the smallest usual stack.
pub const DEPTH: u32 = 2_000;
/// Room for that depth with a probe in every frame.
pub const STACK: usize = 32 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    pub bytes: f64,
    /// The memory that earlier results still hold. With it, a run stays within [`Self::RUN`].
    pub held: f64,
    pub seconds: f64,
    /// The seconds that a run may go without a chance to be cancelled.
    pub setup: f64,
    /// Whether the fastest algorithm stands in for one that is past these.
    pub stand_in: bool,
}

impl Budget {
    pub const RUN: Self =
        Self { bytes: (1 << 30) as f64, held: 0.0, seconds: 60.0, setup: f64::INFINITY, stand_in: false };
    /// For an algorithm chosen in the explorer.
    pub const LIVE: Self = Self { bytes: (256 << 20) as f64, held: 0.0, seconds: 3.0, setup: 1.0, stand_in: true };

    /// The limits for the fastest algorithm: a whole run, but as quick to give way.
    pub fn for_the_fastest(self) -> Self {
        Self { setup: self.setup, held: self.held, ..Self::RUN }
    }

    pub fn holding(self, bytes: usize) -> Self {
        Self { held: self.held + bytes as f64, ..self }
    }

    /// The memory that a run may take.
    pub fn room(self) -> f64 {
        self.bytes.min(Self::RUN.bytes - self.held).max(0.0)
    }
}

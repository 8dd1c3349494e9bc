//! Every limit on time and memory.

const MIB: usize = 1 << 20;

/// Calls nest no deeper than this, which fits the smallest usual stack.
pub const DEPTH: u32 = 2_000;
/// Room for that depth with a probe in every frame.
pub const STACK: usize = 32 * MIB;
/// The same for a listing. Before 3.11, Python nests its calls on the system's stack, which holds about twice as many.
/// The listings raise Python's own limit to that.
pub const LISTING_DEPTH: u32 = 10_000;
/// The explorer lets go of counts that take more than this, once they have given their probabilities.
pub const KEPT_COUNTS: usize = 32_000_000;
/// An old picture that holds more than this makes way for the new one.
pub const OLD_PICTURE: usize = 64 * MIB;
/// The seconds worth spending on what the user did not ask for: the length of a run, or their old cell in it.
pub const COURTESY: f64 = 0.3;

pub const MOST_PINS: usize = 4;

/// The most that a learner's program may print in one run, and the longest file that is read.
pub const MOST_OUTPUT: u64 = 16_000_000;
pub const COMPILE_SECONDS: f64 = 120.0;

/// What a piece of work may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    pub bytes: usize,
    /// The memory that earlier results still hold. With it, a run stays within [`Self::RUN`].
    pub held: usize,
    pub seconds: f64,
    /// The seconds that a run may go without a chance to be cancelled.
    pub setup: f64,
    /// Whether the fastest algorithm stands in for one that is past this.
    pub stand_in: bool,
}

impl Budget {
    /// For a command, or a call to the library.
    pub const RUN: Self = Self { bytes: 1024 * MIB, held: 0, seconds: 60.0, setup: f64::INFINITY, stand_in: false };
    /// For an algorithm chosen in the explorer.
    pub const LIVE: Self = Self { bytes: 256 * MIB, held: 0, seconds: 3.0, setup: 1.0, stand_in: true };
    /// For the search for a position in a run.
    pub const JUMP: Self = Self { bytes: 640 * MIB, seconds: 15.0, ..Self::LIVE };
    /// For the table, where it is only the reference of a comparison.
    pub const REFERENCE: Self = Self { seconds: 0.3, ..Self::LIVE };

    /// The budget for the fastest algorithm: a whole run, but as quick to give way.
    pub fn for_the_fastest(self) -> Self {
        Self { setup: self.setup, held: self.held, ..Self::RUN }
    }

    pub fn holding(self, bytes: usize) -> Self {
        Self { held: self.held + bytes, ..self }
    }

    /// The memory that a run may take.
    pub fn room(self) -> f64 {
        self.bytes.min(Self::RUN.bytes.saturating_sub(self.held)) as f64
    }
}

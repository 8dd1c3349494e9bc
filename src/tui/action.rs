//! What a key or a click asks for.

use crate::{algorithm::Cell, text::Label};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Explore,
    Steps,
    Compare,
    Mistakes,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Explore, Self::Steps, Self::Compare, Self::Mistakes];

    pub fn name(self) -> &'static str {
        ["explore", "steps", "compare", "mistakes"][self as usize]
    }

    pub fn label(self) -> Label {
        [Label::Explore, Label::Steps, Label::Compare, Label::Mistakes][self as usize]
    }
}

/// A change to the first group of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    More,
    Fewer,
    Double,
    Halve,
    MoreFaces,
    FewerFaces,
    Weigh { face: i64, weight: u128 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Edit(Edit),
    TypeDice,
    Load,
    NextAlgorithm,
    PreviousAlgorithm,
    Show(View),
    Tour,
    TourOn,
    TourBack,
    Language,
    ShowKeys,
    Save,
    Help,
    Suspend,
    Quit,

    // Each view or mode gives these its own meaning.
    Next,
    Previous,
    Down,
    Up,
    First,
    Last,
    Enter,
    Escape,
    Ask,

    Mode,
    Log,
    Pin,
    Unpin,
    Normal,
    Roll,
    KeepRolling,
    Select(i64),

    Play,
    Faster,
    Slower,
    Grain,
    Percent,
    Map,
    NextGroup,
    CodeLanguage,
    NextForm,
    PreviousForm,
    OtherShape,
    Quiz,
    OtherQuestion,
    Reveal,
    GoTo(Cell),
    /// A place on the timeline.
    Seek {
        at: u16,
        of: u16,
    },

    /// A line of a list.
    Pick(usize),
}

impl Action {
    /// Where this leaves the selection in a list of `len`, which is not empty.
    pub fn moved(self, selected: usize, len: usize) -> usize {
        (len - 1).min(match self {
            Self::Next => selected + 1,
            Self::Previous => selected.saturating_sub(1),
            Self::First => 0,
            Self::Last => len,
            Self::Pick(index) => index,
            _ => selected,
        })
    }
}

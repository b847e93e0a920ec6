use super::{MAX_GROUPS, MAX_STONES};

/// Why a question about stones was refused. Groups are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are fewer than two groups.
    #[error("at least two groups are needed")]
    TooFewGroups,
    /// There are more than [`MAX_GROUPS`] groups.
    #[error("there are more than {MAX_GROUPS} groups")]
    TooManyGroups,
    /// The group at this index has no stones.
    #[error("the group at index {0} is empty")]
    EmptyGroup(usize),
    /// The group at this index has more than [`MAX_STONES`] stones.
    #[error("the group at index {0} has more than {MAX_STONES} stones")]
    TooManyStones(usize),
    /// The move at this index of a replayed plan breaks the rules.
    #[error("the move at index {0} breaks the rules")]
    IllegalMove(usize),
}

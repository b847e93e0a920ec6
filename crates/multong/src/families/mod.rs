//! What related problems share besides explanations: ways to answer, and ways to go wrong.

pub mod ranks;
pub mod two_jugs;

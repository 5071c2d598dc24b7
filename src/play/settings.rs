use crate::rules::Options;

/// The options that define a game, as text. A blank value takes its default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings<'a> {
    pub puzzle: Options<'a>,
    /// Start this many moves from the goal.
    pub scramble: &'a str,
    pub seed: &'a str,
    /// Already played in a game; the movie when watching.
    pub moves: &'a str,
}

/// The options that choose what is shown of a game, and can change without ending it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Showing<'a> {
    /// `play` or `watch`.
    pub mode: &'a str,
    pub algorithm: &'a str,
    /// The movie's starting move.
    pub at: &'a str,
}

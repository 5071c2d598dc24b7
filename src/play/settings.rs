/// The options that choose what is shown of a game, and can change without ending it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Showing<'a> {
    /// `play` or `watch`.
    pub mode: &'a str,
    pub algorithm: &'a str,
    /// The movie's starting move.
    pub at: &'a str,
}

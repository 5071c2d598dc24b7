use super::{MAX_DISKS, MAX_MOVES, MAX_TEXT, Move, Post, Refusal, Side};

/// A bad option. It is boxed, since copying it at each `?` would cost kilobytes of wasm.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}=\"{}\": {}.", .0.option, .0.value, .0.fault)]
pub struct OptionError(Box<Blame>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Blame {
    option: &'static str,
    value: String,
    fault: Fault,
}

impl OptionError {
    pub fn option(&self) -> &'static str {
        self.0.option
    }

    /// As given, cut short if it is long.
    pub fn value(&self) -> &str {
        &self.0.value
    }

    pub fn fault(&self) -> &Fault {
        &self.0.fault
    }
}

/// What is wrong with a value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("use {0}")]
    Expected(&'static str),
    #[error("use one of {0}")]
    NotAChoice(String),
    #[error("use a whole number from {0} to {1}")]
    OutOfRange(u128, u128),
    #[error("the text is longer than the limit of {MAX_TEXT} bytes")]
    TooLong,
    #[error("it cannot be combined with {0}; leave one of them out")]
    Conflict(&'static str),
    #[error("only the magnetic tower has colours; add kind=\"magnetic\" or leave them out")]
    NotMagnetic,
    #[error("it has {found} posts, but the puzzle has {needed}")]
    PostCount { found: usize, needed: usize },
    #[error("use post letters from A to {0}, as in BC, or a position, as in 3/2/1")]
    NotAGoal(Post),
    #[error("the tower starts red up, so a {} base under A needs a start position", .0.name())]
    BaseUnderStart(Side),
    #[error("\"{0}\" is not a disk; use numbers from 1 to {MAX_DISKS}, as in 5,4,3/2/1")]
    NotADisk(String),
    #[error("disk {0} appears twice; name each disk once")]
    DiskTwice(u8),
    #[error("disk {0} is missing; name each disk from 1 to {1} once")]
    DiskMissing(u8, u8),
    #[error("there is no disk {0} in a puzzle of {1} disks")]
    DiskBeyond(u8, u8),
    #[error(
        "disk {upper} lies on disk {lower}, which is out of order; list each post from the bottom, highest number first"
    )]
    OutOfOrder { upper: u8, lower: u8 },
    #[error("the disks on post {0} need their upward colour first, as in R:3,2 or B:1")]
    ColourMissing(Post),
    #[error("post {post} has a {0} base, so its disks must show the colour {0}", base.name())]
    AgainstBase { post: Post, base: Side },
    #[error("move {0}, \"{1}\", is not a move; write two post letters from A to {2}, as in AC")]
    NotAMove(usize, String, Post),
    #[error("there are more moves than the limit of {MAX_MOVES}")]
    TooManyMoves,
    #[error("move {0}, {1}, breaks the {rule} rule: {3}", rule = .2.name())]
    IllegalMove(usize, Move, Refusal, String),
    #[error("this algorithm needs {0}; \"optimal\" fits any puzzle")]
    Misfit(&'static str),
    #[error("on {posts} posts, shortest ways are known up to a limit of {disks} {sort} disks")]
    TooLarge {
        posts: usize,
        disks: u8,
        sort: &'static str,
    },
    #[error("there is no way to the goal")]
    NoWay,
    #[error("a scramble cannot lie that far from this goal; use at most {0}")]
    TooFar(u128),
    #[error("these disks have no {} side; add sides=\"{}\" or use another colour", .0.name(), .0.index() + 1)]
    NoSuchSide(Side),
}

impl Fault {
    /// Pins the fault on an option.
    pub(crate) fn blame(self, option: &'static str, value: &str) -> OptionError {
        OptionError(Box::new(Blame {
            option,
            value: excerpt(value),
            fault: self,
        }))
    }
}

/// As much of a user's text as a message can carry.
pub(super) fn excerpt(text: &str) -> String {
    let mut rest = text.chars();
    let start: String = rest.by_ref().take(60).collect();
    start + if rest.next().is_some() { "…" } else { "" }
}

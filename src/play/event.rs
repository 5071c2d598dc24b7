use crate::rules::{DiskMove, Move, Post, Refusal};
use serde::Serialize;

/// What a [`Command`](super::Command) brought about. A move is given as it was seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "Happening"))]
#[serde(tag = "type", content = "detail", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// The board has taken the pointer.
    Pressed,
    Lifted(Post),
    PutBack,
    Moved(DiskMove),
    Refused(Move, Refusal),
    Solved,
    Undone(DiskMove),
    Redone(DiskMove),
    /// Another attempt is on the board.
    Jumped,
    /// Another puzzle is.
    Switched,
    Hinted(DiskMove),
    /// Help was asked for where the goal cannot be reached.
    NoWayOn,
    /// This move, now undone, was the first detour.
    Detour(DiskMove),
    /// Another movie, or the game, is on show.
    Shown,
    Played,
    Paused,
    Sought,
    /// A paused movie showed this move.
    Stepped(DiskMove),
    /// A playing movie did.
    Showed(DiskMove),
    Ended,
    /// A snapshot would now differ by more than time.
    Recorded,
    /// The position, count, help mark, mode or a movie's cursor differs.
    Changed,
}

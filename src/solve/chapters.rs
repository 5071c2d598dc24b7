use super::Plan;
use super::leg::Step;
use crate::rules::{Position, Post};

/// A part of a plan: one move, or the carrying of several disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(large_number_types_as_bigints)
)]
pub struct Chapter {
    /// How many moves of the whole plan come before it.
    pub first: u128,
    pub length: u128,
    /// The lowest and the highest number among the disks that it moves.
    pub top: u8,
    pub bottom: u8,
    /// Where disk `bottom` lies before and after.
    pub from: Post,
    pub to: Post,
}

impl Chapter {
    fn of(step: &Step, first: u128, before: &Position) -> Option<Chapter> {
        let shift = step.shift();
        let bottom = shift.moved().checked_ilog2()? as u8 + 1;
        Some(Chapter {
            first,
            length: step.length(),
            top: shift.moved().trailing_zeros() as u8 + 1,
            bottom,
            from: before.post_of(bottom)?,
            to: before.shifted(&shift).post_of(bottom)?,
        })
    }
}

impl Plan {
    /// The recursion around move `index`. Depth 0 is the whole plan as one chapter, and each
    /// further depth opens the chapter that holds the move. Empty once that is a single move.
    ///
    /// ```
    /// use ionah::rules::{Options, Puzzle};
    /// use ionah::solve::Algorithm;
    ///
    /// let plan = Algorithm::Classic.plan(&Puzzle::new(&Options::default())?)?;
    /// let lengths: Vec<_> = plan.chapters(0, 1).iter().map(|part| part.length).collect();
    /// assert_eq!(lengths, [15, 1, 15]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chapters(&self, index: u128, depth: u8) -> Vec<Chapter> {
        let mut chapters = Vec::new();
        let (mut steps, mut depth) = (std::slice::from_ref(&self.root), depth);
        let (mut first, mut position) = (0, *self.start());
        while let Some((step, later)) = steps.split_first() {
            if depth > 0 && index < first + step.length() {
                let Step::Leg(leg) = step else { break };
                (steps, depth) = (&leg.steps, depth - 1);
                continue;
            }
            if depth == 0 {
                chapters.extend(Chapter::of(step, first, &position));
            }
            first += step.length();
            position = position.shifted(&step.shift());
            steps = later;
        }
        chapters
    }
}

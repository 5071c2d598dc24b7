//! What a recipe does to a tower.

use super::recipe::{Count, Recipe, Role};
use crate::rules::{Move, Options, Post, Puzzle, Refusal};
use serde::Serialize;

/// No other recipe works, so a card that differs from these has to change.
const WORKING: [(Count, Role, Role); 3] = [
    (Count::AllButOne, Role::X, Role::Z),
    (Count::One, Role::X, Role::Y),
    (Count::AllButOne, Role::Z, Role::Y),
];

/// The recipe, asked to carry so many disks. Asked for one, it makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Call {
    pub disks: u8,
    pub from: Post,
    pub to: Post,
    /// The card that asked, from 1; `None` for the first call.
    pub card: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Ending {
    /// The tower stands on C.
    Done,
    Blank,
    /// A card asks for all n disks again, and so would come round to itself for ever.
    Endless,
    SamePlace,
    Illegal,
    /// Every card was played, and the tower does not stand on C.
    Misplaced,
}

/// A recipe at work on one tower, from A to C.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Run {
    /// For each move made, the calls that were open, outermost first. The last is the move.
    pub moves: Vec<Vec<Call>>,
    /// The calls that were open when it had to stop.
    pub open: Vec<Call>,
    /// A card that has to change, from 1. A right card may stumble over what a wrong one left.
    pub blamed: Option<u8>,
    pub ending: Ending,
    /// The illegal move found no disk to take.
    pub empty: bool,
    /// The post on which the whole tower ends, if it is on one.
    pub post: Option<Post>,
}

impl Recipe {
    /// A recipe is checked at every height up to this.
    pub const MOST_DISKS: u8 = 8;

    /// `None` for a height that is not checked.
    pub fn run(&self, disks: u8) -> Option<Run> {
        let disks = Some(disks).filter(|&disks| disks <= Recipe::MOST_DISKS)?;
        let options = Options {
            disks: &disks.to_string(),
            ..Options::default()
        };
        let mut puzzle = Puzzle::new(&options).ok()?;
        let mut run = Run {
            moves: Vec::new(),
            open: Vec::new(),
            blamed: None,
            ending: Ending::Done,
            empty: false,
            post: None,
        };
        let whole = Call {
            disks,
            from: Post::A,
            to: Post::C,
            card: None,
        };
        let carried = self.carry(&mut puzzle, whole, &mut run);
        run.post = puzzle.start.tower_post();
        run.ending = match carried {
            Err(ending) => ending,
            Ok(()) if run.post == Some(Post::C) => Ending::Done,
            Ok(()) => Ending::Misplaced,
        };
        if run.ending != Ending::Done {
            let stopped_at = run.open.last().and_then(|call| call.card);
            let mut suspects = stopped_at.into_iter().chain(1..=3);
            run.blamed = suspects.find(|&card| self.must_change(card));
        }
        Some(run)
    }

    fn must_change(&self, card: u8) -> bool {
        let index = usize::from(card - 1);
        self.cards[index].filled() != Some(WORKING[index])
    }

    /// The lowest height at which it fails.
    pub fn first_failure(&self) -> Option<u8> {
        let done = |disks| {
            self.run(disks)
                .is_some_and(|run| run.ending == Ending::Done)
        };
        (1..=Recipe::MOST_DISKS).find(|&disks| !done(disks))
    }

    pub fn works(&self) -> bool {
        self.is_filled() && self.first_failure().is_none()
    }

    /// The start of `puzzle` moves along.
    fn carry(&self, puzzle: &mut Puzzle, call: Call, run: &mut Run) -> Result<(), Ending> {
        let shrinks = run.open.last().is_none_or(|outer| call.disks < outer.disks);
        run.open.push(call);
        if !shrinks {
            return Err(Ending::Endless);
        }
        if call.from == call.to {
            return Err(Ending::SamePlace);
        }
        if call.disks == 1 {
            let wanted = Move::new(call.from, call.to);
            let after = puzzle.rules().apply(&puzzle.start, wanted);
            run.empty = after == Err(Refusal::Empty);
            puzzle.start = after.or(Err(Ending::Illegal))?;
            run.moves.push(run.open.clone());
        } else {
            let post = |role| match role {
                Role::X => call.from,
                Role::Y => call.to,
                Role::Z => Post::ALL[3 - call.from.index() - call.to.index()],
            };
            for (index, card) in (1..).zip(self.cards) {
                let (count, from, to) = card.filled().ok_or(Ending::Blank)?;
                let inner = Call {
                    disks: match count {
                        Count::All => call.disks,
                        Count::AllButOne => call.disks - 1,
                        Count::One => 1,
                    },
                    from: post(from),
                    to: post(to),
                    card: Some(index),
                };
                self.carry(puzzle, inner, run)?;
            }
        }
        run.open.pop();
        Ok(())
    }
}

impl Run {
    /// How many of the moves each of the first call's cards made.
    pub fn moves_per_card(&self) -> [u32; 3] {
        let cards = self.moves.iter().filter_map(|calls| calls.get(1)?.card);
        [1, 2, 3].map(|card| cards.clone().filter(|&each| each == card).count() as u32)
    }
}

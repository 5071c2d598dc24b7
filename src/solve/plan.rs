use super::leg::Step;
use crate::rules::{DiskMove, Position};
use std::fmt;
use std::sync::Arc;

/// How many steps a leg of a written-out move list holds.
const LIST_FAN_OUT: usize = 32;

/// A solution that knows its length and every move and position without storing them.
///
/// ```
/// use ionah::rules::{Options, Puzzle};
/// use ionah::solve::Algorithm;
///
/// let puzzle = Puzzle::new(&Options { kind: "hanoi", disks: "64", ..Options::default() })?;
/// let plan = Algorithm::Classic.plan(&puzzle)?;
/// assert_eq!(plan.length(), u64::MAX.into());
/// assert_eq!(plan.move_at(plan.length() / 2).map(|made| made.disk), Some(64));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Plan {
    start: Position,
    pub(super) root: Step,
}

impl Plan {
    pub(super) fn new(start: Position, root: Step) -> Plan {
        Plan { start, root }
    }

    /// The moves must be legal from `start`. They are nested so that a seek stays quick.
    pub(crate) fn of_moves(start: Position, moves: &[DiskMove]) -> Plan {
        let mut steps: Vec<Step> = moves.iter().map(|&made| Step::Move(made)).collect();
        while steps.len() > LIST_FAN_OUT {
            let legs = steps.chunks(LIST_FAN_OUT);
            steps = legs.map(|leg| Step::chain(leg.to_vec())).collect();
        }
        Plan::new(start, Step::chain(steps))
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }

    pub(crate) fn end(&self) -> Position {
        self.start.shifted(&self.root.shift())
    }

    pub fn length(&self) -> u128 {
        self.root.length()
    }

    /// The position after `index` moves; `None` past the end.
    pub(crate) fn position_at(&self, index: u128) -> Option<Position> {
        let mut position = self.start;
        let next = self.descend(index, &mut |done| {
            position = position.shifted(&done.shift())
        });
        match next {
            Some(_) => Some(position),
            None => (index == self.length()).then(|| self.end()),
        }
    }

    /// The move made from the position after `index` moves; `None` at or past the end.
    pub fn move_at(&self, index: u128) -> Option<DiskMove> {
        self.descend(index, &mut |_| {})
    }

    /// Every move, worked out as it is asked for.
    pub(crate) fn moves(&self) -> impl Iterator<Item = DiskMove> {
        (0..).map_while(|index| self.move_at(index))
    }

    /// How often each disk moves, disk 1 first.
    pub fn moves_per_disk(&self) -> Vec<u128> {
        let mut counts = vec![0; self.start.disks().into()];
        let mut uses = vec![(&self.root, 1)];
        // Longest first: by then every leg that uses it has been counted, so it is opened once.
        while let Some(longest) = (0..uses.len()).max_by_key(|&i| uses[i].0.length()) {
            let (step, times) = uses.swap_remove(longest);
            let parts = match step {
                Step::Leg(leg) => &leg.steps[..],
                single => std::slice::from_ref(single),
            };
            for part in parts {
                match part {
                    Step::Move(made) => counts[usize::from(made.disk) - 1] += times,
                    Step::Leg(leg) => {
                        let same = |step: &Step| matches!(step, Step::Leg(other) if Arc::ptr_eq(leg, other));
                        match uses.iter_mut().find(|(step, _)| same(step)) {
                            Some((_, known)) => *known += times,
                            None => uses.push((part, times)),
                        }
                    }
                    Step::Nothing => {}
                }
            }
        }
        counts
    }

    /// Walks down to a move, telling `skip` of each step that is over before it.
    fn descend(&self, mut index: u128, skip: &mut dyn FnMut(&Step)) -> Option<DiskMove> {
        let mut steps = std::slice::from_ref(&self.root);
        loop {
            let (step, later) = steps.split_first()?;
            match step {
                Step::Move(made) if index == 0 => return Some(*made),
                Step::Leg(leg) if index < step.length() => steps = &leg.steps,
                _ => {
                    skip(step);
                    index -= step.length();
                    steps = later;
                }
            }
        }
    }
}

/// Deriving this would print every move.
impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Plan({} moves from {})", self.length(), self.start)
    }
}

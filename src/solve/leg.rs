use crate::rules::{DiskMove, Shift};
use std::sync::Arc;

/// A move or a sub-plan. Equal sub-plans are shared, so 3^64 moves take a few hundred legs.
#[derive(Clone)]
pub(super) enum Step {
    Move(DiskMove),
    Leg(Arc<Leg>),
    /// What carrying no disks takes.
    Nothing,
}

/// Two or more steps, with their total length and net effect.
pub(super) struct Leg {
    pub steps: Vec<Step>,
    length: u128,
    shift: Shift,
}

impl Step {
    /// One step that makes these in order.
    pub fn chain(mut steps: Vec<Step>) -> Step {
        steps.retain(|step| !matches!(step, Step::Nothing));
        if steps.len() <= 1 {
            return steps.pop().unwrap_or(Step::Nothing);
        }
        let (mut length, mut shift) = (0, Shift::default());
        for step in &steps {
            length += step.length();
            shift = shift.then(&step.shift());
        }
        Step::Leg(Arc::new(Leg {
            steps,
            length,
            shift,
        }))
    }

    pub fn length(&self) -> u128 {
        match self {
            Step::Move(_) => 1,
            Step::Leg(leg) => leg.length,
            Step::Nothing => 0,
        }
    }

    pub fn shift(&self) -> Shift {
        match self {
            Step::Move(made) => (*made).into(),
            Step::Leg(leg) => leg.shift,
            Step::Nothing => Shift::default(),
        }
    }
}

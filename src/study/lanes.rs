//! The posts' colours through a solution, for the timeline and for the crossings figure.

use crate::rules::{Post, Rules};
use crate::solve::Plan;

/// Past this a move is thinner than a pixel.
const MOST_TRACED_MOVES: u128 = 2500;

/// One post's colours. Each pair counts the moves made, and between its spells it is neutral.
#[derive(serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lane {
    pub post: Post,
    /// For each side of the disks, when it is first and last shown.
    pub spells: Vec<Vec<(u32, u32)>>,
    /// When one colour is last shown, and when another first is.
    pub crossings: Vec<(u32, u32)>,
}

impl Lane {
    /// Each post's; none for plain disks or a long plan.
    pub fn all(rules: &Rules, plan: &Plan) -> Vec<Lane> {
        let traced = rules.magnetic() && plan.length() <= MOST_TRACED_MOVES;
        let posts = rules.posts().filter(|_| traced);
        posts.map(|post| Lane::of(rules, plan, post)).collect()
    }

    pub fn of(rules: &Rules, plan: &Plan, post: Post) -> Lane {
        let (mut spells, mut crossings) = (vec![Vec::new(); rules.sides().into()], Vec::new());
        let (mut position, mut latest) = (*plan.start(), None);
        for at in 0..=plan.length() as u32 {
            if let Some(side) = rules.post_side(&position, post) {
                if let Some((other, last)) = latest.replace((side, at))
                    && other != side
                {
                    crossings.push((last, at));
                }
                match spells[side.index()].last_mut() {
                    Some((_, last)) if *last + 1 == at => *last = at,
                    _ => spells[side.index()].push((at, at)),
                }
            }
            if let Some(made) = plan.move_at(at.into()) {
                position = position.after(made);
            }
        }
        Lane {
            post,
            spells,
            crossings,
        }
    }
}

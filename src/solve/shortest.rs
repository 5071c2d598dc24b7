//! Shortest ways on three posts in time linear in the height: one run for each disk.

use super::leg::Step;
use super::seat::{Floor, SEATS, Seat};
use super::transfers::{Costs, Direction, Level, NO_WAY, Node, Run, Transfers};
use crate::rules::{Goal, Position, Puzzle, Routes, Rules};
use std::cell::RefCell;

thread_local! {
    /// By routes, then plain or magnetic. All puzzles share them, which bounds the memory.
    static TRANSFERS: RefCell<[[Option<Transfers>; 2]; Routes::ALL.len()]> = RefCell::default();
}

pub(super) fn way(puzzle: &Puzzle, from: &Position) -> Option<Step> {
    let rules = &puzzle.rules;
    TRANSFERS.with_borrow_mut(|all| {
        let transfers = all[rules.routes as usize][usize::from(rules.magnetic())]
            .get_or_insert_with(|| Transfers::new(rules.magnetic(), rules.routes));
        let gather = runs(transfers, rules, from, Direction::Forward);
        match &puzzle.goal {
            Goal::Posts(_) => to_posts(transfers, &gather, &puzzle.goal),
            Goal::Position(goal) if goal == from => Some(Step::Nothing),
            Goal::Position(goal) => {
                let scatter = runs(transfers, rules, goal, Direction::Backward);
                to_position(transfers, &gather, &scatter, from, goal)
            }
        }
    })
}

/// A run for each disk, top first. Forward they gather a position's top disks into a tower;
/// backward they scatter a tower into the position.
fn runs(
    transfers: &mut Transfers,
    rules: &Rules,
    position: &Position,
    direction: Direction,
) -> Vec<Run> {
    let mut level = Level {
        disk: position.disks(),
        floor: Floor::of_bases(rules),
    };
    let mut levels = Vec::new();
    while level.disk > 0 {
        let seat = Seat::of(level.disk, position);
        levels.push((level, seat));
        level = level.above(seat);
    }
    let mut runs = Vec::with_capacity(levels.len());
    for (level, seat) in levels.into_iter().rev() {
        runs.push(transfers.run(level, seat, tower_costs(&runs), direction));
    }
    runs
}

/// What each seat costs for the tower of all the disks that these runs cover.
fn tower_costs(runs: &[Run]) -> Costs {
    runs.last().map_or([0; SEATS], Run::stacked_costs)
}

/// The step between the position of these runs and a node of the last one.
fn retrace(transfers: &mut Transfers, runs: &[Run], node: Node) -> Step {
    match runs.split_last() {
        None => Step::Nothing,
        Some((run, above)) => transfers.retrace(&run.trail, node, &mut |transfers, seed| {
            retrace(transfers, above, Node::stacked(seed))
        }),
    }
}

fn to_posts(transfers: &mut Transfers, gather: &[Run], goal: &Goal) -> Option<Step> {
    let costs = tower_costs(gather);
    // Backwards, so that the last of the nearest posts wins a tie.
    let seats = (0..SEATS).rev().map(Seat::numbered);
    let nearest = seats
        .filter(|seat| costs[seat.index()] != NO_WAY && goal.posts().any(|post| post == seat.post))
        .min_by_key(|seat| costs[seat.index()])?;
    Some(retrace(transfers, gather, Node::stacked(nearest)))
}

/// Each bottom disk that is already in place may stay; the first that is not has to move.
fn to_position(
    transfers: &mut Transfers,
    gather: &[Run],
    scatter: &[Run],
    from: &Position,
    goal: &Position,
) -> Option<Step> {
    let (mut least, mut best) = (NO_WAY, None);
    for above in (0..gather.len()).rev() {
        let disk = Seat::of(above as u8 + 1, goal);
        for (tower, rest) in tower_costs(&scatter[..above]).into_iter().enumerate() {
            let node = Node {
                disk,
                tower: Seat::numbered(tower),
            };
            let cost = gather[above].cost(node).saturating_add(rest);
            if cost < least {
                (least, best) = (cost, Some((above, node)));
            }
        }
        if disk != Seat::of(above as u8 + 1, from) {
            break;
        }
    }
    let (above, node) = best?;
    Some(Step::chain(vec![
        retrace(transfers, &gather[..=above], node),
        retrace(transfers, &scatter[..above], Node::stacked(node.tower)),
    ]))
}

use crate::rules::{Position, Post, Puzzle, Side};
use crate::solve::Plan;
use serde::Serialize;
use std::collections::HashSet;

/// A position on the map: a triangle whose corners are the full towers on A, B and C.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Spot {
    pub position: String,
    /// The colour that disk 1 shows.
    pub colour: Option<Side>,
    /// Steps from corner A towards corner B, and towards C; a side is 2^n - 1 steps long.
    /// Magnetic positions that differ only in colour share a place.
    pub towards: [u8; 2],
    /// The spots that one move leads to, by their index.
    pub next: Vec<u32>,
}

impl Spot {
    /// Past this the spots merge on a screen.
    pub fn most_disks(puzzle: &Puzzle) -> u8 {
        [6, 4, 3, 2][usize::from(puzzle.rules.sides) - 1]
    }

    /// Every position that can be reached, the start first. None past [`Spot::most_disks`], or
    /// on more than three posts.
    pub fn all(puzzle: &Puzzle) -> Vec<Spot> {
        if puzzle.rules.post_count != 3 || puzzle.disks() > Spot::most_disks(puzzle) {
            return Vec::new();
        }
        let (mut found, mut spots) = (vec![puzzle.start], Vec::new());
        while let Some(&position) = found.get(spots.len()) {
            let index = |made| {
                let after = position.after(made);
                found
                    .iter()
                    .position(|&known| known == after)
                    .unwrap_or_else(|| {
                        found.push(after);
                        found.len() - 1
                    }) as u32
            };
            spots.push(Spot {
                position: position.to_string(),
                colour: position.post_of(1).and_then(|post| position.side(post)),
                towards: place_of(&position),
                next: puzzle.rules.legal_moves(&position).map(index).collect(),
            });
        }
        spots
    }
}

/// The bottom disk picks one of three half-size triangles, the next disk one within that, and
/// so on. Each is mirrored, so that the positions joined by a move lie side by side.
fn place_of(position: &Position) -> [u8; 2] {
    let (mut corners, mut steps) = ([0, 1, 2], [0; 3]);
    for disk in (1..=position.disks()).rev() {
        let post = position.post_of(disk).map_or(0, Post::index);
        steps[corners[post]] += 1 << (disk - 1);
        corners.swap((post + 1) % 3, (post + 2) % 3);
    }
    [steps[1], steps[2]]
}

/// How much of a map a trail has covered.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Visits {
    /// The different positions on it.
    pub spots: u32,
    /// How often it came back to one before it found the last.
    pub repeats: u32,
}

impl Visits {
    pub fn of(trail: &Plan, made: u32) -> Visits {
        let mut seen = HashSet::new();
        let positions = (0..=made).map_while(|at| Some((at, trail.position_at(at.into())?)));
        let finds = positions.filter(|&(_, position)| seen.insert(position));
        let last_find = finds.last().map_or(0, |(at, _)| at);
        let spots = seen.len() as u32;
        Visits {
            spots,
            repeats: last_find + 1 - spots,
        }
    }
}

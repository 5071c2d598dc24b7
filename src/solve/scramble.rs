//! Seeded positions at an exact distance from the goal. Pages and links hold only the seed, so
//! the dice, the order of their throws and the solvers' tie-breaks must never change.

use super::job::{Aim, Job, Shared};
use super::{Solver, numbering};
use crate::rules::{Fault, Position, Post};

/// How often the disks above each one are thrown afresh.
const THROWS_PER_DISK: usize = 3;
/// On three posts a puzzle with more numbers for its positions than this is not searched.
const SEARCHED_POSITIONS: usize = 1 << 19;
/// How many positions round the goal are listed where no tall tower can be carried.
const NEAR_POSITIONS: usize = 1000;

impl Solver {
    /// A position exactly `distance` moves from the goal, the same for a seed on every machine.
    ///
    /// ```
    /// use ionah::rules::{Options, Puzzle};
    /// use ionah::solve::Solver;
    ///
    /// let solver = Solver::new(&Puzzle::new(&Options::default())?);
    /// let scrambled = solver.scramble(12, 2026)?;
    /// assert_eq!(solver.distance(&scrambled)?, Some(12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::distance`], or the distance is too great: greater than any position's in a
    /// puzzle small enough to search, else greater than any whole tower's that has a way.
    pub fn scramble(&self, distance: u128, seed: u64) -> Result<Position, Fault> {
        self.check_size()?;
        let mut dice = Dice(seed);
        let Some(job) = self.scramble_job(distance) else {
            return self.scramble_tall(distance, &mut dice);
        };
        let search = job.finish();
        // It has found the way from the scramble, which is the next thing to be asked.
        self.search.get_or_init(|| search.clone());
        search.with(|search| search.pick(&mut |count| dice.below(count)))
    }

    /// As [`Solver::job_for`], for [`Solver::scramble`] with any seed. Keep the finished job until
    /// the scramble is made.
    pub(crate) fn job_for_scramble(&self, distance: u128) -> Option<Job> {
        self.check_size().ok()?;
        self.scramble_job(distance)?.if_slow()
    }

    fn scramble_job(&self, distance: u128) -> Option<Job> {
        let rules = &self.puzzle.rules;
        let tall = self.puzzle.disks() > numbering::most_disks(rules, SEARCHED_POSITIONS);
        if rules.post_count == 3 && tall {
            return None;
        }
        let distance = distance.try_into().unwrap_or(u32::MAX);
        Some(Job::new(
            Shared::of(&self.puzzle, distance),
            Aim::Layer(distance),
        ))
    }

    /// Starts on the way from the farthest tower. Then, bottom disk first, it throws the disks
    /// above at random and, if that lands too far away, walks back to the distance.
    fn scramble_tall(&self, distance: u128, dice: &mut Dice) -> Result<Position, Fault> {
        let (rules, disks) = (&self.puzzle.rules, self.puzzle.disks());
        let mut ways = Vec::new();
        for post in rules.posts() {
            for &up in rules.sides_on(post) {
                ways.extend(self.shortest(&rules.tower(disks, post, up))?);
            }
        }
        let longest = ways.iter().max_by_key(|way| way.length());
        let reach = longest.map_or(0, super::Plan::length);
        let Some(longest) = longest.filter(|_| distance <= reach) else {
            return self.scramble_near(distance, reach, dice);
        };
        let on = |way: &super::Plan| way.position_at(way.length().checked_sub(distance)?);
        let mut position = on(longest).ok_or(Fault::TooFar(reach))?;
        for top in (1..=disks).rev() {
            for _ in 0..THROWS_PER_DISK {
                let way = self.shortest(&self.throw(&position, top, dice))?;
                position = way.as_ref().and_then(on).unwrap_or(position);
            }
        }
        Ok(position)
    }

    /// Under some rules only the top few disks can ever reach the goal. So past the `reach` of the
    /// whole towers, if that is short, it lists the positions by their distance.
    fn scramble_near(
        &self,
        distance: u128,
        reach: u128,
        dice: &mut Dice,
    ) -> Result<Position, Fault> {
        let mut found = self.puzzle.solved_positions();
        let (mut layer, mut depth) = (0..found.len(), 0);
        while depth < distance && found.len() < NEAR_POSITIONS && reach < NEAR_POSITIONS as u128 {
            for index in layer.clone() {
                let position = found[index];
                for origin in self.puzzle.rules.origins(&position) {
                    if !found.contains(&origin) {
                        found.push(origin);
                    }
                }
            }
            if found.len() == layer.end {
                break;
            }
            (layer, depth) = (layer.end..found.len(), depth + 1);
        }
        if depth < distance {
            return Err(Fault::TooFar(reach.max(depth)));
        }
        Ok(found[layer.start + dice.below(layer.len())])
    }

    /// The position with disks 1 to `top` placed at random.
    fn throw(&self, position: &Position, top: u8, dice: &mut Dice) -> Position {
        let rules = &self.puzzle.rules;
        let mut thrown = Position::empty(rules.post_count, rules.sides);
        for disk in (1..=position.disks()).rev() {
            let kept = position.post_of(disk).filter(|_| disk > top);
            let post = kept.unwrap_or_else(|| Post::ALL[dice.below(rules.post_count)]);
            let colours = rules.sides_on(post);
            let up = thrown
                .side(post)
                .or(kept.and_then(|post| position.side(post)));
            thrown.put(
                disk,
                post,
                up.unwrap_or_else(|| colours[dice.below(colours.len())]),
            );
        }
        thrown
    }
}

/// SplitMix64. A library's generator would be free to change between versions.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % count as u64) as usize
    }
}

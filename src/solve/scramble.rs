//! Seeded positions at an exact distance from the goal. Pages and links hold only the seed, so
//! the dice, the order of their throws and the solvers' tie-breaks must never change.

use super::Solver;
use crate::rules::{Fault, Position, Post};

/// How often the disks above each one are thrown afresh.
const THROWS_PER_DISK: usize = 3;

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
    /// As [`Solver::check_size`], or the distance is too great: greater than any position's in a
    /// puzzle small enough to search, else greater than any whole tower's.
    pub fn scramble(&self, distance: u128, seed: u64) -> Result<Position, Fault> {
        self.check_size()?;
        let mut dice = Dice(seed);
        let Ok(search) = self.search() else {
            return self.scramble_tall(distance, &mut dice);
        };
        let greatest = search.greatest_distance().into();
        if distance > greatest {
            return Err(Fault::TooFar(greatest));
        }
        let picked = search.pick(distance as u32, |count| dice.below(count));
        picked.ok_or(Fault::NoWay)
    }

    /// Starts on the way from the farthest tower. Then, bottom disk first, it throws the disks
    /// above at random and, if that lands too far away, walks back to the distance.
    fn scramble_tall(&self, distance: u128, dice: &mut Dice) -> Result<Position, Fault> {
        let (rules, disks) = (&self.puzzle.rules, self.puzzle.disks());
        let mut ways = Vec::new();
        for post in rules.posts() {
            for &up in rules.colours_on(post) {
                ways.extend(self.shortest(&rules.tower(disks, post, up))?);
            }
        }
        let longest = ways
            .iter()
            .max_by_key(|way| way.length())
            .ok_or(Fault::NoWay)?;
        let on = |way: &super::Plan| way.position_at(way.length().checked_sub(distance)?);
        let mut position = on(longest).ok_or(Fault::TooFar(longest.length()))?;
        for top in (1..=disks).rev() {
            for _ in 0..THROWS_PER_DISK {
                let way = self.shortest(&self.throw(&position, top, dice))?;
                position = way.as_ref().and_then(on).unwrap_or(position);
            }
        }
        Ok(position)
    }

    /// The position with disks 1 to `top` placed at random.
    fn throw(&self, position: &Position, top: u8, dice: &mut Dice) -> Position {
        let rules = &self.puzzle.rules;
        let mut thrown = Position::empty(rules.post_count, rules.magnetic());
        for disk in (1..=position.disks()).rev() {
            let kept = position.post_of(disk).filter(|_| disk > top);
            let post = kept.unwrap_or_else(|| Post::ALL[dice.below(rules.post_count)]);
            let colours = rules.colours_on(post);
            let up = thrown
                .colour(post)
                .or(kept.and_then(|post| position.colour(post)));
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

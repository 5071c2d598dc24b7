//! Breadth-first search from the goal over every position of a small puzzle.

use crate::rules::{Colour, DiskMove, Fault, Goal, Move, Position, Post, Puzzle, Routes, Rules};
use std::cell::RefCell;
use std::sync::Arc;

/// The most numbers that a puzzle's positions may need: a search well within a second.
const MAX_POSITIONS: usize = 1 << 19;

thread_local! {
    /// A kiosk asks the same question for every visitor, and the builder for every new start.
    static LATEST: RefCell<Option<Arc<Search>>> = const { RefCell::new(None) };
}

/// A position that has a way to the goal.
#[derive(Clone, Copy)]
struct Signpost {
    distance: u32,
    /// `None` at the goal.
    next: Option<Move>,
}

pub(super) struct Search {
    rules: Rules,
    goal: Goal,
    /// What one step to the right adds to a position's number, by disk.
    weights: Vec<usize>,
    /// By position number: a digit for each disk's post, then a bit for each post's colour.
    signposts: Vec<Option<Signpost>>,
}

impl Search {
    /// Refuses a puzzle that is past the limit, and names the limit.
    pub fn check_size(puzzle: &Puzzle) -> Result<(), Fault> {
        let rules = &puzzle.rules;
        let disks = (MAX_POSITIONS >> colour_bits(rules)).ilog(rules.post_count) as u8;
        if puzzle.disks() <= disks {
            return Ok(());
        }
        Err(Fault::TooLarge {
            posts: rules.post_count,
            disks,
            sort: if rules.magnetic() {
                "magnetic"
            } else {
                "plain"
            },
        })
    }

    /// The puzzle must have passed [`Search::check_size`].
    pub fn of(puzzle: &Puzzle) -> Arc<Search> {
        LATEST.with_borrow_mut(|latest| {
            // The old one goes first, so that the new one can have its memory.
            latest.take_if(|search| !search.covers(puzzle));
            latest
                .get_or_insert_with(|| Arc::new(Search::new(puzzle)))
                .clone()
        })
    }

    fn covers(&self, puzzle: &Puzzle) -> bool {
        (self.rules, self.goal, self.weights.len())
            == (puzzle.rules, puzzle.goal, puzzle.disks().into())
    }

    fn new(puzzle: &Puzzle) -> Search {
        let (rules, disks) = (puzzle.rules, puzzle.disks());
        let weight = |above: u8| rules.post_count.pow(above.into()) << colour_bits(&rules);
        let mut search = Search {
            rules,
            goal: puzzle.goal,
            weights: (0..disks).map(weight).collect(),
            signposts: vec![None; weight(disks)],
        };
        // The last goal post is first in the queue, and so wins every tie.
        let mut queue = Vec::new();
        for solved in puzzle.solved_positions() {
            let number = search.number(&solved);
            search.signposts[number] = Some(Signpost {
                distance: 0,
                next: None,
            });
            queue.push((number, 0));
        }
        // Any move can be taken back but for the routes, so those are checked apart.
        let unrouted = Rules {
            routes: Routes::Any,
            ..rules
        };
        let mut ways_back = Vec::new();
        for from in rules.posts() {
            let sources = rules
                .posts()
                .filter(|&to| to != from && rules.routes.allow(to, from, rules.post_count));
            ways_back.extend(sources.map(|to| Move::new(from, to)));
        }
        let mut done = 0;
        while let Some(&(number, distance)) = queue.get(done) {
            let position = search.position(number);
            for &way in &ways_back {
                let Ok(back) = unrouted.check(&position, way) else {
                    continue;
                };
                let earlier = search.number_after(number, &position, back);
                if search.signposts[earlier].is_none() {
                    let next = Some(Move::new(way.to, way.from));
                    search.signposts[earlier] = Some(Signpost {
                        distance: distance + 1,
                        next,
                    });
                    queue.push((earlier, distance + 1));
                }
            }
            done += 1;
        }
        search
    }

    pub fn way(&self, from: &Position) -> Option<Vec<DiskMove>> {
        let (mut position, mut moves) = (*from, Vec::new());
        while let Some(next) = (*self.signposts.get(self.number(&position))?)?.next {
            let made = next.of(position.top(next.from)?);
            position = position.after(made);
            moves.push(made);
        }
        Some(moves)
    }

    pub fn greatest_distance(&self) -> u32 {
        let distances = self.signposts.iter().flatten().map(|s| s.distance);
        distances.max().unwrap_or(0)
    }

    /// One of the positions at a distance; `choose` picks an index below the count it is given.
    pub fn pick(&self, distance: u32, choose: impl FnOnce(usize) -> usize) -> Option<Position> {
        let at_distance = |&n: &usize| self.signposts[n].is_some_and(|s| s.distance == distance);
        let mut numbers = (0..self.signposts.len()).filter(at_distance);
        let index = choose(numbers.clone().count().max(1));
        Some(self.position(numbers.nth(index)?))
    }

    fn number(&self, position: &Position) -> usize {
        let mut number = 0;
        for post in self.rules.posts() {
            for disk in position.stack(post) {
                number += post.index() * self.weights[usize::from(disk) - 1];
            }
            number += usize::from(position.colour(post) == Some(Colour::Blue)) << post.index();
        }
        number
    }

    /// The same as numbering the next position, in a fraction of the time.
    fn number_after(&self, number: usize, position: &Position, made: DiskMove) -> usize {
        let (from, to) = (made.from.index(), made.to.index());
        let weight = self.weights[usize::from(made.disk) - 1];
        let moved = number + to * weight - from * weight;
        match position.colour(made.from) {
            Some(Colour::Red) => moved | 1 << to,
            Some(Colour::Blue) if position.height(made.from) == 1 => moved & !(1 << from),
            _ => moved,
        }
    }

    fn position(&self, number: usize) -> Position {
        let posts = self.rules.post_count;
        let mut position = Position::empty(posts, self.rules.magnetic());
        let mut places = number >> colour_bits(&self.rules);
        for above in 0..self.weights.len() as u8 {
            let post = places % posts;
            position.put(above + 1, Post::ALL[post], Colour::BOTH[number >> post & 1]);
            places /= posts;
        }
        position
    }
}

fn colour_bits(rules: &Rules) -> usize {
    if rules.magnetic() {
        rules.post_count
    } else {
        0
    }
}

//! Breadth-first search from the goal over every position of a small puzzle.

use crate::rules::{Colour, DiskMove, Fault, Move, Position, Post, Puzzle, Routes, Rules};

/// The most numbers that a puzzle's positions may need: a search well within a second.
const MAX_POSITIONS: usize = 1 << 19;

/// A position that has a way to the goal.
#[derive(Clone, Copy)]
struct Signpost {
    distance: u32,
    /// `None` at the goal.
    next: Option<Move>,
}

pub(super) struct Search {
    rules: Rules,
    disks: u8,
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
    pub fn new(puzzle: &Puzzle) -> Search {
        let (rules, disks) = (puzzle.rules, puzzle.disks());
        let size = rules.post_count.pow(disks.into()) << colour_bits(&rules);
        let mut search = Search {
            rules,
            disks,
            signposts: vec![None; size],
        };
        // Any move can be taken back but for the routes, so those are checked apart.
        let unrouted = Rules {
            routes: Routes::Any,
            ..rules
        };
        // The last goal post is first in the queue, and so wins every tie.
        let mut queue = Vec::new();
        for solved in puzzle.solved_positions() {
            search.reach(
                &solved,
                Signpost {
                    distance: 0,
                    next: None,
                },
                &mut queue,
            );
        }
        let mut done = 0;
        while let Some(&(number, distance)) = queue.get(done) {
            let position = search.position(number);
            for back in unrouted.legal_moves(&position) {
                if rules.routes.allow(back.to, back.from, rules.post_count) {
                    let next = Some(back.reversed().into());
                    let signpost = Signpost {
                        distance: distance + 1,
                        next,
                    };
                    search.reach(&position.after(back), signpost, &mut queue);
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

    fn reach(&mut self, position: &Position, signpost: Signpost, queue: &mut Vec<(usize, u32)>) {
        let number = self.number(position);
        if self.signposts[number].is_none() {
            self.signposts[number] = Some(signpost);
            queue.push((number, signpost.distance));
        }
    }

    fn number(&self, position: &Position) -> usize {
        let (mut places, mut blues) = (0, 0);
        for post in self.rules.posts().skip(1) {
            for disk in position.stack(post) {
                places += post.index() * self.rules.post_count.pow(u32::from(disk) - 1);
            }
        }
        for post in self.rules.posts() {
            blues |= usize::from(position.colour(post) == Some(Colour::Blue)) << post.index();
        }
        places << colour_bits(&self.rules) | blues
    }

    fn position(&self, number: usize) -> Position {
        let posts = self.rules.post_count;
        let mut position = Position::empty(posts, self.rules.magnetic());
        let mut places = number >> colour_bits(&self.rules);
        for disk in 1..=self.disks {
            let post = places % posts;
            position.put(disk, Post::ALL[post], Colour::BOTH[number >> post & 1]);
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

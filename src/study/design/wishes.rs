//! Options that are read one by one, so that none has to fit the others yet.

use super::arrangement::{Arrangement, Change};
use crate::rules::{
    Goal, Kind, MAX_POSTS, MAX_SIDES, Move, Options, Position, Post, Puzzle, Routes, Rules, Side,
    Written, read_bases, read_choice, read_option,
};

type Spelled = Vec<(&'static str, String)>;

/// What has been asked for. Bases under a plain tower or a disk on a lost post wait for their turn.
#[derive(Debug, Default)]
pub(crate) struct Wishes {
    kind: Option<Kind>,
    sides: Option<u8>,
    disks: Option<u8>,
    posts: Option<usize>,
    bases: Vec<Option<Side>>,
    named_routes: Option<Routes>,
    listed_routes: Option<Vec<Move>>,
    start: Option<Arrangement>,
    goal: Option<Arrangement>,
    goal_posts: Vec<Post>,
    /// These go on as they were typed, for the exhibit to say what is wrong.
    unread: Spelled,
}

impl Wishes {
    pub fn read(options: &Options) -> Wishes {
        let mut wishes = Wishes::default();
        for (name, text) in [
            ("kind", options.kind),
            ("sides", options.sides),
            ("bases", options.bases),
            ("start", options.start),
            ("disks", options.disks),
            ("posts", options.posts),
            ("routes", options.routes),
            ("goal", options.goal),
        ] {
            let read = read_option(name, text, |text| Ok(wishes.take(name, text)));
            if !matches!(read, Ok(None | Some(Some(())))) {
                wishes.unread.push((name, text.into()));
            }
        }
        wishes
    }

    /// A value implies others, as it does in an exhibit: a start has a height. `read` takes the
    /// implying ones first.
    fn take(&mut self, name: &'static str, text: &str) -> Option<()> {
        let among =
            |others: &[(&'static str, &str)]| puzzle_of(&[&[(name, text)], others].concat());
        match name {
            "kind" => self.kind = Some(among(&[])?.rules.kind),
            "sides" => {
                self.sides = Some(among(&[("kind", "magnetic")])?.rules.sides);
                self.kind.get_or_insert(Kind::Magnetic);
            }
            "bases" => {
                self.bases = read_bases(text, None, MAX_SIDES).ok()?.unwrap_or_default();
                self.posts = Some(self.bases.len()).filter(|&posts| posts > 0);
                self.kind.get_or_insert(Kind::Magnetic);
            }
            "start" => {
                let start = self.start.insert(arrangement_of(text)?).0;
                self.disks = Some(start.disks());
                self.posts.get_or_insert(start.posts().count());
                if start.posts().any(|post| start.side(post).is_some()) {
                    self.kind.get_or_insert(Kind::Magnetic);
                }
            }
            "disks" => self.disks = Some(among(&[])?.disks()),
            "posts" => self.posts = Some(among(&[])?.rules.post_count),
            "routes" => match read_choice(text, &Routes::ALL, Routes::name) {
                Ok(named) => self.named_routes = Some(named),
                Err(_) => {
                    let rules = among(&[("posts", "5")])?.rules;
                    self.listed_routes = Some(rules.allowed_moves().collect());
                }
            },
            _ if text.contains('/') => self.goal = Some(arrangement_of(text)?),
            _ => self.goal_posts = among(&[("posts", "5")])?.goal.posts().collect(),
        }
        Some(())
    }

    /// The wishes in their plain spelling, with what they imply written out.
    pub fn tidied(&self) -> Spelled {
        let position = |wish: Option<Arrangement>| wish.map(|wish| wish.0.to_string());
        let letter = |base: &Option<Side>| base.map_or('N', Side::letter);
        self.with_unread([
            ("kind", self.kind.map(|kind| kind.name().into())),
            ("disks", self.disks.map(|disks| disks.to_string())),
            ("posts", self.posts.map(|posts| posts.to_string())),
            ("sides", self.sides.map(|sides| sides.to_string())),
            ("bases", Some(self.bases.iter().map(letter).collect())),
            ("routes", self.routes_on(MAX_POSTS)),
            ("start", position(self.start)),
            ("goal", position(self.goal).or(self.goal_on(MAX_POSTS))),
        ])
    }

    /// Options that fit each other. Defaults are left out, except the kind and the height.
    pub fn fitted(&self) -> Spelled {
        let Puzzle { rules, .. } = self.board();
        let position = |wish: Option<Arrangement>| {
            wish.map(|wish| wish.fitted(&rules, self.height()).to_string())
        };
        let posts = rules.post_count;
        let bases = rules.base_letters();
        self.with_unread([
            ("kind", Some(rules.kind.name().into())),
            ("disks", Some(self.height().to_string())),
            ("posts", (posts > 3).then(|| posts.to_string())),
            ("sides", (rules.sides > 2).then(|| rules.sides.to_string())),
            ("bases", bases.contains(|base| base != 'N').then_some(bases)),
            (
                "routes",
                (!rules.has_all_routes()).then(|| rules.routes_text()),
            ),
            ("start", position(self.start)),
            ("goal", position(self.goal).or(self.goal_on(posts))),
        ])
    }

    /// The fitted rules, with a whole tower on the first post and on the last. Unreadable wishes count as not made.
    pub fn board(&self) -> Puzzle {
        let kind = self.kind.unwrap_or(Kind::Ionah);
        let posts = self.posts.unwrap_or(3);
        let sides = self.sides.filter(|_| kind == Kind::Magnetic);
        let mut puzzle = puzzle_of(&[
            ("kind", kind.name()),
            ("posts", &posts.to_string()),
            ("sides", &sides.map_or(String::new(), |n| n.to_string())),
            ("routes", &self.routes_on(posts).unwrap_or_default()),
        ])
        .expect("each was read by the same parser");
        let rules = &mut puzzle.rules;
        for (post, base) in self.bases.iter().enumerate().take(posts) {
            rules.bases[post] =
                base.filter(|base| rules.magnetic() && base.index() < rules.sides.into());
        }
        puzzle.start = tower_on(Post::A, rules, self.height());
        puzzle.goal = Goal::Position(tower_on(rules.last_post(), rules, self.height()));
        puzzle
    }

    /// The start and the goal as fitted, where they are arranged.
    pub fn arranged(&self) -> (Option<Position>, Option<Position>) {
        let Puzzle { rules, .. } = self.board();
        let fit = |wish: Option<Arrangement>| wish.map(|wish| wish.fitted(&rules, self.height()));
        (fit(self.start), fit(self.goal))
    }

    /// The new wish for `start` or `goal`.
    pub fn changed(&self, name: &str, change: Change) -> Option<String> {
        let Puzzle { rules, .. } = self.board();
        let (Change::Slide(_, post) | Change::Gather(post) | Change::Turn(post)) = change;
        let wish = if name == "goal" {
            self.goal
        } else {
            self.start
        };
        let wish = wish.filter(|_| post <= rules.last_post())?;
        Some(wish.changed(change, &rules, self.height()).0.to_string())
    }

    fn height(&self) -> u8 {
        self.disks.unwrap_or(5)
    }

    fn routes_on(&self, posts: usize) -> Option<String> {
        let Some(listed) = &self.listed_routes else {
            return self.named_routes.map(|named| named.name().into());
        };
        let there = |way: &&Move| way.from.max(way.to).index() < posts;
        let list: Vec<_> = listed.iter().filter(there).map(Move::to_string).collect();
        Some(if list.is_empty() {
            "none".into()
        } else {
            list.join(" ")
        })
    }

    fn goal_on(&self, posts: usize) -> Option<String> {
        let there = self.goal_posts.iter().filter(|post| post.index() < posts);
        Some(there.map(|post| post.letter()).collect())
    }

    fn with_unread(&self, options: [(&'static str, Option<String>); 8]) -> Spelled {
        let written = |(name, value): (&'static str, Option<String>)| {
            let unread = self.unread.iter().find(|(unread, _)| *unread == name);
            let value = unread.map(|(_, text)| text.clone()).or(value)?;
            (!value.is_empty()).then_some((name, value))
        };
        options.into_iter().filter_map(written).collect()
    }
}

fn tower_on(post: Post, rules: &Rules, disks: u8) -> Position {
    rules.tower(disks, post, rules.sides_on(post)[0])
}

fn arrangement_of(text: &str) -> Option<Arrangement> {
    let plates = [("start", text), ("kind", "magnetic"), ("sides", "4")];
    let puzzle = puzzle_of(&plates[..1]).or_else(|| puzzle_of(&plates))?;
    Some(Arrangement(puzzle.start))
}

fn puzzle_of(options: &[(&str, &str)]) -> Option<Puzzle> {
    Puzzle::new(&Written::of_list(options).options()).ok()
}

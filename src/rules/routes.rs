//! Between which posts a disk may travel: any set of moves, of which three have names.

use super::move_list::{read_list, write_moves};
use super::{Fault, MAX_POSTS, Move, Post, Rules, named, read_choice};

named! {
    /// The sets of routes that have a name.
    pub enum Routes {
        Any = "any",
        /// To a neighbour only.
        Adjacent = "adjacent",
        /// One post to the right, and from the last to the first.
        Cyclic = "cyclic",
    }
}

impl Routes {
    pub(super) fn on(self, posts: usize) -> RouteSet {
        let mut set = RouteSet::default();
        for from in 0..posts {
            for to in 0..posts {
                let allowed = match self {
                    Routes::Any => from != to,
                    Routes::Adjacent => from.abs_diff(to) == 1,
                    Routes::Cyclic => (from + 1) % posts == to,
                };
                set.0 |= u32::from(allowed) << (from * MAX_POSTS + to);
            }
        }
        set
    }
}

/// The allowed moves, a bit for each. So a list that spells out a named set equals it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RouteSet(u32);

impl RouteSet {
    pub fn allows(self, from: Post, to: Post) -> bool {
        self.0 & RouteSet::bit(from, to) != 0
    }

    fn bit(from: Post, to: Post) -> u32 {
        1 << (from.index() * MAX_POSTS + to.index())
    }
}

/// A blank value means the default, so the empty list needs a word.
const NO_ROUTES: &str = "none";
const HOW_TO_WRITE: Fault =
    Fault::Expected("one of any, adjacent, cyclic, or a list of allowed moves, as in AB BC CA");

impl Rules {
    /// Whether the routes lead from one post straight to another.
    pub(crate) fn allows(&self, from: Post, to: Post) -> bool {
        self.routes.allows(from, to)
    }

    /// Every move that the routes allow: AB, AC, BA and so on.
    pub(crate) fn allowed_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let routes = self.routes;
        (0..MAX_POSTS * MAX_POSTS)
            .map(|bit| Move::new(Post::ALL[bit / MAX_POSTS], Post::ALL[bit % MAX_POSTS]))
            .filter(move |way| routes.allows(way.from, way.to))
    }

    /// The name of the routes, if they have one.
    pub(crate) fn named_routes(&self) -> Option<Routes> {
        let same = |named: &Routes| named.on(self.post_count) == self.routes;
        Routes::ALL.into_iter().find(same)
    }

    /// Whether a disk may go from any post to any other.
    pub(crate) fn has_all_routes(&self) -> bool {
        self.named_routes() == Some(Routes::Any)
    }

    /// The routes as the `routes` option writes them: their name, else `AB BA BC CA`.
    pub fn routes_text(&self) -> String {
        match self.named_routes() {
            Some(named) => named.name().into(),
            None if self.routes == RouteSet::default() => NO_ROUTES.into(),
            None => write_moves(self.allowed_moves().map(|way| way.of(1))),
        }
    }

    /// Reads a name, or a list of moves between this puzzle's posts.
    pub(super) fn read_routes(&self, text: &str) -> Result<RouteSet, Fault> {
        if let Ok(named) = read_choice(text, &Routes::ALL, Routes::name) {
            return Ok(named.on(self.post_count));
        }
        let mut set = RouteSet::default();
        if text.eq_ignore_ascii_case(NO_ROUTES) {
            return Ok(set);
        }
        let list = match read_list(text, self) {
            // Too long for a move, so it was meant as a name.
            Err(Fault::NotAMove(1, word, _)) if word.len() > 2 && !word.contains(['-', '>']) => {
                Vec::new()
            }
            list => list?,
        };
        for way in &list {
            if way.from == way.to {
                return Err(Fault::Expected("two different posts for each route"));
            }
            set.0 |= RouteSet::bit(way.from, way.to);
        }
        (!list.is_empty()).then_some(set).ok_or(HOW_TO_WRITE)
    }
}

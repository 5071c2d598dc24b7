//! The one reader and writer of the options that define a puzzle.

use super::position_text::count_posts;
use super::typed::is_blank;
use super::{
    Fault, Goal, Kind, MAX_DISKS, MAX_POSTS, MAX_SIDES, OptionError, Options, Post, Puzzle, Routes,
    Rules, Side, Written, read_choice, read_number, read_option,
};

const DEFAULT_DISKS: u8 = 5;
const MIN_POSTS: usize = 3;

impl Puzzle {
    /// As [`Puzzle::new`], with each option's text looked up by name.
    ///
    /// ```
    /// use ionah::rules::Puzzle;
    ///
    /// let puzzle = Puzzle::read(&|name| match name {
    ///     "kind" => "magnetic".into(),
    ///     "sides" => "3".into(),
    ///     "routes" => "a-b, b-a, b-c, c-a".into(),
    ///     _ => String::new(),
    /// })?;
    /// assert_eq!(puzzle.rules().sides(), 3);
    /// assert_eq!(puzzle.rules().routes_text(), "AB BA BC CA");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Puzzle::new`].
    pub fn read(option: &dyn Fn(&str) -> String) -> Result<Puzzle, OptionError> {
        Puzzle::new(&Written::of_texts(option).options())
    }

    /// The options that spell this puzzle out.
    pub(crate) fn options(&self) -> Vec<(&'static str, String)> {
        let mut options = vec![
            ("kind", self.rules.kind.name().into()),
            ("routes", self.rules.routes_text()),
            ("start", self.start.to_string()),
            ("goal", self.goal.to_string()),
        ];
        if self.rules.magnetic() {
            options.push(("bases", self.rules.base_letters()));
        }
        if self.rules.sides > 2 {
            options.push(("sides", self.rules.sides.to_string()));
        }
        options
    }

    /// Checks the options against each other and fills in the defaults.
    ///
    /// ```
    /// use ionah::rules::{Options, Puzzle};
    ///
    /// let puzzle = Puzzle::new(&Options { kind: "magnetic", disks: "3", ..Options::default() })?;
    /// assert_eq!(puzzle.start().to_string(), "R:3,2,1//");
    ///
    /// let error = Puzzle::new(&Options { disks: "65", ..Options::default() }).unwrap_err();
    /// assert_eq!(error.to_string(), r#"disks="65": use a whole number from 1 to 64."#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first option that is malformed or contradicts another.
    pub fn new(options: &Options) -> Result<Puzzle, OptionError> {
        let rules = read_rules(options)?;
        let disks =
            read_number("disks", options.disks, 1, MAX_DISKS.into())?.map(|disks| disks as u8);
        let given_start = read_option("start", options.start, |text| {
            rules.read_position(text, disks)
        })?;
        let start = match (given_start, rules.base_side(Post::A)) {
            (Some(start), _) => start,
            (None, None | Some(Side::Red)) => {
                rules.tower(disks.unwrap_or(DEFAULT_DISKS), Post::A, Side::Red)
            }
            (None, Some(base)) => {
                return Err(Fault::BaseUnderStart(base).blame("bases", options.bases));
            }
        };
        let goal = read_option("goal", options.goal, |text| {
            read_goal(text, &rules, start.disks())
        })?;
        let goal = goal.unwrap_or_else(|| default_goal(&rules, given_start.is_some()));
        Ok(Puzzle { rules, start, goal })
    }
}

fn read_rules(options: &Options) -> Result<Rules, OptionError> {
    let kind = read_option("kind", options.kind, |text| {
        read_choice(text, &Kind::ALL, Kind::name)
    })?;
    let magnetic = kind == Some(Kind::Magnetic);
    let sides = if magnetic {
        read_number("sides", options.sides, 2, MAX_SIDES.into())?.unwrap_or(2) as u8
    } else {
        read_option("sides", options.sides, |_| Err(Fault::NotMagnetic))?.unwrap_or(1)
    };
    let posts = read_number("posts", options.posts, MIN_POSTS as u64, MAX_POSTS as u64)?;
    let posts = posts.map(|posts| posts as usize);
    let start_posts = read_option("start", options.start, |text| match count_posts(text) {
        count @ MIN_POSTS..=MAX_POSTS => Ok(count),
        _ => Err(Fault::Expected(
            "3 to 5 posts with / between them, as in 5,4,3/2/1 or 3,2,1//",
        )),
    })?;
    let given_bases = read_option("bases", options.bases, |text| match magnetic {
        true => read_bases(text, posts, sides),
        false => Err(Fault::NotMagnetic),
    })?
    .flatten();

    let mut bases = [None; MAX_POSTS];
    for (base, &given) in bases.iter_mut().zip(given_bases.iter().flatten()) {
        *base = given;
    }
    let base_posts = given_bases.map(|bases| bases.len());
    let post_count = posts.or(base_posts).or(start_posts).unwrap_or(MIN_POSTS);
    let rules = Rules {
        kind: kind.unwrap_or(Kind::Ionah),
        sides,
        routes: Routes::Any.on(post_count),
        post_count,
        bases,
    };
    let routes = read_option("routes", options.routes, |text| rules.read_routes(text))?;
    Ok(Rules {
        routes: routes.unwrap_or(rules.routes),
        ..rules
    })
}

/// `None` for `free`, which suits any number of posts.
pub(crate) fn read_bases(
    text: &str,
    posts: Option<usize>,
    sides: u8,
) -> Result<Option<Vec<Option<Side>>>, Fault> {
    let mut squeezed: String = letters(text).filter(|&c| c != '-').collect();
    squeezed.make_ascii_uppercase();
    let spelled = match squeezed.as_str() {
        "FREE" => return Ok(None),
        "SEMIFREE" => "RNB",
        "COLOURED" | "COLORED" => "RBB",
        other => other,
    };
    let found = spelled.len();
    if !(MIN_POSTS..=MAX_POSTS).contains(&found)
        || spelled
            .bytes()
            .any(|c| !b"NRBYG"[..=sides.into()].contains(&c))
    {
        return Err(Fault::Expected(
            "free, semi-free, coloured, or a letter R, B or N for each of 3 to 5 posts; with three sides also Y, and with four G",
        ));
    }
    match posts {
        Some(needed) if needed != found => Err(Fault::PostCount { found, needed }),
        _ => Ok(Some(spelled.chars().map(Side::from_letter).collect())),
    }
}

fn read_goal(text: &str, rules: &Rules, disks: u8) -> Result<Goal, Fault> {
    if text.contains('/') {
        return rules.read_position(text, Some(disks)).map(Goal::Position);
    }
    let posts: Option<Vec<Post>> = letters(text).map(|c| rules.post_named(c)).collect();
    match posts {
        Some(posts) if !posts.is_empty() => Ok(Goal::any_of(posts.into_iter())),
        _ => Err(Fault::NotAGoal(rules.last_post())),
    }
}

fn default_goal(rules: &Rules, start_given: bool) -> Goal {
    let coloured = rules.bases.iter().any(Option::is_some);
    let only_last = coloured || !rules.has_all_routes() || start_given;
    let first = if only_last { rules.post_count - 1 } else { 1 };
    Goal::any_of(rules.posts().skip(first))
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| c != ',' && !is_blank(c))
}

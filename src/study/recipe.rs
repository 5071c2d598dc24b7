//! The museum's recipe Sol[n,x,y], as three cards that a pupil fills in.

use crate::rules::{Fault, named};
use std::fmt;
use std::str::FromStr;

named! {
    /// How many disks a card carries, when the recipe is asked for n. `n-1` is read before `n`,
    /// with which it begins.
    pub enum Count {
        AllButOne = "n-1",
        All = "n",
        One = "1",
    }
}

named! {
    /// The recipe carries from x to y, and z is the third place.
    pub enum Role {
        X = "x",
        Y = "y",
        Z = "z",
    }
}

/// `None` is a blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Card {
    pub count: Option<Count>,
    pub from: Option<Role>,
    pub to: Option<Role>,
}

/// Prints as `n-1 x z; 1 x y; n-1 ? ?`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub cards: [Card; 3],
}

const BLANK: &str = "?";

impl Card {
    pub fn filled(self) -> Option<(Count, Role, Role)> {
        Some((self.count?, self.from?, self.to?))
    }

    /// How many, from where and to where.
    pub fn words(self) -> [&'static str; 3] {
        let (from, to) = (self.from.map(Role::name), self.to.map(Role::name));
        [self.count.map(Count::name), from, to].map(|word| word.unwrap_or(BLANK))
    }

    /// Also as the museum writes it: `Sol[n−1,x,z]`.
    fn read(text: &str) -> Option<Card> {
        let text = text.to_lowercase().replace(['−', '–'], "-");
        let mut text = text.replace("sol", "").replace("->", "");
        text.retain(|c| !c.is_whitespace() && !"[](),>→".contains(c));
        let mut rest = text.as_str();
        let card = Card {
            count: take(&mut rest, Count::ALL, Count::name)?,
            from: take(&mut rest, Role::ALL, Role::name)?,
            to: take(&mut rest, Role::ALL, Role::name)?,
        };
        rest.is_empty().then_some(card)
    }
}

/// Takes one of the words, or a blank, off the front of the text.
fn take<T: Copy>(text: &mut &str, all: [T; 3], name: fn(T) -> &'static str) -> Option<Option<T>> {
    let slots = all.into_iter().map(|value| (Some(value), name(value)));
    let (slot, rest) = slots
        .chain([(None, BLANK)])
        .find_map(|(slot, word)| Some((slot, text.strip_prefix(word)?)))?;
    *text = rest;
    Some(slot)
}

impl Recipe {
    pub fn is_filled(&self) -> bool {
        self.cards.iter().all(|card| card.filled().is_some())
    }

    /// The count that the cards add up to, as in `2·S(n−1) + 1`.
    pub fn count_formula(&self) -> String {
        let terms = Count::ALL.into_iter().filter_map(|count| {
            let like = self.cards.iter().filter(|card| card.count == Some(count));
            match (like.count(), count) {
                (0, _) => None,
                (times, Count::One) => Some(times.to_string()),
                (1, _) => Some(count.cost().into()),
                (times, _) => Some(format!("{times}·{}", count.cost())),
            }
        });
        terms.collect::<Vec<String>>().join(" + ")
    }
}

impl Count {
    /// The moves that a card takes, if n disks take S(n).
    pub fn cost(self) -> &'static str {
        match self {
            Count::AllButOne => "S(n−1)",
            Count::All => "S(n)",
            Count::One => "1",
        }
    }
}

/// Cards that are left out are blank.
impl FromStr for Recipe {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Recipe, Fault> {
        let unreadable = Fault::Expected(
            "three cards with ; between them, each with a count (n, n-1 or 1) and two places \
             (x, y or z), as in 1 x y, or ? for a blank",
        );
        let mut recipe = Recipe::default();
        let written = text.split([';', '\n']);
        for (index, card) in written.filter(|card| !card.trim().is_empty()).enumerate() {
            match (recipe.cards.get_mut(index), Card::read(card)) {
                (Some(slot), Some(card)) => *slot = card,
                _ => return Err(unreadable),
            }
        }
        Ok(recipe)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.cards.map(|card| card.words().join(" ")).join("; "))
    }
}

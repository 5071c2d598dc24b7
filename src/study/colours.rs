use crate::rules::{Post, Rules, Side};
use crate::solve::Plan;

/// A post shows one colour in the positions after `first` to `last` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spell {
    pub colour: Side,
    pub first: u32,
    pub last: u32,
}

/// A post shows one colour after `from` moves, then none, and another after `to` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    pub from: u32,
    pub to: u32,
}

/// One post's colours through a solution. Between its spells it is neutral.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColourHistory {
    pub post: Post,
    pub spells: Vec<Spell>,
}

impl ColourHistory {
    /// Each post's history; `None` unless the disks have two sides, or for a plan longer than
    /// `limit`, since every move is visited.
    pub fn of(rules: &Rules, plan: &Plan, limit: u128) -> Option<Vec<ColourHistory>> {
        let spell = |&(side, first, last): &(Side, u32, u32)| Spell {
            colour: side,
            first,
            last,
        };
        let history = |history: &SideHistory| ColourHistory {
            post: history.post,
            spells: history.spells.iter().map(spell).collect(),
        };
        let histories = SideHistory::of(rules, plan, limit).filter(|_| rules.sides() == 2)?;
        Some(histories.iter().map(history).collect())
    }

    pub fn crossings(&self) -> impl Iterator<Item = Crossing> {
        crossings(&self.spells, |spell| {
            (spell.colour, spell.first, spell.last)
        })
    }
}

/// The same for disks with any number of sides.
pub(crate) struct SideHistory {
    pub post: Post,
    /// A side, and after how many moves it is first and last shown.
    pub spells: Vec<(Side, u32, u32)>,
}

impl SideHistory {
    /// `None` for plain disks or a plan longer than `limit`.
    pub fn of(rules: &Rules, plan: &Plan, limit: u128) -> Option<Vec<SideHistory>> {
        if !rules.magnetic() || plan.length() > limit {
            return None;
        }
        let mut histories: Vec<_> = rules
            .posts()
            .map(|post| SideHistory {
                post,
                spells: Vec::new(),
            })
            .collect();
        for at in 0..=plan.length() as u32 {
            let position = plan.position_at(at.into())?;
            for history in &mut histories {
                if let Some(side) = rules.post_side(&position, history.post) {
                    history.extend(side, at);
                }
            }
        }
        Some(histories)
    }

    pub fn crossings(&self) -> impl Iterator<Item = Crossing> {
        crossings(&self.spells, |&spell| spell)
    }

    fn extend(&mut self, side: Side, at: u32) {
        match self.spells.last_mut() {
            Some((_, _, last)) if *last + 1 == at => *last = at,
            _ => self.spells.push((side, at, at)),
        }
    }
}

fn crossings<S, Shown: PartialEq>(
    spells: &[S],
    parts: impl Fn(&S) -> (Shown, u32, u32),
) -> impl Iterator<Item = Crossing> {
    spells.windows(2).filter_map(move |pair| {
        let ((before, _, from), (after, to, _)) = (parts(&pair[0]), parts(&pair[1]));
        (before != after).then_some(Crossing { from, to })
    })
}

use crate::rules::{Colour, Post, Rules};
use crate::solve::Plan;

/// A post shows one colour in the positions after `first` to `last` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spell {
    pub colour: Colour,
    pub first: u32,
    pub last: u32,
}

/// A post shows one colour after `from` moves, then none, and the other after `to` moves.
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
    /// Each post's history; `None` for plain disks or a plan longer than `limit`, since every
    /// move is visited.
    pub fn of(rules: &Rules, plan: &Plan, limit: u128) -> Option<Vec<ColourHistory>> {
        if !rules.magnetic() || plan.length() > limit {
            return None;
        }
        let mut histories: Vec<_> = rules
            .posts()
            .map(|post| ColourHistory {
                post,
                spells: Vec::new(),
            })
            .collect();
        for at in 0..=plan.length() as u32 {
            let position = plan.position_at(at.into())?;
            for history in &mut histories {
                if let Some(colour) = rules.post_colour(&position, history.post) {
                    history.extend(colour, at);
                }
            }
        }
        Some(histories)
    }

    pub fn crossings(&self) -> impl Iterator<Item = Crossing> {
        let changes = self
            .spells
            .windows(2)
            .filter(|pair| pair[0].colour != pair[1].colour);
        changes.map(|pair| Crossing {
            from: pair[0].last,
            to: pair[1].first,
        })
    }

    fn extend(&mut self, colour: Colour, at: u32) {
        match self.spells.last_mut() {
            Some(spell) if spell.last + 1 == at => spell.last = at,
            _ => self.spells.push(Spell {
                colour,
                first: at,
                last: at,
            }),
        }
    }
}

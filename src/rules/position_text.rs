//! The notation of positions: `5,4,3/2/1`, `R:5,4/B:3/B:2,1`.

use super::error::excerpt;
use super::typed::is_blank;
use super::{Fault, MAX_DISKS, Position, Post, Rules, Side, read_count};
use serde::{Serialize, Serializer};
use std::fmt;

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for post in self.posts() {
            if post != Post::A {
                f.write_str("/")?;
            }
            if let Some(colour) = self.side(post) {
                write!(f, "{}:", colour.letter())?;
            }
            for (level, disk) in self.stack(post).enumerate() {
                write!(f, "{}{disk}", if level == 0 { "" } else { "," })?;
            }
        }
        Ok(())
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

pub(super) fn count_posts(text: &str) -> usize {
    text.split('/').count()
}

impl Rules {
    /// Without `disks`, the highest number named is the height.
    pub(super) fn read_position(&self, text: &str, disks: Option<u8>) -> Result<Position, Fault> {
        let (found, needed) = (count_posts(text), self.post_count);
        if found != needed {
            return Err(Fault::PostCount { found, needed });
        }
        let mut position = Position::empty(needed, self.sides);
        for (post, stack) in self.posts().zip(text.split('/')) {
            self.read_stack(stack, post, &mut position)?;
        }
        let present = |&disk: &u8| position.post_of(disk).is_some();
        let highest = (1..=MAX_DISKS).rfind(present).unwrap_or(1);
        let disks = disks.unwrap_or(highest);
        if highest > disks {
            return Err(Fault::DiskBeyond(highest, disks));
        }
        match (1..=disks).find(|disk| !present(disk)) {
            Some(missing) => Err(Fault::DiskMissing(missing, disks)),
            None => Ok(position),
        }
    }

    fn read_stack(&self, text: &str, post: Post, position: &mut Position) -> Result<(), Fault> {
        let text = text.trim_matches(is_blank);
        let colour = text.chars().next().and_then(Side::from_letter);
        let numbers = match colour {
            Some(_) if !self.magnetic() => return Err(Fault::NotMagnetic),
            Some(side) if side.index() >= self.sides.into() => return Err(Fault::NoSuchSide(side)),
            Some(_) => text
                .get(1..)
                .unwrap_or_default()
                .trim_start_matches(|c| c == ':' || is_blank(c)),
            None => text,
        };
        let words = numbers.split(|c| c == ',' || is_blank(c));
        for word in words.filter(|word| !word.is_empty()) {
            let disk = read_count(word, 1..=MAX_DISKS.into());
            let disk = disk.map_err(|_| Fault::NotADisk(excerpt(word)))? as u8;
            if position.post_of(disk).is_some() {
                return Err(Fault::DiskTwice(disk));
            }
            if let Some(lower) = position.top(post).filter(|&top| top < disk) {
                return Err(Fault::OutOfOrder { upper: disk, lower });
            }
            if self.magnetic() && colour.is_none() {
                return Err(Fault::ColourMissing(post));
            }
            if let Some(base) = self.base_side(post).filter(|&base| colour != Some(base)) {
                return Err(Fault::AgainstBase { post, base });
            }
            position.put(disk, post, colour.unwrap_or(Side::Red));
        }
        Ok(())
    }
}

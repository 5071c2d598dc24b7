use super::Rect;

/// What has to be repainted, as patches that do not overlap. A move changes two stacks, and one
/// rectangle round both would take in all that stands between them.
#[derive(Default)]
pub(crate) struct Damage(Vec<Rect>);

impl Damage {
    pub fn add(&mut self, mut area: Rect) {
        while let Some(index) = self.0.iter().position(|patch| patch.overlaps(&area)) {
            area = area.union(self.0.swap_remove(index));
        }
        self.0.push(area);
    }

    pub fn patches(&self) -> &[Rect] {
        &self.0
    }
}

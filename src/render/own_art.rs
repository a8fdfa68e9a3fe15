use super::art::{Sprite, Stripes};
use crate::format::Subject;

/// Which sprites show a pack's own pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OwnArt {
    /// A bit for each sprite.
    replaced: u128,
    /// The kind that each spare sprite shows, or 0.
    spares: [u16; Sprite::SPARES],
}

const _: () = assert!(Sprite::COUNT <= u128::BITS as usize);

impl OwnArt {
    pub(crate) const NONE: Self = Self { replaced: 0, spares: [0; _] };

    /// The sprite that a picture of this goes in, unless there is none left.
    pub(crate) fn add(&mut self, subject: Subject) -> Option<Sprite> {
        let sprite = match subject {
            Subject::Kind(kind) if let Some(sprite) = Sprite::candy(kind, Stripes::None) => sprite,
            Subject::Kind(kind) => {
                let free = self.spares.iter().position(|&taken| taken == 0)?;
                self.spares[free] = kind;
                Sprite::spare(free)
            }
            Subject::Dealt => Sprite::candy(0, Stripes::None)?,
            Subject::Wall => Sprite::WALL,
            Subject::Stone => Sprite::STONE,
            Subject::Sort(sort) => Sprite::of(sort),
            Subject::Spawner => Sprite::SPAWNER,
            Subject::Exit => Sprite::EXIT,
        };
        self.replaced |= 1 << sprite.index();
        Some(sprite)
    }

    pub(super) fn has(&self, sprite: Sprite) -> bool {
        self.replaced >> sprite.index() & 1 == 1
    }

    /// The pack's picture of a kind. Kind 0 is a candy yet to be dealt.
    #[inline]
    pub(super) fn candy(&self, kind: u16) -> Option<Sprite> {
        if self.replaced == 0 {
            return None;
        }
        let spare = || self.spares.iter().position(|&taken| taken == kind).map(Sprite::spare);
        Sprite::candy(kind, Stripes::None).or_else(spare).filter(|&sprite| self.has(sprite))
    }
}

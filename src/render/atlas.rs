use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use resvg::tiny_skia::{PixmapMut, Transform};

use super::art::{self, Sprite};

const COLUMNS: usize = 8;
const ROWS: usize = Sprite::COUNT.div_ceil(COLUMNS);

/// Every sprite, rasterised at one size into one premultiplied RGBA image.
pub(crate) struct Atlas {
    pub(super) side: usize,
    pub(crate) pixels: Vec<u8>,
}

impl Atlas {
    /// The atlas whose sprites are `side` pixels square. Each size is drawn once.
    pub(crate) fn shared(side: usize) -> Arc<Self> {
        static DRAWN: Mutex<BTreeMap<usize, Arc<Atlas>>> = Mutex::new(BTreeMap::new());
        let side = side.clamp(2, 512);
        let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(drawn.entry(side).or_insert_with(|| Arc::new(Self::draw(side))))
    }

    fn draw(side: usize) -> Self {
        let mut pixels = vec![0; COLUMNS * ROWS * side * side * 4];
        if let Some(mut target) =
            PixmapMut::from_bytes(&mut pixels, (COLUMNS * side) as u32, (ROWS * side) as u32)
        {
            let scale = side as f32 / 100.0;
            for index in 0..Sprite::COUNT {
                let (left, top) = ((index % COLUMNS * side) as f32, (index / COLUMNS * side) as f32);
                art::draw(index, Transform::from_row(scale, 0.0, 0.0, scale, left, top), &mut target);
            }
        }
        Self { side, pixels }
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        [COLUMNS * self.side, ROWS * self.side]
    }

    /// The top left and bottom right corners of a sprite, as shares of the whole image.
    pub(crate) fn corners(sprite: Sprite) -> [[f32; 2]; 2] {
        let (column, row) = (sprite.index() % COLUMNS, sprite.index() / COLUMNS);
        [0, 1].map(|far| [(column + far) as f32 / COLUMNS as f32, (row + far) as f32 / ROWS as f32])
    }

    /// The colour at a point of a sprite, from 0 to 1 each way, blended from the four nearest pixels.
    pub(super) fn sample(&self, sprite: Sprite, x: f32, y: f32) -> [u32; 4] {
        let last = self.side - 1;
        let split = |share: f32| {
            let fixed = ((share * self.side as f32 - 0.5).clamp(0.0, last as f32) * 256.0 + 0.5) as usize;
            (fixed >> 8, ((fixed >> 8) + 1).min(last), fixed as u32 & 255)
        };
        let ((left, right, across), (top, bottom, down)) = (split(x), split(y));
        let origin = (sprite.index() / COLUMNS * COLUMNS * self.side + sprite.index() % COLUMNS) * self.side;
        let (pixels, _) = self.pixels.as_chunks::<4>();
        let pixel =
            |column: usize, row: usize| pixels[origin + row * COLUMNS * self.side + column].map(u32::from);
        if across == 0 && down == 0 {
            return pixel(left, top);
        }
        let mix = |a: [u32; 4], b: [u32; 4], share: u32| {
            std::array::from_fn(|i| (a[i] * (256 - share) + b[i] * share) >> 8)
        };
        mix(
            mix(pixel(left, top), pixel(right, top), across),
            mix(pixel(left, bottom), pixel(right, bottom), across),
            down,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn silhouette(sprite: Sprite) -> Vec<bool> {
        let atlas = Atlas::shared(32);
        let share = |pixel: usize| (pixel as f32 + 0.5) / 32.0;
        (0..32 * 32)
            .map(|pixel| atlas.sample(sprite, share(pixel % 32), share(pixel / 32))[3] > 128)
            .collect()
    }

    #[test]
    fn every_piece_has_a_silhouette_of_its_own() {
        let sprites = (1..).map_while(Sprite::candy).chain([Sprite::WALL, Sprite::STONE, Sprite::LOZENGE]);
        let shapes: Vec<_> = sprites.map(silhouette).collect();
        assert_eq!(shapes.len(), 15);
        for (index, shape) in shapes.iter().enumerate() {
            assert!(shape.iter().filter(|&&solid| solid).count() > 250, "sprite {index} is missing");
            for (other_index, other) in shapes[..index].iter().enumerate() {
                let differing = shape.iter().zip(other).filter(|(a, b)| a != b).count();
                assert!(
                    differing > 30,
                    "sprites {other_index} and {index} differ in only {differing} pixels"
                );
            }
        }
    }
}

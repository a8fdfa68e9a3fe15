//! The vector art, and the list of sprites made from it.

use std::sync::LazyLock;

use resvg::tiny_skia::{Pixmap, PixmapMut, Transform};
use resvg::usvg;

use super::colour::Colour;
use super::lettering;
use super::typeface::Weight;
use crate::puzzle::words::NAMED_KINDS;

pub(super) struct CandyArt {
    pub(super) base: Colour,
    light: u32,
    dark: u32,
    /// Where the highlight sits.
    shine: &'static str,
    shape: &'static str,
}

const fn candy([light, base, dark]: [u32; 3], shine: &'static str, shape: &'static str) -> CandyArt {
    CandyArt { base: Colour::hex(base), light, dark, shine, shape }
}

#[rustfmt::skip]
pub(super) const CANDIES: [CandyArt; NAMED_KINDS] = [
    candy([0xff8f9c, 0xf5334f, 0xa80f2c], "29 31", "M50 80C27 65 16 53 16 39 16 19 42 15 50 34 58 15 84 19 84 39 84 53 73 65 50 80Z"),
    candy([0x8fd0ff, 0x2b8cf5, 0x1250ad], "42 32", "M50 13Q63 33 81 48 63 64 50 84 37 64 19 48 37 33 50 13Z"),
    candy([0xfff3a1, 0xffcc24, 0xc78500], "44 37", "M50 15 61 36 84 40 67 57 71 80 50 69 29 80 33 57 16 40 39 36Z"),
    candy([0x94f0a0, 0x27b857, 0x0f7534], "32 30", "M31 20H69Q79 20 79 30V68Q79 78 69 78H31Q21 78 21 68V30Q21 20 31 20Z"),
    candy([0xdda6ff, 0xa445ec, 0x641ba3], "45 36", "M50 17Q71 44 82 76 50 81 18 76 29 44 50 17Z"),
    candy([0xffcb85, 0xff851f, 0xba4c00], "36 30", "M50 17A32 32 0 1 0 50 81 32 32 0 1 0 50 17Z"),
    candy([0xffd1ea, 0xff7ac2, 0xc2367f], "45 25", "M41 37C30 8 70 8 59 37 83 17 96 55 65 54 91 71 59 95 50 65 41 95 9 71 35 54 4 55 17 17 41 37Z"),
    candy([0x9cf7ec, 0x17c4bb, 0x087a7c], "41 43", "M50 13C58 30 76 42 76 58 76 91 24 91 24 58 24 42 42 30 50 13Z"),
    candy([0xd39d70, 0x96582e, 0x572d14], "37 30", "M33 21H67L84 49 67 77H33L16 49Z"),
    candy([0xecff9e, 0xaee02a, 0x648f06], "47 26", "M41 17H59V40H82V58H59V81H41V58H18V40H41Z"),
    candy([0xffffff, 0xe9ecf5, 0x8f97b5], "33 29", "M50 17A32 32 0 1 0 50 81 32 32 0 1 0 50 17ZM50 32A17 17 0 1 0 50 66 17 17 0 1 0 50 32Z"),
    candy([0xa5adff, 0x5257dd, 0x2c2c91], "31 36", "M54 17A32 32 0 1 0 81 62 29 29 0 0 1 54 17Z"),
];

const PARTS: [&str; 8] = ["wall", "stone", "lozenge", "gloss", "tile", "outline", "glow", "spark"];

/// One picture in the atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sprite(u8);

impl Sprite {
    pub(super) const WALL: Self = Self(0);
    pub(super) const STONE: Self = Self(1);
    pub(super) const LOZENGE: Self = Self(2);
    pub(super) const GLOSS: Self = Self(3);
    pub(crate) const TILE: Self = Self(4);
    pub(crate) const OUTLINE: Self = Self(5);
    pub(super) const GLOW: Self = Self(6);
    pub(super) const SPARK: Self = Self(7);
    const FIRST_DIGIT: usize = PARTS.len() + CANDIES.len();
    pub(super) const COUNT: usize = Self::FIRST_DIGIT + 10;

    /// The art of a kind, if it has its own.
    pub(super) fn candy(kind: u16) -> Option<Self> {
        (1..=CANDIES.len()).contains(&usize::from(kind)).then(|| Self(PARTS.len() as u8 + kind as u8 - 1))
    }

    pub(super) fn digit(digit: usize) -> Self {
        Self((Self::FIRST_DIGIT + digit % 10) as u8)
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Draws sprite number `index` through a transform from its box of 100 by 100.
pub(super) fn draw(index: usize, transform: Transform, target: &mut PixmapMut<'_>) {
    static TREES: LazyLock<Vec<Option<usvg::Tree>>> = LazyLock::new(|| {
        let sources = PARTS.iter().map(|id| part_source(id)).chain(CANDIES.iter().map(candy_source));
        sources.map(|source| parse(&source)).collect()
    });
    match TREES.get(index) {
        Some(Some(tree)) => resvg::render(tree, transform, target),
        Some(None) => {}
        None => {
            let digit = (index - Sprite::FIRST_DIGIT).to_string();
            let line = lettering::Line::new(&digit, 100.0, Weight::Bold);
            let transform = transform.pre_translate(50.0 - line.width / 2.0, 86.0);
            line.outline(target, transform, Colour::hex(0x1d1a2b), 17.0);
            line.fill(target, transform, Colour::WHITE);
        }
    }
}

fn parse(source: &str) -> Option<usvg::Tree> {
    usvg::Tree::from_str(source, &usvg::Options::default(), &usvg::Resolvers::default()).ok()
}

/// The sheet of parts with all but one group hidden.
fn part_source(id: &str) -> String {
    let style = format!("<defs><style>svg > g {{ display: none }} #{id} {{ display: inline }}</style>");
    include_str!("../../assets/art/parts.svg").replace("<defs>", &style)
}

fn candy_source(art: &CandyArt) -> String {
    let [red, green, blue, _] = art.base.0;
    include_str!("../../assets/art/candy.svg")
        .replace("$SHAPE", art.shape)
        .replace("$SHINE", art.shine)
        .replace("$LIGHT", &format!("#{:06x}", art.light))
        .replace("$BASE", &format!("rgb({red},{green},{blue})"))
        .replace("$DARK", &format!("#{:06x}", art.dark))
}

/// The program's icon, `side` pixels square.
pub(crate) fn icon(side: u32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(side, side)?;
    let scale = side as f32 / 100.0;
    resvg::render(
        &parse(include_str!("../../assets/art/icon.svg"))?,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    Some(pixmap)
}

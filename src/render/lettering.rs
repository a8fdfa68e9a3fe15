//! One line of text as a path, in the window's typeface.

use resvg::tiny_skia::{Color, FillRule, LineJoin, Paint, Path, PathBuilder, PixmapMut, Stroke, Transform};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

use super::palette::Colour;

#[derive(Clone, Copy)]
pub(super) enum Weight {
    Regular,
    Bold,
}

/// Text with its origin at the left end of the baseline. Characters that the typeface lacks are left out.
pub(super) struct Line {
    path: Option<Path>,
    pub(super) width: f32,
}

impl Line {
    pub(super) fn new(text: &str, size: f32, weight: Weight) -> Self {
        let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
        let typeface = match weight {
            Weight::Regular => notosans::REGULAR_TTF,
            Weight::Bold => notosans::BOLD_TTF,
        };
        if let Ok(font) = FontRef::new(typeface) {
            let size = Size::new(size);
            let metrics = font.glyph_metrics(size, LocationRef::default());
            for glyph in text.chars().filter_map(|character| font.charmap().map(character)) {
                if font
                    .outline_glyphs()
                    .get(glyph)
                    .is_some_and(|outline| outline.draw(size, &mut pen).is_ok())
                {
                    pen.left += metrics.advance_width(glyph).unwrap_or(0.0);
                }
            }
        }
        Self { width: pen.left, path: pen.path.finish() }
    }

    pub(super) fn fill(&self, target: &mut PixmapMut<'_>, transform: Transform, colour: Colour) {
        if let Some(path) = &self.path {
            target.fill_path(path, &paint(colour), FillRule::Winding, transform, None);
        }
    }

    pub(super) fn outline(
        &self,
        target: &mut PixmapMut<'_>,
        transform: Transform,
        colour: Colour,
        width: f32,
    ) {
        if let Some(path) = &self.path {
            let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
            target.stroke_path(path, &paint(colour), &stroke, transform, None);
        }
    }
}

pub(super) fn paint(Colour([red, green, blue, alpha]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba8(red, green, blue, alpha));
    paint
}

/// Collects outlines, turning the typeface's upward y axis down.
struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, -y);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x0, -y0, self.left + x, -y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x0, -y0, self.left + x1, -y1, self.left + x, -y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

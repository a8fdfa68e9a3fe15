//! Turns SVG and PNG into pixels: our own sprites, and a pack's pictures.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use resvg::tiny_skia::{FilterQuality, IntSize, Pixmap, PixmapMut, PixmapPaint, Transform};
use resvg::usvg;

use super::art::{Drawing, Sprite};
use super::colour::Colour;
use super::lettering::Line;
use super::svg_limits::is_drawable;
use super::typeface::Weight;
use crate::format::is_png;

/// A pack's picture is kept at this size.
const KEPT_SIDE: u32 = 384;
/// How much of its cell it fills, as our candies do.
const FILLED: f32 = 0.92;
const LONGEST_PNG_SIDE: u32 = 4096;

/// Nothing that the text refers to is fetched.
fn parse(svg: &[u8]) -> Result<usvg::Tree, usvg::Error> {
    let image_href =
        usvg::ImageHrefResolver { resolve_string: Box::new(|_, _, _| None), ..Default::default() };
    usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers { image_href })
}

/// Draws one of our sprites through a transform from its box of 100 by 100.
pub(super) fn draw_ours(sprite: Sprite, transform: Transform, target: &mut PixmapMut<'_>) {
    static TREES: [OnceLock<Option<usvg::Tree>>; Sprite::COUNT] = [const { OnceLock::new() }; _];
    let parsed =
        || if let Drawing::Svg(source) = sprite.drawing() { parse(source.as_bytes()).ok() } else { None };
    if let Some(tree) = TREES[sprite.index()].get_or_init(parsed) {
        resvg::render(tree, transform, target);
    } else if let Drawing::Digit(digit) = sprite.drawing() {
        let line = Line::new(&digit.to_string(), 100.0, Weight::Bold);
        let transform = transform.pre_translate(50.0 - line.width / 2.0, 86.0);
        line.outline(target, transform, Colour::hex(0x1d1a2b), 17.0);
        line.fill(target, transform, Colour::WHITE);
    }
}

/// The program's icon, `side` pixels square.
pub(crate) fn icon(side: u32) -> Option<Pixmap> {
    let (mut pixmap, scale) = (Pixmap::new(side, side)?, side as f32 / 100.0);
    resvg::render(
        &parse(include_bytes!("../../assets/art/icon.svg")).ok()?,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    Some(pixmap)
}

/// A pack's picture in the middle of a square, with the margin that our candies have.
pub(super) fn decode(bytes: &[u8]) -> Result<Pixmap, String> {
    let mut square = Pixmap::new(KEPT_SIDE, KEPT_SIDE).ok_or("there is no memory for it")?;
    let fitting = |width: f32, height: f32| {
        let scale = FILLED * KEPT_SIDE as f32 / width.max(height);
        Transform::from_row(
            scale,
            0.0,
            0.0,
            scale,
            (KEPT_SIDE as f32 - width * scale) / 2.0,
            (KEPT_SIDE as f32 - height * scale) / 2.0,
        )
    };
    if is_png(bytes) {
        let picture = decode_png(bytes)?;
        draw_scaled(&picture, fitting(picture.width() as f32, picture.height() as f32), &mut square.as_mut());
    } else {
        let draw = || {
            let tree = parse(bytes).map_err(|_| "it is neither a PNG nor a well-formed SVG")?;
            let transform = fitting(tree.size().width(), tree.size().height());
            if !is_drawable(tree.root(), transform) {
                return Err("a shape or pattern in it is far larger than the picture");
            }
            resvg::render(&tree, transform, &mut square.as_mut());
            Ok(())
        };
        // The SVG libraries unwrap on extreme numbers, in more places than can be checked beforehand.
        catch_unwind(AssertUnwindSafe(draw)).unwrap_or(Err("it cannot be drawn"))?;
    }
    if square.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err("it shows nothing. An SVG's text and linked or embedded photos are not drawn".to_owned());
    }
    Ok(square)
}

/// A pack's picture for a page: as it is if the file is small, and otherwise redrawn as a small PNG.
pub(crate) fn portable(bytes: &Arc<[u8]>) -> Arc<[u8]> {
    const SIDE: u32 = 144;
    let redrawn = || {
        let (picture, mut small, mut png) = (decode(bytes).ok()?, Pixmap::new(SIDE, SIDE)?, Vec::new());
        let (scale, margin) =
            (SIDE as f32 / (FILLED * KEPT_SIDE as f32), KEPT_SIDE as f32 * (1.0 - FILLED) / 2.0);
        draw_scaled(
            &picture,
            Transform::from_scale(scale, scale).pre_translate(-margin, -margin),
            &mut small.as_mut(),
        );
        let mut encoder = png::Encoder::new(&mut png, SIDE, SIDE);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().ok()?.write_image_data(&small.take_demultiplied()).ok()?;
        Some(Arc::from(png))
    };
    (bytes.len() > 24_000).then(redrawn).flatten().unwrap_or_else(|| Arc::clone(bytes))
}

fn decode_png(bytes: &[u8]) -> Result<Pixmap, String> {
    let damaged = |_| "the PNG is damaged";
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = reader.info().size();
    let size = IntSize::from_wh(width, height)
        .filter(|_| width.max(height) <= LONGEST_PNG_SIDE)
        .ok_or("a side is longer than 4,096 pixels")?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let channels = reader.next_frame(&mut samples).map_err(damaged)?.color_type.samples();
    let premultiplied = |pixel: &[u8]| {
        let (alpha, colour) =
            (pixel[channels - 1], |index: usize| pixel[index.min(channels.saturating_sub(2))]);
        let [red, green, blue] =
            [0, 1, 2].map(|index| (u16::from(colour(index)) * u16::from(alpha) / 255) as u8);
        [red, green, blue, alpha]
    };
    Pixmap::from_vec(samples.chunks_exact(channels).flat_map(premultiplied).collect(), size)
        .ok_or("the PNG is damaged".to_owned())
}

/// It halves the picture as often as it can first, since sampling alone would skip pixels.
pub(super) fn draw_scaled(picture: &Pixmap, transform: Transform, target: &mut PixmapMut<'_>) {
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    match Pixmap::new(picture.width() / 2, picture.height() / 2).filter(|_| transform.sx < 0.5) {
        Some(mut half) => {
            half.draw_pixmap(0, 0, picture.as_ref(), &paint, Transform::from_scale(0.5, 0.5), None);
            draw_scaled(&half, transform.pre_scale(2.0, 2.0), target);
        }
        None => target.draw_pixmap(0, 0, picture.as_ref(), &paint, transform, None),
    }
}

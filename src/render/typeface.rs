//! The typefaces of pictures: the window's own, and the system's for letters that it lacks.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fontique::{Collection, CollectionOptions, GenericFamily};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    Regular,
    Bold,
}

#[derive(Clone)]
pub(super) struct Typeface {
    pub(super) bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Which font of a collection it is.
    pub(super) index: u32,
}

/// Its lengths are shares of the size of the text, with y upwards.
pub(super) struct Glyph {
    pub(super) id: u32,
    pub(super) advance: f32,
    pub(super) offset: [f32; 2],
    /// The index of the first byte that it stands for.
    pub(super) cluster: usize,
}

/// The system's typefaces, usual ones first. Their files are mapped, and read only where they are used.
static SYSTEM: LazyLock<Mutex<Collection>> =
    LazyLock::new(|| Mutex::new(Collection::new(CollectionOptions::default())));

impl Typeface {
    pub(super) fn own(weight: Weight) -> Self {
        let bytes = match weight {
            Weight::Regular => notosans::REGULAR_TTF,
            Weight::Bold => notosans::BOLD_TTF,
        };
        Self { bytes: Arc::new(bytes), index: 0 }
    }

    /// The first of the system's typefaces that can draw a letter.
    fn of_system(letter: char) -> Option<Self> {
        let mut system = SYSTEM.lock().unwrap_or_else(PoisonError::into_inner);
        let mut families: Vec<_> = system.generic_families(GenericFamily::SansSerif).collect();
        families.extend(system.family_ids());
        families.into_iter().find_map(|id| {
            let family = system.family(id)?;
            let font = family.default_font()?;
            let typeface = Self { bytes: Arc::new(font.load(None)?), index: font.index() };
            typeface.has(letter).then_some(typeface)
        })
    }

    pub(super) fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.bytes).as_ref(), self.index).ok()
    }

    /// From left to right. A damaged typeface gives none.
    pub(super) fn shape(&self, text: &str) -> Vec<Glyph> {
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(self.bytes.clone()), self.index);
        let (Some(font), Some(shaper)) = (self.font(), shaper) else { return Vec::new() };
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        if harfrust::shape(&harfrust::ShaperFont::new(&shaper), &mut buffer, harfrust::ShapeOptions::new())
            .is_err()
        {
            return Vec::new();
        }
        let em = f32::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em.max(1));
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let glyphs = glyphs.map(|(glyph, place)| Glyph {
            id: glyph.glyph_id,
            advance: place.x_advance as f32 / em,
            offset: [place.x_offset, place.y_offset].map(|units| units as f32 / em),
            cluster: glyph.cluster as usize,
        });
        glyphs.collect()
    }

    /// Emoji that are bitmaps or layers of colour have no outline to fill.
    fn has(&self, letter: char) -> bool {
        let Some(font) = self.font() else { return false };
        font.charmap().map(letter).is_some_and(|glyph| {
            font.outline_glyphs().get(glyph).is_some() && font.color_glyphs().get(glyph).is_none()
        })
    }
}

/// A text in stretches that one typeface can draw, and the letters that none can.
#[derive(Default)]
pub(super) struct Runs {
    pub(super) runs: Vec<(Typeface, String)>,
    pub(super) missing: String,
}

impl Runs {
    pub(super) fn of(text: &str, weight: Weight) -> Self {
        let own = Typeface::own(weight);
        let mut split = Self::default();
        let is_unseen = |letter: char| {
            letter.is_control() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}')
        };
        for letter in text.chars().filter(|&letter| !is_unseen(letter)) {
            let is_own = own.has(letter);
            // Spaces and signs stay in the run, or words written from the right would change places.
            if let Some((typeface, run)) = split.runs.last_mut()
                && typeface.has(letter)
                && (Arc::ptr_eq(&typeface.bytes, &own.bytes) || !is_own || !letter.is_alphanumeric())
            {
                run.push(letter);
            } else if let Some(typeface) =
                if is_own { Some(own.clone()) } else { Typeface::of_system(letter) }
            {
                split.runs.push((typeface, letter.into()));
            } else if !split.missing.contains(letter) {
                split.missing.push(letter);
            }
        }
        split
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_is_drawn_or_named_as_missing() {
        // No typeface has a character that Unicode reserves for ever. The system may have the Chinese.
        let Runs { runs, missing } = Runs::of("Crème 糖\u{fdd0}", Weight::Bold);
        let drawn: String = runs.into_iter().map(|(_, run)| run).collect();
        assert!(drawn.starts_with("Crème ") && missing.contains('\u{fdd0}'));
        assert_ne!(drawn.contains('糖'), missing.contains('糖'));
    }
}

//! The pieces and rulebooks that come with the program.

use std::sync::LazyLock;

use crate::engine::{Pattern, Rulebook};
use crate::format::Manifest;
use crate::puzzle::rulebooks;

/// They are a pack like any other.
pub(crate) fn pieces() -> &'static Rulebook {
    static PIECES: LazyLock<Rulebook> = LazyLock::new(|| {
        Manifest::read(include_bytes!("../../assets/pieces/sugarfall.pack")).unwrap_or_default().rulebook
    });
    &PIECES
}

/// A whole set of patterns, and whether its specials are tapped.
pub(crate) struct Preset {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// In the order of [`Pattern::ALL`].
    makes: &'static [&'static str],
    tap: bool,
}

pub(crate) const PRESETS: [Preset; 3] = [
    Preset {
        name: "Classic",
        about: "Stripes, wrapped candies and colour bombs",
        makes: &["ColourBomb", "Wrapped", "ColumnStriped", "RowStriped"],
        tap: false,
    },
    Preset {
        name: "Bursts and fish",
        about: "Wrapped candies burst twice, and a square makes a fish",
        makes: &["ColourBomb", "Twin wrap", "ColumnStriped", "RowStriped", "Fish"],
        tap: false,
    },
    Preset {
        name: "Tap to fire",
        about: "Rockets, barrels and propellers, which are tapped",
        makes: &["ColourBomb", "Barrel", "Column rocket", "Row rocket", "Propeller"],
        tap: true,
    },
];

impl Preset {
    /// With the pieces that it needs, and no score.
    pub(crate) fn rulebook(&self) -> Rulebook {
        let own = rulebooks::needed(pieces(), self.makes.iter().copied()).into_iter().cloned().collect();
        let mut rulebook = Rulebook { own, tap: self.tap, ..Rulebook::default() };
        rulebook.set_makes(
            Pattern::ALL.into_iter().zip(self.makes.iter().map(|&name| name.to_owned())).collect(),
        );
        rulebook
    }
}

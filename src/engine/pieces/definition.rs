//! What a row of the table says.

/// A sort of piece, cover or floor. Rules ask for these traits, and never for a name.
#[derive(Debug)]
pub(crate) struct Definition {
    pub(crate) name: &'static str,
    /// The name of its item, if it shares one with another sort.
    pub(crate) counted_as: Option<&'static str>,
    pub(crate) body: Body,
    /// The nth stands for n layers.
    pub(crate) signs: &'static str,
    /// What it hits when it is hit. That makes it a special.
    pub(crate) blast: Option<Shape>,
    /// What takes a layer from a blocker.
    pub(crate) harmed_by: &'static [Harm],
    pub(crate) exits: bool,
    /// It takes a candy beside it after a move that harms none of it.
    pub(crate) grows: bool,
    pub(crate) words: Words,
    pub(crate) weights: Weights,
    #[cfg_attr(not(feature = "scene"), expect(dead_code, reason = "only the scene draws"))]
    pub(crate) art: Art,
}

impl Definition {
    pub(crate) const fn is_special(&self) -> bool {
        self.blast.is_some()
    }

    /// Whether it is a blocker that play can remove.
    pub(crate) const fn is_breakable(&self) -> bool {
        !self.harmed_by.is_empty()
    }

    #[cfg(feature = "scene")]
    pub(crate) const fn most_layers(&self) -> u8 {
        self.signs.len() as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    /// Has a kind, and matches.
    Candy,
    /// Falls and swaps.
    Stone,
    Wall,
    /// Holds the piece under it.
    Cover,
    /// Lies under the pieces, and is harmed where a hit finds no blocker.
    Floor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Row,
    Column,
    /// All within so many rows and columns.
    Area(u8),
    /// Every candy of the commonest kind.
    Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Harm {
    /// By a match or a blast on its cell.
    Hit,
    /// By a match beside it.
    Splash,
}

#[derive(Debug)]
#[cfg_attr(not(feature = "app"), expect(dead_code, reason = "the window has the most to say"))]
pub(crate) struct Words {
    pub(crate) one: &'static str,
    /// The same as `one`, for a stuff such as glaze.
    pub(crate) many: &'static str,
    /// Of a candy or a cover, what it makes of the piece: "wrapped", "locked".
    pub(crate) adjective: &'static str,
    /// Its entry in the palette, and what it does.
    pub(crate) label: [&'static str; 2],
    /// Its entry in the list of goals.
    pub(crate) goal: &'static str,
}

/// What searches and simulated players make of it.
#[derive(Debug)]
#[cfg_attr(not(feature = "scene"), expect(dead_code, reason = "only the solver is here"))]
pub(crate) struct Weights {
    /// Of a special, about how many ordinary moves it is worth.
    pub(crate) worth: f32,
    /// Of a special, how rare it is, from 1. Making one takes about twice as many moves.
    pub(crate) rarity: u8,
    /// Of a blocker, how much each layer is in the way.
    pub(crate) hindrance: f32,
}

#[derive(Debug)]
#[cfg_attr(not(feature = "scene"), expect(dead_code, reason = "only the scene draws"))]
pub(crate) struct Art {
    /// What a pack's manifest calls its picture.
    pub(crate) key: &'static str,
    /// The id of its group in `assets/art/levels.svg`.
    pub(crate) drawing: &'static str,
    /// What stands for it where cells are too small for art. A candy has that of its kind.
    pub(crate) colour: Option<u32>,
    pub(crate) pip: Pip,
}

/// What counts the layers of a blocker that can have several.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pip {
    Nut,
    Stud,
}

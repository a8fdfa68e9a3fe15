//! The built-in pieces.

use super::definition::Harm::{Hit, Splash};
use super::definition::{Art, Body, Definition, Pip, Shape, Weights, Words};

const fn words(
    [one, many, adjective]: [&'static str; 3],
    label: [&'static str; 2],
    goal: &'static str,
) -> Words {
    Words { one, many, adjective, label, goal }
}

const fn art(key: &'static str, drawing: &'static str, colour: Option<u32>) -> Art {
    Art { key, drawing, colour, pip: Pip::Stud }
}

const fn special(worth: f32, rarity: u8) -> Weights {
    Weights { worth, rarity, hindrance: 0.0 }
}

const fn blocker(hindrance: f32) -> Weights {
    Weights { worth: 0.0, rarity: 0, hindrance }
}

/// A row with no traits.
const fn row(name: &'static str, body: Body, signs: &'static str, words: Words, art: Art) -> Definition {
    let (blast, harmed_by, weights) = (None, &[], blocker(0.0));
    Definition {
        name,
        counted_as: None,
        body,
        signs,
        blast,
        harmed_by,
        exits: false,
        grows: false,
        words,
        weights,
        art,
    }
}

/// Share codes number items by this order, so a new row goes last.
#[rustfmt::skip]
pub(super) const TABLE: &[Definition] = &[
    Definition { blast: Some(Shape::Row), counted_as: Some("Striped"), weights: special(0.6, 1), ..row(
        "RowStriped", Body::Candy, "-",
        words(["striped candy", "striped candies", "row-striped"], ["Row stripes", "Clears its row"], "Fire stripes"),
        art("row_stripes", "row-stripes", None),
    ) },
    Definition { blast: Some(Shape::Column), counted_as: Some("Striped"), weights: special(0.6, 1), ..row(
        "ColumnStriped", Body::Candy, "|",
        words(["striped candy", "striped candies", "column-striped"], ["Column stripes", "Clears its column"], "Fire stripes"),
        art("column_stripes", "column-stripes", None),
    ) },
    Definition { blast: Some(Shape::Area(1)), weights: special(1.0, 2), ..row(
        "Wrapped", Body::Candy, "+",
        words(["wrapped candy", "wrapped candies", "wrapped"], ["Wrapped", "Clears 3×3"], "Fire wrapped"),
        art("wrapper", "cellophane", None),
    ) },
    Definition { blast: Some(Shape::Kind), weights: special(2.2, 3), ..row(
        "ColourBomb", Body::Stone, "*",
        words(["colour bomb", "colour bombs", ""], ["Colour bomb", "Clears a whole kind"], "Fire bombs"),
        art("colour_bomb", "bomb", Some(0x4a3f85)),
    ) },
    Definition { exits: true, ..row(
        "Ingredient", Body::Stone, "i",
        words(["ingredient", "ingredients", ""], ["Ingredient", "Must reach an exit"], "Ingredients"),
        art("ingredient", "ingredient", Some(0xc6d63c)),
    ) },
    Definition { harmed_by: &[Hit, Splash], weights: blocker(1.0), ..row(
        "Brittle", Body::Stone, "12345",
        words(["brittle", "brittle", ""], ["Brittle", "Like a crate, but falls"], "Break brittle"),
        Art { pip: Pip::Nut, ..art("brittle", "brittle", Some(0xe9a033)) },
    ) },
    Definition { harmed_by: &[Hit, Splash], weights: blocker(1.0), ..row(
        "Crate", Body::Wall, "12345",
        words(["crate", "crates", ""], ["Crate", "Breaks by a match"], "Break crates"),
        art("crate", "crate", Some(0xbd8447)),
    ) },
    Definition { harmed_by: &[Hit, Splash], grows: true, weights: blocker(2.0), ..row(
        "Chocolate", Body::Wall, "c",
        words(["chocolate", "chocolate", ""], ["Chocolate", "Grows if left alone"], "Chocolate"),
        art("chocolate", "chocolate", Some(0x63351c)),
    ) },
    Definition { harmed_by: &[Hit], weights: blocker(1.5), ..row(
        "Lock", Body::Cover, "l",
        words(["lock", "locks", "locked"], ["Lock", "Holds a piece until that is matched"], "Break locks"),
        art("lock", "lock", None),
    ) },
    Definition { harmed_by: &[Hit, Splash], weights: blocker(1.0), ..row(
        "Glaze", Body::Cover, "g",
        words(["glaze", "glaze", "glazed"], ["Glaze", "A lock that a match beside it opens too"], "Break glaze"),
        art("glaze", "glaze", None),
    ) },
    row(
        "Jelly", Body::Floor, "123",
        words(["jelly", "jelly", ""], ["Jelly", "Loses a layer when a candy crushes on it"], "Clear the jelly"),
        art("jelly", "jelly", Some(0xf08cc4)),
    ),
];

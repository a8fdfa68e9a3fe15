//! The layers of a level as signs, one for each square.

use crate::engine::{Board, Cell, Cover, Gate, Piece, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Pieces,
    Covers,
    Jelly,
    Gates,
}

const NOTHING: char = '.';

const PIECES: [(char, Piece); 8] = [
    ('?', Piece::Dealt),
    ('-', Piece::RowStriped),
    ('|', Piece::ColumnStriped),
    ('+', Piece::Wrapped),
    ('*', Piece::ColourBomb),
    ('i', Piece::Ingredient),
    ('c', Piece::Chocolate),
    ('o', Piece::Hole),
];

pub(super) fn sign_of(piece: Piece) -> char {
    match piece {
        Piece::Brittle(layers) | Piece::Crate(layers) => char::from(b'0' + layers),
        _ => PIECES.iter().find(|&&(_, other)| other == piece).map_or(NOTHING, |&(sign, _)| sign),
    }
}

impl Layer {
    /// Each may depend on those before it.
    pub(crate) const ALL: [Self; 4] = [Self::Pieces, Self::Covers, Self::Jelly, Self::Gates];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pieces => "pieces",
            Self::Covers => "covers",
            Self::Jelly => "jelly",
            Self::Gates => "gates",
        }
    }

    pub(super) fn sign(self, square: Square) -> char {
        match (self, square.cover, square.gate) {
            (Self::Pieces, ..) => sign_of(square.piece),
            (Self::Covers, Some(Cover::Lock), _) => 'l',
            (Self::Covers, Some(Cover::Glaze), _) => 'g',
            (Self::Jelly, ..) if square.jelly > 0 => char::from(b'0' + square.jelly),
            (Self::Gates, _, Some(Gate::Spawner(_))) => 's',
            (Self::Gates, _, Some(Gate::Exit)) => 'e',
            _ => NOTHING,
        }
    }

    pub(crate) fn is_on(self, board: &Board) -> bool {
        board.layered_squares().any(|(_, square)| self.sign(square) != NOTHING)
    }

    pub(crate) fn rows(self, board: &Board) -> Vec<String> {
        let row = |row| {
            (0..board.width()).map(|column| self.sign(board.square_at(Position::new(row, column)))).collect()
        };
        (0..board.height()).map(row).collect()
    }

    /// The square with what a sign adds to it, or why the sign cannot be there.
    pub(super) fn add(self, sign: char, square: Square) -> Result<Square, String> {
        let layers = sign.to_digit(10).unwrap_or(0) as u8;
        let (added, is_allowed, needs) = match (self, sign) {
            (_, NOTHING) => return Ok(square),
            (Self::Pieces, _) if Piece::LAYERS.contains(&layers) => {
                let piece =
                    if square.cell == Cell::WALL { Piece::Crate(layers) } else { Piece::Brittle(layers) };
                (Square { piece, ..square }, piece.suits(square.cell), "a wall (-1) or a stone (-2)")
            }
            (Self::Pieces, _) if let Some(&(_, piece)) = PIECES.iter().find(|&&(other, _)| other == sign) => {
                let needs = match piece.cell() {
                    Some(Cell::WALL) => "a wall (-1)",
                    Some(Cell::STONE) => "a stone (-2)",
                    Some(_) => "a cell of 0",
                    None => "a candy or a cell of 0",
                };
                (Square { piece, ..square }, piece.suits(square.cell), needs)
            }
            (Self::Covers, 'l' | 'g') => {
                let cover = Some(if sign == 'l' { Cover::Lock } else { Cover::Glaze });
                (Square { cover, ..square }, square.can_be_covered(), "a candy or a stone")
            }
            (Self::Jelly, _) if (1..=Square::MOST_JELLY).contains(&layers) => (
                Square { jelly: layers, ..square },
                square.is_ground(),
                "anything but a hole or a plain wall",
            ),
            (Self::Gates, 's' | 'e') => {
                let gate = Some(if sign == 's' { Gate::Spawner(None) } else { Gate::Exit });
                (Square { gate, ..square }, square.is_ground(), "anything but a hole or a plain wall")
            }
            _ => return Err(format!("unknown sign {sign:?} (the signs here are {})", self.signs())),
        };
        let there = match (square.cell, square.piece) {
            _ if is_allowed => return Ok(added),
            (_, Piece::Hole) => "a hole",
            (_, Piece::Crate(_)) => "a crate",
            (_, Piece::Chocolate) => "chocolate",
            (Cell::WALL, _) => "a wall",
            (Cell::STONE, _) => "a stone",
            (Cell::EMPTY, _) => "empty",
            _ => "a candy",
        };
        Err(format!("{sign} goes on {needs}, but that cell is {there}"))
    }

    fn signs(self) -> &'static str {
        match self {
            Self::Pieces => ". ? - | + * i c o and 1 to 5",
            Self::Covers => ". l g",
            Self::Jelly => ". 1 2 3",
            Self::Gates => ". s e",
        }
    }
}

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use sugarfall::Board;

pub fn random(side: usize, kinds: u32, seed: u64) -> Board {
    oblong(side, side, kinds, seed)
}

pub fn oblong(width: usize, height: usize, kinds: u32, seed: u64) -> Board {
    let mut random = Pcg32::new(seed, 1);
    let rows: Vec<Vec<i16>> =
        (0..height).map(|_| (0..width).map(|_| 1 + (random.next_u32() % kinds) as i16).collect()).collect();
    Board::from_rows(&rows).unwrap()
}

/// 1000×1000, with every column made of nested triples: 333 waves that each move every column.
pub fn deep() -> Board {
    let depths = (0..333).rev().flat_map(|depth| [depth; 2]).chain(0..333);
    let rows = depths.map(|depth: i16| (0..1000).map(|column| 1 + (depth + 2 * column) % 5).collect());
    Board::from_rows(&[vec![0; 1000]].into_iter().chain(rows).collect::<Vec<Vec<i16>>>()).unwrap()
}

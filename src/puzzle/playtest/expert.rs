//! The player that searches: many imagined refills for each move, and the best reply to each of the better ones.

use super::judge::{Judge, WON};
use crate::engine::{Random, Swap};
use crate::puzzle::level_game::LevelGame;
use crate::puzzle::solver::Stop;

/// For each round: how many moves are still in it, how many refills each is tried with, and whether with replies.
const ROUNDS: [(usize, usize, bool); 5] =
    [(120, 2, false), (12, 4, false), (6, 3, true), (3, 4, true), (2, 4, true)];
const MOST_REPLIES: usize = 30;

pub(super) fn choose(
    game: &LevelGame,
    moves: Vec<Swap>,
    judge: &Judge,
    random: &mut Random,
    stop: &Stop,
) -> Option<Swap> {
    let mut costs: Vec<(Swap, f32)> = moves.into_iter().map(|swap| (swap, 0.0)).collect();
    let (mut next, mut after_reply) = (game.clone(), game.clone());
    for (kept, refills, has_replies) in ROUNDS {
        costs.truncate(kept);
        for _ in 0..refills {
            // Every move meets the same luck, so that less of their difference is chance.
            let (luck, later_luck) = (random.seed(), random.seed());
            for (swap, sum) in &mut costs {
                if stop.is_due() {
                    return None;
                }
                next.imagine(game, *swap, luck);
                let cost = judge.cost(&next, 1.0);
                if !has_replies || next.is_lost() {
                    *sum += 0.5 * cost;
                } else if cost == WON {
                    *sum += WON - 2.0;
                } else {
                    let replies = next.unsorted_moves();
                    let spread = replies.iter().step_by(replies.len().div_ceil(MOST_REPLIES).max(1));
                    let tried = spread.take_while(|_| !stop.is_due()).map(|&reply| {
                        after_reply.imagine(&next, reply, later_luck);
                        judge.cost(&after_reply, 1.0)
                    });
                    // The best of many imagined replies was partly lucky, so it is not trusted in full.
                    *sum += cost + 0.75 * (tried.fold(cost + 5.0, f32::min) - cost);
                }
            }
        }
        costs.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    }
    costs.first().map(|&(swap, _)| swap)
}

use serde::Deserialize;
use serde_json::{Value, json};

use super::session::Session;
use crate::engine::{Position, Swap};
use crate::format::{self, PAGE_LIMIT};
use crate::puzzle::words::{self, Names, Noun};
use crate::render::{Drawing, Look, OwnArt, Palette, Sprite};

type Move = [[usize; 2]; 2];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    /// The pack's names, and the pieces that it has art for. The reply says what each sprite shows.
    Skin {
        names: Vec<(u16, String)>,
        /// Each with its name and its plural.
        #[serde(default)]
        pieces: Vec<(String, String, String)>,
        art: Vec<String>,
    },
    Open {
        code: String,
        seed: Option<u32>,
    },
    Play {
        kept: usize,
        swaps: Vec<Move>,
    },
    Solution {},
    Moment {
        index: usize,
    },
    /// These two are answered with a frame, and the others in JSON.
    Frame {
        index: usize,
        progress: f32,
        bounce: Option<Move>,
        arrows: bool,
        dark: bool,
    },
    Goal {
        index: usize,
    },
}

/// Answers the requests of one page.
#[derive(Default)]
pub struct Page {
    names: Names,
    own: OwnArt,
    session: Option<Session>,
}

fn swap_of(ends: Move) -> Swap {
    let [first, second] = ends.map(|[row, column]| Position::new(row, column));
    Swap::new(first, second)
}

impl Page {
    /// A request that fails is answered with an `error`, and changes nothing.
    pub fn answer(&mut self, request: &[u8]) -> Vec<u8> {
        let reply = serde_json::from_slice(request)
            .map_err(|error| error.to_string())
            .and_then(|request| self.carry_out(request));
        reply.unwrap_or_else(|error| json!({ "error": error }).to_string().into_bytes())
    }

    fn carry_out(&mut self, request: Request) -> Result<Vec<u8>, String> {
        let own = &self.own;
        let look = |session: &Session, dark| Look {
            own,
            ..Look::new(Palette::of(dark), false).for_puzzle(&session.puzzle)
        };
        let reply = match (request, &mut self.session) {
            (Request::Skin { names, pieces, art }, _) => {
                let pieces = pieces.into_iter().map(|(piece, one, many)| (piece, Noun { one, many }));
                self.dress(Names::of(names, pieces)?, &art)
            }
            (Request::Open { code, seed }, session) => {
                let puzzle = format::find_share_code(&code)
                    .ok_or("This is not a share code.")?
                    .map_err(words::sentence)?;
                if !puzzle.board().fits_level() {
                    return Err(words::sentence(PAGE_LIMIT));
                }
                session
                    .insert(Session::new(match seed {
                        Some(seed) => puzzle.with_seed(seed),
                        None => puzzle,
                    }))
                    .describe()
            }
            (_, None) => return Err("No board is open.".to_owned()),
            (Request::Play { kept, swaps }, Some(session)) => {
                session.play(kept, &swaps.into_iter().map(swap_of).collect::<Vec<_>>())?
            }
            (Request::Solution {}, Some(session)) => session.play(0, &session.puzzle.solution.clone())?,
            (Request::Moment { index }, Some(session)) => {
                session.moment(index, &self.names, look(session, true).numbers)
            }
            (Request::Frame { index, progress, bounce, arrows, dark }, Some(session)) => {
                return Ok(session.frame(index, progress, bounce.map(swap_of), arrows, look(session, dark)));
            }
            (Request::Goal { index }, Some(session)) => {
                return Ok(session.goal_frame(index, look(session, true)));
            }
        };
        Ok(reply.to_string().into_bytes())
    }

    fn dress(&mut self, names: Names, art: &[String]) -> Value {
        let drawing = |sprite: Sprite| match sprite.drawing() {
            Drawing::Svg(source) => json!({ "svg": source }),
            Drawing::Digit(digit) => json!({ "digit": digit }),
            Drawing::Blank => json!({}),
        };
        let (mut sprites, mut own): (Vec<Value>, _) = (Sprite::all().map(drawing).collect(), OwnArt::NONE);
        for (index, key) in art.iter().enumerate() {
            if let Some(sprite) = key.parse().ok().and_then(|subject| own.add(&subject)) {
                sprites[sprite.index()] = json!({ "art": index });
            }
        }
        (self.names, self.own) = (names, own);
        sprites.into()
    }
}

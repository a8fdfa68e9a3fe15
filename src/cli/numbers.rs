//! Whole numbers in arguments. A game's engine may write them as `2.0`.

pub(super) fn whole(number: f64) -> Option<u32> {
    (number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(&number)).then_some(number as u32)
}

pub(super) fn seed(text: &str) -> Result<u32, &'static str> {
    text.parse().ok().and_then(whole).ok_or("give a whole number from 0 to 4294967295")
}

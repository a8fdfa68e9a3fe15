use super::level::Level;

/// How hard one level is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) index: usize,
    /// How many tries a win takes.
    pub(crate) tries: f64,
    /// Those are the casual player's with refill, and otherwise those of random play.
    pub(crate) refills: bool,
    pub(crate) is_spike: bool,
}

/// The difficulty of each level of a pack that has one.
pub(crate) struct Curve(pub(crate) Vec<Point>);

impl Curve {
    pub(crate) fn of(levels: &[Level]) -> Self {
        let point = |(index, level): (usize, &Level)| {
            let summary =
                level.summary.as_ref().filter(|_| level.readable().is_some_and(|cover| !cover.is_secret))?;
            Some(Point {
                index,
                tries: summary.tries()?,
                refills: summary.playtest.is_some(),
                is_spike: false,
            })
        };
        Self::with_spikes(levels.iter().enumerate().filter_map(point).collect())
    }

    /// A spike is far harder than both its neighbours of the same sort. Random play varies much more than casual play.
    fn with_spikes(mut points: Vec<Point>) -> Self {
        for (refills, factor) in [(true, 1.5), (false, 10.0)] {
            let tries: Vec<f64> =
                points.iter().filter(|point| point.refills == refills).map(|point| point.tries).collect();
            for (place, point) in points.iter_mut().filter(|point| point.refills == refills).enumerate() {
                let before = place.checked_sub(1).map(|before| tries[before]);
                point.is_spike = match (before, tries.get(place + 1)) {
                    (_, Some(&after)) => point.tries > factor * after.max(before.unwrap_or(0.0)),
                    // A pack is meant to end on its hardest level.
                    (Some(before), None) => point.tries > factor.powi(3) * before,
                    (None, None) => false,
                };
            }
        }
        Self(points)
    }

    pub(crate) fn spikes(&self) -> impl Iterator<Item = usize> {
        self.0.iter().filter(|point| point.is_spike).map(|point| point.index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spike_stands_out_from_its_own_sort_and_a_steady_rise_has_none() {
        let spikes = |levels: &[(f64, bool)]| {
            let point = |(index, &(tries, refills)): (usize, &(f64, bool))| Point {
                index,
                tries,
                refills,
                is_spike: false,
            };
            Curve::with_spikes(levels.iter().enumerate().map(point).collect()).spikes().collect::<Vec<_>>()
        };
        assert_eq!(spikes(&[(1.1, true), (4.0, true), (500.0, false), (1.4, true), (3.0, true)]), [1]);
        assert!(spikes(&[(1.0, true), (2.0, true), (4.0, true), (8.0, true)]).is_empty());
    }
}

use crate::editor::revision::Revision;
use crate::editor::timeline::Timeline;
use crate::engine::Position;

/// Each candy's fate in the opening cascade, and one candy followed through it.
#[derive(Default)]
pub(crate) struct WaveMap {
    pointed: Option<Position>,
    /// Where the followed candy starts, and the revision of the timeline that this is true of.
    followed: Option<(Position, Revision)>,
}

impl WaveMap {
    /// The candy stays followed while the pointer rests, or is away on the timeline.
    pub(in crate::editor) fn sync(&mut self, timeline: &Timeline, pointed: Option<Position>) {
        if std::mem::replace(&mut self.pointed, pointed) != pointed
            && let Some(at) = pointed
        {
            self.followed = Self::start_of(timeline, at).map(|start| (start, timeline.revision()));
        }
        self.followed.take_if(|(_, revision)| *revision != timeline.revision());
    }

    /// Where the followed candy starts.
    pub(crate) fn followed(&self) -> Option<Position> {
        self.followed.map(|(start, _)| start)
    }

    /// Where the candy on show at a place was at the start.
    pub(crate) fn start_of(timeline: &Timeline, at: Position) -> Option<Position> {
        let start = timeline.playback().shown().map_or(Some(at), |moment| moment.snapshot.started_at(at))?;
        timeline.game()?.opening().start().at(start).is_candy().then_some(start)
    }
}

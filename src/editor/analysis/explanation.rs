use crate::editor::jobs::{Slot, Task, Workers, hold_off, is_quick};
use crate::editor::revision::Revision;
use crate::editor::timeline::Timeline;
use crate::puzzle::explain::{Cause, Event, Run, Trace, Wave};

/// The runs of the wave on show, and the causes of one that the user has selected.
pub(crate) struct Explanation {
    timeline: Option<Revision>,
    /// The moment at which the wave on show is marked.
    marking: Option<usize>,
    wave: Option<Wave>,
    wave_job: Slot<Option<Wave>>,
    /// It has the selected run alone until its causes are known.
    trace: Option<Trace>,
    trace_job: Slot<Trace>,
}

impl Explanation {
    pub(in crate::editor) fn new(workers: &Workers) -> Self {
        let (wave_job, trace_job) =
            (Slot::new(Task::Explanation, workers), Slot::new(Task::Explanation, workers));
        Self { timeline: None, marking: None, wave: None, wave_job, trace: None, trace_job }
    }

    pub(in crate::editor) fn sync(&mut self, timeline: &Timeline) {
        let is_new = self.timeline.replace(timeline.revision()) != Some(timeline.revision());
        if is_new {
            self.deselect();
        }
        let marking = timeline.game().and_then(|game| game.marking_at(timeline.cursor()));
        if std::mem::replace(&mut self.marking, marking) != marking || is_new {
            self.wave_job.cancel();
            self.wave = None;
            if let (Some(marking), Some(game)) = (marking, timeline.game().cloned()) {
                let is_quick = is_quick(game.board());
                self.wave_job.run(is_quick, move |job| {
                    (is_quick || hold_off(job)).then(|| Wave::at(&game, marking))?
                });
            }
        }
        if let Some(wave) = self.wave_job.finish() {
            self.wave = wave;
        }
        if let Some(trace) = self.trace_job.finish() {
            self.trace = Some(trace);
        }
    }

    /// Selects the run with this index in the wave on show, or none if there is no such run.
    pub(in crate::editor) fn select(&mut self, timeline: &Timeline, index: usize) {
        self.deselect();
        if let (Some(wave), Some(game)) = (&self.wave, timeline.game().cloned())
            && let Some(run) = wave.runs.get(index).cloned()
        {
            let marking = wave.marking;
            self.trace = Some(Trace(vec![Cause { moment: marking, event: Event::Run(run.clone()) }]));
            let is_quick = game.board().cells().len() * marking < 200_000;
            self.trace_job.run(is_quick, move |job| Trace::of(&game, marking, run, job));
        }
    }

    pub(in crate::editor) fn deselect(&mut self) {
        self.trace_job.cancel();
        self.trace = None;
    }

    pub(crate) fn wave(&self) -> Option<&Wave> {
        self.wave.as_ref()
    }

    pub(crate) fn runs(&self) -> &[Run] {
        self.wave.as_ref().map_or(&[], |wave| &wave.runs)
    }

    /// The selected run and then its causes, or nothing.
    pub(crate) fn trace(&self) -> &[Cause] {
        self.trace.as_ref().map_or(&[], |trace| &trace.0)
    }

    pub(crate) fn is_tracing(&self) -> bool {
        self.trace_job.is_running()
    }

    /// The index of the selected run, if it is in the wave on show.
    pub(crate) fn selected(&self) -> Option<usize> {
        match self.trace().first()? {
            Cause { moment, event: Event::Run(run) } if Some(*moment) == self.marking => {
                self.runs().iter().position(|other| other.line == run.line)
            }
            _ => None,
        }
    }
}

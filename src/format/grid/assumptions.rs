//! The guesses that reading a grid took, and the user's say in them.

/// A question that a text can leave open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    MinusOne,
    Digits,
    SizeLine,
    Headings,
    LastColumn,
    BlankRows,
    Grid,
}

/// How often the user has asked for another answer to each question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices([u8; Topic::Grid as usize + 1]);

impl Choices {
    pub(crate) fn changed(mut self, topic: Topic) -> Self {
        self.0[topic as usize] = self.0[topic as usize].wrapping_add(1);
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Assumption {
    pub(crate) text: String,
    /// The question, and what to call its other answer, where there is one.
    pub(crate) alternative: Option<(Topic, &'static str)>,
}

pub(super) struct Notes {
    choices: Choices,
    pub(super) assumptions: Vec<Assumption>,
}

impl Notes {
    pub(super) fn new(choices: Choices) -> Self {
        Self { choices, assumptions: Vec::new() }
    }

    pub(super) fn note(&mut self, text: String) {
        self.assumptions.push(Assumption { text, alternative: None });
    }

    pub(super) fn offer(&mut self, topic: Topic, text: String, alternative: &'static str) {
        self.assumptions.push(Assumption { text, alternative: Some((topic, alternative)) });
    }

    pub(super) fn times_changed(&self, topic: Topic) -> usize {
        usize::from(self.choices.0[topic as usize])
    }

    /// Answers a yes-or-no question, as `likely` unless the user said otherwise, and notes the answer.
    pub(super) fn decide(&mut self, topic: Topic, likely: bool) -> bool {
        // For no and for yes: what is then assumed, and how to ask for it.
        let answers = match topic {
            Topic::MinusOne => [
                ("-1 is a wall", "Read -1 as a wall"),
                ("-1 is empty, and kinds count from the lowest number", "Read -1 as empty"),
            ],
            Topic::Digits => [
                ("each line is one number", "Read each line as one cell"),
                ("each digit is a cell", "Read each digit as a cell"),
            ],
            Topic::SizeLine => [
                ("the first line is a row, not the size", "Read it as a row"),
                ("the first line is the size, not a row", "Read it as the size"),
            ],
            Topic::Headings => [
                ("the counting numbers at the edge are cells", "Read them as cells"),
                ("the counting numbers at the edge are headings", "Read them as headings"),
            ],
            Topic::LastColumn => [
                ("the separator at the end of each line adds no cell", "Add no column"),
                ("the last column is empty", "Add an empty column"),
            ],
            Topic::BlankRows | Topic::Grid => [
                ("lines of bare separators are not rows", "Leave them out"),
                ("lines of bare separators are empty rows", "Read them as rows"),
            ],
        };
        let answer = likely ^ (self.times_changed(topic) % 2 == 1);
        self.offer(topic, answers[usize::from(answer)].0.to_owned(), answers[usize::from(!answer)].1);
        answer
    }
}

//! Text that could be read in more than one way, while the user looks at a reading of it.

use std::path::PathBuf;
use std::sync::Arc;

use super::Editor;
use super::files::{Arrival, Next, QUICK_BYTES};
use super::prompt::Prompt;
use crate::format::{self, Choices, Form};
use crate::storage::{FileError, Fingerprint};

/// Some bytes, where they came from, and how the user wants them read.
#[derive(Clone, Debug)]
pub(crate) struct Input {
    bytes: Arc<[u8]>,
    /// `None` for the clipboard.
    pub(crate) path: Option<PathBuf>,
    pub(crate) choices: Choices,
}

impl Input {
    pub(super) fn load(path: PathBuf) -> Result<Arrival, FileError> {
        let bytes = crate::storage::input::read(&path)?;
        Self { bytes: bytes.into(), path: Some(path), choices: Choices::default() }.read()
    }

    fn read(self) -> Result<Arrival, FileError> {
        let reading = crate::storage::input::parse(
            &self.bytes,
            self.path.as_deref().unwrap_or("The pasted text".as_ref()),
            self.choices,
        )?;
        let file = self.path.clone().map(|path| (path, Fingerprint::of(&self.bytes)));
        // Pasted cells may be meant for the open board, so they are always shown first.
        let needs_a_look = !reading.doubts.is_empty() || (reading.form == Form::Grid && file.is_none());
        Ok(Arrival { reading, file, input: needs_a_look.then_some(self) })
    }
}

impl Editor {
    /// Takes cells copied from a board or a spreadsheet in hand, and opens any other board.
    pub(crate) fn paste(&mut self, text: &str) {
        match format::from_tabs(text)
            .filter(|clip| clip.width() <= self.board().width() && clip.height() <= self.board().height())
        {
            Some(clip) => self.paste_cells(clip),
            None => self.read_input(Input {
                bytes: text.as_bytes().into(),
                path: None,
                choices: Choices::default(),
            }),
        }
    }

    fn read_input(&mut self, input: Input) {
        if let Some(loaded) =
            self.files.opening.run(input.bytes.len() as u64 <= QUICK_BYTES, |_| input.read())
        {
            self.arrive(loaded);
        }
    }

    /// Reads the text in the preview again, in another way.
    pub(crate) fn reread(&mut self, choices: Choices) {
        if let Some(Prompt::Preview(arrival)) = self.prompts.front()
            && let Some(input) = arrival.input.clone()
        {
            self.read_input(Input { choices, ..input });
        }
    }

    /// Shows an arrival first if it needs a look, and otherwise opens it.
    pub(super) fn receive(&mut self, arrival: Arrival) {
        self.prompts.retain(|prompt| !matches!(prompt, Prompt::Preview(_)));
        if arrival.input.is_some() {
            self.ask(Prompt::Preview(Box::new(arrival)))
        } else {
            self.guard(Next::Open(Box::new(arrival)))
        }
    }
}

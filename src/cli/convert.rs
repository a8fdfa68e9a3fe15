use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input::Input;
use super::{Failure, interrupt, terminal};
use crate::render::{Look, Palette};
use crate::storage::{Export, FileError, Format};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The file to write, or - for standard output
    out: PathBuf,
    /// The format, if not the one that OUT's extension names
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = PossibleValuesParser::new(Format::ALL.map(name)).try_map(|given| named(&given).ok_or("unknown format")))]
    to: Option<Format>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    /// Leave out the stored solution. A GIF or storyboard then shows only the opening cascade
    #[arg(long)]
    no_solution: bool,
}

fn name(format: Format) -> &'static str {
    if format == Format::Storyboard { "storyboard" } else { format.extension() }
}

fn named(given: &str) -> Option<Format> {
    Format::ALL.into_iter().find(|&format| name(format).eq_ignore_ascii_case(given))
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let (path, is_piped) = (&arguments.out, arguments.out.as_os_str() == "-");
    let refuse = |cause: &str| Err(Failure::Refused(format!("{}: {cause}", path.display())));
    let Some(format) =
        arguments.to.or_else(|| named(path.extension()?.to_str()?)).or(is_piped.then_some(Format::Ron))
    else {
        return refuse(&format!(
            "the name does not say which format to write. Add --to with one of {}",
            Format::ALL.map(name).join(", ")
        ));
    };
    if !is_piped && !arguments.force && path.symlink_metadata().is_ok() {
        return refuse("the file exists. Add --force to replace it");
    }
    if is_piped && std::io::stdout().is_terminal() && format.is_picture() {
        return refuse("a picture cannot be shown on a terminal. Name a file, or redirect the output");
    }
    let mut puzzle = arguments.input.load()?;
    if arguments.no_solution {
        puzzle = puzzle.with_solution(Vec::new());
    }
    if let Some(lost) = format.leaves_out(&puzzle) {
        terminal::tell(&format!("{} holds only the cells, and leaves out {lost}", name(format)));
    }
    let export =
        Export { format, puzzle, look: Look { palette: &Palette::DARK, numbers: false }, moment: None };
    if let Some(warning) = export.warning() {
        terminal::tell(&warning);
    }
    if is_piped {
        let job = Default::default();
        return Ok(export.prepare(&job)?.write(out, &job)?);
    }
    Ok(terminal::with_progress("Writing", "frames", |job, _| {
        let prepared = export.prepare(job).map_err(|error| FileError::new(path, error))?;
        interrupt::held_during(|| prepared.write_file(path, job))
    })?)
}

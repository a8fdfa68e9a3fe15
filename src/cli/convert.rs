use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input::Input;
use super::{Failure, interrupt, terminal};
use crate::render::{Look, Palette, Style};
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
    #[command(flatten)]
    style: StyleFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures and GIFs")]
struct StyleFlags {
    /// The side of a cell
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..))]
    cell_size: Option<u32>,
    /// How fast a GIF plays, from 0.05 to 20
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = speed)]
    speed: f32,
    /// Number the rows and columns
    #[arg(long)]
    rulers: bool,
    /// Name each wave's runs, and show where their candies came from
    #[arg(long)]
    captions: bool,
    /// Make a storyboard that skips no snapshot
    #[arg(long)]
    every_snapshot: bool,
    /// Show every candy's number
    #[arg(long)]
    numbers: bool,
    /// Use the light theme, for print
    #[arg(long)]
    light: bool,
}

fn speed(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|speed| (0.05..=20.0).contains(speed)).ok_or("give a number from 0.05 to 20")
}

impl StyleFlags {
    fn style(&self) -> Style {
        Style {
            look: Look::new(Palette::of(!self.light), self.numbers),
            cell_size: self.cell_size.map(|pixels| pixels as usize),
            speed: self.speed,
            rulers: self.rulers,
            captions: self.captions,
            every_snapshot: self.every_snapshot,
        }
    }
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
    let style = arguments.style.style();
    if !format.is_picture() && style != Style::default() {
        terminal::tell(&format!("the flags for pictures mean nothing to {}", name(format)));
    }
    let format = if format == Format::Png && style.every_snapshot { Format::Storyboard } else { format };
    let export = Export { format, puzzle, style, moment: None };
    let prepared = terminal::with_progress("Drawing", "picture", |job, _| export.prepare(job))
        .map_err(|error| FileError::new(path, error))?;
    for warning in &prepared.warnings {
        terminal::tell(warning);
    }
    if is_piped {
        return Ok(prepared.write(out, &Default::default())?);
    }
    Ok(terminal::with_progress("Writing", "frames", |job, _| {
        interrupt::held_during(|| prepared.write_file(path, job))
    })?)
}

//! The manual page and the shell completions, made from the definitions of the commands.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;

pub(super) fn completions(mut command: clap::Command, shell: Shell, out: &mut impl Write) -> io::Result<()> {
    // The generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "sugarfall", &mut script);
    out.write_all(&script)
}

/// One page, with a section for each command.
pub(super) fn page(command: clap::Command, out: &mut impl Write) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let whole = Man::new(command.clone());
    for part in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        part(&whole, out)?;
    }
    for subcommand in command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set()) {
        let (man, mut text) = (Man::new(subcommand.clone()), Vec::new());
        for part in
            [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section]
        {
            part(&man, &mut text)?;
        }
        writeln!(out, ".SH {}", subcommand.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&text).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    writeln!(
        out,
        ".SH EXAMPLES\n.nf\n{}\n.fi",
        command
            .get_after_help()
            .map(ToString::to_string)
            .unwrap_or_default()
            .trim_start_matches("Examples:\n")
            .replace('-', "\\-")
    )
}

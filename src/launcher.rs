//! Opens the editor on Windows with no console. `sugarfall.exe` has one, so that shells wait for its commands.

#![windows_subsystem = "windows"]

use std::io::{self, ErrorKind};
use std::process::{Command, ExitCode, Stdio};

fn main() -> ExitCode {
    let Err(error) = start_editor() else { return ExitCode::SUCCESS };
    // Opened inside the zip, this program is unpacked alone.
    let message = if error.kind() == ErrorKind::NotFound {
        "sugarfall.exe is not beside this program.\n\nIf you opened it inside the zip, extract all the files first, \
        and start it from that folder."
            .to_owned()
    } else {
        format!("sugarfall.exe could not be started: {error}")
    };
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Sugarfall")
        .set_description(message)
        .show();
    ExitCode::FAILURE
}

fn start_editor() -> io::Result<()> {
    let mut editor = Command::new(
        std::env::current_exe()?.with_file_name(format!("sugarfall{}", std::env::consts::EXE_SUFFIX)),
    );
    #[cfg(windows)]
    {
        const DETACHED_PROCESS: u32 = 8;
        std::os::windows::process::CommandExt::creation_flags(&mut editor, DETACHED_PROCESS);
    }
    // Were it handed a terminal, it would start this program again.
    editor.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    editor.args(std::env::args_os().skip(1)).spawn().map(drop)
}

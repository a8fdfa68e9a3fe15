//! Opens the editor on Windows with no console. `sugarfall.exe` has one, so that shells wait for its commands.

#![windows_subsystem = "windows"]

use std::process::{Command, Stdio};

fn main() -> std::io::Result<()> {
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

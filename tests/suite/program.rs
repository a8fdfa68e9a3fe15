//! Runs the real binary, with no display.

use assert_cmd::Command;
use serde_json::Value;

pub fn sugarfall(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sugarfall"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// Standard output and standard error of a run that must end with this status.
pub fn finish(command: &mut Command, status: i32) -> (String, String) {
    let output = command.assert().code(status).get_output().clone();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

pub fn json(arguments: &[&str], input: impl Into<Vec<u8>>) -> Value {
    serde_json::from_str(&finish(sugarfall(arguments).write_stdin(input), 0).0).unwrap()
}

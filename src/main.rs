//! The `sugarfall` program.

fn main() -> std::process::ExitCode {
    sugarfall::run_program()
}

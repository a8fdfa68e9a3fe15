//! The `sugarfall` program.

fn main() -> std::process::ExitCode {
    sugarfall::internal::run_program()
}

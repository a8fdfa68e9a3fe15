//! The `sugarfall` program.

// The system's allocator hands large blocks back at once, and then pays for every page again.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    sugarfall::internal::run_program()
}

//! The `sugarfall` program.

// On Windows, a double click must open no console.
#![windows_subsystem = "windows"]

// The system's allocator hands large blocks back at once, and then pays for every page again.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    attach_to_terminal();
    sugarfall::internal::run_program()
}

/// Lets the commands print in the terminal that started them. Without one, this does nothing.
#[cfg(windows)]
fn attach_to_terminal() {
    const PARENT_PROCESS: u32 = u32::MAX;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT_PROCESS);
}

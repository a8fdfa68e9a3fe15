//! What the page's script calls. It writes a request into memory, and reads the reply from there.

use std::cell::RefCell;

use sugarfall::player::Page;

thread_local! {
static PAGE: RefCell<Page> = RefCell::default();
static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Makes the buffer so many bytes long, and returns where it lies.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its reply, and returns the length of that.
#[unsafe(no_mangle)]
extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = PAGE.with_borrow_mut(|page| page.answer(buffer));
        buffer.len()
    })
}

fn main() {}

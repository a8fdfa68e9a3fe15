//! The engine of the page that plays in a browser. `main.rs` exports it from WebAssembly, and `assets/page` shows it.
//!
//! None of this is part of the API.

mod frame;
mod page;
mod session;

pub use page::Page;

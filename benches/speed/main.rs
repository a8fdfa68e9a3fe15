//! Prints every speed and memory figure, each against its target. Name some parts to run only those.

#[path = "../../tests/support/mod.rs"]
mod support;

mod measure;
mod solver;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("| Work | Measured | Target | Met |\n|---|---|---|---|");
    let parts: [(&str, fn()); _] = [("solver", solver::run)];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|part| part == name) {
            run();
        }
    }
}

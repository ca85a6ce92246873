//! Embedded folders are read by macros, which cannot tell Cargo about files that are added later.

fn main() {
    for folder in ["locales", "migrations"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}

//! Embedded folders are read by macros, which cannot tell Cargo about files that are added later.

fn main() {
    for folder in ["locales", "migrations", "src/pages/assets"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}

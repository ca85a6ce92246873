//! The catalogues are embedded by a macro, which cannot tell Cargo about files that are added later.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}

//! Builds the rules as WebAssembly for the table's page, if the compiler has that target.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const TARGET: &str = "wasm32-unknown-unknown";
/// Names the `rustc` that builds the module, if not the one that builds the program. With `off` none does.
const COMPILER: &str = "CARDROOM_WASM_RUSTC";

fn main() {
    // Embedded folders are read by macros, which cannot tell Cargo about files that are added later.
    for folder in ["locales", "migrations", "src/pages/assets"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    if env::var("TARGET").is_ok_and(|target| target == TARGET) && env::var_os("CARGO_FEATURE_WASM").is_some() {
        // The linker otherwise pads every index to five bytes.
        println!("cargo::rustc-link-arg=--compress-relocations");
    }
    if env::var_os("CARGO_FEATURE_SERVER").is_some() {
        let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
        let module = compiler().map(|compiler| build_module(&compiler, &out));
        fs::write(out.join("rules.wasm"), module.unwrap_or_default()).expect("the output folder can be written");
    }
}

/// Returns the compiler that is to build the module, if there is one.
fn compiler() -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={COMPILER}");
    if let Some(chosen) = env::var_os(COMPILER).filter(|chosen| !chosen.is_empty()) {
        return (chosen != "off").then(|| chosen.into());
    }
    let own = PathBuf::from(env::var_os("RUSTC")?);
    let sysroot = Command::new(&own).args(["--print", "sysroot"]).output().ok()?.stdout;
    let targets = Path::new(String::from_utf8(sysroot).ok()?.trim()).join("lib/rustlib");
    // The next build then notices a target that has been added.
    println!("cargo::rerun-if-changed={}", targets.display());
    if !targets.join(TARGET).exists() {
        println!(
            "cargo::warning=Phones will show no totals without a signal. For that, run `rustup target add {TARGET}`."
        );
        return None;
    }
    Some(own)
}

fn build_module(compiler: &Path, out: &Path) -> Vec<u8> {
    for source in ["core", "src/wasm", "Cargo.lock", "Cargo.toml"].into_iter().filter(|it| Path::new(it).exists()) {
        println!("cargo::rerun-if-changed={source}");
    }
    // Cargo has locked its own folder. This one is beside those of the profiles, so they all share one build.
    let folder = out.ancestors().nth(4).unwrap_or(out).join("webassembly");
    let mut cargo = Command::new(env::var_os("CARGO").expect("Cargo sets it"));
    cargo.arg("wasm").arg("--target-dir").arg(&folder).env("RUSTC", compiler);
    // These are for the program: its flags, its linter and its features.
    let is_inherited = |name: &str| {
        ["CARGO_ENCODED_RUSTFLAGS", "RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER"].contains(&name)
            || name.starts_with("CARGO_FEATURE_")
    };
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_inherited)) {
        cargo.env_remove(name);
    }
    let status = cargo.status().expect("Cargo can be run");
    assert!(status.success(), "the WebAssembly module did not build; {COMPILER}=off leaves it out");
    fs::read(folder.join(TARGET).join("wasm/cardroom.wasm")).expect("the module has been built")
}

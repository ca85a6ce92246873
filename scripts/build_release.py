#!/usr/bin/env python3
"""Builds the release archive for this machine, and on Debian and its kin a .deb too."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGING = ROOT / "packaging"
WASM = "wasm32-unknown-unknown"
NOTICE_NAMES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")
GRANT = re.compile("Permission to use|Permission is hereby|Redistribution and use", re.IGNORECASE)


@dataclass(frozen=True)
class Release:
    program: Path
    version: str
    target: str
    notices: str


def output(*command: str | Path, folder: Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout.strip()


def compile_program(target: str) -> Path:
    """Builds the optimised program. A release must have the rules for phones, so their compiler is checked first."""
    wasm_compiler = os.environ.get("CARDROOM_WASM_RUSTC") or "rustc"
    if wasm_compiler == "off" or not Path(output(wasm_compiler, "--print", "target-libdir", "--target", WASM)).is_dir():
        sys.exit(f"A release needs the rules for phones: run `rustup target add {WASM}`.")
    # Windows does not come with Visual C++'s runtime library.
    static = ["--config", f"target.{target}.rustflags=['-C', 'target-feature=+crt-static']"] * target.endswith("msvc")
    lines = output("cargo", "build", "--release", "--locked", "--message-format", "json-render-diagnostics", *static)
    built = (json.loads(line).get("executable") for line in lines.splitlines())
    return Path(next(filter(None, built)))


def libpq_notices(folder: Path) -> list[str]:
    """Returns libpq's licence, which its crate leaves out, and the notices of the files that have their own terms."""
    sources = (path.read_text(encoding="utf-8", errors="replace") for path in sorted(folder.rglob("*.[ch]")))
    comments = (comment for source in sources for comment in re.findall(r"/\*.*?\*/", source, re.DOTALL))
    licence = (PACKAGING / "libpq-licence.txt").read_text(encoding="utf-8").strip()
    return [licence, *dict.fromkeys(filter(GRANT.search, comments))]


def notices(target: str) -> str:
    """Returns the licences of the libraries in the program, each text once."""
    used = output("cargo", "tree", "--locked", "--package", "cardroom", "--edges", "normal,no-proc-macro",
                  "--target", target, "--prefix", "none", "--format", "{p}")  # fmt: skip
    names = {tuple(line.split()[:2]) for line in used.splitlines()}
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", target))
    by_text: dict[str, list[str]] = {}
    for package in metadata["packages"]:
        if package["source"] and (package["name"], f"v{package['version']}") in names:
            folder = Path(package["manifest_path"]).parent
            # A library that bundles C has that source's notice one folder down.
            paths = sorted([*folder.glob("*"), *folder.glob("*/*")])
            files = [path for path in paths if path.is_file() and path.name.upper().startswith(NOTICE_NAMES)]
            texts = [
                path.read_text(encoding="utf-8", errors="replace").strip() for path in files if path.suffix != ".rs"
            ]
            if package["name"] == "pq-src":
                texts += libpq_notices(folder)
            for text in texts or [f"Under {package['license']}, by {', '.join(package['authors']) or 'its authors'}."]:
                by_text.setdefault(text, []).append(f"{package['name']} {package['version']}")
    return "".join(f"{'=' * 79}\n{', '.join(users)}\n\n{text}\n\n" for text, users in by_text.items())


def install(source: Path, destination: Path, mode: int = 0o644) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, destination)
    destination.chmod(mode)


def make_archive(release: Release, scratch: Path, out: Path) -> Path:
    name = f"cardroom-{release.version}-{release.target}"
    folder = scratch / name
    # The program is out of sight, since a double click on it would start the bare server.
    if "windows" in release.target:
        install(release.program, folder / "bin/cardroom.exe", 0o755)
        launcher = (PACKAGING / "Start cardroom.cmd").read_text(encoding="utf-8")
        (folder / "Start cardroom.cmd").write_text(launcher, encoding="utf-8", newline="\r\n")
    else:
        install(release.program, folder / "bin/cardroom", 0o755)
        launcher = "Start cardroom.command" if "darwin" in release.target else "start-cardroom.sh"
        install(PACKAGING / "start-cardroom.sh", folder / launcher, 0o755)
    install(PACKAGING / "README.txt", folder / "README.txt")
    install(ROOT / "LICENSE", folder / "LICENSE.txt")
    (folder / "THIRD-PARTY.txt").write_text(release.notices, encoding="utf-8")
    shutil.copytree(ROOT / "docs", folder / "docs")
    if "windows" in release.target:
        return Path(shutil.make_archive(str(out / name), "zip", scratch, name))
    # The default level takes several times as long, for next to nothing.
    with tarfile.open(out / f"{name}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(folder, name)
    return out / f"{name}.tar.gz"


def make_deb(release: Release, scratch: Path, out: Path) -> Path:
    tree = scratch / "debian/cardroom"
    docs = tree / "usr/share/doc/cardroom"
    install(release.program, tree / "usr/bin/cardroom", 0o755)
    install(PACKAGING / "cardroom.desktop", tree / "usr/share/applications/cardroom.desktop")
    install(ROOT / "src/pages/assets/icon.svg", tree / "usr/share/icons/hicolor/scalable/apps/cardroom.svg")
    shutil.copytree(ROOT / "docs", docs)
    (docs / "copyright").write_text(f"{(ROOT / 'LICENSE').read_text()}\n{release.notices}", encoding="utf-8")
    # dpkg-shlibdeps wants a source package's control file, though it reads nothing that matters from it.
    (scratch / "debian/control").write_text("Source: cardroom\n\nPackage: cardroom\nArchitecture: any\n")
    (tree / "DEBIAN").mkdir()
    depends = output("dpkg-shlibdeps", "-O", tree / "usr/bin/cardroom", folder=scratch).partition("=")[2]
    architecture = output("dpkg", "--print-architecture")
    fields = {
        "Package": "cardroom",
        "Version": release.version,
        "Architecture": architecture,
        "Maintainer": os.environ.get("DEBEMAIL", "The cardroom project"),
        "Installed-Size": sum(path.stat().st_size for path in tree.rglob("*")) // 1024,
        "Depends": depends,
        "Recommends": "xdg-utils",
        "Section": "games",
        "Priority": "optional",
        "Description": "scoring and tournaments for card clubs\n It seats the night, checks hands and keeps standings.",
    }
    (tree / "DEBIAN/control").write_text("".join(f"{name}: {value}\n" for name, value in fields.items()))
    deb = out / f"cardroom_{release.version}_{architecture}.deb"
    output("dpkg-deb", "--root-owner-group", "-Zgzip", "-z6", "--build", tree, deb)
    return deb


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, help="pack this program, and build nothing")
    parser.add_argument("--target", help="the target that --program was built for, if not this machine")
    parser.add_argument("--out", type=Path, default=ROOT / "target/dist", help="by default, target/dist")
    arguments = parser.parse_args()
    if arguments.target and not arguments.program:
        parser.error("--target needs --program")
    os.umask(0o022)
    host = output("rustc", "--print", "host-tuple")
    target = arguments.target or host
    version = output("cargo", "pkgid", "--package", "cardroom").replace("@", "#").rpartition("#")[2]
    release = Release(arguments.program or compile_program(target), version, target, notices(target))
    out = arguments.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        print(make_archive(release, Path(scratch), out))
        if target == host and Path("/etc/debian_version").exists():
            if not shutil.which("dpkg-shlibdeps"):
                sys.exit("A .deb needs the package dpkg-dev.")
            print(make_deb(release, Path(scratch), out))


if __name__ == "__main__":
    main()

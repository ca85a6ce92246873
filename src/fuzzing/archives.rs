//! Backups. The input is unpacked, so that no checksum guards it.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::club::{Club, empty_database};
use super::{Target, vary};
use crate::model::ClubId;
use crate::store::{archive, clubs};

pub const ARCHIVES: Target = Target {
    check: |lines| {
        let mut packed = GzEncoder::new(Vec::new(), Compression::none());
        packed.write_all(lines).unwrap();
        let mut db = empty_database();
        let restored = archive::restore(&mut db, &mut &packed.finish().unwrap()[..], false, &mut |_, _| {});
        assert!(restored.is_ok() || clubs::list(&mut db, ClubId::default(), 1).unwrap().is_empty());
        restored.is_ok()
    },
    example: |_| {
        let mut packed = Vec::new();
        let mut lines = String::new();
        archive::backup(&mut Club::new().db, &mut packed, &mut |_, _| {}).unwrap();
        GzDecoder::new(&packed[..]).read_to_string(&mut lines).unwrap();
        lines
    },
    vary: vary::json_lines,
};

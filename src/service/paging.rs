//! Lists in pages. A cursor is the key of the next page's first item.

use std::str::FromStr;
use std::sync::OnceLock;

use serde::Serialize;

use super::etag::Rendered;
use super::{Code, Error, Result};

pub const DEFAULT_LIMIT: usize = 100;
pub const MAX_LIMIT: usize = 1000;
pub const MAX_PAGE_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Paging {
    pub limit: usize,
    pub cursor: Option<String>,
}

impl Default for Paging {
    fn default() -> Paging {
        Paging { limit: DEFAULT_LIMIT, cursor: None }
    }
}

impl Paging {
    pub fn new(limit: Option<usize>, cursor: Option<String>) -> Result<Paging> {
        let limit = limit.unwrap_or(DEFAULT_LIMIT);
        if !(1..=MAX_LIMIT).contains(&limit) {
            return Err(Code::INVALID.because(say!("out-of-range", name = "limit", least = 1, most = MAX_LIMIT)));
        }
        Ok(Paging { limit, cursor: cursor.filter(|cursor| !cursor.is_empty()) })
    }

    /// Returns the key at which the page starts.
    pub fn from<K: FromStr + Default>(&self) -> Result<K> {
        self.cursor.as_deref().map_or(Ok(K::default()), |cursor| cursor.parse().map_err(|_| bad_cursor()))
    }

    /// Returns how many rows to load: one more than fits, which gives the next cursor.
    pub fn rows(&self) -> i64 {
        self.limit as i64 + 1
    }

    /// Makes a page of as many of these items as fit. Each comes with its key, for the next cursor.
    pub fn fill<K: ToString, T: Serialize>(&self, candidates: impl IntoIterator<Item = (K, T)>) -> Page<T> {
        let mut items = Vec::new();
        let mut size = ByteCount(1024);
        for (key, item) in candidates {
            size.0 += 1;
            let measured = serde_json::to_writer(&mut size, &item);
            if items.len() == self.limit || (measured.is_ok() && size.0 > MAX_PAGE_BYTES && !items.is_empty()) {
                return Page { items, next_cursor: Some(key.to_string()) };
            }
            items.push(item);
        }
        Page { items, next_cursor: None }
    }

    /// Returns how many items of these sizes fit on a page, so that no more than that need be loaded.
    pub fn fitting(&self, sizes: impl IntoIterator<Item = i32>) -> usize {
        let mut total = 0;
        let mut count = 0;
        for size in sizes.into_iter().take(self.limit) {
            total += size as usize;
            // The first item fits however large it is, or paging could never get past it.
            if count > 0 && total > MAX_PAGE_BYTES {
                break;
            }
            count += 1;
        }
        count
    }
}

pub fn bad_cursor() -> Error {
    Code::INVALID.because(say!("bad-cursor"))
}

#[derive(Clone, Debug, Serialize)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub next_cursor: Option<String>,
}

/// A list that is computed whole and cached, such as standings. The page that most readers want is rendered once.
pub struct Ranked<T> {
    pub rows: Vec<T>,
    first_page: OnceLock<Rendered>,
}

impl<T: Serialize> Ranked<T> {
    pub fn new(rows: Vec<T>) -> Ranked<T> {
        Ranked { rows, first_page: OnceLock::new() }
    }

    pub fn page(&self, paging: &Paging) -> Result<Rendered> {
        let from: usize = paging.from()?;
        let render = || Rendered::of(&paging.fill(self.rows.iter().enumerate().skip(from)));
        Ok(if *paging == Paging::default() { self.first_page.get_or_init(render).clone() } else { render() })
    }
}

struct ByteCount(usize);

impl std::io::Write for ByteCount {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0 += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

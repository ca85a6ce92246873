//! The id that ties an answer to its lines in the log.

use std::fmt;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use actix_web::http::header::{HeaderName, HeaderValue};

/// A request's id. It is a count from a random start, which tells instances apart and costs no system call.
#[derive(Clone, Copy)]
pub(super) struct RequestId(u64);

impl RequestId {
    pub fn next() -> RequestId {
        static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| getrandom::u64().unwrap_or_default().into());
        RequestId(NEXT.fetch_add(1, Ordering::Relaxed))
    }

    pub fn header(self) -> (HeaderName, HeaderValue) {
        const NAME: HeaderName = HeaderName::from_static("x-request-id");
        let digits: [u8; 16] = std::array::from_fn(|at| b"0123456789abcdef"[(self.0 >> (60 - 4 * at)) as usize & 15]);
        (NAME, HeaderValue::from_bytes(&digits).expect("digits fit a header"))
    }
}

impl fmt::Display for RequestId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

//! How text passes between JavaScript and the module: through one buffer, which holds a call and then its answer.

#![expect(unsafe_code, reason = "an exported name counts as unsafe, and nothing else here is")]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer this length, and returns its address. What it holds is kept as far as it fits.
#[unsafe(no_mangle)]
pub extern "C" fn cardroom_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the call in the buffer with its answer, and returns the length of that.
#[unsafe(no_mangle)]
pub extern "C" fn cardroom_answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = serde_json::to_vec(&super::answer(&String::from_utf8_lossy(buffer))).unwrap_or_default();
        buffer.len()
    })
}

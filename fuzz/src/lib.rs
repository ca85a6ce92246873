//! Hands a target of `cardroom::fuzzing` to libFuzzer.

#[macro_export]
macro_rules! fuzz {
    ($target:ident) => {
        libfuzzer_sys::fuzz_target!(|input: &[u8]| {
            (cardroom::fuzzing::$target.check)(input);
        });

        libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
            match cardroom::fuzzing::$target.next(&buffer[..size], seed).filter(|next| next.len() <= max_size) {
                Some(next) => {
                    buffer[..next.len()].copy_from_slice(&next);
                    next.len()
                }
                None => libfuzzer_sys::fuzzer_mutate(buffer, size, max_size),
            }
        });
    };
}

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Text as any editor saves it: UTF-8 or UTF-16, with or without a byte-order mark, or else
/// Windows' Western code page. Lines end in `\n` or `\r\n`.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = match Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes)) {
        Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
        None => match std::str::from_utf8(bytes) {
            Ok(text) => text.into(),
            // Cut off inside a character, which is still UTF-8.
            Err(error) if error.error_len().is_none() => String::from_utf8_lossy(bytes),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
        },
    };
    if text.contains('\r') && !text.contains("\r\n") { text.replace('\r', "\n").into() } else { text }
}

/// UTF-16 that is mostly ASCII has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let head = &bytes[..bytes.len().min(256)];
    let zeros = |from| head.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (even.abs_diff(odd) > head.len() / 8).then_some((if odd > even { UTF_16LE } else { UTF_16BE }, 0))
}

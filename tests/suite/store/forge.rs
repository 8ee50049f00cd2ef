//! Sound checksums around any contents, to reach the checks behind them.

use base64::Engine;

pub fn code(text: &str, moves: &[u8]) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6);
    let mut bytes = [
        &(10 + packed.len() + moves.len()).to_le_bytes()[..3],
        &packed.len().to_le_bytes()[..3],
        &packed,
        moves,
    ]
    .concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!(
        "Q1{}",
        base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bytes)
    )
}

pub fn journal(text: &str) -> Vec<u8> {
    let seal = |previous: &mut u32, line: &str| {
        let mut hasher = crc32fast::Hasher::new_with_initial(*previous);
        hasher.update(line.as_bytes());
        *previous = hasher.finalize();
        Some(format!("{line} {previous:08x}\n"))
    };
    text.lines().scan(0, seal).collect::<String>().into()
}

//! Turns a byte stream into UTF-8 without ever waiting for more bytes than a line needs.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE};

const CHUNK: usize = 1 << 16;

/// A source whose UTF-16, told by its first two bytes, is transcoded. Other bytes pass unchanged.
pub(super) struct Source<R> {
    input: R,
    raw: Vec<u8>,
    started: bool,
    utf16: Option<Decoder>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, raw: Vec::new(), started: false, utf16: None }
    }

    /// Appends what one read brings to `out`; false at the end of the input.
    pub(super) fn read_into(&mut self, out: &mut Vec<u8>) -> io::Result<bool> {
        let mut len = self.read_at(0)?;
        if !self.started {
            self.started = true;
            if len == 1 {
                len += self.read_at(1)?;
            }
            self.utf16 = match self.raw[..len] {
                [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Some(UTF_16LE.new_decoder()),
                [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Some(UTF_16BE.new_decoder()),
                _ => None,
            };
        }
        match &mut self.utf16 {
            None => out.extend_from_slice(&self.raw[..len]),
            Some(decoder) => {
                let mut text = String::with_capacity(2 * len + 16);
                let _ = decoder.decode_to_string(&self.raw[..len], &mut text, len == 0);
                out.extend_from_slice(text.as_bytes());
            }
        }
        Ok(len > 0)
    }

    fn read_at(&mut self, at: usize) -> io::Result<usize> {
        // The buffer grows with use, so that parsing one short string stays cheap.
        self.raw.resize((self.raw.len() * 4).clamp(1024, CHUNK), 0);
        loop {
            match self.input.read(&mut self.raw[at..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                outcome => return outcome,
            }
        }
    }
}

/// One line's bytes as text: UTF-8 where valid, else Windows-1252, without invisible look-alikes.
pub(super) fn line_text(bytes: &[u8]) -> String {
    // Old editors end a file with Ctrl-Z.
    let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    let text = match std::str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() => return text.to_owned(),
        Ok(text) => text.into(),
        Err(_) => encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0,
    };
    (text.chars())
        .filter(|c| !matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}'))
        .map(|c| match c {
            '\t' => c,
            _ if c.is_whitespace() => ' ',
            // Full-width forms, as East Asian keyboards type them.
            '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
            _ => c,
        })
        .collect()
}

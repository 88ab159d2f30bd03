//! Reads binary fields one after another. Running out of bytes is an error, never a panic.

use akna_language::{Text, text};

/// The bytes not read yet. Numbers are big-endian.
pub struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Text> {
        self.0.split_off(..length).ok_or_else(|| text!("file-is-cut-off"))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Text> {
        let bytes = self.take(N)?;
        Ok(std::array::from_fn(|index| bytes[index]))
    }

    pub fn u8(&mut self) -> Result<u8, Text> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Text> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, Text> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, Text> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, Text> {
        self.array().map(u32::from_be_bytes)
    }

    /// Reads a `u16`, and then that many bytes.
    pub fn counted(&mut self) -> Result<&'a [u8], Text> {
        let length = self.u16()?;
        self.take(length.into())
    }

    /// The bytes before the next `end`, which is read too.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], Text> {
        let bytes = self.take(self.0.iter().take_while(|&&byte| byte != end).count())?;
        self.u8().map(|_| bytes)
    }

    /// Goes on to the first place where `N` bytes are as `wanted`, and returns the bytes passed.
    pub fn seek<const N: usize>(
        &mut self,
        wanted: impl Fn(&[u8; N]) -> bool,
    ) -> Result<&'a [u8], Text> {
        self.take(self.0.array_windows().position(wanted).unwrap_or(usize::MAX))
    }
}

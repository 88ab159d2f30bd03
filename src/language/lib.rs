//! Everything Akna says: a [`Text`] names a message, and a [`Translator`] puts it into words.
//! [`typed`] reads what people type.

mod io_error;
mod phrasebook;
#[cfg(test)]
mod tests;
mod text;
mod translator;
pub mod typed;

pub use io_error::explain;
pub use phrasebook::Phrasebook;
pub use text::Text;
pub use translator::Translator;

/// A language that has a folder in `assets/languages/`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Hungarian,
    Chinese,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Hungarian, Self::Chinese];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Hungarian => "hu",
            Self::Chinese => "zh",
        }
    }

    /// The language of a code or a locale, such as `hu`, `zh-CN` or `en_GB.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

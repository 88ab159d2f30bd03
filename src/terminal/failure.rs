//! The ways in which a command ends early, each with its exit status.

use std::io;
use std::path::Path;

use akna_language::{Text, explain};

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// A bad argument or file: status 2. `?` makes this of a [`Text`].
    BadInput(Text),
    /// Status 1.
    Other(Text),
    /// The player quit, the input ended or nobody reads the output: status 0, and not a word.
    Closed,
}

impl Failure {
    pub fn cause(&self) -> Option<&Text> {
        match self {
            Self::BadInput(cause) | Self::Other(cause) => Some(cause),
            Self::Closed => None,
        }
    }

    pub(super) fn not_written(error: io::Error, path: &Path) -> Self {
        Self::Other(explain(error).about_file(path.display()))
    }
}

impl From<Text> for Failure {
    fn from(cause: Text) -> Self {
        Self::BadInput(cause)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::Closed,
            _ => Self::Other(explain(error)),
        }
    }
}

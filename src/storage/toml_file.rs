//! A stored file in TOML: its version, and then the fields of one value.

use akna_language::typed::decode_settings;
use akna_language::{Text, text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::file_store::{FileStore, StoredFile, check_version};

#[derive(Clone, Copy)]
pub struct TomlFile {
    pub stored: StoredFile,
    pub version: u64,
}

pub fn load<T: DeserializeOwned + Default>(store: &mut FileStore, file: TomlFile) -> T {
    let usable = store.open_usable(file.stored, |bytes| read(bytes, file));
    usable.ok().and_then(|(_, value)| value).unwrap_or_default()
}

pub fn save<T: Serialize + DeserializeOwned + Clone>(
    store: &mut FileStore,
    file: TomlFile,
    value: &T,
) {
    let saved = change(store, file, |_| value.clone());
    store.check(saved);
}

/// `changed` makes the value to store from the one that the file holds now, if it holds one.
pub fn change<T: Serialize + DeserializeOwned>(
    store: &mut FileStore,
    file: TomlFile,
    changed: impl FnOnce(Option<&T>) -> T,
) -> Result<(), Text> {
    let with_bytes = |bytes: &[u8]| Ok((read::<T>(bytes, file)?, bytes.to_vec()));
    let (name, stored) = store.open_usable(file.stored, with_bytes)?;
    let content = write(&changed(stored.as_ref().map(|(value, _)| value)), file);
    // Nobody types into a browser's storage, so the page need not download the editor.
    #[cfg(not(target_arch = "wasm32"))]
    let content = match stored {
        Some((value, bytes)) => super::toml_editing::edit(&bytes, &write(&value, file), &content)?,
        None => content,
    };
    store.disk.write(&name, content.as_bytes())
}

fn write<T: Serialize>(value: &T, file: TomlFile) -> String {
    let fields = toml::to_string(value).expect("every field has a form in TOML");
    format!("version = {}\n{fields}", file.version)
}

pub fn read<T: DeserializeOwned>(bytes: &[u8], file: TomlFile) -> Result<T, Text> {
    #[derive(Deserialize)]
    struct TomlVersion {
        version: Option<u64>,
    }
    let content = decode_settings(bytes)?;
    check_version(parse::<TomlVersion>(&content)?.version.unwrap_or(file.version), file.version)?;
    parse(&content)
}

fn parse<T: DeserializeOwned>(content: &str) -> Result<T, Text> {
    toml::from_str(content).map_err(|error| {
        let before = error.span().and_then(|span| content.get(..span.start)).unwrap_or_default();
        text!("line-is-damaged", line = before.split('\n').count())
    })
}

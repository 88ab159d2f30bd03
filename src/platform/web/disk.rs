//! The browser's storage, under the names that the files have on a desktop.

use std::task::Poll;

use akna_language::{Text, text};
use akna_storage::Disk;
use wasm_bindgen::JsValue;

use super::page;

pub(super) struct BrowserDisk;

/// The page throws a whole sentence. A file's name would mean nothing to its player.
fn failure(cause: JsValue) -> Text {
    text!("as-written", words = page::describe(&cause))
}

/// Of an answer of `web/page/fetching.js`.
pub(super) fn fetched(answer: Result<Option<Vec<u8>>, JsValue>) -> Poll<Result<Vec<u8>, Text>> {
    answer.map_err(failure).transpose().map_or(Poll::Pending, Poll::Ready)
}

impl Disk for BrowserDisk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Text> {
        page::read(name).map_err(failure)
    }

    fn fetch(&self, name: &str) -> Poll<Result<Option<Vec<u8>>, Text>> {
        fetched(page::fetch_stored(name)).map_ok(Some)
    }

    fn size(&self, name: &str) -> Result<Option<u64>, Text> {
        Ok(page::size(name).map_err(failure)?.map(u64::from))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Text> {
        page::list(folder).map_err(failure)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        page::write(name, bytes).map_err(failure)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        page::append(name, bytes).map_err(failure)
    }

    fn is_busy(&self) -> bool {
        page::is_busy()
    }

    fn remove(&self, name: &str) -> Result<(), Text> {
        page::remove(name).map_err(failure)
    }
}

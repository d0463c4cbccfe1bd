//! The saved files in the browser's local storage: the desktop's bytes, in Base64.

use std::io::{self, ErrorKind};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use super::dom::window;
use crate::storage::Store;

pub struct LocalStorage;

fn refusal(error: JsValue) -> io::Error {
    let full = error.dyn_ref::<DomException>().is_some_and(|e| e.name() == "QuotaExceededError");
    io::Error::other(if full {
        "the browser's storage is full"
    } else {
        "the browser refuses storage"
    })
}

fn storage() -> io::Result<Storage> {
    window().local_storage().map_err(refusal)?.ok_or_else(|| refusal(JsValue::NULL))
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    storage()?.set_item(&path.to_string_lossy(), &BASE64_STANDARD.encode(bytes)).map_err(refusal)
}

impl Store for LocalStorage {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        let text = storage()?.get_item(&path.to_string_lossy()).map_err(refusal)?;
        // What is not Base64 is a damaged file like any other.
        Ok(text.map(|text| BASE64_STANDARD.decode(&text).unwrap_or_else(|_| text.into_bytes())))
    }

    fn swap(&self, paths: &[&Path], old: Option<&[u8]>, new: &[u8]) -> io::Result<bool> {
        if self.read(paths[0])?.as_deref() != old {
            return Ok(false);
        }
        // The file itself goes last, so that a change that has failed is never also made.
        paths.iter().rev().try_for_each(|path| write(path, new))?;
        Ok(true)
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        if self.read(to)?.is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        write(to, &self.read(from)?.ok_or(ErrorKind::NotFound)?)
    }
}

//! The system's file dialogs, waited for on a thread so that the window goes on.

use std::sync::mpsc::Sender;
use std::thread;

use rfd::{AsyncFileDialog, FileHandle};

use super::disk::Disk;
use crate::app::Event;
use crate::storage::Store;

pub fn export(name: &str, bytes: Vec<u8>, news: Sender<Event>) {
    let chosen = dialog().set_title("Save a copy").set_file_name(name).save_file();
    wait_for(chosen, news, move |file| match Disk::write(file.path(), &bytes) {
        Ok(()) => Event::Remark(format!("Saved {}", file.file_name())),
        Err(error) => Event::Notice(format!("Cannot save {}: {error}.", file.file_name())),
    });
}

pub fn import(news: Sender<Event>) {
    let chosen = dialog().set_title("Import a memory or a backup").pick_file();
    wait_for(chosen, news, |file| match Disk.read(file.path()) {
        Ok(bytes) => Event::Imported(file.file_name(), bytes.unwrap_or_default()),
        Err(error) => Event::Notice(format!("Cannot read {}: {error}.", file.file_name())),
    });
}

fn dialog() -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter("Mancuna files", &["bin"]).add_filter("All files", &["*"])
}

fn wait_for(
    chosen: impl Future<Output = Option<FileHandle>> + Send + 'static,
    news: Sender<Event>,
    then: impl FnOnce(FileHandle) -> Event + Send + 'static,
) {
    thread::spawn(move || {
        let nothing = Event::Remark("No file was chosen".into());
        let _ = news.send(pollster::block_on(chosen).map_or(nothing, then));
    });
}

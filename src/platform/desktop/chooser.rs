//! The system's file dialogs, waited for on a thread so that the window goes on.

use std::sync::mpsc::Sender;
use std::thread;

use rfd::{AsyncFileDialog, FileHandle};

use super::disk::Disk;
use crate::app::Event;
use crate::storage::Store;

pub fn export(name: &str, bytes: Vec<u8>, news: Sender<Event>) {
    let chosen = dialog().set_title("Save a copy").set_file_name(name).save_file();
    let chosen = async { chosen.await.map(|file| vec![file]) };
    wait_for(chosen, news, move |file| match Disk::write(file.path(), &bytes) {
        Ok(()) => Event::Remark(format!("Saved {}", file.file_name())),
        Err(error) => Event::Notice(format!("Cannot save {}: {error}.", file.file_name())),
    });
}

pub fn import(news: Sender<Event>) {
    let chosen = dialog().set_title("Open a memory, a backup or a game").pick_files();
    wait_for(chosen, news, |file| match Disk.read(file.path()) {
        Ok(bytes) => Event::Imported(file.file_name(), bytes.unwrap_or_default()),
        Err(error) => Event::Notice(format!("Cannot read {}: {error}.", file.file_name())),
    });
}

fn dialog() -> AsyncFileDialog {
    AsyncFileDialog::new()
        .add_filter("Mancuna files", &["bin", "txt"])
        .add_filter("All files", &["*"])
}

fn wait_for(
    chosen: impl Future<Output = Option<Vec<FileHandle>>> + Send + 'static,
    news: Sender<Event>,
    then: impl Fn(FileHandle) -> Event + Send + 'static,
) {
    thread::spawn(move || {
        let files = pollster::block_on(chosen).unwrap_or_default();
        if files.is_empty() {
            let _ = news.send(Event::Remark("No file was chosen".into()));
        }
        for file in files {
            let _ = news.send(then(file));
        }
    });
}

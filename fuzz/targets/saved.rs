//! Saved files of every kind and version. `tests/formats` has samples to start from.

#![no_main]

mod sealing;

use mancuna::app::{App, Backup, EachFile, Launch, Opening, PlayerId, Saved};
use mancuna::storage::{Kept, decode, encode};

/// Tries some bytes as each file, and keeps what they hold.
struct Trial<'a>(&'a [u8], Option<Saved>);

impl EachFile for Trial<'_> {
    fn file<T: Kept + PartialEq>(&mut self, path: &str, part: impl Fn(&mut Saved) -> &mut T) {
        if let Ok(value) = decode::<T>(self.0) {
            assert!(decode::<T>(&encode(&value).unwrap()).unwrap() == value, "{path}");
            *part(self.1.get_or_insert_default()) = value;
        }
    }

    fn players(&self) -> Vec<PlayerId> {
        vec![PlayerId::FIRST]
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let bytes = &sealing::resealed(bytes);
    let mut trial = Trial(bytes, decode(bytes).and_then(Backup::open).ok());
    Saved::each_file(&mut trial);
    let Some(saved) = trial.1 else { return };

    // Whatever is accepted can be imported, saved again and played.
    let mut merged = Saved::default();
    merged.missing(&saved).into_iter().for_each(|change| merged.apply(change));
    Backup::of(&merged).unwrap().open().unwrap();
    for opening in [Opening::Mancuna, Opening::Challenge, Opening::Kalah] {
        let launch = Launch { opening: Some(opening), ..Launch::default() };
        App::new(saved.clone().for_latest(), launch).draw(&mut Default::default());
    }
});

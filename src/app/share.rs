//! Kalah on its way out as text: records and links, to the clipboard or a file.

use super::go::{Dialog, Go};
use super::launch::Host;
use super::messages::Request;
use super::saved::KalahGame;
use super::world::World;
use crate::rules::{Board, Link};

fn copy(text: String, done: &'static str, world: &mut World) {
    (world.copying, world.copied) = (done, false);
    world.requests.push(Request::Copy(text));
}

/// Copies a link, or the bare code if there is no page for it to lead to.
pub fn copy_link(link: &Link, world: &mut World) {
    match (link.code(), &world.address) {
        (Ok(code), Some(address)) => copy(format!("{address}#{code}"), "The link is copied", world),
        (Ok(code), None) => copy(code, "Copied: it opens with PASTE in Mancuna", world),
        (Err(why), _) => {
            world.copied = false;
            world.remarks.push(format!("Not copied: {why}."));
        }
    }
}

/// Adds the ways to take a game's record away.
pub fn offer_record(dialog: Dialog, game: &KalahGame, world: &World) -> Dialog {
    let text = game.sheet(world.player().name).to_string();
    let bytes = text.clone().into_bytes();
    let save = if world.host == Host::Page { "DOWNLOAD ITS RECORD" } else { "SAVE ITS RECORD" };
    dialog
        .offer("COPY ITS RECORD", move |world| {
            copy(text.clone(), "The record is copied", world);
            Go::Pop
        })
        .offer(save, move |world| {
            world.requests.push(Request::Export("kalah-game.txt".into(), bytes.clone()));
            Go::Pop
        })
}

/// The ways to share a game that is on the board.
pub fn menu(kept: &KalahGame, position: Board, world: &World) -> Dialog {
    let position = Link::Position(kept.setup.rules, position);
    let dialog = Dialog::new("SHARE THIS GAME", "").offer("BACK", |_| Go::Pop);
    offer_record(dialog, kept, world).offer("COPY THIS POSITION", move |world| {
        copy_link(&position, world);
        Go::Pop
    })
}

//! The menu of a game of Mancuna.

use super::mode::Mode;
use crate::app::go::{Dialog, Go, Kind, Place};
use crate::app::saved::{Change, Series};
use crate::app::world::World;
use crate::rules::Variant;

pub fn menu(mode: &Mode, kind: Kind, world: &World) -> Dialog {
    Dialog::pause(Variant::Mancuna, kind, world, |mut menu| {
        if mode.is_friendly() {
            let mode = mode.clone();
            menu = menu
                .offer("CHANGE BOARD", move |_| Go::Replace(Place::Boards(kind)))
                .offer("RESET THE SCORE", move |_| confirm_reset(mode.clone(), kind));
        }
        if mode.is_free_play() {
            let on = world.saved.journal.unwarned;
            let name = if on { "WARN ME OF TRAPS" } else { "STOP WARNING ME" };
            menu = menu.offer(name, move |world| {
                world.keep(Change::Warn(on));
                Go::Pop
            });
        }
        menu
    })
}

fn confirm_reset(mode: Mode, kind: Kind) -> Go {
    let reset = move |world: &mut World| {
        mode.clone().keep(Series::on(world.board), world);
        Go::Root(Place::Latest(kind))
    };
    let text = "The score goes back to 0-0. No lesson is forgotten.";
    Go::Replace(Place::Dialog(Dialog::confirm("RESET THE SCORE?", text, "YES, RESET IT", reset)))
}

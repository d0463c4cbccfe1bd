//! The menu of a game of Kalah.

use super::Kalah;
use crate::app::go::{Dialog, Go, Kind, Place};
use crate::app::share;
use crate::app::world::World;

impl Kalah {
    pub(super) fn menu(&self, world: &World) -> Dialog {
        let (kept, game) = (self.kept.clone(), self.bout.game());
        let (board, position) = ((kept.setup, game.now()), game.now().view());
        let edited = kept.clone();
        let edit = move |world: &mut World| {
            world.unrate(&edited);
            Go::Replace(Place::Editor(Box::new(board)))
        };
        Dialog::pause(game.variant(), Kind::Kalah, world, |mut menu| {
            if self.retry.is_some() {
                menu = menu.offer("BACK TO THE REVIEW", |_| Go::PopBoth);
            } else if !self.is_by_link() {
                menu = menu.offer("START IT AGAIN", self.restart());
            }
            menu = menu.offer("NEW SETUP", |_| Go::Root(Place::KalahSetup));
            if !self.is_by_link() {
                menu = menu.offer("EDIT THIS BOARD", edit);
            }
            menu.offer("SHARE", move |world| {
                Go::Replace(Place::Dialog(share::menu(&kept, position, world)))
            })
        })
    }

    /// A finished game stays in the list. An unfinished one is deleted, after a question.
    fn restart(&self) -> impl Fn(&mut World) -> Go + use<> {
        let kept = self.kept.clone();
        let has_moves = !self.bout.game().at(1).moves().is_empty();
        let asks = kept.is_under_way() && has_moves;
        let restart = move |world: &mut World| {
            if kept.is_under_way() {
                world.delete(&kept);
            }
            Go::Root(Place::Kalah(Box::new(kept.rematch(&mut world.rng))))
        };
        move |world| {
            if !asks {
                return restart(world);
            }
            let text = "This game will be deleted. UNDO, in your list of games, brings it back.";
            Dialog::confirm("START IT AGAIN?", text, "YES, START AGAIN", restart.clone()).show()
        }
    }
}

//! The three boards, and how far the lasting opponent has got on each.

use crate::app::go::{Go, Kind};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{GOLD, INK, QUIET};
use crate::app::widgets::{
    Control, bar, counted, draw_picture, header, messages, meter, prompt, tile,
};
use crate::app::world::World;
use crate::coach::Progress;
use crate::rules::mancuna::Size;
use crate::rules::{Game, Side};
use crate::video::{CELL, Canvas, Rect};

pub struct Boards {
    kind: Kind,
    progress: [Progress; Size::ALL.len()],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play(Size),
    Back,
}

fn area(board: Size) -> Rect {
    Rect::new(2 + board as i32 * 106, 18, 104, 122)
}

impl Boards {
    pub fn new(kind: Kind, world: &World) -> Boards {
        Boards { kind, progress: Size::ALL.map(|board| Progress::of(&world.saved.memory, board)) }
    }

    fn standing(&self, board: Size) -> [String; 2] {
        let progress = self.progress[board as usize];
        let how_far = match progress.is_finished() {
            true => "★ FINISHED ★".into(),
            false => format!("{}% done", progress.percent()),
        };
        [counted(progress.known, "trap"), how_far]
    }
}

impl Screen for Boards {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let tiles = Size::ALL.map(|board| {
            Control::bare(Action::Play(board), board.name().to_uppercase(), area(board))
                .detail(self.standing(board).join(", "))
        });
        tiles.into_iter().chain(bar([Control::button(Action::Back, "BACK")])).collect()
    }

    fn home(&self, world: &World) -> Action {
        Action::Play(world.board)
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        let Action::Play(board) = action else { return Go::Pop };
        world.board = board;
        Go::Root(self.kind.entrance(world))
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        header(canvas, world, "PICK A BOARD", "");
        for board in Size::ALL {
            let name = board.name().to_uppercase();
            let room = tile(canvas, area(board), &name, cursor == Action::Play(board));
            draw_picture(canvas, room.inset(3).strip(2, 56), &Game::mancuna_on(board, Side::Near));
            let [traps, how_far] = self.standing(board);
            canvas.centred(room.strip(68, CELL), &traps, INK);
            meter(canvas, room.inset(8).strip(72, 8), self.progress[board as usize].percent());
            canvas.centred(room.strip(93, CELL), &how_far, GOLD);
        }
        let about = match cursor {
            Action::Play(Size::Classic) => "The board of 1986. Start here.",
            Action::Play(Size::Wide) => "Longer games, and many more traps.",
            Action::Play(Size::Grand) => "Huge! Going second is best here.",
            Action::Back => "",
        };
        let aim = ["Beat it until nobody can beat it.", "Then that board is finished."];
        messages(canvas, [(about.into(), INK), (aim[0].into(), QUIET), (aim[1].into(), QUIET)]);
        prompt(canvas, &world.prompt("play"));
    }
}

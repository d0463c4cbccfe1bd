//! The editor's two arrangements: the board lying flat, or standing upright beside its buttons.

use super::{Action, Editor};
use crate::app::Device;
use crate::app::widgets::theme::{ALARM, DARK, GOLD, INK, QUIET, SIDES};
use crate::app::widgets::{
    BoardView, Control, KALAH_BOARD, Layout, Mood, Players, bar_at, counted, draw_plates, header,
    letter, steppers, turn_name,
};
use crate::app::world::World;
use crate::engine::Value;
use crate::rules::{MAX_CHIPS, Path, Pit, Side};
use crate::video::{CELL, Canvas, Colour, Rect, WIDTH, wrap};

const UPRIGHT_BOARD: Rect = Rect::new(1, 14, 154, 177);
const ASIDE: Rect = Rect::new(159, 14, 160, 177);

/// Where the rules, the number of holes and the message go.
fn places(world: &World) -> [Rect; 3] {
    match world.settings.upright {
        true => [ASIDE.strip(0, 13), ASIDE.strip(15, 13), ASIDE.strip(48, 70)],
        false => {
            [Rect::new(199, 13, 120, 12), Rect::new(1, 134, 128, 11), Rect::new(0, 146, WIDTH, 16)]
        }
    }
}

fn name(pit: Pit, world: &World) -> String {
    let (rows, stores) = (["bottom", "top"], ["right", "left"]);
    let (rows, stores) =
        if world.settings.upright { (["left", "right"], rows) } else { (rows, stores) };
    match pit {
        Pit::Hole(side, hole) => format!("{} hole {}", rows[side], letter(hole)),
        Pit::Store(side) => format!("{} store", stores[side]),
    }
}

impl Editor {
    pub(super) fn layout(&self, world: &World) -> Layout {
        match world.settings.upright {
            true => Layout::upright(UPRIGHT_BOARD, &self.game()),
            false => Layout::new(KALAH_BOARD, &self.game()),
        }
    }

    pub(super) fn list_controls(&self, world: &World) -> Vec<Control<Action>> {
        let (board, layout, upright) =
            (self.state.board, self.layout(world), world.settings.upright);
        let [rules, size, _] = places(world);
        let pit = |pit| {
            Control::bare(Action::Hold(pit), name(pit, world), layout.pit(pit)).detail(board[pit])
        };
        // In reading order, which goes down each column of an upright board.
        let (near, far): (Vec<_>, Vec<_>) = board
            .pits()
            .partition(|pit| matches!(pit, Pit::Hole(Side::Near, _) | Pit::Store(Side::Near)));
        let mut rows = [Vec::from_iter(far.into_iter().rev()), near];
        if upright {
            rows.reverse();
        }
        let mut controls = Vec::from_iter(rows.concat().into_iter().map(pit));
        controls.push(
            Control::button(Action::Rules, self.setup.rules.title).at(rules).detail("the rules"),
        );
        controls.extend(steppers(size, "Holes", &board.holes().to_string(), Action::Holes));

        let add = |by, name| {
            Control::button(Action::Add(by), name).wide(20).stop(false).only_if(self.held.is_some())
        };
        let best = if self.best_turn().is_empty() { "BEST MOVE" } else { "PLAY IT" };
        let mut buttons = [
            add(-1, "-").key('-'),
            add(1, "+").key('+'),
            Control::button(Action::Clear, "EMPTY"),
            Control::button(Action::Fill, "FILL"),
            Control::button(Action::Mover, "MOVER"),
            Control::button(Action::Upright, if upright { "FLAT" } else { "UPRIGHT" }),
            Control::button(Action::Paste, "PASTE"),
            Control::button(Action::Best, best).wide(80).key('h').only_if(self.is_playable()),
            Control::button(Action::Play, "PLAY ON").on_start().only_if(self.is_playable()),
            Control::button(Action::CopyLink, "COPY LINK"),
            Control::button(Action::Back, "BACK"),
        ]
        .into_iter();
        let bars: &[_] =
            if upright { &[(131, 4), (147, 3), (163, 2), (179, 2)] } else { &[(163, 7), (179, 4)] };
        for &(y, count) in bars {
            controls.extend(bar_at(y, buttons.by_ref().take(count)));
        }
        controls
    }

    fn answer(&self, Value { margin, exact }: Value, upright: bool) -> String {
        let (turn, certainty) = (self.best_turn(), if exact { "proved" } else { "a guess" });
        match *turn {
            [hole] => format!("Best is hole {}: {margin:+}, {certainty}.", letter(hole)),
            _ if turn.len() <= 6 => {
                format!("Best is {}: {margin:+}, {certainty}.", turn_name(turn, 11))
            }
            _ => {
                let letters = turn_name(turn, if upright { 71 } else { 40 });
                format!("Best is this turn: {margin:+}, {certainty}.\n{letters}")
            }
        }
    }

    fn message(&self, world: &World, cursor: Action) -> (String, Colour) {
        let (fire, held) = (world.fire(), self.held.is_some());
        let text = match cursor {
            _ if let Some(found) =
                self.analysis.as_ref().filter(|_| !self.best_turn().is_empty()) =>
            {
                return (self.answer(found.value, world.settings.upright), GOLD);
            }
            _ if self.asking => return ("Thinking...".into(), GOLD),
            _ if self.reel.is_some() => "This is the best turn.",
            _ if self.typing.is_some() => "SPACE goes on to the next hole.",
            _ if held && world.device == Device::Touch => "TAP - or + to change it.",
            _ if held && world.pointer.is_some() => "Click - or +, or type a number.",
            _ if held => return (format!("◄ fewer  ► more  {fire} when done"), INK),
            Action::Hold(_) | Action::Upright | Action::Rules
                if world.settings.upright && self.setup.rules.path == Path::Clockwise =>
            {
                "Type the counts. If your game sows down the left side, change the rules above."
            }
            Action::Hold(_) if world.device == Device::Touch => {
                "TAP a hole or a store to change it."
            }
            Action::Hold(_) => return (format!("{fire} to change it, or type the counts"), QUIET),
            Action::Mover => "Changes whose turn it is.",
            Action::Upright if !world.settings.upright => "Stands the board on end, as on a phone.",
            Action::Paste => "Takes a position that you have copied.",
            _ if !self.is_playable() => {
                return ("With an empty row the game is over.".into(), ALARM);
            }
            _ => "Set the board up, then ask or play.",
        };
        (text.into(), if held { INK } else { QUIET })
    }

    pub(super) fn view(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let (board, layout) = (self.state.board, self.layout(world));
        let chips: u16 = board.pits().map(|pit| board[pit]).sum();
        header(canvas, world, "BOARD EDITOR", &format!("{chips} chips, at most {MAX_CHIPS}"));
        let under_cursor = if let Action::Hold(pit) = cursor { Some(pit) } else { None };
        let chosen = self.held.or(under_cursor).into_iter().collect();
        match &self.reel {
            Some(reel) => reel.draw(canvas),
            None => BoardView { chosen, ..BoardView::plain(layout, board) }.draw(canvas),
        }
        let mover =
            self.reel.as_ref().and_then(|reel| reel.table.turn()).unwrap_or(self.state.mover);
        match (&self.analysis, self.held) {
            (Some(analysis), _) => layout.draw_values(canvas, mover, analysis),
            (_, Some(pit)) if layout.upright => layout.tag(canvas, pit, "◄►", true),
            (_, Some(pit)) => layout.announce(canvas, &format!("◄ {} ►", board[pit]), GOLD),
            _ => {}
        }
        if layout.upright {
            let text = ["Left side to move", "Right side to move"][mover];
            canvas.rounded(ASIDE.strip(31, 12), 2, SIDES[mover]);
            canvas.centred(ASIDE.strip(31, 12), text, DARK);
        } else {
            draw_plates(canvas, &Players::of(self.setup.computers), Some(mover), |_| Mood::Calm);
        }
        let [_, size, room] = places(world);
        canvas.centred(size, &counted(board.holes(), "hole"), INK);
        let (text, colour) = self.message(world, cursor);
        let lines = wrap(&text, room.w);
        let pitch = if layout.upright { CELL + 2 } else { CELL + 1 };
        let top = if lines.len() == 1 { 4 } else { -1 };
        for (line, nth) in lines.iter().zip(0..) {
            canvas.centred(room.strip(top + nth * pitch, CELL), line, colour);
        }
    }
}

//! The way into First to 10.

use strum::VariantArray;

use crate::app::go::{Dialog, Go, Kind};
use crate::app::saved::{Change, Revision};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{GOLD, INK, QUIET};
use crate::app::widgets::{Control, Form, Mood, Players, bar, header, messages, next};
use crate::app::world::World;
use crate::coach::{Tally, solved};
use crate::learner::Pace;
use crate::rules::Side;
use crate::video::{Canvas, Point, Rect, WIDTH};

pub struct Lobby;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Pace,
    Play,
    StartOver,
    Back,
}

impl Screen for Lobby {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let mut form = Form::new(128, 0);
        let mut buttons = Vec::new();
        if let waiting @ 1.. = Kind::Challenge.waiting(world) {
            buttons.push(Control::button(Action::Play, "CARRY ON").on_start());
            // Where there are several, each has a way to drop it beside its name.
            buttons
                .extend((waiting == 1).then(|| Control::button(Action::StartOver, "START OVER")));
        } else {
            form.word("It learns at pace", format!("{:?}", world.settings.pace), Action::Pace);
            buttons.push(Control::button(Action::Play, "START").on_start());
        }
        buttons.push(Control::button(Action::Back, "BACK"));
        form.controls.extend(bar(buttons));
        form.controls
    }

    fn home(&self, _: &World) -> Action {
        Action::Play
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Pace => {
                let pace = next(Pace::VARIANTS, world.settings.pace);
                world.change_settings(|settings| settings.pace = pace);
                Go::Stay
            }
            Action::Play => Go::Root(Kind::Challenge.entrance(world)),
            Action::StartOver => {
                let old = world.saved.challenge.latest().cloned();
                let text = "The challenge under way will be dropped, and left out of the records.";
                let drop_it = move |world: &mut World| {
                    world.keep(Change::Challenge(Revision { old: old.clone(), new: None }));
                    Go::Pop
                };
                Dialog::confirm("START OVER?", text, "YES, DROP IT", drop_it).show()
            }
            Action::Back => Go::Pop,
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _: Action) {
        header(canvas, world, "FIRST TO 10", "");
        for (side, x) in [(Side::Near, 90), (Side::Far, WIDTH - 90)] {
            Players::AGAINST_COMPUTER.draw_face(canvas, side, Mood::Calm, Point::new(x, 44), 3);
        }
        let challenge = world.saved.challenge.latest();
        let Tally { wins, losses, .. } = challenge.map(|c| c.record.tally()).unwrap_or_default();
        canvas.number(Rect::new(120, 20, 80, 48), &format!("{wins}-{losses}"), GOLD);
        let text = "The computer starts out knowing only the rules, and learns from each loss. \
                    Can you learn quicker, and win 10 games before it does? Draws do not count.";
        canvas.paragraph(Rect::new(4, 78, WIDTH - 8, 0), text, INK);
        let mastery = format!("learns all {} traps, you have lost.", solved::trap_count());
        let lines = match challenge.map_or(world.settings.pace, |c| c.record.pace) {
            Pace::Classic => ["Classic: one loss, one lesson.", "A fair race.", ""],
            Pace::Quick => ["Quick is the hard setting: if it", &mastery, ""],
        };
        messages(canvas, lines.map(|line| (line.into(), QUIET)));
    }
}

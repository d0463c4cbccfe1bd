//! The way into First to 10.

use strum::VariantArray;

use crate::app::go::{Dialog, Go, Kind, Place};
use crate::app::saved::{Challenge, Change, Revision, Terms};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{GOLD, INK, QUIET};
use crate::app::widgets::{Control, Form, Mood, Players, bar, header, messages, next};
use crate::app::world::World;
use crate::learner::Pace;
use crate::rules::mancuna::Size;
use crate::rules::{Side, Tally};
use crate::video::{Canvas, Point, Rect, WIDTH};

/// Its board comes into use only once a race starts.
pub struct Lobby {
    pub board: Size,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Board,
    Pace,
    Start { helped: bool },
    CarryOn,
    StartOver,
    Back,
}

impl Lobby {
    fn under_way<'a>(&self, world: &'a World) -> Option<&'a Challenge> {
        world.saved.challenge.on(self.board).next()
    }

    fn terms(&self, helped: bool, world: &World) -> Terms {
        Terms { pace: world.settings.pace, board: self.board, helped }
    }

    fn explanation(&self, action: Action, world: &World) -> [&'static str; 2] {
        let helped = match action {
            Action::Start { helped } => helped,
            Action::Pace if world.settings.pace == Pace::Quick => {
                return [
                    "Hard! It learns all it can. If it gets",
                    "too good to beat, you lose the race.",
                ];
            }
            Action::Pace => return ["It learns one trap from each loss.", ""],
            Action::Board => return ["A bigger board has more traps.", ""],
            _ if let Some(challenge) = self.under_way(world) => challenge.record.terms.helped,
            _ => return ["", ""],
        };
        match helped {
            true => ["Fair: when you lose you get a card,", "and it warns you of that trap."],
            false => ["As in 1986: you must remember", "every trap by yourself."],
        }
    }
}

impl Screen for Lobby {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let mut form = Form::new(110, 15);
        form.word("Board", format!("{:?}", self.board), Action::Board);
        let mut buttons = Vec::new();
        if let waiting @ 1.. = world.saved.waiting(Kind::Challenge, self.board) {
            buttons.push(Control::button(Action::CarryOn, "CARRY ON").on_start());
            // Where there are several, each has a way to drop it beside its name.
            buttons
                .extend((waiting == 1).then(|| Control::button(Action::StartOver, "START OVER")));
        } else {
            let pace = if world.settings.pace == Pace::Quick { "Quickly" } else { "Slowly" };
            form.word("It learns", pace, Action::Pace);
            let start = |helped, name| {
                let action = Action::Start { helped };
                Control::button(action, name).detail(self.explanation(action, world).join(" "))
            };
            buttons.extend([start(true, "START WITH HELP").on_start(), start(false, "NO HELP")]);
        }
        buttons.push(Control::button(Action::Back, "BACK"));
        form.controls.extend(bar(buttons));
        form.controls
    }

    fn home(&self, world: &World) -> Action {
        self.under_way(world).map_or(Action::Start { helped: true }, |_| Action::CarryOn)
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        if let Action::Start { .. } | Action::CarryOn = action {
            world.board = self.board;
        }
        match action {
            Action::Board => self.board = next(&Size::ALL, self.board),
            Action::Pace => {
                let pace = next(Pace::VARIANTS, world.settings.pace);
                world.change_settings(|settings| settings.pace = pace);
            }
            Action::Start { helped } => {
                return Go::Root(Place::NewChallenge(self.terms(helped, world)));
            }
            Action::CarryOn => return Go::Root(Kind::Challenge.entrance(world)),
            Action::StartOver => {
                let old = self.under_way(world).cloned();
                let text = "This race will be dropped, and left out of the records.";
                let drop_it = move |world: &mut World| {
                    world.keep(Change::challenge(Revision { old: old.clone(), new: None }));
                    Go::Pop
                };
                return Dialog::confirm("START OVER?", text, "YES, DROP IT", drop_it).show();
            }
            Action::Back => return Go::Pop,
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        header(canvas, world, "FIRST TO 10", "");
        let players = Players::AGAINST_COMPUTER.with(world.player());
        for (side, x) in [(Side::Near, 86), (Side::Far, WIDTH - 86)] {
            players.draw_face(canvas, side, Mood::Calm, Point::new(x, 42), 3);
        }
        let tally = self.under_way(world).map(|challenge| challenge.record.tally());
        let Tally { wins, losses, .. } = tally.unwrap_or_default();
        canvas.number(Rect::new(120, 18, 80, 48), &format!("{wins}-{losses}"), GOLD);
        let text = "You both know only the rules. Whoever loses a game learns. Who can win 10 \
                    games first? Draws do not count.";
        canvas.paragraph(Rect::new(4, 73, WIDTH - 8, 0), text, INK);
        let [first, second] = self.explanation(cursor, world).map(|line| (line.into(), QUIET));
        let in_pairs = self.terms(false, world).in_pairs();
        let fair = if in_pairs { "Here you both get as many first moves." } else { "" };
        messages(canvas, [first, second, (fair.into(), GOLD)]);
    }
}

//! Who is playing: switching, adding, removing and bringing back.

use crate::app::go::{Dialog, Go, Place};
use crate::app::saved::{Change, Enrolment, Player, PlayerId};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{DARK, EDGE, GOLD, INK, QUIET};
use crate::app::widgets::{Control, Pager, bar, counted, draw_player, header};
use crate::app::world::World;
use crate::video::{Canvas, Point, Rect, WIDTH};

const COLUMNS: usize = 2;
const A_PAGE: usize = 10;

/// What picking a player does.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Switch,
    Remove,
    BringBack,
}

#[derive(Default)]
pub struct Who {
    purpose: Purpose,
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Pick(PlayerId),
    Turn(isize),
    New,
    Rename,
    Begin(Purpose),
    Back,
}

fn area(nth: usize) -> Rect {
    let (column, row) = ((nth % COLUMNS) as i32, (nth / COLUMNS) as i32);
    Rect::new(1 + column * 160, 16 + row * 29, 158, 27)
}

fn summary(player: Player, world: &World) -> String {
    if player.id == world.saved.player {
        return "★ playing now".into();
    }
    format!("taught {}", counted(world.saved.of(player.id).memory.traps(), "trap"))
}

fn confirm_removal(player: Player) -> Dialog {
    let text =
        format!("{} leaves the list. Nothing is lost, and BRING BACK undoes it.", player.name);
    let remove = move |world: &mut World| {
        world.keep(Change::Enrol(Enrolment::Remove(player.id)));
        let successor = world.saved.roster.present().next();
        if let Some(successor) = successor.filter(|_| world.player().removed) {
            world.switch_to(successor);
        }
        Go::Root(Place::Players)
    };
    Dialog::new("REMOVE THIS PLAYER?", text).offer("NO", |_| Go::Pop).offer("YES, REMOVE", remove)
}

impl Who {
    fn listed(&self, world: &World) -> Vec<Player> {
        let everyone = world.saved.roster.players().iter().copied();
        everyone.filter(|player| player.removed == (self.purpose == Purpose::BringBack)).collect()
    }

    fn pager(&self, world: &World) -> Pager {
        Pager::new(self.page, self.listed(world).len(), A_PAGE)
    }

    fn on_page(&self, world: &World) -> Vec<Player> {
        self.listed(world)[self.pager(world).range()].into()
    }
}

impl Screen for Who {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let mut controls = Vec::new();
        for ((nth, player), key) in
            self.on_page(world).into_iter().enumerate().zip("1234567890".chars())
        {
            let tile = Control::bare(Action::Pick(player.id), player.name, area(nth));
            controls.push(tile.detail(summary(player, world)).key(key));
        }
        controls.extend(self.pager(world).controls(Action::Turn));
        let (roster, mut buttons) = (&world.saved.roster, Vec::new());
        if self.purpose == Purpose::Switch {
            let present = roster.present().count();
            buttons.push(Control::button(Action::New, "NEW").detail("player"));
            buttons.push(Control::button(Action::Rename, "RENAME").detail(world.player().name));
            buttons.push(
                Control::button(Action::Begin(Purpose::Remove), "REMOVE").only_if(present > 1),
            );
            if roster.players().len() > present {
                buttons.push(Control::button(Action::Begin(Purpose::BringBack), "BRING BACK"));
            }
        }
        buttons.push(Control::button(Action::Back, "BACK"));
        controls.extend(bar(buttons));
        controls
    }

    /// On somebody else, so that two people change places with two presses of fire.
    fn home(&self, world: &World) -> Action {
        match self.on_page(world).into_iter().find(|player| player.id != world.saved.player) {
            Some(other) => Action::Pick(other.id),
            None if self.purpose == Purpose::Switch => Action::New,
            None => Action::Back,
        }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Pick(id) => {
                let Some(player) = world.saved.roster.get(id) else { return Go::Home };
                if self.purpose == Purpose::Remove {
                    return confirm_removal(player).show();
                }
                world.switch_to(player);
                return Go::Title;
            }
            Action::Turn(by) => {
                self.page = self.pager(world).turned(by);
                return Go::Stay;
            }
            Action::New => return Go::Push(Place::Naming(None)),
            Action::Rename => return Go::Push(Place::Naming(Some(world.player()))),
            Action::Begin(purpose) => *self = Who { purpose, page: 0 },
            Action::Back if self.purpose == Purpose::Switch => return Go::Pop,
            Action::Back => *self = Who::default(),
        }
        Go::Home
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let question = match self.purpose {
            Purpose::Switch => "WHO IS PLAYING?",
            Purpose::Remove => "REMOVE WHICH PLAYER?",
            Purpose::BringBack => "WHO IS COMING BACK?",
        };
        header(canvas, world, question, "");
        for (nth, player) in self.on_page(world).into_iter().enumerate() {
            let (area, chosen) = (area(nth), cursor == Action::Pick(player.id));
            let (fill, ink, faint) = if chosen { (GOLD, DARK, DARK) } else { (EDGE, INK, QUIET) };
            canvas.rounded(area, 3, fill);
            draw_player(canvas, player.face, area.corner().moved(11, 14), 1);
            canvas.text(area.corner().moved(22, 4), player.name.as_str(), ink);
            canvas.text(area.corner().moved(22, 16), &summary(player, world), faint);
        }
        if world.saved.roster.players().len() == 1 {
            let text = "Each player has an opponent, games and cards of their own.\n\nRENAME gives \
                        you a name and a face. NEW adds someone else.";
            canvas.paragraph(Rect::new(16, 72, WIDTH - 32, 0), text, INK);
        }
        self.pager(world).draw(canvas);
        canvas.text(Point::new(2, 166), &world.prompt("pick"), QUIET);
    }
}

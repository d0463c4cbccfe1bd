//! The Kalah setup screen.

use crate::app::examples::signature;
use crate::app::go::{Go, Kind, Place};
use crate::app::saved::{KalahGame, Setup};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{ALARM, INK};
use crate::app::widgets::{Control, Form, Reel, bar, header, lapse, next, panel};
use crate::app::world::World;
use crate::audio::Cue;
use crate::engine::{LONGEST_MOVE, Skill};
use crate::rules::Rules;
use crate::video::{Canvas, Rect, WIDTH};

const NOTE: Rect = Rect::new(1, 112, WIDTH - 2, 65);
const DIAGRAM: Rect = Rect::new(3, 114, 150, 61);

pub struct SetupScreen {
    diagram: Reel,
    /// The diagram plays once when the rules are changed, and then rests.
    playing: bool,
    refusal: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Holes(i8),
    Chips(i8),
    Player(usize),
    Skill(i8),
    First,
    Rules,
    Start,
    Resume,
    Edit,
    Back,
}

fn diagram(rules: Rules) -> Reel {
    let (game, hole) = signature(rules);
    Reel::new(game, vec![hole], DIAGRAM)
}

/// The setup with one row changed, or the reason why it cannot be.
fn changed(old: Setup, action: Action, world: &World) -> Result<Setup, String> {
    let mut new = old;
    match action {
        Action::Holes(by) => new.holes = old.holes.saturating_add_signed(by),
        Action::Chips(by) => new.chips = old.chips.saturating_add_signed(by),
        Action::Player(player) => new.computers[player] = !old.computers[player],
        Action::Skill(by) => {
            let skill = old.skill.level().checked_add_signed(by).and_then(Skill::new);
            new.skill = skill.ok_or("the skill levels run from 0 to 20")?;
        }
        Action::First => new.second_starts = !old.second_starts,
        Action::Rules => new.rules = next(&Rules::ALL, old.rules),
        Action::Start | Action::Resume | Action::Edit | Action::Back => {}
    }
    new.board().map_err(|error| error.to_string())?;
    if new.time_per_move(world.speed) > old.time_per_move(world.speed).max(LONGEST_MOVE) {
        let (skill, holes) = (new.skill.level(), new.holes);
        return Err(format!("skill {skill} on {holes} holes could take over 60 minutes a move"));
    }
    Ok(new)
}

impl SetupScreen {
    pub fn new(world: &World) -> SetupScreen {
        SetupScreen { diagram: diagram(world.settings.setup.rules), playing: false, refusal: None }
    }
}

impl Screen for SetupScreen {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let setup = world.settings.setup;
        let mut form = Form::new(15, 12);
        form.number("Holes per Side", setup.holes, Action::Holes);
        form.number("Chips per Hole", setup.chips, Action::Chips);
        for (player, computer) in setup.computers.into_iter().enumerate() {
            let kind = if computer { "Computer" } else { "Human" };
            form.word(&format!("Player {}", player + 1), kind, Action::Player(player));
        }
        form.number("Skill Level", setup.skill.level(), Action::Skill);
        form.read_out("Time per Move", lapse(setup.deadline(world.speed)));
        form.word("Which Player First", 1 + u8::from(setup.second_starts), Action::First);
        form.word("Rules", setup.rules.title, Action::Rules);
        let resume =
            (world.waiting(Kind::Kalah) > 0).then(|| Control::button(Action::Resume, "CARRY ON"));
        form.controls.extend(bar(resume.into_iter().chain([
            Control::button(Action::Start, "START GAME").on_start(),
            Control::button(Action::Edit, "EDIT BOARD"),
            Control::button(Action::Back, "BACK"),
        ])));
        form.controls
    }

    fn home(&self, world: &World) -> Action {
        let unfinished = world.saved.kalah.latest().is_some_and(KalahGame::is_under_way);
        if unfinished { Action::Resume } else { Action::Start }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        let old = world.settings.setup;
        match action {
            Action::Start => {
                return Go::Root(Place::NewKalah(Box::new(KalahGame::new(old, old.start()))));
            }
            Action::Resume => return Go::Root(Kind::Kalah.entrance(world)),
            Action::Edit => {
                let draft = world.saved.drafts.with_holes(old.holes.into());
                return Go::Push(Place::Editor(Box::new((old, draft.unwrap_or(old.start())))));
            }
            Action::Back => return Go::Pop,
            _ => {}
        }
        let new = changed(old, action, world);
        world.sound(if new.is_ok() { Cue::Tick } else { Cue::Refusal });
        if let Ok(new) = new {
            world.change_settings(|settings| settings.setup = new);
        }
        self.refusal = new.err();
        if action == Action::Rules {
            (self.diagram, self.playing) = (diagram(world.settings.setup.rules), true);
        }
        Go::Stay
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        if self.playing && self.diagram.tick(seconds, world) {
            self.diagram.rewind();
            self.playing = false;
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _: Action) {
        header(canvas, world, "KALAH SETUP", "");
        panel(canvas, NOTE, self.refusal.as_ref().map(|_| ALARM));
        match &self.refusal {
            Some(reason) => {
                canvas.paragraph(NOTE.inset(20), &format!("Not changed: {reason}."), ALARM.at(12))
            }
            None => {
                self.diagram.draw(canvas);
                let room = Rect::new(DIAGRAM.right() + 2, NOTE.y + 9, 160, 0);
                canvas.paragraph(room, world.settings.setup.rules.summary, INK);
            }
        }
    }
}

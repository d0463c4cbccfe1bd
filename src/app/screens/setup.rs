//! The Kalah setup screen.

use crate::app::examples::signature;
use crate::app::go::{Go, Kind, Place};
use crate::app::saved::{KalahGame, Ladder, Setup};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{ALARM, INK};
use crate::app::widgets::{Control, Form, Reel, bar, bar_at, header, lapse, next, panel};
use crate::app::world::World;
use crate::audio::Cue;
use crate::engine::{LONGEST_MOVE, Skill};
use crate::rules::Rules;
use crate::video::{Canvas, Rect, WIDTH};

const REFUSAL: Rect = Rect::new(1, 112, WIDTH - 2, 49);
const DIAGRAM: Rect = Rect::new(3, 114, 150, 61);
const NOTE: Rect = Rect::new(DIAGRAM.right() + 4, 116, 160, 0);

pub struct SetupScreen {
    diagram: Reel,
    /// The rules that the diagram shows, which the screens over this one can change too.
    rules: Rules,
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
    First(i8),
    Rules,
    Puzzles,
    Games,
    Extras,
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
        Action::First(_) => new.second_starts = !old.second_starts,
        Action::Rules => new.rules = next(&Rules::ALL, old.rules),
        _ => {}
    }
    new.board().map_err(|error| error.to_string())?;
    if new.time_per_move(world.speed) > old.time_per_move(world.speed).max(LONGEST_MOVE) {
        let (skill, holes) = (new.skill.level(), new.holes);
        return Err(format!("skill {skill} on {holes} holes could take over 60 minutes a move"));
    }
    Ok(new)
}

/// How strong the chosen level is, and which would suit the player.
fn matchmaking(world: &World) -> String {
    let Setup { rules, skill, .. } = world.settings.setup;
    let rating = world.saved.career.rating(Ladder::Games(rules));
    let more = if skill.is_measured() { "" } else { " or more" };
    let level = format!("Skill {} is rated {}{more}.", skill.level(), skill.rating(rules));
    match rating.results {
        0 => format!("{level} Play 6x4 with no help to be rated."),
        _ => format!(
            "{level} At {}, your match is skill {}.",
            rating.points,
            rating.match_in(rules).level()
        ),
    }
}

impl SetupScreen {
    pub fn new(world: &World) -> SetupScreen {
        let rules = world.settings.setup.rules;
        SetupScreen { diagram: diagram(rules), rules, playing: false, refusal: None }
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
        form.number("Which Player First", 1 + u8::from(setup.second_starts), Action::First);
        form.word("Rules", setup.rules.title, Action::Rules);
        form.controls.extend(bar_at(
            163,
            [
                Control::button(Action::Puzzles, "PUZZLES"),
                Control::button(Action::Games, "GAMES"),
                Control::button(Action::Extras, "MORE"),
            ],
        ));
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
                return Go::Root(Place::Kalah(Box::new(KalahGame::deal(old, &mut world.rng))));
            }
            Action::Puzzles => return Go::Push(Place::KalahPuzzles),
            Action::Games => return Go::Push(Place::KeptGames),
            Action::Extras => return Go::Push(Place::KalahExtras),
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
        Go::Stay
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        if self.rules != world.settings.setup.rules {
            *self = SetupScreen { playing: true, ..SetupScreen::new(world) };
        }
        if self.playing && self.diagram.tick(seconds, world) {
            self.diagram.rewind();
            self.playing = false;
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let setup = world.settings.setup;
        let rating = world.saved.career.rating(Ladder::Games(setup.rules));
        let standing = match (setup.shuffled, setup.swap_rule) {
            (true, true) => "Shuffled, with swap rule".into(),
            (true, false) => "Shuffled start".into(),
            (false, true) => "With the swap rule".into(),
            _ if rating.results > 0 => format!("Your rating: {}", rating.points),
            _ => String::new(),
        };
        header(canvas, world, "KALAH SETUP", &standing);
        if let Some(reason) = &self.refusal {
            panel(canvas, REFUSAL, Some(ALARM));
            let text = format!("Not changed: {reason}.");
            return canvas.paragraph(REFUSAL.inset(14), &text, ALARM.at(12));
        }
        self.diagram.draw(canvas);
        let note = match cursor {
            Action::Skill(_) => &matchmaking(world),
            Action::Puzzles => "A puzzle every day, more at your level, and your blunders.",
            Action::Games => "All your games, to carry on with, replay or review.",
            Action::Extras => "Fair starts, and playing a distant friend by link.",
            _ => setup.rules.summary,
        };
        canvas.paragraph(NOTE, note, INK);
    }
}

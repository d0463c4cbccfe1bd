//! The one cursor that works every screen, from the stick, the keys, the mouse or a finger.

use std::any::{Any, TypeId};
use std::mem::take;

use super::go::Go;
use super::input::{Button, Device, Input};
use super::question::{Answer, Question};
use super::screen::Screen;
use super::widgets::Control;
use super::world::World;
use crate::audio::Cue;
use crate::rules::{Board, Rules};
use crate::video::{Canvas, Point, Rect};

/// How far from a control a finger may land and still mean it.
const FINGER_REACH: i32 = 12;

/// The control under the cursor.
pub struct Focus {
    pub area: Rect,
    pub name: String,
    pub spoken: String,
}

/// Any screen, with its cursor.
pub trait Page: Any {
    fn input(&mut self, input: Input, world: &mut World) -> Go;
    fn tick(&mut self, seconds: f32, world: &mut World) -> Go;
    fn question(&self, world: &World) -> Option<Question>;
    fn hear(&mut self, answer: Answer, world: &mut World);
    fn receive(&mut self, name: &str, bytes: &[u8], world: &mut World) -> Option<Go>;
    fn take_position(&mut self, rules: Option<Rules>, board: Board, world: &mut World) -> bool;
    fn types(&self) -> bool;
    fn draw(&self, canvas: &mut Canvas, world: &World);
    fn focus(&self, world: &World) -> Focus;
}

impl dyn Page {
    pub fn is<S: Screen>(&self) -> bool {
        (self as &dyn Any).type_id() == TypeId::of::<WithCursor<S>>()
    }
}

pub fn page(screen: impl Screen) -> Box<dyn Page> {
    Box::new(WithCursor { screen, cursor: None })
}

struct WithCursor<S: Screen> {
    screen: S,
    /// `None` follows the screen's home.
    cursor: Option<S::Action>,
}

impl<S: Screen> WithCursor<S> {
    /// The controls, and the action under the cursor.
    fn survey(&self, world: &World) -> (Vec<Control<S::Action>>, S::Action) {
        let controls = self.screen.controls(world);
        let present = |&cursor: &S::Action| controls.iter().any(|control| control.does(cursor));
        // A mouse left resting on a hole still points at it when the turn comes round.
        let pointed_at = || {
            let pointer = world.pointer?;
            controls.iter().find(|c| c.is_bare() && c.area.contains(pointer))?.action
        };
        let cursor = self.cursor.filter(present).or_else(pointed_at);
        (controls, cursor.unwrap_or_else(|| self.screen.home(world)))
    }

    fn follow(&mut self, go: Go) -> Go {
        if matches!(go, Go::Home) {
            self.cursor = None;
        }
        go
    }

    fn press(&mut self, control: Option<&Control<S::Action>>, world: &mut World) -> Go {
        match control {
            Some(&Control { action: Some(action), enabled: true, .. }) => {
                self.screen.act(action, world)
            }
            Some(Control { enabled: false, .. }) => {
                world.sound(Cue::Refusal);
                Go::Stay
            }
            _ => Go::Stay,
        }
    }

    fn steer(&mut self, input: Input, world: &mut World) -> Go {
        let (controls, cursor) = self.survey(world);
        let previewed = take(&mut world.previewed);
        if let Some(go) = self.screen.intercept(input, cursor, world) {
            return go;
        }
        let under = |point| controls.iter().rfind(|c| c.action.is_some() && c.area.contains(point));
        match input {
            _ if let Some(control) = controls.iter().find(|c| c.key == Some(input)) => {
                return self.press(Some(control), world);
            }
            Input::Press(Button::Back) => return Go::Pop,
            Input::Press(Button::Fire | Button::Start | Button::Menu) => {
                self.cursor = Some(cursor);
                return self.press(controls.iter().find(|control| control.does(cursor)), world);
            }
            Input::Press(button) | Input::Repeat(button) => {
                let held = matches!(input, Input::Repeat(_));
                if let Some(next) = neighbour(&controls, cursor, button, S::WRAPS, held) {
                    self.cursor = next.action;
                    world.sound(Cue::Click);
                }
            }
            Input::Click(point) if world.device == Device::Touch => {
                let Some(control) = under(point).or_else(|| near(&controls, point)) else {
                    return Go::Stay;
                };
                if control.stop {
                    self.cursor = control.action;
                }
                if !control.previews || (previewed && control.does(cursor)) {
                    return self.press(Some(control), world);
                }
                world.previewed = true;
                world.sound(Cue::Click);
            }
            Input::Hover(point) | Input::Click(point) => {
                self.cursor =
                    under(point).filter(|c| c.stop).and_then(|c| c.action).or(self.cursor);
                if matches!(input, Input::Click(_)) {
                    return self.press(under(point), world);
                }
            }
            Input::Release(_) | Input::Char(_) => {}
        }
        Go::Stay
    }
}

/// The control that a finger only just missed.
fn near<A>(controls: &[Control<A>], point: Point) -> Option<&Control<A>> {
    let distance = |control: &&Control<A>| control.area.distance(point);
    let nearest = controls.iter().filter(|control| control.action.is_some()).min_by_key(distance);
    nearest.filter(|control| distance(control) <= FINGER_REACH)
}

/// The control that a direction leads to from the cursor.
fn neighbour<A: Copy + PartialEq>(
    controls: &[Control<A>],
    cursor: A,
    button: Button,
    wraps: bool,
    held: bool,
) -> Option<&Control<A>> {
    let stops: Vec<_> = controls.iter().filter(|c| c.stop || c.does(cursor)).collect();
    let at = stops.iter().position(|control| control.does(cursor))?;
    let here = stops[at];
    let wraps = wraps && !held;
    let nearest = |down: i32| {
        let ahead = |c: &&Control<A>| (c.area.centre().y - here.area.centre().y) * down > 4;
        let distance = |c: &&Control<A>| {
            let (Point { x, y }, from) = (c.area.centre(), here.area.centre());
            (y - from.y).abs() * 32 + (x - from.x).abs()
        };
        stops.iter().copied().filter(ahead).min_by_key(distance)
    };
    let next = match button {
        Button::Left => stops[..at].last().or(stops.last().filter(|_| wraps)).copied(),
        Button::Right => stops.get(at + 1).or(stops.first().filter(|_| wraps)).copied(),
        Button::Select => stops.get(at + 1).or(stops.first()).copied(),
        Button::Up => nearest(-1),
        Button::Down => nearest(1),
        _ => None,
    };
    // A held stick stops at the end of a row of holes instead of running on into the buttons.
    next.filter(|next| !held || next.is_bare() == here.is_bare())
}

impl<S: Screen> Page for WithCursor<S> {
    fn input(&mut self, input: Input, world: &mut World) -> Go {
        let go = self.steer(input, world);
        self.follow(go)
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        let go = self.screen.tick(seconds, world);
        self.follow(go)
    }

    fn question(&self, world: &World) -> Option<Question> {
        self.screen.question(world)
    }

    fn hear(&mut self, answer: Answer, world: &mut World) {
        let go = self.screen.hear(answer, world);
        self.follow(go);
    }

    fn receive(&mut self, name: &str, bytes: &[u8], world: &mut World) -> Option<Go> {
        self.screen.receive(name, bytes, world)
    }

    fn take_position(&mut self, rules: Option<Rules>, board: Board, world: &mut World) -> bool {
        self.screen.take_position(rules, board, world)
    }

    fn types(&self) -> bool {
        S::TYPES
    }

    fn draw(&self, canvas: &mut Canvas, world: &World) {
        let (controls, cursor) = self.survey(world);
        self.screen.draw(canvas, world, cursor);
        for control in &controls {
            control.draw(canvas, control.does(cursor));
        }
    }

    fn focus(&self, world: &World) -> Focus {
        let (controls, cursor) = self.survey(world);
        let control = controls.iter().find(|control| control.does(cursor));
        let control = control.expect("a screen's home is one of its controls");
        Focus { area: control.area, name: control.name.clone(), spoken: control.spoken() }
    }
}

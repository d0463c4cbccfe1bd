//! Speed, sound and picture.

use std::ops::RangeInclusive;

use super::next;
use crate::app::screen::{Go, Screen};
use crate::app::widgets::theme::{FAINT, QUIET};
use crate::app::widgets::{Control, Form, bar, header, messages, prompt};
use crate::app::world::World;
use crate::app::{Settings, Tempo};
use crate::audio::Cue;
use crate::video::Canvas;

pub struct Options;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Tempo,
    Sound,
    Volume(i8),
    Scale(i8),
    FullScreen,
    Scanlines,
    Back,
}

fn nudged(value: u8, by: i8, range: RangeInclusive<u8>) -> u8 {
    value.saturating_add_signed(by).clamp(*range.start(), *range.end())
}

impl Screen for Options {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let settings = world.settings;
        let switch = |on| if on { "On" } else { "Off" };
        let mut form = Form::new(22, 18);
        form.word("Speed", format!("{:?}", settings.tempo), Action::Tempo);
        form.word("Sound", switch(!settings.muted), Action::Sound);
        form.number("Volume", settings.volume, Action::Volume);
        form.number("Window Size", format!("x{}", settings.scale), Action::Scale);
        form.word("Full Screen", switch(settings.full_screen), Action::FullScreen);
        form.word("Scanlines", switch(settings.scanlines), Action::Scanlines);
        form.controls.extend(bar([Control::button(Action::Back, "BACK")]));
        form.controls
    }

    fn home(&self, _: &World) -> Action {
        Action::Tempo
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        if action == Action::Back {
            return Go::Pop;
        }
        let (old, scales) = (world.settings, 1..=world.largest_scale);
        world.change_settings(|new| match action {
            Action::Tempo => new.tempo = next(&Tempo::ALL, old.tempo),
            Action::Sound => new.muted = !old.muted,
            Action::Volume(by) => new.volume = nudged(old.volume, by, Settings::VOLUMES),
            Action::Scale(by) => new.scale = nudged(old.scale, by, scales.clone()),
            Action::FullScreen => new.full_screen = !old.full_screen,
            Action::Scanlines => new.scanlines = !old.scanlines,
            Action::Back => {}
        });
        world.sound(if world.settings == old { Cue::Refusal } else { Cue::Tick });
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _: Action) {
        header(canvas, world, "OPTIONS", "");
        let lines = [
            ("Keys that work on every screen:", QUIET),
            ("F2 options  F3 next choice  F4 start", FAINT.at(8)),
            ("F11 full screen  M mute  Esc back", FAINT.at(8)),
            ("", QUIET),
        ];
        messages(canvas, lines.map(|(text, colour)| (text.into(), colour)));
        prompt(canvas, &world.prompt("change"));
    }
}

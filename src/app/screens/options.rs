//! Speed, sound and picture.

use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::app::go::{Go, Place};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{FAINT, QUIET};
use crate::app::widgets::{Control, Form, bar, header, messages, next, prompt};
use crate::app::world::World;
use crate::app::{Device, Host, Settings, Tempo};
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
    Motion,
    Backup,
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
        if world.host == Host::Window {
            form.number("Window Size", format!("x{}", settings.scale), Action::Scale);
        }
        if let Some(calm) = world.calm {
            form.word("Motion", if calm { "Reduced" } else { "Full" }, Action::Motion);
        }
        form.word("Full Screen", switch(settings.full_screen), Action::FullScreen);
        form.word("Scanlines", switch(settings.scanlines), Action::Scanlines);
        form.controls.extend(bar([
            Control::button(Action::Backup, "FILES"),
            Control::button(Action::Back, "BACK"),
        ]));
        form.controls
    }

    fn home(&self, _: &World) -> Action {
        Action::Tempo
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Back => return Go::Pop,
            Action::Backup => return Go::Push(Place::Transfer),
            Action::Motion => {
                world.calm = Some(!world.is_calm());
                return Go::Stay;
            }
            _ => {}
        }
        let (old, scales) = (world.settings, 1..=world.largest_scale);
        world.change_settings(|new| match action {
            Action::Tempo => new.tempo = next(Tempo::VARIANTS, old.tempo),
            Action::Sound => new.muted = !old.muted,
            Action::Volume(by) => new.volume = nudged(old.volume, by, Settings::VOLUMES),
            Action::Scale(by) => new.scale = nudged(old.scale, by, scales.clone()),
            Action::FullScreen => new.full_screen = !old.full_screen,
            Action::Scanlines => new.scanlines = !old.scanlines,
            Action::Motion | Action::Backup | Action::Back => {}
        });
        world.sound(if world.settings == old { Cue::Refusal } else { Cue::Tick });
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _: Action) {
        header(canvas, world, "OPTIONS", "");
        let keys = match world.host {
            Host::Window => {
                ["F2 options  F3 next choice  F4 start", "F11 full screen  M mute  Esc back"]
            }
            Host::Page => ["F2 options  F4 start", "M mute  Esc back"],
        };
        if world.device != Device::Touch {
            let [first, second] = keys.map(|text| (text.into(), FAINT.at(8)));
            let heading = ("Keys that work on every screen:".into(), QUIET);
            messages(canvas, [heading, first, second, (String::new(), QUIET)]);
        }
        prompt(canvas, &world.prompt("change"));
    }
}

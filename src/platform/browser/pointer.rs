//! The mouse, fingers on the picture, and the joystick that is drawn for them beside it.

use web_sys::{Element, MouseEvent, PointerEvent};

use super::dom::{document, element, listen, matches};
use super::inbox::{Message, post};
use super::picture::point_at;
use crate::app::{Button, Device, Input};

/// The page's own buttons. A direction is held, so that it repeats.
const DIRECTIONS: [(&str, Button); 4] =
    [("left", Button::Left), ("right", Button::Right), ("up", Button::Up), ("down", Button::Down)];
const OTHERS: [(&str, Button); 2] = [("fire", Button::Fire), ("back", Button::Back)];

const MAIN_BUTTON: i16 = 0;
const RIGHT_BUTTON: i16 = 2;

/// Starts listening, and returns the device that the player seems to have.
pub fn watch() -> Device {
    watch_picture();
    watch_stick();
    watch_full_screen();
    // A long press would otherwise open the browser's menu.
    listen(&element::<Element>("game"), "contextmenu", |event: MouseEvent| event.prevent_default());
    if matches("(pointer: coarse)") {
        show_stick();
        return Device::Touch;
    }
    Device::Keyboard
}

fn show_stick() {
    let _ = document().body().map(|body| body.class_list().add_1("touch"));
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}

fn watch_picture() {
    let stage: Element = element("stage");
    let mouse = |input| post(Message::Input(Device::Mouse, input));
    listen(&stage, "pointermove", move |event: PointerEvent| {
        if is_mouse(&event) {
            mouse(Input::Hover(point_at(&event)));
        }
    });
    listen(&stage, "pointerdown", move |event: PointerEvent| match event.button() {
        MAIN_BUTTON if is_mouse(&event) => mouse(Input::Click(point_at(&event))),
        RIGHT_BUTTON if is_mouse(&event) => mouse(Input::Press(Button::Back)),
        _ => {}
    });
    // A finger counts as a gesture, and so may start sound, only as it lifts.
    listen(&stage, "pointerup", |event: PointerEvent| {
        if !is_mouse(&event) {
            let point = point_at(&event);
            show_stick();
            post(Message::Input(Device::Touch, Input::Click(point)));
        }
    });
}

/// It is no part of the joystick, so pressing it does not change what the prompts name.
fn watch_full_screen() {
    let button: Element = element("full");
    listen(&button, "mousedown", |event: MouseEvent| event.prevent_default());
    listen(&button, "click", |_: MouseEvent| post(Message::ToggleFullScreen));
}

fn watch_stick() {
    let push = |input| post(Message::Input(Device::Stick, input));
    for (id, button) in DIRECTIONS {
        let target: Element = element(id);
        listen(&target, "pointerdown", move |_: PointerEvent| push(Input::Press(button)));
        for name in ["pointerup", "pointercancel", "pointerleave"] {
            listen(&target, name, move |_: PointerEvent| push(Input::Release(button)));
        }
    }
    let tap = move |button| {
        push(Input::Press(button));
        push(Input::Release(button));
    };
    for (id, button) in OTHERS {
        listen(&element::<Element>(id), "pointerup", move |_: PointerEvent| tap(button));
    }
    for (id, button) in DIRECTIONS.into_iter().chain(OTHERS) {
        let target: Element = element(id);
        // The keys stay with the game.
        listen(&target, "mousedown", |event: MouseEvent| event.prevent_default());
        // A screen reader or the keyboard clicks with no pointer.
        listen(&target, "click", move |event: MouseEvent| {
            if event.detail() == 0 {
                tap(button);
            }
        });
    }
}

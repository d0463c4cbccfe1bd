//! A USB joystick that the real gilrs reads: umockdev answers its ioctls and a FIFO carries its events.

#![allow(dead_code, reason = "each test program uses a different part")]

use std::fs::{self, File};
use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;
use std::process::Command;

use mancuna::app::Button;

use crate::common::desktop::{Desktop, PROGRAM, Process};

const NODE: &str = "/dev/input/event0";
const DEVICE: &str = "P: /devices/virtual/input/input0/event0
N: input/event0
E: DEVNAME=/dev/input/event0
E: SUBSYSTEM=input
E: ID_INPUT=1
E: ID_INPUT_JOYSTICK=1
E: MAJOR=13
E: MINOR=64
A: dev=13:64
";
const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;
const FIRST_BUTTON: u16 = 0x120;
const BUTTONS: u16 = 10;
pub const HAT_X: u16 = 16;

#[derive(Clone, Copy)]
pub struct Model {
    /// Bus, vendor, product and version.
    pub id: [u16; 4],
    /// The first is left and right.
    pub axes: &'static [u16],
    /// Of every axis but a hat's.
    pub range: [i32; 2],
    pub buttons: &'static [Range<u16>],
}

#[allow(clippy::single_range_in_vec_init, reason = "one run of buttons")]
pub const GENERIC: Model = Model {
    id: [3, 0x1234, 0x5678, 0x100],
    axes: &[0, 1],
    range: [0, 255],
    buttons: &[FIRST_BUTTON..FIRST_BUTTON + BUTTONS],
};
pub const HAT: Model = Model { id: [3, 0x1234, 0x5679, 0x100], axes: &[16, 17], ..GENERIC };
pub const COMPETITION_PRO: Model = Model { id: [3, 0x040B, 0x6533, 0x100], ..GENERIC };
pub const HALF_AXIS: Model = Model { id: [3, 0x16C0, 0x05E1, 0x110], ..GENERIC };

impl Model {
    /// An axis's least, resting and greatest values.
    fn travel(self, axis: u16) -> [i32; 3] {
        let [low, high] = if axis >= HAT_X { [-1, 1] } else { self.range };
        [low, (low + high) / 2, high]
    }

    /// Each reply is exactly as long as the buffer that gilrs passes.
    fn ioctls(self) -> String {
        let bits = |codes: Vec<u16>, length: usize| {
            let mut bytes = vec![0; length];
            codes.iter().for_each(|code| bytes[usize::from(code / 8)] |= 1 << (code % 8));
            bytes
        };
        let buttons = self.buttons.iter().cloned().flatten().collect();
        let mut replies = vec![
            ("EVIOCGID 0".into(), self.id.map(u16::to_le_bytes).concat()),
            ("EVIOCGNAME 5".into(), [b"Mock".as_slice(), &[0; 124]].concat()),
            ("EVIOCGBIT(1) 96".into(), bits(buttons, 96)),
            ("EVIOCGBIT(3) 8".into(), bits(self.axes.into(), 8)),
            ("EVIOCGBIT(21) 16".into(), vec![0; 16]),
        ];
        for &axis in self.axes {
            let [low, centre, high] = self.travel(axis);
            let limits = [centre, low, high, 0, high / 16, 0].map(i32::to_le_bytes).concat();
            replies.push((format!("EVIOCGABS({axis}) 0"), limits));
        }
        let line = |(call, data): (String, Vec<u8>)| {
            data.iter().fold(call + " ", |line, byte| format!("{line}{byte:02X}")) + "\n"
        };
        format!("@DEV {NODE}\n{}", replies.into_iter().map(line).collect::<String>())
    }
}

pub struct Stick {
    model: Model,
    node: PathBuf,
    fifo: Option<File>,
    fired: u16,
}

impl Stick {
    /// Starts the game with the stick not yet plugged in.
    pub fn run(desktop: &Desktop, model: Model, arguments: &str) -> (Process, Stick) {
        let (device, ioctls) = (desktop.home().join("device"), desktop.home().join("ioctls"));
        fs::write(&device, DEVICE).unwrap();
        fs::write(&ioctls, model.ioctls()).unwrap();
        let script = format!(
            r#"rm "$UMOCKDEV_DIR{NODE}"; echo "$UMOCKDEV_DIR{NODE}"; exec "$0" {arguments}"#
        );
        let mut umockdev = desktop.command("umockdev-run");
        // Without udev, gilrs watches the folder, so plugging in is making the node.
        umockdev.env("GILRS_DISABLE_UDEV", "1").arg("-d").arg(device);
        umockdev.args([
            "-i",
            &format!("{NODE}={}", ioctls.display()),
            "--",
            "sh",
            "-c",
            &script,
            PROGRAM,
        ]);
        let mut game = Process(umockdev.spawn().unwrap());
        let node = game.first_line().into();
        (game, Stick { model, node, fifo: None, fired: 0 })
    }

    pub fn plug(&mut self) {
        assert!(Command::new("mkfifo").arg(&self.node).status().unwrap().success());
        self.fifo = Some(File::options().read(true).write(true).open(&self.node).unwrap());
    }

    pub fn unplug(&mut self) {
        fs::remove_file(&self.node).unwrap();
        self.fifo = None;
    }

    /// Writes one `input_event`, and the empty one that ends a report.
    fn send(&mut self, kind: u16, code: u16, value: i32) {
        let event = [
            &[0; 16][..],
            &kind.to_le_bytes(),
            &code.to_le_bytes(),
            &value.to_le_bytes(),
            &[0; 24],
        ];
        self.fifo.as_mut().unwrap().write_all(&event.concat()).unwrap();
    }

    pub fn button(&mut self, code: u16, down: bool) {
        self.send(EV_KEY, code, down.into());
    }

    /// Moves an axis to one end, at -1 or 1, or back to rest, at 0.
    pub fn axis(&mut self, code: u16, lean: isize) {
        self.send(EV_ABS, code, self.model.travel(code)[(lean + 1) as usize]);
    }

    pub fn hold(&mut self, direction: Button) {
        self.axis(self.model.axes[0], if direction == Button::Right { 1 } else { -1 });
    }

    /// Each shot is on a different button.
    pub fn tap(&mut self, button: Button) {
        if button == Button::Fire {
            self.fired += 1;
            for down in [true, false] {
                self.button(FIRST_BUTTON + self.fired % BUTTONS, down);
            }
        } else {
            self.hold(button);
            self.axis(self.model.axes[0], 0);
        }
    }
}

//! A USB joystick that the real gilrs reads: umockdev answers its ioctls and a FIFO carries its events.

use std::fs::{self, File};
use std::io::Write;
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

#[derive(Clone, Copy)]
pub struct Model {
    /// Bus, vendor, product and version.
    id: [u16; 4],
    /// The code of the left-right axis. The next code is up and down.
    axis: u16,
    range: [i32; 2],
}

pub const GENERIC: Model = Model { id: [3, 0x1234, 0x5678, 0x100], axis: 0, range: [0, 255] };
pub const HAT: Model = Model { id: [3, 0x1234, 0x5679, 0x100], axis: 16, range: [-1, 1] };
pub const COMPETITION_PRO: Model = Model { id: [3, 0x040B, 0x6533, 0x100], ..GENERIC };
pub const HALF_AXIS: Model = Model { id: [3, 0x16C0, 0x05E1, 0x110], ..GENERIC };

impl Model {
    fn centre(self) -> i32 {
        (self.range[0] + self.range[1]) / 2
    }

    /// Each reply is exactly as long as the buffer that gilrs passes.
    fn ioctls(self) -> String {
        let bits = |codes: std::ops::Range<u16>, length: usize| {
            let mut bytes = vec![0; length];
            codes.for_each(|code| bytes[usize::from(code / 8)] |= 1 << (code % 8));
            bytes
        };
        let [low, high] = self.range;
        let axis = [self.centre(), low, high, 0, high / 16, 0].map(i32::to_le_bytes).concat();
        let replies = [
            ("EVIOCGID 0".into(), self.id.map(u16::to_le_bytes).concat()),
            ("EVIOCGNAME 5".into(), [b"Mock".as_slice(), &[0; 124]].concat()),
            ("EVIOCGBIT(1) 96".into(), bits(FIRST_BUTTON..FIRST_BUTTON + BUTTONS, 96)),
            ("EVIOCGBIT(3) 8".into(), bits(self.axis..self.axis + 2, 8)),
            ("EVIOCGBIT(21) 16".into(), vec![0; 16]),
            (format!("EVIOCGABS({}) 0", self.axis), axis.clone()),
            (format!("EVIOCGABS({}) 0", self.axis + 1), axis),
        ];
        let line = |(call, data): (String, Vec<u8>)| {
            data.iter().fold(call + " ", |line, byte| format!("{line}{byte:02X}")) + "\n"
        };
        format!("@DEV {NODE}\n{}", replies.map(line).concat())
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

    pub fn hold(&mut self, direction: Button) {
        self.send(
            EV_ABS,
            self.model.axis,
            self.model.range[usize::from(direction == Button::Right)],
        );
    }

    /// Each shot is on a different button.
    pub fn tap(&mut self, button: Button) {
        if button == Button::Fire {
            self.fired += 1;
            for down in [1, 0] {
                self.send(EV_KEY, FIRST_BUTTON + self.fired % BUTTONS, down);
            }
        } else {
            self.hold(button);
            self.send(EV_ABS, self.model.axis, self.model.centre());
        }
    }
}

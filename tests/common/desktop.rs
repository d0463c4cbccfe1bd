//! The real program in a real window, on a private Xvfb.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use mancuna::app::Button;
use mancuna::storage::{Kept, SaveFile};
use mancuna::video::{Canvas, Point, Television};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, ImageFormat,
};
use x11rb::rust_connection::RustConnection;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mancuna");

/// Waits for something, for long enough that a busy machine does not fail a test.
#[track_caller]
pub fn eventually<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = found() {
            return value;
        }
        assert!(start.elapsed() < Duration::from_secs(30), "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A process that ends with the test, however the test ends.
pub struct Process(pub Child);

impl Process {
    pub fn first_line(&mut self) -> String {
        BufReader::new(self.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
    }

    /// Waits for a clean exit, and returns what it wrote to standard error.
    pub fn finish(&mut self) -> String {
        let status = eventually("the program to end", || self.0.try_wait().unwrap());
        let mut errors = String::new();
        self.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        assert!(status.success(), "{status}: {errors}");
        errors
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Unlike `Child::kill`, this lets Xvfb and umockdev clear up after themselves.
        if self.0.try_wait().unwrap().is_none() {
            Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().unwrap();
            self.0.wait().unwrap();
        }
    }
}

pub struct Desktop {
    pub x: RustConnection,
    display: String,
    home: TempDir,
    _server: Process,
}

impl Desktop {
    pub fn start(screen: &str) -> Desktop {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            &format!("{screen}x24"),
        ]);
        let mut server =
            Process(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let display = format!(":{}", server.first_line());
        let (x, _) = x11rb::connect(Some(&display)).unwrap();
        let desktop = Desktop { x, display, home: TempDir::new().unwrap(), _server: server };
        desktop.xdotool("mousemove 9999 9999");
        desktop
    }

    /// Puts a window manager in charge, for as long as the result is kept.
    pub fn openbox(&self) -> Process {
        let mut openbox = self.command("openbox");
        openbox.env("HOME", self.home()).args(["--sm-disable", "--startup", "echo ready"]);
        let mut manager = Process(openbox.spawn().unwrap());
        manager.first_line();
        manager
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn saved<T: Kept>(&self) -> T {
        SaveFile::in_folder(self.home()).read().unwrap().unwrap_or_default()
    }

    /// A command that sees this desktop and its home, and no sound card unless one is set up there.
    ///
    /// That also spares umockdev, which aborts when ALSA probes 32 cards that are not there.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("MANCUNA_HOME", self.home());
        command.env("ALSA_CONFIG_PATH", self.home().join("asound.conf"));
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn xdotool(&self, words: &str) -> String {
        let output = self.command("xdotool").args(words.split(' ')).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    /// Starts the game, and gives its window the keyboard.
    pub fn run(&self, arguments: &str) -> Process {
        let game =
            Process(self.command(PROGRAM).args(arguments.split_whitespace()).spawn().unwrap());
        self.focus();
        game
    }

    pub fn focus(&self) {
        self.xdotool(&format!("windowfocus --sync {}", self.window()));
    }

    pub fn atom(&self, name: &str) -> u32 {
        self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    /// Asks the window to close, as a window manager does. If the game declines, it opens another.
    pub fn close(&self) {
        let (window, wish) = (self.window(), [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        let message = ClientMessageEvent::new(32, window, self.atom("WM_PROTOCOLS"), wish);
        self.x.send_event(false, window, EventMask::NO_EVENT, message).unwrap().check().unwrap();
        eventually("the window to go", || self.size(window).is_none().then_some(()));
    }

    pub fn size(&self, window: u32) -> Option<(usize, usize)> {
        let size = self.x.get_geometry(window).unwrap().reply().ok()?;
        Some((size.width.into(), size.height.into()))
    }

    pub fn property(&self, name: &str) -> Vec<u8> {
        let asked =
            self.x.get_property(false, self.window(), self.atom(name), AtomEnum::ANY, 0, !0);
        asked.unwrap().reply().unwrap().value
    }

    pub fn root(&self) -> u32 {
        self.x.setup().roots[0].root
    }

    /// The game's window. It is given its class once it is listening.
    pub fn window(&self) -> u32 {
        eventually("a window", || {
            self.xdotool("search --onlyvisible --class ^Mancuna").lines().next()?.parse().ok()
        })
    }

    pub fn keys(&self, buttons: &[Button]) {
        let name = |button: &Button| match button {
            Button::Fire => "space".into(),
            Button::Back => "Escape".into(),
            direction => format!("{direction:?}"),
        };
        // With no delay, each tap is over long before the next frame.
        self.xdotool(&format!(
            "key --delay 0 {}",
            buttons.iter().map(name).collect::<Vec<_>>().join(" ")
        ));
    }

    /// The window's scaled copy of a frame, and where its corner lies.
    fn view(&self, window: u32, frame: &Canvas) -> (Television, [usize; 2]) {
        let (width, height) = self.size(window).expect("the window is open");
        let mut television = Television::default();
        television.show(frame, (width, height), false);
        let corner = [(width - television.size().0) / 2, (height - television.size().1) / 2];
        (television, corner)
    }

    pub fn click(&self, point: Point) {
        let window = self.window();
        let (television, [left, top]) = self.view(window, &Canvas::default());
        let scale = television.size().0 / 320;
        let (x, y) = (left + point.x as usize * scale, top + point.y as usize * scale);
        self.xdotool(&format!("mousemove --window {window} {x} {y} click 1"));
    }

    /// Waits until the window shows exactly this frame.
    #[track_caller]
    pub fn expect(&self, frame: &Canvas) {
        let window = self.window();
        eventually(&format!("the window to show {:?}", frame.words()), || {
            let (television, [left, top]) = self.view(window, frame);
            let (width, height) = television.size();
            let format = ImageFormat::Z_PIXMAP;
            let image = self.x.get_image(
                format,
                window,
                left as i16,
                top as i16,
                width as u16,
                height as u16,
                !0,
            );
            let bytes = image.unwrap().reply().ok()?.data;
            let shown = bytes.chunks(4).map(|bgr| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0]));
            shown.eq(television.pixels().iter().copied()).then_some(())
        });
    }
}

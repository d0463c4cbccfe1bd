//! X11, through a connection of our own beside minifb's.

mod icon;
mod keys;
mod xkb;

use std::sync::mpsc::Sender;

use anyhow::Result;
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux, ConnectionExt,
    CreateWindowAux, EventMask, InputFocus, PropMode, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::{Report, Size};
use crate::platform::keyboard::Keystroke;
use crate::video::{HEIGHT, WIDTH};

/// Room for the frame, whose size is unknown until the window is open.
const FRAME: Size = (8, 40);

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_SUPPORTED,
        _NET_WM_ICON,
        _NET_WM_PID,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WORKAREA,
    }
}

/// The connection, and what it can tell before there is a window.
struct Display {
    x: RustConnection,
    root: u32,
    atoms: Atoms,
}

impl Display {
    fn connect() -> Result<Display> {
        let (x, screen) = x11rb::connect(None)?;
        let (root, atoms) = (x.setup().roots[screen].root, Atoms::new(&x)?.reply()?);
        Ok(Display { x, root, atoms })
    }

    fn numbers(&self, window: u32, property: u32) -> Result<Vec<u32>> {
        let reply =
            self.x.get_property(false, window, property, AtomEnum::ANY, 0, 1024)?.reply()?;
        Ok(reply.value32().into_iter().flatten().collect())
    }

    fn has_manager(&self) -> Result<bool> {
        let taken = self.x.get_window_attributes(self.root)?.reply()?.all_event_masks;
        Ok(taken.contains(EventMask::SUBSTRUCTURE_REDIRECT))
    }

    /// The left, top, width and height of the screen.
    fn screen(&self) -> Result<[u32; 4]> {
        let root = self.x.get_geometry(self.root)?.reply()?;
        Ok([0, 0, root.width.into(), root.height.into()])
    }

    /// The same, less the desktop's panels and the window's frame.
    fn room(&self) -> Result<[u32; 4]> {
        let areas = self.numbers(self.root, self.atoms._NET_WORKAREA)?;
        let [x, y, width, height] = areas.first_chunk().copied().unwrap_or(self.screen()?);
        Ok([x, y, width.saturating_sub(FRAME.0 as u32), height.saturating_sub(FRAME.1 as u32)])
    }
}

pub struct System {
    display: Display,
    window: u32,
    reports: Sender<Report>,
    /// As the window manager last said.
    full_screen: bool,
    /// The size to come back to, where no window manager remembers it.
    windowed: Size,
}

impl System {
    /// This must come before any other thread starts.
    pub fn prepare() {
        // minifb crashes if this names an input method that is not running, and the game needs none.
        // SAFETY: there is no other thread to be reading the environment.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }

    /// The largest window that fits the screen.
    pub fn room() -> Option<Size> {
        let [.., width, height] = Display::connect().ok()?.room().ok()?;
        Some((width as usize, height as usize))
    }

    pub fn adopt(window: &mut minifb::Window, reports: Sender<Report>) -> Result<System> {
        let (display, windowed) = (Display::connect()?, window.get_size());
        let window = window.get_window_handle() as u32;
        let system = System { display, window, reports, full_screen: false, windowed };
        system.listen()?;
        system.introduce()?;
        system.display.x.sync()?;
        Ok(system)
    }

    fn listen(&self) -> Result<()> {
        let x = &self.display.x;
        xkb::enable(x)?;
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
        let wanted = ChangeWindowAttributesAux::new().event_mask(keys | EventMask::PROPERTY_CHANGE);
        x.change_window_attributes(self.window, &wanted)?;
        // Only one connection may hear a window's clicks, so an invisible pane over it takes them.
        let mouse = EventMask::BUTTON_PRESS | EventMask::POINTER_MOTION;
        let wanted = CreateWindowAux::new().event_mask(mouse);
        let (pane, side, class) = (x.generate_id()?, i16::MAX as u16, WindowClass::INPUT_ONLY);
        x.create_window(0, pane, self.window, 0, 0, side, side, 0, class, 0, &wanted)?;
        x.map_window(pane)?;
        Ok(())
    }

    /// Tells the desktop whose window this is.
    fn introduce(&self) -> Result<()> {
        let Display { x, atoms, .. } = &self.display;
        let (window, mode) = (self.window, PropMode::REPLACE);
        let class = b"mancuna\0Mancuna\0";
        x.change_property8(mode, window, AtomEnum::WM_CLASS, AtomEnum::STRING, class)?;
        let process = [std::process::id()];
        x.change_property32(mode, window, atoms._NET_WM_PID, AtomEnum::CARDINAL, &process)?;
        let icons = [icon::argb(1), icon::argb(3), icon::argb(6)].concat();
        x.change_property32(mode, window, atoms._NET_WM_ICON, AtomEnum::CARDINAL, &icons)?;
        let hints = WmSizeHints { min_size: Some((WIDTH, HEIGHT)), ..WmSizeHints::new() };
        hints.set_normal_hints(x, window)?;
        Ok(())
    }

    /// Reports what has happened since the last call.
    pub fn poll(&mut self) {
        // If the display is lost, Xlib ends the program.
        while let Ok(Some(event)) = self.display.x.poll_for_event() {
            for report in self.read(event).unwrap_or_default() {
                let _ = self.reports.send(report);
            }
        }
    }

    fn read(&mut self, event: Event) -> Result<Vec<Report>> {
        let Display { x, atoms, .. } = &self.display;
        Ok(match event {
            Event::KeyPress(key) => {
                let symbols = xkb::symbols(x, key.detail, key.state)?;
                keys::press(key.detail, key.state, &symbols).into_iter().map(Report::Key).collect()
            }
            Event::KeyRelease(key) => vec![Report::Key(Keystroke::Up(key.detail.into()))],
            Event::FocusOut(_) => vec![Report::Key(Keystroke::Left)],
            Event::MotionNotify(at) => vec![Report::Hover(at.event_x.into(), at.event_y.into())],
            Event::ButtonPress(at) if at.detail == 1 => {
                vec![Report::Click(at.event_x.into(), at.event_y.into())]
            }
            Event::ButtonPress(at) if at.detail == 3 => vec![Report::RightClick],
            Event::PropertyNotify(change) if change.atom == atoms._NET_WM_STATE => {
                let states = self.display.numbers(self.window, atoms._NET_WM_STATE)?;
                let now = states.contains(&atoms._NET_WM_STATE_FULLSCREEN);
                let changed = std::mem::replace(&mut self.full_screen, now) != now;
                changed.then_some(Report::FullScreen(now)).into_iter().collect()
            }
            _ => Vec::new(),
        })
    }

    pub fn has_focus(&self) -> Result<bool> {
        let focus = self.display.x.get_input_focus()?.reply()?.focus;
        // With no window manager to hand it out, the focus is nobody's until a program takes it.
        let nobody = [x11rb::NONE, InputFocus::POINTER_ROOT.into(), self.display.root];
        Ok(focus == self.window || nobody.contains(&focus) && !self.display.has_manager()?)
    }

    pub fn size(&self, window: &minifb::Window) -> Size {
        window.get_size()
    }

    /// Resizes the window, and centres it so that it stays on the screen.
    pub fn resize(&mut self, size: Size) -> Result<()> {
        self.windowed = size;
        let [left, top, across, down] = self.display.room()?;
        let (width, height) = (size.0 as u32, size.1 as u32);
        let x = left + across.saturating_sub(width) / 2;
        let y = top + down.saturating_sub(height) / 2;
        self.place([x, y, width, height])
    }

    pub fn set_full_screen(&mut self, on: bool) -> Result<()> {
        let Display { x, root, atoms } = &self.display;
        let supported = self.display.numbers(*root, atoms._NET_SUPPORTED)?;
        if !supported.contains(&atoms._NET_WM_STATE_FULLSCREEN) {
            return if on {
                self.place(self.display.screen()?)
            } else {
                self.resize(self.windowed)
            };
        }
        let wish = [on.into(), atoms._NET_WM_STATE_FULLSCREEN, 0, 1, 0];
        let message = ClientMessageEvent::new(32, self.window, atoms._NET_WM_STATE, wish);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        x.send_event(false, *root, manager, message)?;
        Ok(x.flush()?)
    }

    fn place(&self, [x, y, width, height]: [u32; 4]) -> Result<()> {
        let place = ConfigureWindowAux::new().x(x as i32).y(y as i32).width(width).height(height);
        self.display.x.configure_window(self.window, &place)?;
        Ok(self.display.x.flush()?)
    }
}

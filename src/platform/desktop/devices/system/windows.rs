//! Windows, by reading the window's messages before minifb does.

use std::ptr::{null, null_mut};
use std::sync::mpsc::Sender;

use anyhow::{Result, ensure};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi as gdi;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::Input::KeyboardAndMouse as keys;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, RemoveWindowSubclass, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging as ui;

use super::listener::Listener;
use super::{Report, Size};
use crate::app::BORDER;
use crate::platform::keyboard::Keystroke;

/// Its number in `packaging/mancuna.rc`.
const ICON: usize = 1;

/// This must be dropped before minifb's window, so that the handle is always valid.
pub struct System {
    window: HWND,
    /// `intercept` holds its address.
    _reports: Box<Sender<Report>>,
    /// Where to come back to from full screen.
    windowed: ui::WINDOWPLACEMENT,
}

impl System {
    pub fn prepare() {}

    /// The largest window that fits the screen.
    pub fn room() -> Option<Size> {
        let (area, frame) = (monitor(null_mut())?.rcWork, frame());
        let width = area.right - area.left - frame.0;
        let height = area.bottom - area.top - frame.1;
        Some((width.try_into().ok()?, height.try_into().ok()?))
    }

    pub fn adopt(minifb: &mut minifb::Window, reports: Sender<Report>) -> Result<System> {
        minifb.set_input_callback(Box::new(Listener(reports.clone())));
        let (window, reports) = (minifb.get_window_handle(), Box::new(reports));
        // SAFETY: the window is open, and `drop` removes the subclass before the sender goes.
        unsafe {
            let address = &raw const *reports as usize;
            ensure!(SetWindowSubclass(window, Some(intercept), 0, address) != 0, "no messages");
            // An input method would swallow the letters.
            ImmAssociateContext(window, null_mut());
            let icon = ui::LoadIconW(GetModuleHandleW(null()), ICON as _);
            ui::SendMessageW(window, ui::WM_SETICON, ui::ICON_BIG as _, icon as _);
            // minifb outlines each side of the border with the window's pen, which starts black.
            let context = gdi::GetDC(window);
            gdi::SelectObject(context, gdi::GetStockObject(gdi::DC_PEN));
            gdi::SetDCPenColor(context, BORDER.rgb().swap_bytes() >> 8);
        }
        let length = size_of::<ui::WINDOWPLACEMENT>() as u32;
        let windowed = ui::WINDOWPLACEMENT { length, ..Default::default() };
        let mut system = System { window, _reports: reports, windowed };
        // Windows staggers new windows, even off the bottom of the screen.
        system.resize(minifb.get_size())?;
        Ok(system)
    }

    /// minifb's update has already delivered the messages.
    pub fn poll(&mut self) {}

    pub fn has_focus(&self) -> Result<bool> {
        // SAFETY: the window is open.
        Ok(unsafe { ui::GetForegroundWindow() == self.window && ui::IsIconic(self.window) == 0 })
    }

    pub fn size(&self, window: &minifb::Window) -> Size {
        window.get_size()
    }

    /// Resizes the window, and centres it so that it stays on the screen.
    pub fn resize(&mut self, size: Size) -> Result<()> {
        let Some(area) = monitor(self.window).map(|monitor| monitor.rcWork) else { return Ok(()) };
        let (width, height) = (size.0 as i32 + frame().0, size.1 as i32 + frame().1);
        let left = area.left + (area.right - area.left - width).max(0) / 2;
        let top = area.top + (area.bottom - area.top - height).max(0) / 2;
        // SAFETY: the window is open.
        unsafe { ui::ShowWindow(self.window, ui::SW_RESTORE) };
        self.place(RECT { left, top, right: left + width, bottom: top + height });
        Ok(())
    }

    pub fn set_full_screen(&mut self, on: bool) -> Result<()> {
        let Some(monitor) = monitor(self.window) else { return Ok(()) };
        let (window, framed) = (self.window, ui::WS_OVERLAPPEDWINDOW as i32);
        // SAFETY: the window is open, and `windowed` states its own length.
        unsafe {
            let style = ui::GetWindowLongW(window, ui::GWL_STYLE);
            if on {
                ui::GetWindowPlacement(window, &mut self.windowed);
                ui::SetWindowLongW(window, ui::GWL_STYLE, style & !framed);
                self.place(monitor.rcMonitor);
            } else {
                ui::SetWindowLongW(window, ui::GWL_STYLE, style | framed);
                ui::SetWindowPlacement(window, &self.windowed);
                let only_the_frame =
                    ui::SWP_FRAMECHANGED | ui::SWP_NOMOVE | ui::SWP_NOSIZE | ui::SWP_NOZORDER;
                ui::SetWindowPos(window, null_mut(), 0, 0, 0, 0, only_the_frame);
            }
        }
        Ok(())
    }

    fn place(&self, RECT { left, top, right, bottom }: RECT) {
        let (width, height, flags) = (right - left, bottom - top, ui::SWP_FRAMECHANGED);
        // SAFETY: the window is open.
        unsafe { ui::SetWindowPos(self.window, ui::HWND_TOP, left, top, width, height, flags) };
    }
}

impl Drop for System {
    fn drop(&mut self) {
        // SAFETY: the window is still open.
        unsafe { RemoveWindowSubclass(self.window, Some(intercept), 0) };
    }
}

/// The monitor that a window is on, or the first if there is no window.
fn monitor(window: HWND) -> Option<gdi::MONITORINFO> {
    let length = size_of::<gdi::MONITORINFO>() as u32;
    let mut info = gdi::MONITORINFO { cbSize: length, ..Default::default() };
    // SAFETY: `info` states its own length.
    let found = unsafe {
        let monitor = gdi::MonitorFromWindow(window, gdi::MONITOR_DEFAULTTOPRIMARY);
        gdi::GetMonitorInfoW(monitor, &mut info)
    };
    (found != 0).then_some(info)
}

/// What the frame adds to a window's width and height.
fn frame() -> (i32, i32) {
    let mut frame = RECT::default();
    // SAFETY: it writes only to `frame`.
    unsafe { ui::AdjustWindowRect(&mut frame, ui::WS_OVERLAPPEDWINDOW, 0) };
    (frame.right - frame.left, frame.bottom - frame.top)
}

fn is_chord() -> bool {
    // SAFETY: any key may be asked about.
    let held = |key: keys::VIRTUAL_KEY| unsafe { keys::GetKeyState(key.into()) } < 0;
    let (control, alt) = (held(keys::VK_CONTROL), held(keys::VK_MENU));
    let alt_gr = control && held(keys::VK_RMENU);
    held(keys::VK_LWIN) || held(keys::VK_RWIN) || (control || alt) && !alt_gr
}

unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _: usize,
    reports: usize,
) -> LRESULT {
    let (x, y) = (f32::from(long as i16), f32::from((long >> 16) as i16));
    let report = match message {
        ui::WM_KEYDOWN | ui::WM_SYSKEYDOWN => Some(Report::Key(Keystroke::Chord(is_chord()))),
        ui::WM_KILLFOCUS => Some(Report::Key(Keystroke::Left)),
        ui::WM_MOUSEMOVE => Some(Report::Hover(x, y)),
        ui::WM_LBUTTONDOWN => Some(Report::Click(x, y)),
        ui::WM_RBUTTONDOWN => Some(Report::RightClick),
        ui::WM_CLOSE => Some(Report::Close),
        _ => None,
    };
    // SAFETY: `reports` is the address that `adopt` gave, and the rest is passed on as it came.
    unsafe {
        if let Some(report) = report {
            let _ = (*(reports as *const Sender<Report>)).send(report);
        }
        match message {
            // The game decides whether to close.
            ui::WM_CLOSE => 0,
            // minifb would keep Alt+F4 from the system.
            ui::WM_SYSKEYDOWN => {
                DefSubclassProc(window, message, word, long);
                ui::DefWindowProcW(window, message, word, long)
            }
            _ => DefSubclassProc(window, message, word, long),
        }
    }
}

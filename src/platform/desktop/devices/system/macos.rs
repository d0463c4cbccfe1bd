//! macOS, by a delegate for the window and the application, and a monitor of their events.

use std::ptr::NonNull;
use std::sync::mpsc::Sender;

use anyhow::{Context, Result};
use block2::RcBlock;
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, ProtocolObject};
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{
    NSApplication, NSApplicationDelegate, NSApplicationTerminateReply, NSEvent, NSEventMask,
    NSEventModifierFlags, NSEventType, NSScreen, NSView, NSWindow, NSWindowCollectionBehavior,
    NSWindowDelegate, NSWindowStyleMask,
};
use objc2_foundation::{NSNotification, NSObject, NSObjectProtocol, NSSize};

use super::listener::Listener;
use super::{Report, Size};
use crate::platform::keyboard::Keystroke;

const TITLE_BAR: f64 = 32.0;

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = Sender<Report>]
    struct Delegate;

    // SAFETY: here and below, each method has the signature that its protocol declares.
    unsafe impl NSObjectProtocol for Delegate {}

    unsafe impl NSApplicationDelegate for Delegate {
        // Cmd-Q would otherwise end the process before the last save.
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            self.report(Report::Close);
            NSApplicationTerminateReply::TerminateCancel
        }
    }

    unsafe impl NSWindowDelegate for Delegate {
        #[unsafe(method(windowShouldClose:))]
        fn should_close(&self, _: &NSWindow) -> bool {
            self.report(Report::Close);
            false
        }

        #[unsafe(method(windowDidResignKey:))]
        fn did_resign_key(&self, _: &NSNotification) {
            self.report(Report::Key(Keystroke::Left));
        }

        #[unsafe(method(windowDidEnterFullScreen:))]
        fn did_enter_full_screen(&self, _: &NSNotification) {
            self.report(Report::FullScreen(true));
        }

        #[unsafe(method(windowDidExitFullScreen:))]
        fn did_exit_full_screen(&self, _: &NSNotification) {
            self.report(Report::FullScreen(false));
        }
    }
);

impl Delegate {
    fn new(main: MainThreadMarker, reports: Sender<Report>) -> Retained<Delegate> {
        // SAFETY: this is NSObject's own initialiser.
        unsafe { msg_send![super(Delegate::alloc(main).set_ivars(reports)), init] }
    }

    fn report(&self, report: Report) {
        let _ = self.ivars().send(report);
    }
}

pub struct System {
    window: Retained<NSWindow>,
    /// The view that minifb paints.
    view: Retained<NSView>,
    monitor: Retained<AnyObject>,
    /// The window and the application hold it weakly.
    _delegate: Retained<Delegate>,
}

impl System {
    pub fn prepare() {}

    /// The largest window that fits the screen.
    pub fn room() -> Option<Size> {
        let area = NSScreen::mainScreen(MainThreadMarker::new()?)?.visibleFrame().size;
        Some((area.width as usize, (area.height - TITLE_BAR) as usize))
    }

    pub fn adopt(minifb: &mut minifb::Window, reports: Sender<Report>) -> Result<System> {
        let main = MainThreadMarker::new().context("not on the main thread")?;
        minifb.set_input_callback(Box::new(Listener(reports.clone())));
        // SAFETY: minifb's handle is its NSWindow.
        let window = unsafe { Retained::retain(minifb.get_window_handle().cast::<NSWindow>()) };
        let window = window.context("no window")?;
        let view = window.contentView().and_then(|content| content.subviews().firstObject());
        let view = view.context("no view")?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);

        let delegate = Delegate::new(main, reports.clone());
        window.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        let application = NSApplication::sharedApplication(main);
        application.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));

        let (ours, painted) = (window.windowNumber(), view.clone());
        let watch = RcBlock::new(move |pointer: NonNull<NSEvent>| {
            // SAFETY: AppKit lends the event for the length of this call.
            let event = unsafe { pointer.as_ref() };
            if event.windowNumber() == ours
                && let Some(report) = read(event, &painted)
            {
                let _ = reports.send(report);
            }
            pointer.as_ptr()
        });
        let clicks = NSEventMask::LeftMouseDown | NSEventMask::RightMouseDown;
        let wanted = clicks | NSEventMask::MouseMoved | NSEventMask::KeyDown;
        // SAFETY: the block returns the event that it was given.
        let monitor =
            unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(wanted, &watch) };
        Ok(System { window, view, monitor: monitor.context("no events")?, _delegate: delegate })
    }

    /// minifb's update has already delivered the events.
    pub fn poll(&mut self) {}

    /// minifb's own answer is inverted, and never changes.
    pub fn has_focus(&self) -> Result<bool> {
        Ok(self.window.isKeyWindow())
    }

    /// minifb's own answer changes only when an edge is dragged.
    pub fn size(&self, _: &minifb::Window) -> Size {
        let size = self.view.bounds().size;
        (size.width as usize, size.height as usize)
    }

    /// Resizes the window, and centres it so that it stays on the screen.
    pub fn resize(&mut self, size: Size) -> Result<()> {
        let (mut frame, view) = (self.window.frame(), self.view.bounds().size);
        let height = frame.size.height - view.height + size.1 as f64;
        frame.size = NSSize::new(size.0 as f64, height);
        self.window.setFrame_display(frame, true);
        self.window.center();
        Ok(())
    }

    pub fn set_full_screen(&mut self, on: bool) -> Result<()> {
        if self.window.styleMask().contains(NSWindowStyleMask::FullScreen) != on {
            self.window.toggleFullScreen(None);
        }
        Ok(())
    }
}

impl Drop for System {
    fn drop(&mut self) {
        // SAFETY: this is the monitor that `adopt` added.
        unsafe { NSEvent::removeMonitor(&self.monitor) };
    }
}

fn read(event: &NSEvent, view: &NSView) -> Option<Report> {
    if event.r#type() == NSEventType::KeyDown {
        use NSEventModifierFlags as Flags;
        let chord =
            event.modifierFlags().intersects(Flags::Command | Flags::Control | Flags::Option);
        return Some(Report::Key(Keystroke::Chord(chord)));
    }
    // AppKit measures from the bottom, and also reports the title bar.
    let (at, bounds) = (view.convertPoint_fromView(event.locationInWindow(), None), view.bounds());
    let (x, y) = (at.x as f32, (bounds.size.height - at.y) as f32);
    match event.r#type() {
        _ if !view.mouse_inRect(at, bounds) => None,
        NSEventType::LeftMouseDown => Some(Report::Click(x, y)),
        NSEventType::RightMouseDown => Some(Report::RightClick),
        _ => Some(Report::Hover(x, y)),
    }
}

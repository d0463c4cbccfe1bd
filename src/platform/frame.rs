//! The main loop's one step, which every front end shares.

use std::time::Duration;

use web_time::SystemTime;

use crate::app::{App, Event, Request};
use crate::video::Canvas;

/// A longer gap means that the machine slept, and the game should not leap ahead.
const LONGEST_TICK: Duration = Duration::from_millis(100);
const DAY_SECONDS: u64 = 86_400;

/// What the game needs of the machine that it runs on.
pub trait FrontEnd {
    /// Why a frame could not be shown.
    type Error;

    /// Tells the game what the player has done, and any other news.
    fn poll(&mut self, app: &mut App);

    /// Does something that the game asks for.
    fn serve(&mut self, request: Request, app: &mut App);

    /// Shows a frame, which is often the same as the last.
    fn show(&mut self, canvas: &Canvas, app: &App) -> Result<(), Self::Error>;
}

/// Runs the game for one frame, `elapsed` after the last.
pub fn frame<F: FrontEnd>(
    app: &mut App,
    front_end: &mut F,
    canvas: &mut Canvas,
    elapsed: Duration,
) -> Result<(), F::Error> {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    app.hear(Event::Today((since_1970.as_secs() / DAY_SECONDS) as u32));
    front_end.poll(app);
    app.tick(elapsed.min(LONGEST_TICK));
    for request in app.requests() {
        front_end.serve(request, app);
    }
    app.draw(canvas);
    front_end.show(canvas, app)
}

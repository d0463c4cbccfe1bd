//! The measurements. The X server reports each frame that reaches the screen.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use mancuna::app::{Button, Change, Settings, Setup, Tempo};
use mancuna::platform::Files;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{
    ConnectionExt as _, ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT,
};
use x11rb::protocol::xtest::ConnectionExt as _;

use crate::common::desktop::{Desktop, PROGRAM, Process};

const RIGHT_ARROW: u8 = 114;

/// A desktop with sound and scanlines on, that hears of every frame.
fn desktop(screen: &str, settings: Settings) -> Desktop {
    let desktop = Desktop::start(screen);
    fs::write(desktop.home().join("asound.conf"), "pcm.!default { type null }").unwrap();
    let settings = Settings { scanlines: true, welcomed: true, ..settings };
    Files::new(desktop.home()).save([Change::Settings(Settings::default(), settings)]);
    desktop.x.damage_query_version(1, 1).unwrap().reply().unwrap();
    let damage = desktop.x.generate_id().unwrap();
    desktop
        .x
        .damage_create(damage, desktop.root(), ReportLevel::RAW_RECTANGLES)
        .unwrap()
        .check()
        .unwrap();
    desktop
}

fn forget_frames(desktop: &Desktop) {
    // A round trip brings in the reports that the server is still holding.
    desktop.x.get_input_focus().unwrap().reply().unwrap();
    while desktop.x.poll_for_event().unwrap().is_some() {}
}

/// Waits for the bottom of a frame, since a large one arrives in strips.
fn next_frame(desktop: &Desktop, bottom: i16) -> Instant {
    loop {
        if let Event::DamageNotify(damage) = desktop.x.wait_for_event().unwrap()
            && damage.area.y + damage.area.height as i16 >= bottom
        {
            return Instant::now();
        }
    }
}

/// The median and the worst, in milliseconds.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, worst] =
        [times.len() / 2, times.len() - 1].map(|at| times[at].as_secs_f64() * 1e3);
    format!("{median:.1} ms median, {worst:.1} ms worst of {}", times.len())
}

fn first_frame(desktop: &Desktop) -> Duration {
    let screen = &desktop.x.setup().roots[0];
    let (x, y) = (screen.width_in_pixels as i16 / 2, screen.height_in_pixels as i16 / 2);
    let is_blank = || {
        let image = desktop.x.get_image(ImageFormat::Z_PIXMAP, desktop.root(), x, y, 1, 1, !0);
        image.unwrap().reply().unwrap().data[..3] == [0; 3]
    };
    while !is_blank() {}
    let start = Instant::now();
    let _game = Process(desktop.command(PROGRAM).spawn().unwrap());
    while is_blank() {
        sleep(Duration::from_micros(500));
    }
    start.elapsed()
}

/// The program's share of a core over some seconds, and its peak memory.
fn cost(game: &Process, seconds: u64) -> String {
    let read = |name: &str| fs::read_to_string(format!("/proc/{}/{name}", game.0.id())).unwrap();
    let hundredths =
        || read("stat").split(' ').skip(13).take(2).map(|n| n.parse::<f64>().unwrap()).sum::<f64>();
    let before = hundredths();
    sleep(Duration::from_secs(seconds));
    let status = read("status");
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok()
    });
    format!(
        "{:.1}% of a core, {:.0} MiB",
        (hundredths() - before) / seconds as f64,
        peak.unwrap() / 1024.0
    )
}

fn measure(screen: &str, scale: u8) {
    let setup = Setup { holes: 12, chips: 10, computers: [false; 2], ..Setup::default() };
    let desktop =
        desktop(screen, Settings { scale, setup, tempo: Tempo::Slow, ..Settings::default() });
    println!("window size x{scale} on a {screen} screen");
    println!("  first frame      {}", spread((0..15).map(|_| first_frame(&desktop)).collect()));

    let game = desktop.run("");
    let window = desktop.x.get_geometry(desktop.window()).unwrap().reply().unwrap();
    let bottom = window.y + window.height as i16;
    let key_to_pixels = |nth: u64| {
        // Uneven gaps land the taps all over the frame, and come before any idle repaint.
        sleep(Duration::from_millis(100 + nth % 17));
        forget_frames(&desktop);
        let start = Instant::now();
        for event in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            desktop.x.xtest_fake_input(event, RIGHT_ARROW, 0, 0, 0, 0, 0).unwrap();
        }
        desktop.x.flush().unwrap();
        next_frame(&desktop, bottom) - start
    };
    println!("  key to pixels    {}", spread((0..51).map(key_to_pixels).skip(1).collect()));
    println!("  still title      {}", cost(&game, 10));
    sleep(Duration::from_secs(21));
    println!("  demonstration    {}", cost(&game, 20));
    drop(game);

    let game = desktop.run("play kalah");
    println!("  still 12x10      {}", cost(&game, 10));
    desktop.keys(&[Button::Fire]);
    sleep(Duration::from_millis(300));
    forget_frames(&desktop);
    let frames: Vec<_> = (0..120).map(|_| next_frame(&desktop, bottom)).collect();
    println!(
        "  frame to frame   {}",
        spread(frames.windows(2).map(|pair| pair[1] - pair[0]).collect())
    );
}

pub fn report() {
    measure("640x480", 1);
    measure("1920x1080", Settings::default().scale);
    measure("3840x2160", 10);
}

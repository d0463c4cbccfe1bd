//! Plays the game with no window, reading the screen as a person would.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fastrand::Rng;
use mancuna::app::{
    App, Button, Challenge, Device, Event, Input, KalahGame, Launch, Opening, Request, Saved,
    Series, Setup, Tempo,
};
use mancuna::audio::Cue;
use mancuna::coach::Partner;
use mancuna::engine::Engine;
use mancuna::rules::mancuna::Size;
use mancuna::rules::{Board, Game, Rules, SWAP, Side, chance, move_name};
use mancuna::video::{Canvas, Point, Rect};

pub const FRAME: Duration = Duration::from_millis(20);

/// How the engine's thread behaves.
#[derive(Clone, Copy, PartialEq)]
pub enum Thinker {
    Thorough,
    /// Stops every search at once.
    Hasty,
    /// Answers only when told to stop.
    Endless,
}

/// So many random games against the computer, of which every tenth is unfinished.
pub fn with_games(count: u64) -> Saved {
    let rng = &mut Rng::with_seed(1);
    let play = |id| {
        let mut game = Game::kalah(Rules::Standard, Board::usual());
        game.play_out(|game| chance::pick(rng, &game.legal_moves()));
        KalahGame::of(id, Setup::default(), &game.up_to(if id % 10 == 0 { 6 } else { usize::MAX }))
    };
    let mut saved = Saved::default();
    saved.kalah = (0..count).map(play).collect();
    saved
}

pub struct Pilot {
    pub app: App,
    /// What the files would hold.
    pub saved: Saved,
    pub sounds: Vec<Cue>,
    /// Every button pressed so far.
    pub pressed: Vec<Button>,
    pub quit: bool,
    /// The files that it has been given, and what a screen reader has been told.
    pub exported: Vec<(String, Vec<u8>)>,
    pub announced: Vec<String>,
    pub clipboard: String,
    pub refuses_copies: bool,
    /// How many searches have been started.
    pub searches: usize,
    pub thinker: Thinker,
    pub rng: Rng,
    changes: u64,
    engine: Engine,
    searching: Option<(u64, mancuna::app::Question)>,
}

impl Pilot {
    pub fn launch(saved: Saved, launch: Launch) -> Pilot {
        let mut pilot = Pilot {
            app: App::new(saved.clone(), launch),
            saved,
            sounds: Vec::new(),
            pressed: Vec::new(),
            quit: false,
            exported: Vec::new(),
            announced: Vec::new(),
            clipboard: String::new(),
            refuses_copies: false,
            searches: 0,
            thinker: Thinker::Thorough,
            rng: Rng::with_seed(launch.seed),
            changes: 0,
            engine: Engine::default(),
            searching: None,
        };
        pilot.serve();
        pilot
    }

    /// Opens a game, or the title screen, at the instant speed.
    pub fn open(saved: Saved, opening: Option<Opening>, seed: u64) -> Pilot {
        Pilot::launch(
            saved,
            Launch { opening, tempo: Some(Tempo::Instant), seed, ..Launch::default() },
        )
    }

    pub fn title() -> Pilot {
        Pilot::open(Saved::default(), None, 1)
    }

    fn serve(&mut self) {
        let mut told_to_stop = false;
        for request in self.app.requests() {
            match request {
                Request::Sound(cue, _) => self.sounds.push(cue),
                Request::Save(change) => {
                    self.saved.apply(change);
                    self.changes += 1;
                }
                Request::Think(number, question) => {
                    (self.searching, told_to_stop) = (Some((number, question)), false);
                    self.searches += 1;
                }
                Request::StopThinking => told_to_stop = true,
                Request::FreeEngine => (self.engine, self.searching) = (Engine::default(), None),
                Request::Export(name, bytes) => self.exported.push((name, bytes)),
                Request::Announce(text) => self.announced.push(text),
                Request::Import => {}
                Request::Copy(_) if self.refuses_copies => {}
                Request::Copy(text) => {
                    self.clipboard = text;
                    self.app.hear(Event::Copied);
                }
                Request::Paste => self.app.hear(Event::Pasted(self.clipboard.clone())),
                Request::Quit | Request::QuitAnyway => self.quit = true,
            }
        }
        if let Some((number, question)) =
            self.searching.take_if(|_| told_to_stop || self.thinker != Thinker::Endless)
        {
            let stop = AtomicBool::new(told_to_stop || self.thinker == Thinker::Hasty);
            question.answer(&mut self.engine, &stop, &mut |answer| {
                self.app.hear(Event::Answer(number, answer))
            });
        }
    }

    pub fn hear(&mut self, event: Event) {
        self.app.hear(event);
        self.serve();
    }

    /// Tells the game what the files hold, as a front end does from time to time.
    pub fn reread(&mut self) {
        self.hear(Event::Saved { saved: Box::new(self.saved.clone()), changes: self.changes });
    }

    /// The number of the search that has not been answered yet.
    pub fn searching(&self) -> Option<u64> {
        self.searching.as_ref().map(|&(number, _)| number)
    }

    pub fn input(&mut self, device: Device, input: Input) {
        self.app.input(device, input);
        self.serve();
    }

    pub fn press(&mut self, button: Button) {
        self.pressed.push(button);
        self.input(Device::Stick, Input::Press(button));
        self.input(Device::Stick, Input::Release(button));
    }

    pub fn click(&mut self, point: Point) {
        self.input(Device::Mouse, Input::Click(point));
    }

    pub fn tap(&mut self, point: Point) {
        self.input(Device::Touch, Input::Click(point));
    }

    /// The middle of the last place where the screen says exactly this.
    #[track_caller]
    pub fn find(&self, text: &str) -> Point {
        let frame = self.frame();
        let found = frame.words().iter().rfind(|(_, words)| words == text);
        found.unwrap_or_else(|| panic!("no {text:?} in {:?}", self.text())).0.centre()
    }

    pub fn pass(&mut self, time: Duration) {
        self.app.tick(time);
        self.serve();
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..Duration::from_secs_f32(seconds).as_millis() / FRAME.as_millis())
            .for_each(|_| self.pass(FRAME));
    }

    /// Lets frames pass, checking each, until the screen says something.
    pub fn wait_for(&mut self, text: &str) {
        for _ in 0..5000 {
            if self.text().contains(text) {
                return;
            }
            self.pass(FRAME);
        }
        panic!("waited for {text:?}, but the screen says {:?}", self.text());
    }

    pub fn cursor(&self) -> String {
        self.app.cursor().1
    }

    /// Moves the cursor with left and right alone, until it is on a control that `wanted` names.
    pub fn seek(&mut self, wanted: impl Fn(&str) -> bool) -> bool {
        for button in [Button::Right, Button::Left] {
            let mut visited = Vec::new();
            while !visited.contains(&self.app.cursor()) {
                if wanted(&self.cursor()) {
                    return true;
                }
                visited.push(self.app.cursor());
                self.press(button);
            }
        }
        false
    }

    pub fn point_at(&mut self, name: &str) {
        assert!(self.seek(|at| at.starts_with(name)), "no way to {name:?} on {:?}", self.text());
    }

    pub fn choose(&mut self, name: &str) {
        self.point_at(name);
        self.press(Button::Fire);
        self.frame();
    }

    pub fn choose_each(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.choose(name));
    }

    /// The frame now. Every frame that a test looks at must have its text whole and apart.
    pub fn frame(&self) -> Canvas {
        let mut canvas = Canvas::default();
        self.app.draw(&mut canvas);
        let words = canvas.words();
        for (nth, (area, text)) in words.iter().enumerate() {
            assert_eq!(area.overlap(Canvas::AREA), Some(*area), "{text:?} is clipped");
            for (other_area, other) in &words[..nth] {
                assert!(
                    area.overlap(*other_area).is_none(),
                    "{text:?} is over {other:?} in {words:?}"
                );
            }
        }
        canvas
    }

    pub fn text(&self) -> String {
        self.frame().words().iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.text().contains(text), "expected {text:?} in {:?}", self.text());
    }

    /// The game of Mancuna on the screen, from what was last saved.
    pub fn game(&self) -> Game {
        // A banner may hide the board's name, but not the arrows between its bottom squares.
        let is_arrow = |(area, text): &&(Rect, String)| text == "►" && area.y > 130;
        let board = Size::ALL[self.frame().words().iter().filter(is_arrow).count().max(1) - 1];
        let series = match self.text().contains("/10") {
            true => self.saved.challenge.on(board).next().map(Challenge::series),
            false => self.saved.free_play.on(board).next().cloned().map(Series::resumed),
        };
        series.unwrap_or_else(|| Series::on(board)).game
    }

    /// What the screen calls one of the near side's squares.
    pub fn square(game: &Game, hole: usize) -> String {
        let names: &[&str] = match game.now().board.holes() {
            2 => &["left", "right"],
            3 => &["left", "middle", "right"],
            _ => &["left", "mid-left", "mid-right", "right"],
        };
        format!("bottom {}", names[hole])
    }

    /// Plays the near side of Mancuna to the end of a game.
    pub fn play_mancuna(&mut self, like: Partner) {
        loop {
            match self.cursor().as_str() {
                "NEXT GAME" | "THE RESULT" | "YOUR PRIZE" => return,
                "hurry" => self.pass(FRAME),
                _ => {
                    let game = self.game();
                    assert_eq!(game.now().mover, Side::Near);
                    let square = like.choose(&game, &mut self.rng).hole();
                    self.choose(&Pilot::square(&game, square));
                }
            }
        }
    }

    /// Plays a challenge through to its finale.
    pub fn play_challenge(&mut self, like: Partner) {
        for _ in 0..2000 {
            self.play_mancuna(like);
            let last = self.cursor() == "THE RESULT";
            self.press(Button::Fire);
            if last {
                return;
            }
        }
        panic!("the challenge does not end");
    }

    pub fn sow(&mut self, hole: usize) {
        self.choose(&if hole == SWAP {
            "SWAP".into()
        } else {
            format!("hole {}", move_name(hole))
        });
    }

    /// The game of Kalah that was last saved.
    pub fn kalah(&self) -> Game {
        self.saved.kalah.latest().unwrap().game()
    }

    pub fn type_in(&mut self, text: &str) {
        for c in text.chars() {
            let input = if c == ' ' { Input::Press(Button::Fire) } else { Input::Char(c) };
            self.input(Device::Keyboard, input);
        }
    }

    /// Plays random holes to the end of a game of Kalah.
    pub fn play_kalah(&mut self) {
        for _ in 0..100_000 {
            if self.cursor() == "REMATCH" {
                return;
            }
            if self.cursor().starts_with("hole") {
                let moves = self.kalah().legal_moves();
                match self.rng.choice(moves) {
                    Some(mv) => self.sow(mv.hole()),
                    // A finished game that has been taken back is not saved until it differs.
                    None => self.press(Button::Fire),
                }
            }
            self.pass(Duration::from_millis(200));
        }
        panic!("the game does not end");
    }
}

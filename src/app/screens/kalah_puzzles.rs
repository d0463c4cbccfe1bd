//! The choice of Kalah puzzles: the day's, rated ones, or the player's own blunders.

use crate::app::blunders::Search;
use crate::app::go::{Go, Place, Source};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{FAINT, GOLD, INK, QUIET};
use crate::app::widgets::{Control, Form, bar, counted, header, messages, next, prompt, tile};
use crate::app::world::World;
use crate::app::{Answer, Ladder, Question, date};
use crate::audio::Cue;
use crate::rules::Rules;
use crate::video::{CELL, Canvas, Colour, Font, Rect};

const TILES: [(Source, &str); 3] =
    [(Source::Daily, "TODAY'S"), (Source::Rated, "AT MY LEVEL"), (Source::Blunders, "MY BLUNDERS")];

#[derive(Default)]
pub struct PuzzleChoice {
    /// Recent games are searched for blunders while this is open.
    search: Option<Search>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open(Source),
    Rules,
    Back,
}

fn tile_area(nth: i32) -> Rect {
    Rect::new(2 + nth * 106, 18, 104, 104)
}

impl PuzzleChoice {
    /// What a tile says: a heading, a large figure and two more lines.
    fn face(&self, source: Source, world: &World) -> (String, (String, Colour), [String; 2]) {
        let (career, today) = (&world.saved.career, world.today.unwrap_or_default());
        match source {
            Source::Daily => {
                let figure = if career.days.contains(&today) { ("★", GOLD) } else { ("?", INK) };
                let run = [counted(career.run_of_days(today), "day"), "in a row".into()];
                (date(today), (figure.0.into(), figure.1), run)
            }
            Source::Rated => {
                let rating = career.rating(Ladder::Puzzles(world.settings.setup.rules));
                let streaks =
                    [format!("Streak {}", career.streak), format!("Best {}", career.best_streak)];
                ("Your rating".into(), (rating.points.to_string(), GOLD), streaks)
            }
            _ => {
                let waiting = career.blunders.len();
                let lines = if self.search.is_some() {
                    ["Looking for", "more..."]
                } else {
                    ["from your", "own games"]
                };
                let figure = (waiting.to_string(), if waiting > 0 { GOLD } else { FAINT });
                ("To put right".into(), figure, lines.map(String::from))
            }
        }
    }
}

fn explanation(action: Action, world: &World) -> [&'static str; 2] {
    match action {
        Action::Open(Source::Daily) => {
            ["The same for everyone, everywhere.", "Come back tomorrow for another."]
        }
        Action::Open(Source::Rated) => {
            ["Each is made to match your rating.", "How many can you solve in a row?"]
        }
        Action::Open(_) if world.saved.career.blunders.is_empty() => {
            ["None is waiting. Play a game, and", "review it: that can prove more."]
        }
        Action::Open(_) => {
            ["Where you let a win or a draw go.", "Can you find the right move now?"]
        }
        Action::Rules => ["Each rule set has its own puzzles,", "and its own rating."],
        Action::Back => ["", ""],
    }
}

impl Screen for PuzzleChoice {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let mut form = Form::new(129, 15);
        for ((source, name), nth) in TILES.into_iter().zip(0..) {
            let (heading, (figure, _), lines) = self.face(source, world);
            let control = Control::bare(Action::Open(source), name, tile_area(nth));
            let is_empty = source == Source::Blunders && world.saved.career.blunders.is_empty();
            let detail = format!("{heading} {figure}, {}", lines.join(" "));
            form.controls.push(control.detail(detail).only_if(!is_empty));
        }
        form.word("Rules", world.settings.setup.rules.title, Action::Rules);
        form.controls.extend(bar([Control::button(Action::Back, "BACK")]));
        form.controls
    }

    fn home(&self, world: &World) -> Action {
        let solved = world.saved.career.days.contains(&world.today.unwrap_or_default());
        Action::Open(if solved { Source::Rated } else { Source::Daily })
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Open(source) => return Go::Push(Place::KalahPuzzle(source)),
            Action::Rules => {
                let rules = next(&Rules::ALL, world.settings.setup.rules);
                world.change_settings(|settings| settings.setup.rules = rules);
                world.sound(Cue::Tick);
            }
            Action::Back => return Go::Pop,
        }
        Go::Stay
    }

    fn tick(&mut self, _: f32, world: &mut World) -> Go {
        if self.search.is_none() {
            self.search = Search::next(world).and_then(|search| search.unless_over(world));
        }
        Go::Stay
    }

    fn question(&self, _: &World) -> Option<Question> {
        self.search.as_ref()?.question()
    }

    fn hear(&mut self, answer: Answer, world: &mut World) -> Go {
        self.search = self.search.take().and_then(|search| search.hear(answer, world));
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        header(canvas, world, "KALAH PUZZLES", "Only one move is right");
        for ((source, name), nth) in TILES.into_iter().zip(0..) {
            let room = tile(canvas, tile_area(nth), name, cursor == Action::Open(source));
            let (heading, (figure, colour), [first, second]) = self.face(source, world);
            canvas.centred(room.strip(8, CELL), &heading, QUIET);
            canvas.centred_in(Font::Headline, room.strip(28, 2 * CELL), &figure, colour);
            canvas.centred(room.strip(58, CELL), &first, INK);
            canvas.centred(room.strip(68, CELL), &second, INK);
        }
        let [first, second] = explanation(cursor, world).map(|line| (line.to_string(), INK));
        messages(canvas, [first, second, (String::new(), INK)]);
        prompt(canvas, &world.prompt("choose"));
    }
}

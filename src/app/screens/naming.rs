//! A player's name and face, from the keys or from letters on the screen.

use strum::VariantArray;

use crate::app::go::Go;
use crate::app::input::{Button, Input};
use crate::app::messages::Request;
use crate::app::saved::{Change, Enrolment, Face, Name, Player};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{ALARM, DARK, EDGE, GOLD, INK, PANEL, QUIET};
use crate::app::widgets::{Control, bar, bar_at, draw_player, header};
use crate::app::world::World;
use crate::audio::Cue;
use crate::video::{Canvas, Font, Rect, WIDTH};

const FIELD: Rect = Rect::new(14, 54, WIDTH - 28, 23);
const COLUMNS: usize = 10;
/// Each sheet of keys, with what the button that leads to it shows.
const SHEETS: [(&str, &str); 4] = [
    ("abc", "abcdefghijklmnopqrstuvwxyz-'.&"),
    ("àéö", "áàâäãåæçéèêëíìîïñóòôöõøúùûüýßœ"),
    ("čłş", "ăąćčďđęěğıłńňőřśšşťțůűŵŷźżžðþā"),
    ("123", "1234567890!?+=/<>()*#@_:,\"$%★~"),
];

pub struct Naming {
    /// `None` for a new player.
    player: Option<Player>,
    text: String,
    face: Face,
    sheet: usize,
    /// The last letter came from a real key, so the next thing wanted is DONE.
    typed: bool,
    complaint: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Face(Face),
    /// A place on the sheet.
    Key(usize),
    Sheet,
    Case,
    Space,
    Erase,
    Done,
    Back,
}

fn face_area(face: Face) -> Rect {
    Rect::new(1 + face as i32 * 40, 14, 38, 38)
}

impl Naming {
    pub fn new(player: Option<Player>, world: &World) -> Naming {
        let name = player.filter(|player| player.is_named()).map(|player| player.name.to_string());
        let face = player.map_or_else(|| world.saved.roster.spare_face(), |player| player.face);
        Naming {
            player,
            text: name.unwrap_or_default(),
            face,
            sheet: 0,
            typed: false,
            complaint: "",
        }
    }

    /// A letter as it would be written next: a capital if it begins a word.
    fn cased(&self, letter: char) -> char {
        let begins_word = self.text.is_empty() || self.text.ends_with([' ', '-']);
        if begins_word { capital(letter) } else { letter }
    }

    fn keys(&self) -> impl Iterator<Item = char> {
        SHEETS[self.sheet].1.chars().map(|letter| self.cased(letter))
    }

    fn write(&mut self, letter: char) {
        if self.text.chars().count() == Name::LONGEST {
            self.complaint = "There is no more room.";
        } else if !letter.is_control() {
            self.text.push(self.cased(letter));
        }
    }

    fn finish(&mut self, world: &mut World) -> Result<Go, &'static str> {
        // The first player may change their face and stay nameless.
        let unchanged = self.player.filter(|player| !player.is_named()).map(|player| player.name);
        let name = self.text.parse().ok().or(unchanged).ok_or("Spell a name first.")?;
        let (roster, own) = (&world.saved.roster, self.player.map(|player| player.id));
        match roster.named(name).filter(|namesake| Some(namesake.id) != own) {
            Some(namesake) if namesake.removed => return Err("A removed player has that name."),
            Some(_) => return Err("Another player has that name."),
            None => {}
        }
        match self.player {
            Some(old) => {
                world.keep(Change::Enrol(Enrolment::Put(Player { name, face: self.face, ..old })))
            }
            None => {
                let player = roster.newcomer(name, self.face, &mut world.rng);
                world.switch_to(player);
            }
        }
        Ok(Go::Title)
    }
}

/// `ß` has no capital of one letter, and stays as it is.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(letter) } else { letter }
}

impl Screen for Naming {
    type Action = Action;
    const TYPES: bool = true;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let mut controls = Vec::new();
        for &face in Face::VARIANTS {
            let control =
                Control::bare(Action::Face(face), format!("face: {face:?}"), face_area(face));
            controls.push(control.detail(if face == self.face { "chosen" } else { "" }));
        }
        for (nth, letter) in self.keys().enumerate() {
            let (column, row) = ((nth % COLUMNS) as i32, (nth / COLUMNS) as i32);
            let area = Rect::new(1 + column * 32, 92 + row * 23, 30, 21);
            controls.push(Control::button(Action::Key(nth), letter).at(area));
        }
        let sheet = SHEETS[(self.sheet + 1) % SHEETS.len()].0;
        let edits = [
            Control::button(Action::Sheet, "more letters").showing(sheet),
            Control::button(Action::Case, "capital or small").showing("Aa"),
            Control::button(Action::Space, "GAP"),
            Control::button(Action::Erase, "RUB OUT"),
        ];
        controls.extend(bar_at(162, edits.map(|button| button.wide(77))));
        controls.extend(bar([
            Control::button(Action::Done, "DONE").detail(&self.text).wide(77).on_start(),
            Control::button(Action::Back, "BACK").wide(77),
        ]));
        controls
    }

    fn home(&self, _: &World) -> Action {
        if self.typed { Action::Done } else { Action::Key(0) }
    }

    fn intercept(&mut self, input: Input, _: Action, world: &mut World) -> Option<Go> {
        match input {
            Input::Char(letter) => {
                self.complaint = "";
                self.write(letter);
                self.typed = true;
                Some(Go::Home)
            }
            Input::Press(Button::Erase) => Some(self.act(Action::Erase, world)),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        self.complaint = "";
        match action {
            Action::Face(face) => self.face = face,
            Action::Key(nth) => {
                SHEETS[self.sheet].1.chars().skip(nth).take(1).for_each(|c| self.write(c))
            }
            Action::Sheet => self.sheet = (self.sheet + 1) % SHEETS.len(),
            Action::Case => match self.text.pop() {
                Some(last) if last.is_uppercase() => self.text.extend(last.to_lowercase().take(1)),
                last => self.text.extend(last.map(capital)),
            },
            Action::Space => self.write(' '),
            Action::Erase => drop(self.text.pop()),
            Action::Done => match self.finish(world) {
                Ok(go) => return go,
                Err(complaint) => self.complaint = complaint,
            },
            Action::Back => return Go::Pop,
        }
        let refused = !self.complaint.is_empty();
        world.sound(if refused { Cue::Refusal } else { Cue::Tick });
        let news = if refused { self.complaint } else { &self.text };
        world.requests.push(Request::Announce(news.into()));
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        header(canvas, world, if self.player.is_some() { "YOUR NAME" } else { "NEW PLAYER" }, "");
        for &face in Face::VARIANTS {
            let (area, worn) = (face_area(face), face == self.face);
            let frame = if worn { INK } else { PANEL };
            canvas.rounded(area, 4, if cursor == Action::Face(face) { GOLD } else { frame });
            canvas.rounded(area.inset(2), 3, if worn { EDGE.at(8) } else { EDGE });
            draw_player(canvas, face, area.centre().moved(0, 1), 2);
        }
        canvas.rounded(FIELD, 3, DARK);
        canvas.centred_in(Font::Headline, FIELD.strip(4, 16), &format!("{}_", self.text), GOLD);
        let (advice, colour) = match self.complaint {
            "" if self.typed && cursor == Action::Done => ("Press ENTER when it is done.", QUIET),
            "" => ("Pick a face, and spell your name.", QUIET),
            complaint => (complaint, ALARM),
        };
        canvas.centred(FIELD.strip(26, 8), advice, colour);
    }
}

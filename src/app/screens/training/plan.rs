//! What an experiment is to be, and the form on which it is chosen.

use super::entrant::Entrant;
use crate::app::widgets::{Control, Form, next};
use crate::coach::Partner;
use crate::rules::mancuna::Size;
use crate::video::{Canvas, Point};

const FORM_TOP: i32 = 28;
const FORM_PITCH: i32 = 20;

/// Who the learners play.
#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    Perfect,
    Random,
    Itself,
    You,
}

impl Company {
    const ALL: [Company; 4] = [Company::Perfect, Company::Random, Company::Itself, Company::You];

    pub fn name(self) -> &'static str {
        match self {
            Company::Perfect => "Perfect",
            Company::Random => "Random",
            Company::Itself => "Itself",
            Company::You => "You",
        }
    }

    /// Its name in a logbook, as `train` has it.
    pub fn key(self) -> &'static str {
        match self {
            Company::Perfect => "perfect",
            Company::Random => "random",
            Company::Itself => "self",
            Company::You => "you",
        }
    }

    /// A person stands in for a partner that is then never asked for a move.
    pub fn partner(self) -> Option<Partner> {
        match self {
            Company::Perfect => Some(Partner::Perfect),
            Company::Random | Company::You => Some(Partner::Random),
            Company::Itself => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Plan {
    pub size: Size,
    pub company: Company,
    entered: [bool; Entrant::ALL.len()],
}

/// A row of the form.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Board,
    Partner,
    Entrant(Entrant),
}

impl Default for Plan {
    /// The perfect partner teaches something with the very first game.
    fn default() -> Plan {
        let entered = Entrant::ALL.map(|entrant| entrant != Entrant::Quick);
        Plan { size: Size::Classic, company: Company::Perfect, entered }
    }
}

impl Plan {
    pub fn entrants(self) -> impl Iterator<Item = Entrant> {
        Entrant::ALL.into_iter().filter(move |&entrant| self.entered[entrant as usize])
    }

    pub fn is_empty(self) -> bool {
        self.entrants().next().is_none()
    }

    pub fn turn(&mut self, setting: Setting) {
        match setting {
            Setting::Board => self.size = next(&Size::ALL, self.size),
            Setting::Partner => self.company = next(&Company::ALL, self.company),
            Setting::Entrant(entrant) => self.entered[entrant as usize] ^= true,
        }
    }

    pub fn controls<A: Copy + PartialEq>(self, action: impl Fn(Setting) -> A) -> Vec<Control<A>> {
        let mut form = Form::new(FORM_TOP, FORM_PITCH);
        form.word("Board", format!("{:?}", self.size), action(Setting::Board));
        form.word("Partner", self.company.name(), action(Setting::Partner));
        for (entrant, entered) in Entrant::ALL.into_iter().zip(self.entered) {
            let value = if entered { "★ Plays" } else { "Sits out" };
            form.word(entrant.name(), value, action(Setting::Entrant(entrant)));
        }
        form.controls
    }

    pub fn draw_badges(self, canvas: &mut Canvas) {
        for control in self.controls(|setting| setting) {
            if let Some(Setting::Entrant(entrant)) = control.action {
                entrant.draw_badge(canvas, Point::new(control.area.x - 8, control.area.y + 4));
            }
        }
    }

    pub fn about(self, setting: Setting) -> String {
        match (setting, self.company) {
            (Setting::Board, _) => {
                format!("This board can look {} different ways.", self.size.reachable().len())
            }
            (Setting::Partner, Company::Perfect) => "Perfect never makes a mistake.".into(),
            (Setting::Partner, Company::Random) => "Random plays any square at all.".into(),
            (Setting::Partner, Company::Itself) => "Each learner plays both sides.".into(),
            (Setting::Partner, Company::You) => "You teach them, one at a time.".into(),
            (Setting::Entrant(entrant), _) => entrant.about().into(),
        }
    }
}

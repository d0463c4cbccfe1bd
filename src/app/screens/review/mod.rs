//! A finished game of either kind, a move at a time, with a graph of who stood better.

mod graph;

use crate::app::go::Go;
use crate::app::screen::Screen;
use crate::app::widgets::theme::{ALARM, GOLD, INK, QUIET};
use crate::app::widgets::{Control, Players, Table, bar, header, hole_name, messages};
use crate::app::world::World;
use crate::app::{Answer, Input, Question, Request};
use crate::coach::{Errand, Judgement, Review};
use crate::rules::{Game, Variant};
use crate::video::{Canvas, Colour, Rect, WIDTH};

const BOARD: Rect = Rect::new(1, 14, WIDTH - 2, 104);

pub struct ReviewScreen {
    review: Review,
    table: Table,
    players: Players,
    /// The player has chosen a move to look at, so it must not jump away.
    steered: bool,
    engine_failed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Step(isize),
    Worst,
    Back,
}

impl ReviewScreen {
    pub fn new(game: Game, players: Players) -> ReviewScreen {
        let (table, review) = (Table::new(game.clone(), BOARD), Review::new(game));
        let mut screen =
            ReviewScreen { review, table, players, steered: false, engine_failed: false };
        screen.show(screen.worst().unwrap_or(0));
        screen
    }

    fn ply(&self) -> usize {
        self.table.game.moves().len()
    }

    fn show(&mut self, ply: usize) {
        self.table.go_to(ply.min(self.review.plies().saturating_sub(1)));
    }

    fn worst(&self) -> Option<usize> {
        self.review.worst(|side| self.players.stops_for(side))
    }

    fn is_mancuna(&self) -> bool {
        self.table.game.variant() == Variant::Mancuna
    }

    fn played(&self) -> String {
        let (game, mover) = (self.review.game(), self.review.mover(self.ply()));
        let hole = hole_name(game, mover, game.moves()[self.ply()]);
        format!("{} move was {hole}.", self.players[mover].whose())
    }

    fn comment(&self, ply: usize) -> (String, Colour) {
        let Some(Judgement { best, worth, loss, exact, mistake }) = self.review.judge(ply) else {
            return ("Not judged yet.".into(), QUIET);
        };
        let better = hole_name(&self.table.game, self.review.mover(ply), best);
        let worst = self.worst() == Some(ply);
        if self.is_mancuna() {
            return match (mistake, worth) {
                (false, 1) => ("Good move: it can still win.".into(), INK),
                (false, 0) => ("Safe move: it keeps out of traps.".into(), INK),
                (false, _) if ply == 0 => ("Whoever starts here can be beaten.".into(), QUIET),
                (false, _) => ("In a trap already: no move gets out.".into(), QUIET),
                _ if worst => (format!("OOPS! Better: {better}."), ALARM),
                (true, 1) => ("A mistake: it lets a win get away.".into(), GOLD),
                (true, _) => ("A mistake: it walks into a trap.".into(), GOLD),
            };
        }
        let about = if exact { "" } else { "about " };
        match (mistake, exact) {
            (true, _) if worst => (format!("WORST MOVE: {about}{loss} worse than {better}"), ALARM),
            (true, _) => (format!("That is {about}{loss} worse than {better}."), GOLD),
            (false, true) => ("No move was better.".into(), INK),
            (false, false) if loss == 0 => ("No move looks better.".into(), INK),
            (false, false) => ("Too close to call without a proof.".into(), QUIET),
        }
    }
}

impl Screen for ReviewScreen {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let worst = if self.is_mancuna() { "LOSING MOVE" } else { "WORST MOVE" };
        bar([
            Control::button(Action::Step(-1), "EARLIER").only_if(self.ply() > 0),
            Control::button(Action::Step(1), "LATER").only_if(self.ply() + 1 < self.review.plies()),
            Control::button(Action::Worst, worst).only_if(self.worst().is_some()),
            Control::button(Action::Back, "BACK"),
        ])
    }

    fn home(&self, _: &World) -> Action {
        Action::Step(1)
    }

    fn intercept(&mut self, input: Input, _: Action, _: &mut World) -> Option<Go> {
        let Input::Click(point) = input else { return None };
        self.show((0..self.review.plies()).find(|&ply| self.column(ply).contains(point))?);
        self.steered = true;
        Some(Go::Stay)
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        self.steered = true;
        match action {
            Action::Step(by) => self.show(self.ply().saturating_add_signed(by)),
            Action::Worst => self.show(self.worst().unwrap_or(0)),
            Action::Back => return Go::Pop,
        }
        world.requests.push(Request::Announce(format!(
            "{} {}",
            self.played(),
            self.comment(self.ply()).0
        )));
        Go::Stay
    }

    fn question(&self, _: &World) -> Option<Question> {
        let Errand { game, scope } =
            self.review.errand(self.ply()).filter(|_| !self.engine_failed)?;
        Some(Question::analysis(game, scope))
    }

    fn hear(&mut self, answer: Answer, _: &mut World) -> Go {
        match answer {
            Answer::Analysis(analysis) => self.review.learn(self.ply(), analysis),
            Answer::Failed => self.engine_failed = true,
            _ => return Go::Stay,
        }
        let (judged, _) = self.review.progress();
        if judged == self.review.plies() && !self.steered {
            self.show(self.worst().unwrap_or(0));
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _: Action) {
        let (review, ply, plies) = (&self.review, self.ply(), self.review.plies());
        let standing = match review.progress() {
            (judged, _) if judged < plies => format!("Judging... {}%", 100 * judged / plies),
            (_, proved) if proved < plies => {
                format!("Move {} of {plies}, {proved} proved", ply + 1)
            }
            _ => format!("Move {} of {plies}", ply + 1),
        };
        let title = if self.is_mancuna() { "WHERE DID I GO WRONG?" } else { "REVIEW" };
        header(canvas, world, title, &standing);
        self.table.draw(canvas, Some(review.game().moves()[ply]));
        if let Some(analysis) = review.analysis(ply) {
            self.table.layout.draw_values(canvas, review.mover(ply), analysis);
        }
        self.draw_graph(canvas);
        messages(canvas, [(self.played(), INK), self.comment(ply)]);
    }
}

//! A finished game of either kind, a move at a time, with a graph of who stood better.

mod graph;

use std::time::Duration;

use crate::app::screen::{Go, Screen};
use crate::app::widgets::theme::{ALARM, GOLD, INK, QUIET};
use crate::app::widgets::{Control, Players, Table, bar, header, hole_name, messages};
use crate::app::world::World;
use crate::app::{Answer, Input, Question};
use crate::coach::solved;
use crate::engine::{Analysis, Value};
use crate::rules::{Game, Side, Variant};
use crate::video::{Canvas, Colour, Rect, WIDTH};

const BOARD: Rect = Rect::new(1, 14, WIDTH - 2, 104);
const TIME_A_MOVE: Duration = Duration::from_millis(150);

pub struct Review {
    table: Table,
    /// The whole game, where the table shows a part.
    game: Game,
    players: Players,
    /// Every hole's value before each move. Kalah's arrive from the last move backwards, so that
    /// each search finds the later ones in its table.
    analyses: Vec<Option<Analysis>>,
    /// The player has chosen a move to look at, so it must not jump away.
    steered: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Step(isize),
    Worst,
    Back,
}

/// A position of Mancuna in the engine's terms, worth 1 if won and -1 if lost.
fn judge(game: &Game) -> Analysis {
    let now = game.now();
    let value = |state| Value { margin: solved::prospect(state, now.mover), exact: true };
    let holes: Vec<_> =
        (0..2).map(|hole| game.preview(hole).ok().map(|m| value(m.after))).collect();
    let best = holes.iter().position(|&hole| hole == Some(value(now)));
    Analysis { best, value: value(now), holes, line: Vec::new(), nodes: 0, depth: 0 }
}

impl Review {
    pub fn new(game: Game, players: Players) -> Review {
        let (table, analyses) = (Table::new(game.clone(), BOARD), vec![None; game.moves().len()]);
        let mut review = Review { table, game, players, analyses, steered: false };
        while let (Variant::Mancuna, Some(ply)) = (review.game.variant(), review.pending()) {
            review.analyses[ply] = Some(judge(&review.before(ply)));
        }
        review.show(review.worst().unwrap_or(0));
        review
    }

    fn before(&self, ply: usize) -> Game {
        let mut game = self.game.clone();
        game.go_to(ply);
        game
    }

    fn pending(&self) -> Option<usize> {
        self.analyses.iter().rposition(Option::is_none)
    }

    fn ply(&self) -> usize {
        self.table.game.moves().len()
    }

    fn show(&mut self, ply: usize) {
        self.table.go_to(ply.min(self.analyses.len().saturating_sub(1)));
    }

    fn mover(&self, ply: usize) -> Side {
        self.game.history()[ply].mover
    }

    /// The value of the best hole, and of the one played.
    fn values(&self, ply: usize) -> Option<(Value, Value)> {
        let analysis = self.analyses.get(ply)?.as_ref()?;
        Some((analysis.value, analysis.holes[self.game.moves()[ply]]?))
    }

    fn cost(&self, ply: usize) -> i16 {
        self.values(ply).map_or(0, |(best, played)| best.margin - played.margin)
    }

    /// The costliest move, or in Mancuna the last mistake, which is the one that lost.
    fn worst(&self) -> Option<usize> {
        let mistakes = (0..self.analyses.len())
            .filter(|&ply| self.players.stops_for(self.mover(ply)) && self.cost(ply) > 0);
        mistakes.max_by_key(|&ply| if self.is_mancuna() { 0 } else { self.cost(ply) })
    }

    fn is_mancuna(&self) -> bool {
        self.game.variant() == Variant::Mancuna
    }

    fn comment(&self, ply: usize) -> (String, Colour) {
        let (Some((best, played)), Some(Some(Analysis { best: Some(better), .. }))) =
            (self.values(ply), self.analyses.get(ply))
        else {
            return ("Not judged yet.".into(), QUIET);
        };
        let better = hole_name(self.game.variant(), self.mover(ply), *better);
        let about = if best.exact && played.exact { "" } else { "about " };
        match (self.is_mancuna(), self.cost(ply), best.margin) {
            (true, 0, 1) => ("Right: it keeps a forced win.".into(), INK),
            (true, 0, 0) => ("Sound: it keeps the draw.".into(), INK),
            (true, 0, _) => ("Already lost: no move saves it.".into(), QUIET),
            (true, ..) if self.worst() == Some(ply) => {
                (format!("THE LOSING MOVE. Better: {better}."), ALARM)
            }
            (true, _, 1) => ("A mistake: it throws away a win.".into(), GOLD),
            (true, ..) => ("A mistake: it throws away a draw.".into(), GOLD),
            (false, ..=0, _) if about.is_empty() => ("No move was better.".into(), INK),
            (false, ..=0, _) => ("No move looks better.".into(), INK),
            (false, cost, _) if self.worst() == Some(ply) => {
                (format!("WORST MOVE: {about}{cost} worse than {better}"), ALARM)
            }
            (false, cost, _) => (format!("That is {about}{cost} worse than {better}."), GOLD),
        }
    }
}

impl Screen for Review {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let worst = if self.is_mancuna() { "LOSING MOVE" } else { "WORST MOVE" };
        bar([
            Control::button(Action::Step(-1), "EARLIER").only_if(self.ply() > 0),
            Control::button(Action::Step(1), "LATER").only_if(self.ply() + 1 < self.analyses.len()),
            Control::button(Action::Worst, worst).only_if(self.worst().is_some()),
            Control::button(Action::Back, "BACK"),
        ])
    }

    fn home(&self, _: &World) -> Action {
        Action::Step(1)
    }

    fn intercept(&mut self, input: Input, _: Action, _: &mut World) -> Option<Go> {
        let Input::Click(point) = input else { return None };
        self.show((0..self.analyses.len()).find(|&ply| self.column(ply).contains(point))?);
        self.steered = true;
        Some(Go::Stay)
    }

    fn act(&mut self, action: Action, _: &mut World) -> Go {
        self.steered = true;
        match action {
            Action::Step(by) => self.show(self.ply().saturating_add_signed(by)),
            Action::Worst => self.show(self.worst().unwrap_or(0)),
            Action::Back => return Go::Pop,
        }
        Go::Stay
    }

    fn question(&self, _: &World) -> Option<Question> {
        Some(Question::every_hole(&self.before(self.pending()?), TIME_A_MOVE))
    }

    fn hear(&mut self, answer: Answer, _: &mut World) -> Go {
        if let (Answer::Analysis(analysis), Some(ply)) = (answer, self.pending()) {
            self.analyses[ply] = Some(analysis);
            if ply == 0 && !self.steered {
                self.show(self.worst().unwrap_or(0));
            }
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _: Action) {
        let (ply, plies) = (self.ply(), self.analyses.len());
        let standing = match self.pending() {
            Some(pending) => format!("Judging... {}%", 100 * (plies - pending - 1) / plies),
            None => format!("Move {} of {plies}", ply + 1),
        };
        header(
            canvas,
            world,
            if self.is_mancuna() { "WHERE DID I GO WRONG?" } else { "REVIEW" },
            &standing,
        );
        let (mover, hole) = (self.mover(ply), self.game.moves()[ply]);
        self.table.draw(canvas, Some(hole));
        if let Some(analysis) = &self.analyses[ply] {
            self.table.layout.draw_values(canvas, mover, analysis);
        }
        self.draw_graph(canvas);
        let (player, hole) = (self.players[mover], hole_name(self.game.variant(), mover, hole));
        messages(
            canvas,
            [(format!("{} move was {hole}.", player.whose()), INK), self.comment(ply)],
        );
    }
}

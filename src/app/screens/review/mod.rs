//! A game of either kind, a move at a time, with a graph of who stood better.

mod graph;

use crate::app::go::{Go, Place, Retry, Showing};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{ALARM, GOLD, INK, QUIET};
use crate::app::widgets::{Control, Players, Table, bar, header, hole_name, messages};
use crate::app::world::World;
use crate::app::{Answer, Input, KalahGame, Question, Request, Setup, blunders};
use crate::coach::{Errand, Judgement, Mark, Review};
use crate::rules::{Game, SWAP, Side, Variant, move_name};
use crate::video::{Canvas, Colour, Rect, WIDTH};

const BOARD: Rect = Rect::new(1, 14, WIDTH - 2, 104);

pub struct ReviewScreen {
    review: Review,
    table: Table,
    players: Players,
    /// The game, if it is Kalah.
    kept: Option<KalahGame>,
    /// The player has chosen a move to look at, so it must not jump away.
    steered: bool,
    engine_failed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Step(isize),
    TurningPoint,
    Better,
    Retry,
    Back,
}

impl ReviewScreen {
    pub fn new(game: Game, players: Players, kept: Option<KalahGame>) -> ReviewScreen {
        let (table, review) = (Table::new(game.clone(), BOARD), Review::new(game));
        let mut screen =
            ReviewScreen { review, table, players, kept, steered: false, engine_failed: false };
        screen.show_what_matters();
        screen
    }

    fn ply(&self) -> usize {
        self.table.game.moves().len()
    }

    fn show(&mut self, ply: usize) {
        self.table.go_to(ply.min(self.review.plies().saturating_sub(1)));
    }

    /// Verdicts come from the last move backwards, so the first blunder found is the turning point.
    fn show_what_matters(&mut self) {
        let ((judged, _), plies) = (self.review.progress(), self.review.plies());
        let is_blunder =
            |&ply: &usize| self.review.judge(ply).is_some_and(|j| j.mark == Mark::Blunder);
        self.show(match judged == plies {
            true => self.turning_point().unwrap_or(0),
            false => self.turning_point().filter(is_blunder).unwrap_or(plies),
        });
    }

    fn turning_point(&self) -> Option<usize> {
        self.review.turning_point(|side| self.players.stops_for(side))
    }

    fn is_mancuna(&self) -> bool {
        self.table.game.variant() == Variant::Mancuna
    }

    /// What was played and what to make of it, in two lines.
    fn commentary(&self) -> [(String, Colour); 2] {
        let (ply, game) = (self.ply(), self.review.game());
        let (mover, hole) = (self.review.mover(ply), game.moves()[ply]);
        let whose = self.players[mover].whose();
        let played = (format!("{whose} move was {}.", self.name(hole)), INK);
        let Some(judgement) = self.review.judge(ply) else {
            return [played, ("Not judged yet.".into(), QUIET)];
        };
        let Judgement { best, worth, loss, exact, mark } = judgement;
        match self.review.cause(ply) {
            _ if self.is_mancuna() => [played, self.mancuna_comment(judgement)],
            None if exact => [played, ("No move was better.".into(), INK)],
            None if best == hole => [played, ("No move looks better.".into(), INK)],
            None => [played, ("Too close to call without a proof.".into(), QUIET)],
            Some(cause) => {
                let (about, stop) = if exact { ("", ':') } else { ("about ", '?') };
                let [hole, best] = [hole, best].map(move_name);
                let colour = if mark == Mark::Blunder { ALARM } else { GOLD };
                let cost = match (mark, worth) {
                    (Mark::Blunder, 1..) => format!("{whose} {hole} gave up a win. Best: {best}"),
                    (Mark::Blunder, _) => format!("{whose} {hole} gave up a draw. Best: {best}"),
                    _ => format!("{whose} {hole}: {about}{loss} worse than {best}"),
                };
                [
                    (cost, INK),
                    (format!("{}{stop} It {cause}.", mark.to_string().to_uppercase()), colour),
                ]
            }
        }
    }

    fn mancuna_comment(&self, Judgement { best, worth, mark, .. }: Judgement) -> (String, Colour) {
        match (mark, worth) {
            (Mark::Best, 1) => ("Good move: it can still win.".into(), INK),
            (Mark::Best, 0) => ("Safe move: it keeps out of traps.".into(), INK),
            (Mark::Best, _) if self.ply() == 0 => {
                ("Whoever starts here can be beaten.".into(), QUIET)
            }
            (Mark::Best, _) => ("In a trap already: no move gets out.".into(), QUIET),
            _ if self.turning_point() == Some(self.ply()) => {
                (format!("OOPS! Better: {}.", self.name(best)), ALARM)
            }
            (_, 1) => ("A mistake: it lets a win get away.".into(), GOLD),
            _ => ("A mistake: it walks into a trap.".into(), GOLD),
        }
    }

    fn better(&self) -> Option<Showing> {
        let line = self.review.better_line(self.ply()).filter(|line| !line.is_empty())?.into();
        let is_proved = self.review.analysis(self.ply())?.value.exact;
        let title = if is_proved { "BEST PLAY, PROVED" } else { "BEST PLAY, ESTIMATED" };
        Some(Showing { title, game: self.table.game.clone(), line, players: self.players })
    }

    /// The move on view, to be made again by someone who sits near.
    fn retry(&self) -> Option<(Setup, Retry)> {
        let (ply, whole) = (self.ply(), self.review.game());
        let mut game = whole.up_to(ply);
        if game.now().mover == Side::Far {
            game = game.turned_round();
        }
        let values = self.review.analysis(ply)?.clone();
        Some((self.kept.as_ref()?.setup, Retry { game, played: whole.moves()[ply], values }))
    }

    /// A move of the side on view.
    fn name(&self, hole: usize) -> String {
        match hole {
            SWAP => "a swap".into(),
            _ => hole_name(self.review.game(), self.review.mover(self.ply()), hole),
        }
    }
}

impl Screen for ReviewScreen {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let turn = if self.is_mancuna() { "LOSING MOVE" } else { "TURNING POINT" };
        let (ply, [left, right]) = (self.ply(), graph::ENDS);
        let mut controls = vec![
            Control::button(Action::Step(-1), "EARLIER").showing("◄").at(left).only_if(ply > 0),
            (Control::button(Action::Step(1), "LATER").showing("►").at(right))
                .only_if(ply + 1 < self.review.plies()),
        ];
        let mut buttons = vec![
            Control::button(Action::TurningPoint, turn).only_if(self.turning_point().is_some()),
        ];
        if !self.is_mancuna() {
            let (is_error, is_judged) =
                (self.review.cause(ply).is_some(), self.review.analysis(ply).is_some());
            buttons.push(Control::button(Action::Better, "BETTER").only_if(is_error));
            buttons.push(Control::button(Action::Retry, "TRY AGAIN").only_if(is_judged));
        }
        buttons.push(Control::button(Action::Back, "BACK"));
        controls.extend(bar(buttons));
        controls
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
            Action::TurningPoint => self.show(self.turning_point().unwrap_or(0)),
            Action::Better => {
                return self
                    .better()
                    .map_or(Go::Stay, |line| Go::Push(Place::Playback(Box::new(line))));
            }
            Action::Retry => {
                return self
                    .retry()
                    .map_or(Go::Stay, |retry| Go::Push(Place::SecondTry(Box::new(retry))));
            }
            Action::Back => return Go::Pop,
        }
        let [(played, _), (comment, _)] = self.commentary();
        world.requests.push(Request::Announce(format!("{played} {comment}")));
        Go::Stay
    }

    fn question(&self, _: &World) -> Option<Question> {
        let Errand { game, scope } =
            self.review.errand(self.ply()).filter(|_| !self.engine_failed)?;
        Some(Question::analysis(game, scope))
    }

    fn hear(&mut self, answer: Answer, world: &mut World) -> Go {
        match answer {
            Answer::Analysis(analysis) => self.review.learn(self.ply(), analysis),
            Answer::Failed => self.engine_failed = true,
            _ => return Go::Stay,
        }
        if self.kept.as_ref().is_some_and(KalahGame::shows_own_play) {
            blunders::note(&self.review, world);
        }
        if !self.steered {
            self.show_what_matters();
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
        self.table.draw(canvas, Some(review.game().moves()[ply]).filter(|&hole| hole != SWAP));
        if let Some(analysis) = review.analysis(ply) {
            self.table.layout.draw_values(canvas, review.mover(ply), analysis);
        }
        self.draw_graph(canvas);
        messages(canvas, self.commentary());
    }
}

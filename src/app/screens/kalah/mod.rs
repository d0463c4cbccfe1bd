//! Playing Kalah.

mod controls;
mod hint;
mod keeping;
mod menu;
mod retry;
mod view;

use crate::app::bout::{Bout, Deed, Seat};
use crate::app::go::{Go, Place, Retry};
use crate::app::question::VALUES_TIME;
use crate::app::screen::Screen;
use crate::app::widgets::{Control, KALAH_BOARD, Players};
use crate::app::world::World;
use crate::app::{Answer, KalahGame, Occasion, Question, Request, Setup, share};
use crate::engine::{Analysis, Skill};
use crate::rules::{Game, Link, Side};
use crate::video::Canvas;
use hint::Hint;

pub struct Kalah {
    kept: KalahGame,
    /// The game as it was last saved.
    saved: Option<KalahGame>,
    bout: Bout,
    /// Where on the screen each side last played, which is where its cursor comes back.
    columns: [i32; 2],
    /// What each side captured with its latest move, which stays on show through the reply.
    hauls: [Option<u16>; 2],
    hint: Hint,
    show_values: bool,
    values: Option<Analysis>,
    /// The move of a reviewed game that is being tried again.
    retry: Option<Retry>,
    /// What the result has just added to the player's rating.
    rated: Option<i32>,
    /// A link to the game as it stands has been offered to the clipboard.
    sent: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Bout(Deed),
    Hint,
    Values,
    Rematch,
    Try(Skill),
    Review,
    CopyLink,
    Paste,
    Back,
    Menu,
}

impl Kalah {
    /// The latest unfinished game, or else a new game as last set up.
    pub fn resume(world: &mut World) -> Kalah {
        let unfinished = world.saved.kalah.listed().find(|game| game.is_under_way()).cloned();
        let game =
            unfinished.unwrap_or_else(|| KalahGame::deal(world.settings.setup, &mut world.rng));
        Kalah::begin(game, &[], world)
    }

    /// Opens a game, and shows the `unseen` moves that it ends with. Any other stays on the shelf.
    pub fn begin(kept: KalahGame, unseen: &[usize], world: &mut World) -> Kalah {
        let mut game = kept.game();
        game.go_to(game.moves().len() - unseen.len());
        let mut kalah = Kalah::seat(kept, game, world);
        kalah.bout.recite(unseen);
        kalah.keep(world);
        kalah
    }

    /// A new game against the computer from a reviewed one's position. It is kept once it has a move.
    pub fn second_try(setup: Setup, retry: Retry, world: &mut World) -> Kalah {
        let setup = Setup { computers: [false, true], ..setup };
        let mut kept = KalahGame::of(world.rng.u64(..), setup, &retry.game);
        kept.occasion = Occasion::SecondTry;
        let kalah = Kalah::seat(kept, retry.game.clone(), world);
        Kalah { retry: Some(retry), ..kalah }
    }

    fn seat(kept: KalahGame, game: Game, world: &mut World) -> Kalah {
        let players = Players::of_game(&kept);
        let seat = |side: Side| match players[side] {
            player if player.computer => Seat::Engine(kept.setup),
            player if player.is_here() => Seat::Person,
            _ => Seat::Outside,
        };
        let bout = Bout::new(game, KALAH_BOARD, players, Side::BOTH.map(seat), world);
        let (saved, columns, hauls, hint, show_values, values, retry, rated, sent) =
            Default::default();
        Kalah { kept, saved, bout, columns, hauls, hint, show_values, values, retry, rated, sent }
    }

    fn is_by_link(&self) -> bool {
        self.kept.occasion == Occasion::ByLink
    }

    fn awaits_friend(&self) -> bool {
        self.bout.is_at_rest() && self.bout.awaits_outside()
    }

    fn is_sent(&self, world: &World) -> bool {
        self.sent && world.copied
    }

    fn values(&self) -> Option<&Analysis> {
        self.values.as_ref().filter(|_| self.show_values && self.bout.table.waiting_for().is_some())
    }

    /// Whether the engine is working for someone at the screen, and not on a move of its own.
    fn is_advising(&self) -> bool {
        let wanted = self.hint == Hint::Asked || self.show_values;
        let waiting = self.bout.paused && self.bout.table.waiting_for().is_some();
        wanted && (self.bout.persons_turn() || waiting)
    }

    fn hinted(&self) -> &[usize] {
        self.hint.rest(self.bout.game())
    }

    fn play(&mut self, deed: Deed, world: &mut World) -> Go {
        match deed {
            Deed::Sow(mv) if !mv.is_swap() => {
                self.columns[self.bout.game().now().mover] = self.bout.table.hole(mv).x;
            }
            Deed::Rewind(_) | Deed::MoveNow => self.unrate(world),
            _ => {}
        }
        self.bout.act(deed, world);
        if let Deed::Sow(_) | Deed::Hurry = deed { Go::Home } else { Go::Stay }
    }
}

impl Screen for Kalah {
    type Action = Action;
    const WRAPS: bool = false;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        self.list_controls(world)
    }

    fn home(&self, world: &World) -> Action {
        let game = self.bout.game();
        let hinted = self.hinted().first().and_then(|&hole| game.sowing(hole).ok());
        match hinted {
            _ if self.bout.table.ending().is_some() => self.home_at_the_end(),
            _ if self.awaits_friend() && self.is_sent(world) => Action::Paste,
            _ if self.awaits_friend() => Action::CopyLink,
            Some(mv) if self.bout.persons_turn() => Action::Bout(Deed::Sow(mv)),
            _ => Action::Bout(self.bout.home(self.columns[game.now().mover])),
        }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        let open = |game| Go::Root(Place::Kalah(Box::new(game)));
        match action {
            Action::Bout(deed) => return self.play(deed, world),
            Action::Hint if !self.hinted().is_empty() => {
                let turn = self.hinted().to_vec();
                self.bout.recite(&turn);
                self.bout.table.hurry();
                return Go::Home;
            }
            Action::Hint => {
                self.unrate(world);
                self.hint =
                    self.values().map_or(Hint::Asked, |found| Hint::of(found, self.bout.game()));
                if self.hint != Hint::Asked {
                    return Go::Home;
                }
            }
            Action::Values => {
                self.unrate(world);
                self.show_values = !self.show_values;
            }
            Action::Rematch if self.kept.setup.shuffled => {
                return open(KalahGame::deal(self.kept.setup, &mut world.rng));
            }
            Action::Rematch => return open(self.kept.rematch(&mut world.rng)),
            Action::Try(skill) => {
                world.change_settings(|settings| settings.setup.skill = skill);
                return open(KalahGame::deal(Setup { skill, ..self.kept.setup }, &mut world.rng));
            }
            Action::Review => return Go::Push(Place::review_of(&self.kept, world)),
            Action::CopyLink => {
                share::copy_link(&Link::Game { id: self.kept.id, game: self.kept.game() }, world);
                self.sent = true;
                // The friend may open it before it has a move.
                if !self.kept.is_begun() {
                    self.kept = self.kept.moved_on(self.bout.game(), world.today);
                    self.keep(world);
                }
            }
            Action::Paste => world.requests.push(Request::Paste),
            Action::Back => return Go::Pop,
            Action::Menu => return self.menu(world).show(),
        }
        Go::Stay
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        self.follow_unrating(world);
        let progress = self.bout.tick(seconds, world);
        if progress.changed {
            self.values = None;
            if self.hinted().is_empty() {
                self.hint = Hint::Unasked;
            }
            self.keep_up(world);
        }
        let table = &self.bout.table;
        match table.last() {
            Some(played) if table.is_moving() => self.hauls[played.before.mover] = None,
            Some(played) => self.hauls[played.before.mover] = played.captured(),
            None => self.hauls = [None; 2],
        }
        // Someone watching two computers keeps the cursor where they put it.
        let watching = self.bout.players.all_computers() && table.ending().is_none();
        if progress.settled && !watching { Go::Home } else { Go::Stay }
    }

    fn question(&self, world: &World) -> Option<Question> {
        match self.hint {
            _ if !self.is_advising() => self.bout.question(world),
            Hint::Asked => Some(Question::best_hole(self.bout.game(), Hint::TIME)),
            _ => Some(Question::every_hole(self.bout.game(), VALUES_TIME)),
        }
    }

    fn hear(&mut self, answer: Answer, _: &mut World) -> Go {
        match (answer, &self.hint) {
            (answer, _) if !self.is_advising() => self.bout.hear(&answer),
            (Answer::SoFar(_), Hint::Asked) => {}
            (Answer::Analysis(analysis), Hint::Asked) => {
                self.hint = Hint::of(&analysis, self.bout.game());
                return Go::Home;
            }
            (Answer::SoFar(analysis) | Answer::Analysis(analysis), _) => {
                self.values = Some(analysis)
            }
            _ => (self.hint, self.show_values) = (Hint::Unasked, false),
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        self.view(canvas, world, cursor);
    }
}

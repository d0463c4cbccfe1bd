//! The screens, and the one place that knows how to open each of them.

mod boards;
mod class;
mod dialog;
mod editor;
mod extras;
mod finale;
mod gallery;
mod kalah;
mod kalah_puzzle;
mod kalah_puzzles;
mod kept;
mod lobby;
mod mancuna;
mod more;
mod naming;
mod options;
mod playback;
mod players;
mod proof;
mod puzzle;
mod puzzles;
mod records;
mod review;
mod setup;
mod shelf;
mod title;
mod training;
mod triumph;
mod tutorial;

pub use options::Options;
pub use title::Title;

use super::go::{Kind, Place};
use super::page::{Page, page};
use super::saved::Challenge;
use super::transfer;
use super::world::World;
use finale::Finale;
use kalah::Kalah;
use mancuna::Mancuna;

pub fn open(place: Place, world: &mut World) -> Box<dyn Page> {
    match place {
        Place::Latest(Kind::FreePlay) => page(Mancuna::free_play(world)),
        Place::Latest(Kind::TwoPlayers) => page(Mancuna::two_players(world)),
        Place::Latest(Kind::Challenge) => {
            let latest = world.saved.challenge.on(world.board).next();
            match latest.filter(|race| race.record.winner().is_some()) {
                Some(race) => page(Finale::new(race.record.clone(), Some(race.memory.clone()))),
                None => page(Mancuna::latest_challenge(world)),
            }
        }
        Place::Latest(Kind::Kalah) => page(Kalah::resume(world)),
        Place::Shelf(kind) => page(shelf::Games::new(kind)),
        Place::Boards(kind) => page(boards::Boards::new(kind, world)),
        Place::Triumph => page(triumph::Triumph::open(world)),
        Place::NewChallenge(terms) => page(Mancuna::challenge(Challenge::new(terms), None, world)),
        Place::Kalah(game) => page(Kalah::begin(*game, &[], world)),
        Place::Reply(game, unseen) => page(Kalah::begin(*game, &unseen, world)),
        Place::SecondTry(retry) => page(Kalah::second_try(retry.0, retry.1, world)),
        Place::Demonstration => page(Mancuna::demonstration(world)),
        Place::Lobby => page(lobby::Lobby { board: world.board }),
        Place::Finale(record, learned) => page(Finale::new(record, learned)),
        Place::Records => page(records::Records::default()),
        Place::Gallery(holder) => page(gallery::Gallery::new(holder, world)),
        Place::Proof(fact, loss, holder) => page(proof::Proof::new(fact, loss, holder, world)),
        Place::Puzzles => page(puzzles::Puzzles::new(world.board)),
        Place::Puzzle(board, nth) => page(puzzle::Puzzle::new(board, nth, world)),
        Place::Class => page(class::Class::new(world)),
        Place::Players => page(players::Who::default()),
        Place::Naming(player) => page(naming::Naming::new(player, world)),
        Place::More => page(more::More),
        Place::Training => page(training::Training::open(world)),
        Place::KalahSetup => page(setup::SetupScreen::new(world)),
        Place::KalahExtras => page(extras::Extras),
        Place::KeptGames => page(kept::KeptGames::default()),
        Place::KalahPuzzles => page(kalah_puzzles::PuzzleChoice::default()),
        Place::KalahPuzzle(source) => page(kalah_puzzle::Sitting::new(source, world)),
        Place::Editor(board) => page(editor::Editor::new(board.0, board.1)),
        Place::Review(played) => page(review::ReviewScreen::new(played.0, played.1, played.2)),
        Place::Playback(showing) => page(playback::Playback::new(*showing)),
        Place::Tutorial(variant) => page(tutorial::Tutorial::new(variant)),
        Place::Options => page(Options),
        Place::Transfer => page(transfer::menu(world)),
        Place::Dialog(dialog) => page(dialog),
    }
}

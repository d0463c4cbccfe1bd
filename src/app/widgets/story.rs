//! What has just happened on a table, in words.

use super::{Players, Rewind, Table, counted, hole_name, letter};
use crate::rules::{Pit, Played, Side, Step, Then, Variant};
use crate::video::{Font, WIDTH};

/// The latest move or turn, in a line that fits the screen.
pub fn latest(table: &Table, players: &Players) -> String {
    let mancuna = table.game.variant() == Variant::Mancuna;
    match (table.last(), table.rewound()) {
        (Some(played), _) if mancuna => mancuna_move(table, played, players),
        (Some(played), _) if played.is_swap() => {
            format!("{} swapped sides!", players[played.before.mover].name)
        }
        (Some(played), _) if table.is_moving() => kalah_step(table, played, players),
        (Some(_), _) => kalah_turn(table, players),
        (None, Some(Rewind::Undo)) => "Move taken back.".into(),
        (None, Some(Rewind::Redo)) => "Move played again.".into(),
        _ if !table.game.moves().is_empty() => "The game goes on.".into(),
        _ if mancuna => {
            format!("A new game. {} first.", players[table.game.now().mover].does("move"))
        }
        _ => "The fuller store wins.".into(),
    }
}

/// The same for someone who cannot see the board, with how it now stands.
pub fn spoken(table: &Table, players: &Players) -> String {
    let board = table.board();
    let row = |side: Side| {
        let mut counts: Vec<_> = board.row(side).iter().map(u16::to_string).collect();
        if side == Side::Far {
            counts.reverse();
        }
        let store = match table.game.variant() {
            Variant::Mancuna => String::new(),
            Variant::Kalah(_) => format!(", store {}", board.store(side)),
        };
        format!("{} row {}{store}.", ["Bottom", "Top"][side], counts.join(" "))
    };
    let next = match table.ending() {
        Some(ending) => players.result(ending.winner),
        None => format!("{} turn.", players[table.game.now().mover].whose()),
    };
    format!("{} {} {} {next}", latest(table, players), row(Side::Far), row(Side::Near))
}

/// Where a move would end, and what would come of it.
pub fn forecast(played: &Played, players: &Players) -> String {
    let mover = played.before.mover;
    if played.is_swap() {
        return "Make their row and store your own.".into();
    }
    let place = match played.last_pit() {
        Pit::Store(_) => "the store".into(),
        Pit::Hole(side, hole) if players[side].is_you() => format!("your hole {}", letter(hole)),
        Pit::Hole(side, hole) if side != mover => format!("their hole {}", letter(hole)),
        Pit::Hole(_, hole) => format!("own hole {}", letter(hole)),
    };
    let upshot = match (played.captured(), played.then) {
        (Some(chips), _) => format!(": captures {chips}!"),
        (None, Then::Again) => ": extra turn!".into(),
        (None, Then::Over) => ": game over.".into(),
        (None, Then::Pass) => ".".into(),
    };
    format!("{} ends in {place}{upshot}", letter(played.hole))
}

fn lifted(played: &Played) -> u16 {
    played.before.board[Pit::Hole(played.before.mover, played.hole)]
}

fn mancuna_move(table: &Table, played: &Played, players: &Players) -> String {
    let (mover, counters) = (played.before.mover, lifted(played));
    let (name, square) = (players[mover].name, hole_name(&table.game, mover, played.hole));
    match played.then {
        Then::Over => format!("{name} had to sow the last {counters} across."),
        _ => {
            let line = format!("{name} sowed {counters} from the {square}.");
            if Font::Normal.width(&line) <= WIDTH { line } else { line.replace(" the ", " ") }
        }
    }
}

/// The part of a sowing that is being shown.
fn kalah_step(table: &Table, played: &Played, players: &Players) -> String {
    let sowed = format!("{} sowed hole {}", players[played.before.mover].name, letter(played.hole));
    match (table.step(), played.captured()) {
        (Some(Step::Sweep(side)), _) => {
            format!("{} leftover chips go home.", players[side].whose())
        }
        (Some(Step::Capture(..)), Some(chips)) => format!("{sowed} and captured {chips}!"),
        _ if played.handfuls() > 1 => format!("{sowed}: an avalanche!"),
        _ => format!("{sowed}: {}.", counted(lifted(played), "chip")),
    }
}

/// Everything that a turn has done, in the fullest wording that fits.
fn kalah_turn(table: &Table, players: &Players) -> String {
    let turn = table.latest_turn();
    let name = players[turn[0].before.mover].name;
    let handfuls: usize = turn.iter().map(Played::handfuls).sum();
    let stored: usize = turn.iter().map(Played::stored).sum();
    let captured: usize = turn.iter().filter_map(Played::captured).map(usize::from).sum();

    let mut deeds = Vec::new();
    if handfuls > turn.len() {
        deeds.push(counted(handfuls, "handful"));
    }
    if stored > 0 {
        deeds.push(format!("stored {stored}"));
    }
    if captured > 0 {
        deeds.push(format!("captured {captured}"));
    }
    let mut end = if captured > 0 { "!" } else { "." };
    if table.earned_extra_turn() && turn.len() == 1 && handfuls == 1 {
        (deeds, end) = (vec!["extra turn".into()], "!");
    } else if deeds.is_empty() {
        deeds.push(counted(lifted(&turn[0]), "chip"));
    }
    let deeds = deeds.join(", ") + end;

    let letters =
        Vec::from_iter(turn.iter().map(|played| letter(played.hole).to_string())).join("-");
    let holes = if turn.len() == 1 { format!("hole {letters}") } else { letters.clone() };
    let gain = stored + captured;
    let wordings = [
        format!("{name} sowed {holes}: {deeds}"),
        format!("{name}: {letters}, {deeds}"),
        format!("{name} sowed {holes}: gained {gain}{end}"),
    ];
    (wordings.into_iter().find(|text| Font::Normal.width(text) <= WIDTH))
        .unwrap_or_else(|| format!("{name} sowed {} holes: gained {gain}{end}", turn.len()))
}

//! A link's bytes: its kind, its rules and a board, and for a game its terms, id and moves.
//!
//! Links are kept in other people's messages, so a change of layout must be a new kind.

use super::Link;
use super::letters::regroup;
use crate::rules::bytes::Bytes;
use crate::rules::scoresheet::MAX_MOVES;
use crate::rules::{Board, Game, MAX_HOLES, Rules, SWAP, Side, State};

const GAME: u8 = 1;
const POSITION: u8 = 2;
const PUZZLE: u8 = 3;

/// Added to the holes a side, it announces an even start, whose chips a hole say the rest.
const EVEN: u8 = 0x80;
/// Added to the holes a side, it announces a byte after the pits that names an overflowing one.
const OVERFLOWING: u8 = 0x40;

/// The bits of a game's terms.
const FAR_STARTS: u8 = 1;
const SWAP_RULE: u8 = 2;

/// A move takes half a byte: its hole counted from 1, or this. A half left over is 0.
const SWAPPED: u8 = MAX_HOLES as u8 + 1;
const MOVE_BITS: u32 = 4;

pub fn pack(link: &Link) -> Option<Vec<u8>> {
    let (id, game) = match link {
        Link::Position(rules, board) => return head(POSITION, rules, board),
        Link::Puzzle(rules, board) => return head(PUZZLE, rules, board),
        Link::Game { game, .. } if game.moves().len() > MAX_MOVES => return None,
        Link::Game { id, game } => (id, game),
    };
    let start = game.history()[0];
    let mut bytes = head(GAME, game.variant().rules(), &start.board)?;
    let flag = |bit, set: bool| if set { bit } else { 0 };
    bytes.push(flag(FAR_STARTS, start.mover == Side::Far) | flag(SWAP_RULE, game.has_swap_rule()));
    bytes.extend(id.to_le_bytes());
    let number = |&hole: &usize| if hole == SWAP { SWAPPED } else { hole as u8 + 1 };
    let moves: Vec<_> = game.moves().iter().map(number).collect();
    bytes.extend(regroup(&moves, MOVE_BITS, u8::BITS));
    Some(bytes)
}

fn head(kind: u8, rules: &Rules, board: &Board) -> Option<Vec<u8>> {
    let mut bytes = vec![kind, Rules::ALL.iter().position(|known| known == rules)? as u8];
    let (holes, chips) = (board.holes(), board.row(Side::Near)[0] as u8);
    if Board::start(holes, chips) == Ok(*board) {
        bytes.extend([EVEN + holes as u8, chips]);
    } else {
        let Bytes { rows: [near, far], stores, overflowing } = Bytes::of(board);
        bytes.push(overflowing.map_or(0, |_| OVERFLOWING) + holes as u8);
        bytes.extend([&near, &stores[..1], &far, &stores[1..], overflowing.as_slice()].concat());
    }
    Some(bytes)
}

pub fn unpack(bytes: &[u8]) -> Option<Link> {
    let (&[kind, rules], rest) = bytes.split_first_chunk()?;
    let rules = *Rules::ALL.get(usize::from(rules))?;
    match (kind, unpack_board(rest)?) {
        (GAME, (board, rest)) => unpack_game(rules, board, rest),
        (POSITION, (board, [])) => Some(Link::Position(rules, board)),
        (PUZZLE, (board, [])) => Some(Link::Puzzle(rules, board)),
        _ => None,
    }
}

/// A board, and the bytes after it.
fn unpack_board(bytes: &[u8]) -> Option<(Board, &[u8])> {
    let (&holes, rest) = bytes.split_first()?;
    if let Some(holes) = holes.checked_sub(EVEN) {
        let (&chips, rest) = rest.split_first()?;
        return Some((Board::start(holes.into(), chips).ok()?, rest));
    }
    let (holes, overflows) = (usize::from(holes & !OVERFLOWING), holes & OVERFLOWING != 0);
    let (near, rest) = rest.split_at_checked(holes + 1)?;
    let (far, rest) = rest.split_at_checked(holes + 1)?;
    let (overflowing, rest) = rest.split_at_checked(overflows.into())?;
    let (rows, stores) = ([near, far].map(|row| row[..holes].into()), [near[holes], far[holes]]);
    Some((Bytes { rows, stores, overflowing: overflowing.first().copied() }.board().ok()?, rest))
}

/// Plays the game through, so a link cannot hold an illegal one.
fn unpack_game(rules: Rules, board: Board, bytes: &[u8]) -> Option<Link> {
    let (&terms, rest) = bytes.split_first()?;
    let (&id, rest) = rest.split_first_chunk()?;
    let moves = regroup(rest, u8::BITS, MOVE_BITS);
    if terms > FAR_STARTS | SWAP_RULE || moves.len() > MAX_MOVES {
        return None;
    }
    let mover = if terms & FAR_STARTS == 0 { Side::Near } else { Side::Far };
    let mut game =
        Game::kalah_from(rules, State { board, mover }).with_swap_rule(terms & SWAP_RULE != 0);
    for &number in moves.strip_suffix(&[0]).unwrap_or(&moves) {
        let hole = if number == SWAPPED { SWAP } else { number.checked_sub(1)?.into() };
        game.play(hole).ok()?;
    }
    Some(Link::Game { id: u64::from_le_bytes(id), game })
}

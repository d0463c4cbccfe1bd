//! The two players, drawn beside the board of either game.

use super::theme::{DARK, INK, SIDES};
use super::{Mood, Players, Table, panel};
use crate::rules::Side;
use crate::video::{CELL, Canvas, Font, Point, Rect, WIDTH};

/// The room that each game's board has between its players.
pub const MANCUNA_BOARD: Rect = Rect::new(73, 15, 150, 128);
pub const KALAH_BOARD: Rect = Rect::new(1, 26, WIDTH - 2, 107);
pub const SEATS: [Rect; 2] =
    [Rect::new(1, MANCUNA_BOARD.bottom() - 63, 70, 63), Rect::new(1, MANCUNA_BOARD.y, 70, 63)];

/// Each player's face and name beside their row, with their wins and whose turn it is.
pub fn draw_seats(canvas: &mut Canvas, table: &Table, players: &Players, wins: Option<[u32; 2]>) {
    for side in Side::BOTH {
        let seat @ Rect { y, .. } = SEATS[side];
        let to_move = table.turn() == Some(side);
        panel(canvas, seat, to_move.then_some(SIDES[side]));
        let mood = match table.ending() {
            Some(ending) => Mood::after(ending.winner, side),
            None if to_move => Mood::Thinking,
            None => Mood::Calm,
        };
        canvas.centred(seat.strip(4, CELL), &players[side].label(8), SIDES[side].at(12));
        let face = Point::new(seat.x + if wins.is_some() { 20 } else { 35 }, y + 31);
        players.draw_face(canvas, side, mood, face, 2);
        if let Some(wins) = wins {
            canvas.number(Rect::new(seat.x + 36, y + 15, 32, 32), &wins[side].to_string(), INK);
        }
        if to_move {
            canvas.rounded(seat.strip(51, 12), 3, SIDES[side]);
            canvas.centred(seat.strip(51, 11), "TO MOVE", DARK);
        }
    }
}

/// A game of Kalah between its players, with a preview of the `chosen` hole.
pub fn draw_kalah(canvas: &mut Canvas, table: &Table, players: &Players, chosen: Option<usize>) {
    table.draw(canvas, chosen);
    draw_plates(canvas, players, table.turn(), |side| match table.ending() {
        Some(ending) => Mood::after(ending.winner, side),
        None if table.waiting_for() == Some(side) => Mood::Thinking,
        None => Mood::Calm,
    });
}

/// Each player's face and name, at the corner where their store is.
pub fn draw_plates(
    canvas: &mut Canvas,
    players: &Players,
    turn: Option<Side>,
    mood: impl Fn(Side) -> Mood,
) {
    for side in Side::BOTH {
        let to_move = turn == Some(side);
        let text = format!("{}{}", players[side].name, if to_move { " to move" } else { "" });
        let (area, w) = (KALAH_BOARD, Font::Normal.width(&text) + 8);
        let (left, right) = (area.x, area.right());
        let (face, plate) = match side {
            Side::Far => {
                (Point::new(left + 9, area.y - 5), Rect::new(left + 20, area.y - 12, w, 11))
            }
            Side::Near => (
                Point::new(right - 9, area.bottom() + 5),
                Rect::new(right - 20 - w, area.bottom() + 1, w, 11),
            ),
        };
        players.draw_face(canvas, side, mood(side), face, 1);
        if to_move {
            canvas.rounded(plate, 2, SIDES[side]);
        }
        canvas.centred(plate, &text, if to_move { DARK } else { SIDES[side].at(12) });
    }
}

//! The title screen's pictures.

use crate::app::widgets::theme::{DARK, EDGE, GOLD, INK, rainbow};
use crate::app::widgets::{Mood, Players, draw_picture, draw_player, draw_trophy};
use crate::app::world::World;
use crate::rules::{Board, Game, Rules, Side};
use crate::video::{Canvas, Font, HEIGHT, Point, Rect, WIDTH, sprite};

pub fn draw_logo(canvas: &mut Canvas) {
    const SCALE: i32 = 3;
    let logo = sprite("logo");
    let area = Rect::around(Point::new(WIDTH / 2, 20), logo.width() * SCALE, logo.height() * SCALE);
    canvas.sprite(logo, area.centre().moved(2, 2), SCALE, &[DARK]);
    for (x, y, _) in logo.pixels() {
        for line in 0..SCALE {
            let stripe = Rect::new(area.x + x * SCALE, area.y + y * SCALE + line, SCALE, 1);
            canvas.fill(stripe, rainbow(y * 5 / 6, [12, 10, 8][line as usize]));
        }
    }
}

pub fn draw_mancuna(canvas: &mut Canvas, room: Rect, world: &World) {
    let board = Rect::around(room.centre(), 84, (room.h - 2).min(48));
    draw_picture(canvas, board, &Game::mancuna_on(world.board, Side::Near));
}

pub fn draw_race(canvas: &mut Canvas, room: Rect, world: &World) {
    draw_trophy(canvas, room.centre(), 2);
    let players = Players::AGAINST_COMPUTER.with(world.player());
    for (side, x) in [(Side::Near, -33), (Side::Far, 33)] {
        players.draw_face(canvas, side, Mood::Glad, room.centre().moved(x, 0), 2);
    }
}

pub fn draw_kalah(canvas: &mut Canvas, room: Rect, _: &World) {
    let start = "3,1,2/2,3,1/5,4".parse::<Board>().expect("a small board");
    let board = Rect::around(room.centre(), 98, (room.h - 2).min(48));
    draw_picture(canvas, board, &Game::kalah(Rules::Standard, start));
}

/// Nobody is called Player 1 until there is someone to tell them from.
fn badge_text(world: &World) -> String {
    let player = world.player();
    let is_alone = world.saved.roster.present().count() == 1;
    if is_alone && !player.is_named() { "PLAYERS".into() } else { player.name.to_string() }
}

/// The button that shows who is playing.
pub fn badge(world: &World) -> Rect {
    Rect::new(1, HEIGHT - 17, Font::Normal.width(&badge_text(world)) + 24, 17)
}

pub fn draw_badge(canvas: &mut Canvas, world: &World, chosen: bool) {
    let (area, (fill, ink)) = (badge(world), if chosen { (GOLD, DARK) } else { (EDGE, INK) });
    canvas.rounded(area, 2, fill);
    draw_player(canvas, world.player().face, area.corner().moved(10, 9), 1);
    canvas.text(area.corner().moved(21, 5), &badge_text(world), ink);
}

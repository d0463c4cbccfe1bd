//! What `analyze` was given to work on: where its positions are, and the moves to play first.

use std::path::{Path, PathBuf};

use super::options::{self, pointed, usage};
use crate::rules::Board;

pub enum Source {
    Start,
    Typed(Board),
    StandardInput,
    File(PathBuf),
}

pub struct Input {
    pub source: Source,
    /// Holes, counted from 0.
    pub moves: Vec<usize>,
}

impl Input {
    /// `--moves` takes every word up to the next option, so its words may end in the position.
    pub fn read(
        position: &[String],
        moves: &[String],
        holes: Option<usize>,
    ) -> anyhow::Result<Input> {
        let input = |moves, position| {
            anyhow::Ok(Input { moves: read_moves(moves)?, source: source(position, holes)? })
        };
        let as_given = input(moves, position);
        if !position.is_empty() || moves.len() < 2 {
            return as_given;
        }

        let mut readings = Vec::new();
        for split in 1..moves.len() {
            let (before, after) = moves.split_at(split);
            if as_given.is_ok() && !is_written_as_position(before, after) {
                continue;
            }
            match input(before, after) {
                // `--moves 3,6 4,4,4 4,4,4` is a list and then a position.
                Ok(input) if split == 1 && (as_given.is_err() || after[0].contains(',')) => {
                    return Ok(input);
                }
                Ok(input) => readings.push(input),
                Err(_) => {}
            }
        }
        match (readings.pop(), as_given) {
            (Some(input), Err(_)) if readings.is_empty() => Ok(input),
            (Some(_), _) => Err(usage(
                "it is not clear where --moves ends: put the moves in quotes, or the position first",
            )),
            // The slip is more likely in the position, if there is one.
            (None, Err(_)) if moves[1..].iter().any(|word| word.contains(['/', '|', '.'])) => {
                input(&moves[..1], &moves[1..])
            }
            (None, as_given) => as_given,
        }
    }
}

/// Whether words that could all be moves might end in a position. A pasted line, such as
/// `3-6 2-1 5-3`, and a plain `1 2 3 4` never do.
fn is_written_as_position(before: &[String], after: &[String]) -> bool {
    let after_one_list = matches!(before, [list] if !list.contains('-'));
    after.iter().any(|word| word.contains([',', ';']) || (after_one_list && word.contains('-')))
}

fn read_moves(words: &[String]) -> anyhow::Result<Vec<usize>> {
    let text = words.join(" ");
    Board::read_moves(&text)
        .map_err(|error| usage(format_args!("--moves: {}", pointed(&text, &error))))
}

fn source(words: &[String], holes: Option<usize>) -> anyhow::Result<Source> {
    match (words, options::position(words, holes)) {
        ([], _) => Ok(Source::Start),
        (_, Ok(board)) => Ok(Source::Typed(board)),
        ([dash], _) if dash == "-" => Ok(Source::StandardInput),
        ([name], _) if Path::new(name).exists() => Ok(Source::File(name.into())),
        ([name], _) if is_like_a_file(name) => {
            Err(usage(format_args!("{name} is not a position, and there is no file of that name")))
        }
        (_, Err(error)) => Err(error),
    }
}

/// `positions` or `round-2.csv`, but not `4,4,x/4,4,4`.
fn is_like_a_file(name: &str) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    extension.starts_with(char::is_alphabetic) || name.matches(char::is_alphabetic).count() > 2
}

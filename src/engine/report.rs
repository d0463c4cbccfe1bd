//! Turns what the search knows into an [`Analysis`], with the stores added back.

use super::analysis::{Analysis, Value};
use super::limits::Clock;
use super::network::CHIP;
use super::position::Child;
use super::root::{Root, RootMove};
use super::row::Row;
use super::search::Search;
use super::tables::Tables;
use crate::rules::{Game, Side};

/// Nodes that can always be spared to find one move of a proved line again.
const LINE_BUDGET: u64 = 200_000;

pub struct Report<'a, R> {
    pub tables: &'a Tables<R>,
    pub root: &'a Root<R>,
    pub game: &'a Game,
}

impl<R: Row> Report<'_, R> {
    /// The analysis so far, from what is to hand.
    pub fn so_far(&self) -> Analysis {
        let (root, best) = (self.root, self.root.best());
        let lead = self.game.now().view().lead(Side::Near);
        let margin =
            |choice: &RootMove<R>| lead + (choice.likely() + CHIP / 2).div_euclid(CHIP) as i16;
        let mut holes = vec![None; self.tables.moves.holes];
        for choice in &root.choices {
            let exact = choice.bounds.is_exact();
            if root.every_hole || exact || choice.child.hole == best.child.hole {
                holes[usize::from(choice.child.hole)] =
                    Some(Value { margin: margin(choice), exact });
            }
        }
        let exact = root.bounds().is_exact();
        Analysis {
            best: Some(best.child.hole.into()),
            value: Value { margin: margin(best), exact },
            holes,
            line: self.likely_line(if exact { 1 } else { root.depth }),
            nodes: root.nodes,
            depth: root.depth,
        }
    }

    /// The final analysis, which follows a proved value towards the end of the game.
    pub fn last(&self, clock: Clock) -> Analysis {
        match self.so_far() {
            proved if proved.value.exact => Analysis { line: self.proved_line(clock), ..proved },
            estimated => estimated,
        }
    }

    /// The moves that the estimates expect, as far as the hash table remembers them.
    fn likely_line(&self, mut length: u8) -> Vec<usize> {
        self.follow(|_, last| {
            length -= 1;
            let hole = self.tables.estimates.get(last.position.key()).filter(|_| length > 0)?.hole;
            self.tables.moves.children(last.position).find(|child| child.hole == hole)
        })
    }

    /// Moves that are each proved to keep the value. It stops short rather than guess.
    fn proved_line(&self, clock: Clock) -> Vec<usize> {
        let mut value = self.root.bounds().lower;
        self.follow(|game, last| {
            (value, _) = last.window(value, value, 1);
            let mut next = Root::new(self.tables, game);
            next.choices.sort_by_key(|choice| choice.bounds.lower < value);
            let mut search = Search::new(self.tables, &next.trail, clock);
            search.budget = LINE_BUDGET.max(self.root.nodes / 64);
            let mut children = next.choices.iter().map(|choice| choice.child);
            children.find(|child| search.prove(child, value).is_ok_and(|bound| bound >= value))
        })
    }

    /// Plays the best move and then whatever `next` gives, until that is nothing or the game ends.
    fn follow(&self, mut next: impl FnMut(&Game, &Child<R>) -> Option<Child<R>>) -> Vec<usize> {
        let (mut game, mut child) = (self.game.clone(), Some(self.root.best().child));
        while let Some(last) = child {
            game.play(last.hole.into()).expect("the search plays legal moves");
            child = game.ending().is_none().then(|| next(&game, &last)).flatten();
        }
        game.moves()[self.game.moves().len()..].to_vec()
    }
}

//! How strong each level has been measured to be.

use super::judge::most_like;
use super::skill::Skill;
use crate::rules::Rules;

/// The levels from 0 whose games are quick enough to be played by the thousand.
const MEASURED: usize = 11;

/// Each level's rating for each of [`Rules::ALL`], as `cargo bench --bench levels` prints them.
const RATINGS: [[i32; MEASURED]; Rules::ALL.len()] = [
    [400, 581, 744, 981, 1207, 1427, 1628, 1827, 2046, 2242, 2375],
    [400, 520, 624, 738, 868, 1015, 1122, 1254, 1375, 1494, 1583],
    [400, 539, 663, 782, 928, 1063, 1162, 1251, 1369, 1468, 1542],
    [400, 486, 561, 638, 715, 803, 882, 989, 1075, 1157, 1249],
];

impl Skill {
    /// Whether its rating is its own, and not that of a lower level.
    pub fn is_measured(self) -> bool {
        usize::from(self.level()) < MEASURED
    }

    /// Its strength on the usual board, on Elo's scale with random play at 400. A level above those
    /// that were measured has the rating of the last.
    pub fn rating(self, rules: Rules) -> i32 {
        RATINGS[most_like(&rules)][usize::from(self.level()).min(MEASURED - 1)]
    }
}

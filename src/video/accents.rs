//! Accented Latin letters, each drawn as a plain letter and a mark.

/// Each mark in the font, the letters that have it or one much like it, and those letters plain.
const MARKS: [(&str, &str, &str); 10] = [
    ("grave", "ÀÈÌÒÙàèìòùẀẁ", "AEIOUaeiouWw"),
    ("acute", "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŐőŔŕŚśŰűŹźẂẃ", "AEIOUYaeiouyCcLlNnOoRrSsUuZzWw"),
    ("hat", "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", "AEIOUaeiouCcGgHhJjSsWwYy"),
    ("tilde", "ÃÑÕãñõĨĩŨũ", "ANOanoIiUu"),
    ("dots", "ÄËÏÖÜäëïöüÿŸẄẅ", "AEIOUaeiouyYWw"),
    ("ring", "ÅåŮů", "AaUu"),
    ("caron", "ĂăČčĎďĔĕĚěĞğĬĭĽľŇňŎŏŘřŠšŤťŬŭŽž", "AaCcDdEeEeGgIiLlNnOoRrSsTtUuZz"),
    ("bar", "ĀāĒēĪīŌōŪū", "AaEeIiOoUu"),
    ("dot", "ĊċĖėĠġİŻż", "CcEeGgIZz"),
    ("hook", "ÇçĄąĘęĢģĮįĶķĻļŅņŖŗŞşŢţŲųȘșȚț", "CcAaEeGgIiKkLlNnRrSsTtUuSsTt"),
];

/// A letter taken apart.
pub struct Accented {
    pub plain: char,
    pub mark: &'static str,
    /// The rows from the top of the letter's cell to the top of the mark.
    pub drop: i32,
}

impl Accented {
    pub fn of(letter: char) -> Option<Accented> {
        let (mark, plain) = MARKS.into_iter().find_map(|(mark, accented, plain)| {
            let (_, plain) = accented.chars().zip(plain.chars()).find(|&(c, _)| c == letter)?;
            Some((mark, plain))
        })?;
        let is_tall = plain.is_uppercase() || "dhlt".contains(plain);
        Some(match mark {
            "hook" => Accented { plain, mark, drop: 7 },
            _ if is_tall => Accented { plain, mark, drop: -2 },
            _ if plain == 'i' => Accented { plain: 'ı', mark, drop: -1 },
            _ => Accented { plain, mark, drop: -1 },
        })
    }
}

//! Tells a title, such as `Round 2 positions`, from a position with a slip in it.

/// Whether a line is more words than numbers, with nothing in it that is shaped like a position.
pub fn is_heading(line: &str) -> bool {
    let (mut words, mut numbers, mut numbers_in_a_row) = (0, 0, 0);
    for field in line.split([' ', '\t', ',', ';', '"']) {
        if is_date_or_time(field) {
            continue;
        }
        if field.contains(['/', '|', '\\']) && field.contains(|c: char| c.is_ascii_digit()) {
            return false;
        }
        for token in field.split(|c: char| !c.is_alphanumeric()) {
            if token.starts_with(|c: char| c.is_ascii_digit()) {
                (numbers, numbers_in_a_row) = (numbers + 1, numbers_in_a_row + 1);
            } else if token.chars().count() > 1 {
                (words, numbers_in_a_row) = (words + 1, 0);
            }
            if numbers_in_a_row > 2 {
                return false;
            }
        }
    }
    match words {
        0 => !line.contains(|c: char| c.is_ascii_digit()),
        _ => words >= numbers,
    }
}

/// `2027-01-04`, `4/1/2027` or `10:30`.
pub fn is_date_or_time(field: &str) -> bool {
    let digits = field.split(|c: char| !c.is_ascii_digit()).map(str::len);
    match digits.filter(|&length| length > 0).collect::<Vec<_>>()[..] {
        [4, ..=2, ..=2, ..] | [..=2, ..=2, 4] => true,
        [..=2, 2] | [..=2, 2, 2] => field.contains(':') && !field.contains('/'),
        _ => false,
    }
}

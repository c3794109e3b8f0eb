//! The marks of a rally: 10, 25 and 50 volleys, then ten times each, and so on.

const FIRST_MARKS: [u64; 3] = [10, 25, 50];

/// The volleys needed for mark `number`. The first mark is number 1, and number 0 gives 0.
pub fn mark(number: u32) -> u64 {
    number.checked_sub(1).map_or(0, |index| {
        FIRST_MARKS[index as usize % 3].saturating_mul(10_u64.saturating_pow(index / 3))
    })
}

pub(crate) fn is_mark(volleys: u64) -> bool {
    mark(marks_reached(volleys)) == volleys
}

pub fn marks_reached(volleys: u64) -> u32 {
    let (mut decades, mut leading) = (0, volleys);
    while leading >= 100 {
        (decades, leading) = (decades + 1, leading / 10);
    }
    3 * decades + FIRST_MARKS.iter().filter(|&&mark| mark <= leading).count() as u32
}

//! Local time for the player. The caller passes in the time zone.

use jiff::Timestamp;
pub use jiff::tz::TimeZone;

const DAY: i64 = 24 * 3600;

/// The seconds that `zone`'s clocks were ahead of UTC at that Unix time.
pub fn utc_offset(zone: &TimeZone, time: i64) -> i64 {
    let limit = if time < 0 { Timestamp::MIN } else { Timestamp::MAX };
    zone.to_offset(Timestamp::from_second(time).unwrap_or(limit)).seconds().into()
}

/// Days since 1970 began in `zone`.
pub fn day_number(zone: &TimeZone, time: i64) -> i64 {
    time.saturating_add(utc_offset(zone, time)).div_euclid(DAY)
}

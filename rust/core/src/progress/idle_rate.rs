//! Measures what auto-play earns in a minute, which is what time away is paid at.

/// One minute can be a fifth off, and eight hours away multiplies it by 480. Ten are steady.
const KEPT_MINUTES: usize = 10;
/// Lets a short first visit earn a welcome.
const SHORTEST_FIRST_SAMPLE: i64 = 10;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct IdleSamples {
    /// The friendship of each recent minute of auto-play, oldest first.
    pub minutes: Vec<f64>,
    /// The minute in progress, which carries across toggles and restarts.
    pub open_seconds: i64,
    pub open_friendship: f64,
}

impl IdleSamples {
    /// The new rate, when this second gives one.
    pub(super) fn add_second(&mut self) -> Option<f64> {
        self.open_seconds = self.open_seconds.saturating_add(1);
        let open_rate = self.open_friendship * 60.0 / self.open_seconds as f64;
        if self.open_seconds < 60 {
            return (self.minutes.is_empty() && self.open_seconds >= SHORTEST_FIRST_SAMPLE)
                .then_some(open_rate);
        }
        self.minutes.drain(..self.minutes.len().saturating_sub(KEPT_MINUTES - 1));
        self.minutes.push(open_rate);
        (self.open_seconds, self.open_friendship) = (0, 0.0);
        Some(self.minutes.iter().sum::<f64>() / self.minutes.len() as f64)
    }
}

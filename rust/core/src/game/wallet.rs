//! Earning and spending friendship.

use super::{Event, Game};
use crate::InvalidValue;
use crate::economy::MAX_SAMPLE;
use crate::tunable::{check_not_negative, check_range};

impl Game {
    /// A host's own reward. Idle income counts toward the idle rate while that is being sampled.
    pub fn award(&mut self, amount: f64, is_idle_income: bool) -> Result<(), InvalidValue> {
        check_range("amount", amount, 0.0, MAX_SAMPLE)?;
        if is_idle_income {
            self.sample_award(amount);
        }
        self.earn(amount);
        Ok(())
    }

    /// Takes all of `amount`, or nothing. Returns whether it did.
    pub fn spend(&mut self, amount: i64) -> Result<bool, InvalidValue> {
        check_not_negative("amount", amount)?;
        let balance = &mut self.state.progression.soul_balance;
        let has_enough = amount <= *balance;
        if has_enough && amount > 0 {
            *balance -= amount;
            self.events.push_back(Event::BalanceChanged(*balance));
        }
        Ok(has_enough)
    }

    pub(super) fn earn(&mut self, friendship: f64) {
        let progression = &mut self.state.progression;
        let (balance, is_too_much) =
            (progression.soul_balance, friendship > progression.room() as f64);
        progression.earn(friendship);
        if progression.soul_balance != balance {
            self.events.push_back(Event::BalanceChanged(progression.soul_balance));
        }
        if is_too_much {
            self.events.push_back(Event::BalanceFull);
        }
    }
}

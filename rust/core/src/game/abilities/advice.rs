//! Finds the abilities that are valid, but cannot do what their fields say.

use super::{Held, Holder};
use crate::economy::{GameConfig, Trigger};
use crate::game::Game;

impl Game {
    /// One sentence for each such mistake, with the ability's name and its holder.
    pub fn ability_warnings(&self) -> impl Iterator<Item = (Holder, &str, String)> {
        self.state.abilities.held.iter().flat_map(|held| {
            let warnings = mistakes(held, self.steady_config());
            warnings.into_iter().map(|warning| (held.holder, &*held.ability.name, warning))
        })
    }
}

fn mistakes(Held { holder, ability, .. }: &Held, steady: GameConfig) -> Vec<String> {
    let is_on_target = ability.trigger == Trigger::Target;
    let rules = [
        (
            matches!(holder, Holder::Target(_)) && !is_on_target,
            "it never starts, because a target hears only the trigger TARGET",
        ),
        (ability.aims && !is_on_target, "aims needs the trigger TARGET"),
        (
            ability.rescues && ability.trigger != Trigger::LastChance,
            "rescues needs the trigger LAST_CHANCE",
        ),
        (
            ability.has_lasting_part() && ability.seconds == 0.0,
            "its lasting parts need seconds above 0",
        ),
    ];
    let mut found: Vec<_> = rules.iter().filter(|rule| rule.0).map(|rule| rule.1.into()).collect();
    let unknown = ability.effects.unknown_fields();
    found.extend(unknown.map(|name| format!("{name} is not a number in CourtConfig")));
    if let Err(invalid) = ability.effects.applied_to(steady).check() {
        found
            .push(format!("its effects and multipliers are left out, because with them {invalid}"));
    }
    found
}

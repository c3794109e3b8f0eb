//! Finds the abilities that are valid, but cannot do what their fields say.

use super::Holder;
use crate::economy::{Ability, GameConfig, Trigger};
use crate::game::Game;

impl Game {
    /// One sentence for each such mistake, with the ability's holder and its name.
    pub fn ability_warnings(&self) -> impl Iterator<Item = (Holder, &str, String)> {
        let held = self.state.abilities.held.iter().map(|held| (held.holder, &held.ability));
        let running = self.running_abilities().iter().map(|each| (each.run.holder, &each.ability));
        held.chain(running.filter(|each| each.0 == Holder::Script)).flat_map(|(holder, ability)| {
            let warnings = mistakes(holder, ability, self.steady_config());
            warnings.into_iter().map(move |warning| (holder, &*ability.name, warning))
        })
    }
}

fn mistakes(holder: Holder, ability: &Ability, steady: GameConfig) -> Vec<String> {
    let (is_on_target, is_held) = (ability.trigger == Trigger::Target, holder != Holder::Script);
    let rules = [
        (
            matches!(holder, Holder::Target(_)) && !is_on_target,
            "it never starts, because a target hears only the trigger TARGET",
        ),
        (
            ability.aims && !(is_on_target && is_held),
            "aims needs a hit on a target, so the trigger TARGET",
        ),
        (
            ability.rescues && is_held && ability.trigger != Trigger::LastChance,
            "rescues acts only on a ball that is past the paddles, so use the trigger LAST_CHANCE",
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
    } else if let Err(invalid) = ability.effects.check_room_in(steady) {
        found.push(format!("a number stops at the end of its range, because {invalid}"));
    }
    found
}

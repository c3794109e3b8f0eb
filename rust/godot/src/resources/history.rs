//! Which resource held which values, so that a restore can go back to the resource itself.
//! A script may have kept hold of it, and would otherwise go on editing one that is not in use.

use std::collections::VecDeque;

/// Four seconds of a value that changes on every tick. A deeper restore makes a new resource.
const MAX_ENTRIES: usize = 256;

pub struct History<Values, Resource>(VecDeque<(Values, Resource)>);

impl<Values, Resource> Default for History<Values, Resource> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<Values: PartialEq, Resource: Clone> History<Values, Resource> {
    pub fn add(&mut self, values: Values, resource: Resource) {
        self.0.retain(|(old, _)| *old != values);
        if self.0.len() == MAX_ENTRIES {
            self.0.pop_front();
        }
        self.0.push_back((values, resource));
    }

    /// The resource that last held `values`.
    pub fn find(&self, values: &Values) -> Option<Resource> {
        self.0.iter().find(|(old, _)| old == values).map(|(_, resource)| resource.clone())
    }
}

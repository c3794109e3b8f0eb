//! Emits signals so that none is ever sent inside its own handler.
//!
//! A handler may call anything, and that may cause the same signal again. Sent at once, it would
//! recurse until the stack overflowed. So it waits until the handlers have returned.

use std::cell::RefCell;

use godot::prelude::*;

use crate::support::engine::{defer_free_during, find, scene_tree};

/// After this many rounds of handlers causing their own signal, the rest wait for the next frame.
const MAX_ROUNDS: u32 = 3;

struct Emission {
    source: InstanceId,
    signal: &'static str,
    /// The arguments of each nested emission that its handlers have caused.
    waiting: Vec<Vec<Variant>>,
}

thread_local! {
    /// The signals whose handlers are running, outermost first.
    static EMISSIONS: RefCell<Vec<Emission>> = const { RefCell::new(Vec::new()) };
    /// The signals that wait for the next frame, each with the timer that will send it.
    static POSTPONED: RefCell<Vec<(InstanceId, &'static str, InstanceId)>> = const { RefCell::new(Vec::new()) };
}

pub fn emit<T: Inherits<Node>>(source: &Gd<T>, signal: &'static str, arguments: &[Variant]) {
    let id = source.instance_id_unchecked();
    if with_emission(id, signal, |outer| outer.waiting.push(arguments.to_vec())).is_none() {
        // This emission supersedes a postponed one, which would arrive later with a stale value.
        if signal.ends_with("changed") {
            POSTPONED.with_borrow_mut(|all| all.retain(|entry| (entry.0, entry.1) != (id, signal)));
        }
        send(source.clone().upcast(), signal, &[arguments]);
    }
}

/// Whether a handler of that signal is running.
pub fn is_emitting(source: InstanceId, signal: &'static str) -> bool {
    with_emission(source, signal, |_| ()).is_some()
}

fn send(mut source: Gd<Node>, signal: &'static str, first: &[impl AsRef<[Variant]>]) {
    let id = source.instance_id_unchecked();
    defer_free_during(&source.clone(), || {
        EMISSIONS.with_borrow_mut(|all| all.push(Emission { source: id, signal, waiting: vec![] }));
        let mut send_one = |arguments: &[Variant]| {
            if are_alive(arguments) {
                source.emit_signal(signal, arguments);
            }
        };
        first.iter().for_each(|arguments| send_one(arguments.as_ref()));
        for _ in 0..MAX_ROUNDS {
            let waiting = with_emission(id, signal, |own| std::mem::take(&mut own.waiting));
            waiting.iter().flatten().for_each(|arguments| send_one(arguments));
        }
        if let Some(rest) =
            EMISSIONS.with_borrow_mut(Vec::pop).filter(|own| !own.waiting.is_empty())
        {
            postpone(rest);
        }
    });
}

fn postpone(rest: Emission) {
    let Some(mut tree) = scene_tree() else { return };
    let (Emission { source, signal, waiting }, mut timer) = (rest, tree.create_timer(0.0));
    let entry = (source, signal, timer.instance_id());
    POSTPONED.with_borrow_mut(|all| all.push(entry));
    let resume = Callable::from_fn(signal, move |_| {
        if POSTPONED.with_borrow(|all| all.contains(&entry)) {
            POSTPONED.with_borrow_mut(|all| all.retain(|other| *other != entry));
            find(Some(source)).into_iter().for_each(|source| send(source, signal, &waiting));
        }
    });
    timer.connect("timeout", &resume);
}

/// False if an earlier handler has freed one of them.
fn are_alive(arguments: &[Variant]) -> bool {
    arguments.iter().all(|each| each.get_type() != VariantType::OBJECT || each.booleanize())
}

fn with_emission<T>(
    source: InstanceId,
    signal: &str,
    body: impl FnOnce(&mut Emission) -> T,
) -> Option<T> {
    EMISSIONS.with_borrow_mut(|all| {
        all.iter_mut().find(|each| each.source == source && each.signal == signal).map(body)
    })
}

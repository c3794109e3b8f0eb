//! What the inspector's panels share. They find children by name, as a reload clears their fields.

use godot::classes::text_server::AutowrapMode;
use godot::classes::{Button, Control, EditorInterface, Label, ProgressBar};
use godot::prelude::*;

use crate::support::worker::Worker;

/// Adds a button that calls the panel's `play`, a progress bar, and then `parts`, hidden.
pub fn fill<const N: usize>(
    panel: &mut Node,
    (text, tooltip): (&str, &str),
    parts: [(&str, Gd<Control>); N],
) {
    let mut button = Button::new_alloc();
    button.set_text(text);
    button.set_tooltip_text(tooltip);
    panel.add_child(&button);
    if let Some(panel) = button.get_parent() {
        button.connect("pressed", &panel.callable("play"));
    }
    for (name, mut part) in
        [("Progress", ProgressBar::new_alloc().upcast())].into_iter().chain(parts)
    {
        part.set_name(name);
        part.hide();
        panel.add_child(&part);
    }
}

pub fn paragraph() -> Gd<Control> {
    let mut label = Label::new_alloc();
    label.set_autowrap_mode(AutowrapMode::WORD_SMART);
    label.upcast()
}

/// Shows the worker's progress, and takes its result once it has finished.
pub fn poll<T: Default>(panel: Gd<Node>, worker: &mut Option<Worker<T>>) -> Option<T> {
    let mut bar = panel.get_node_as::<ProgressBar>("Progress");
    bar.set_visible(worker.is_some());
    bar.set_as_ratio(worker.as_ref()?.share_done());
    worker.take_if(|worker| worker.is_finished()).map(Worker::into_result)
}

pub fn inspected<T: Inherits<Object>>() -> Option<Gd<T>> {
    EditorInterface::singleton().get_inspector()?.get_edited_object()?.try_cast().ok()
}

//! Helpers for finding objects, and for surviving scripts that free or re-enter a node.

use std::cell::RefCell;
use std::sync::LazyLock;

use godot::classes::Engine;
use godot::obj::WithBaseField;
use godot::prelude::*;

thread_local! {
    /// The nodes that a call in progress still needs.
    static IN_USE: RefCell<Vec<InstanceId>> = const { RefCell::new(Vec::new()) };
}

pub fn is_editing() -> bool {
    static IS_EDITING: LazyLock<bool> = LazyLock::new(|| Engine::singleton().is_editor_hint());
    *IS_EDITING
}

/// `None` if the object has been freed. Store an id rather than a `Gd`, which would dangle.
pub fn find<T: Inherits<Object>>(id: Option<InstanceId>) -> Option<Gd<T>> {
    Gd::try_from_instance_id(id?).ok()
}

/// Unlike `get_tree`, this works for a node that has left the tree.
pub fn scene_tree() -> Option<Gd<SceneTree>> {
    Engine::singleton().get_main_loop()?.try_cast().ok()
}

/// Whether it, or a node above it, is queued for deletion.
pub fn is_being_freed(node: Gd<Node>) -> bool {
    std::iter::successors(Some(node), |node| node.get_parent())
        .any(|node| node.is_queued_for_deletion())
}

pub fn children_of<T: Inherits<Node>>(parent: &Node) -> Vec<Gd<T>> {
    parent.get_children().iter_shared().filter_map(|child| child.try_cast().ok()).collect()
}

/// Runs `body`. If a script frees `node` meanwhile, its memory lasts to the end of the frame.
pub fn defer_free_during<T: GodotClass, R>(node: &Gd<T>, body: impl FnOnce() -> R) -> R {
    struct Release;
    impl Drop for Release {
        fn drop(&mut self) {
            IN_USE.with_borrow_mut(Vec::pop);
        }
    }
    IN_USE.with_borrow_mut(|nodes| nodes.push(node.instance_id_unchecked()));
    let _release = Release;
    body()
}

/// As `defer_free_during`, but also releases the `&mut self` borrow so that a script can call the node.
pub fn with_self_released<T: WithBaseField, R>(node: &mut T, body: impl FnOnce(&Gd<T>) -> R) -> R {
    let this = node.to_gd();
    let _released = node.base_mut();
    defer_free_during(&this, || body(&this))
}

/// For `NOTIFICATION_PREDELETE`. Freeing a node during one of its own calls would abort the process.
/// It still leaves the tree and loses its children at once.
pub fn defer_free_if_in_use<T: Inherits<Node>>(node: Gd<T>) {
    if IN_USE.with_borrow(|nodes| nodes.contains(&node.instance_id())) {
        let mut node = node.upcast::<Node>();
        node.cancel_free();
        node.queue_free();
    }
}

/// Runs `body` at the end of the frame, unless `node` has been freed by then.
pub fn defer<T: Inherits<Object>>(node: &Gd<T>, body: impl FnOnce(&Gd<T>) + 'static) {
    let (this, mut body) = (node.clone(), Some(body));
    let run =
        move |_: &[&Variant]| _ = body.take().map(|body| defer_free_during(&this, || body(&this)));
    Callable::from_linked_fn("defer", node, run).call_deferred(&[]);
}

//! Finding objects, and running scripts without being broken by what they do.

use std::cell::RefCell;
use std::sync::LazyLock;

use godot::classes::Engine;
use godot::obj::WithBaseField;
use godot::prelude::*;

thread_local! {
    /// The nodes that a call in progress still needs.
    static HELD: RefCell<Vec<InstanceId>> = const { RefCell::new(Vec::new()) };
}

pub fn is_editing() -> bool {
    static IS_EDITING: LazyLock<bool> = LazyLock::new(|| Engine::singleton().is_editor_hint());
    *IS_EDITING
}

/// An id is a handle that does not dangle when its object is freed.
pub fn find<T: Inherits<Object>>(id: Option<InstanceId>) -> Option<Gd<T>> {
    Gd::try_from_instance_id(id?).ok()
}

/// Also for a node that has left it.
pub fn scene_tree() -> Option<Gd<SceneTree>> {
    Engine::singleton().get_main_loop()?.try_cast().ok()
}

pub fn children_of<T: Inherits<Node>>(parent: &Node) -> Vec<Gd<T>> {
    parent.get_children().iter_shared().filter_map(|child| child.try_cast().ok()).collect()
}

/// Runs `body`, in which a script may free `node`. See `outlive_hold`.
pub fn hold<T: GodotClass, R>(node: &Gd<T>, body: impl FnOnce() -> R) -> R {
    struct Release;
    impl Drop for Release {
        fn drop(&mut self) {
            HELD.with_borrow_mut(Vec::pop);
        }
    }
    HELD.with_borrow_mut(|held| held.push(node.instance_id_unchecked()));
    let _release = Release;
    body()
}

/// As `hold`, from a method that has `&mut self`, which a script can then call into again.
pub fn unbound<T: WithBaseField, R>(node: &mut T, body: impl FnOnce(&Gd<T>) -> R) -> R {
    let this = node.to_gd();
    let _unbound = node.base_mut();
    hold(&this, || body(&this))
}

/// For `NOTIFICATION_PREDELETE`. A held node still leaves the tree and loses its children, but its
/// memory lasts to the end of the frame. Freeing it under a call in progress would abort the process.
pub fn outlive_hold<T: Inherits<Node>>(node: Gd<T>) {
    if HELD.with_borrow(|held| held.contains(&node.instance_id())) {
        let mut node = node.upcast::<Node>();
        node.cancel_free();
        node.queue_free();
    }
}

/// Runs `body` at the end of the frame, unless `node` has been freed by then.
pub fn defer<T: Inherits<Object>>(node: &Gd<T>, body: impl FnOnce(&Gd<T>) + 'static) {
    let (this, mut body) = (node.clone(), Some(body));
    let run = move |_: &[&Variant]| _ = body.take().map(|body| hold(&this, || body(&this)));
    Callable::from_linked_fn("defer", node, run).call_deferred(&[]);
}

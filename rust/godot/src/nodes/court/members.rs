//! A Court's children of one class, each with the game's id for it.

use godot::prelude::*;
use idle_court_core::game::is_bought;

use crate::nodes::court_child::CourtChild;
use crate::objects::shared_game::SharedGame;
use crate::support::engine::{children_of, is_editing};

/// Kept in the order of joining, so that reordering children never changes their roles. A node here
/// may have been freed since the children were last read.
pub struct Members<T: CourtChild>(pub Vec<(u64, Gd<T>)>);

impl<T: CourtChild> Default for Members<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: CourtChild> Members<T> {
    pub fn get(&self, id: u64) -> Option<Gd<T>> {
        let found = self.0.iter().find(|(each, node)| *each == id && node.is_instance_valid());
        found.map(|(_, node)| node.clone())
    }

    pub fn all(&self) -> Vec<Gd<T>> {
        self.0
            .iter()
            .map(|(_, node)| node)
            .filter(|node| node.is_instance_valid())
            .cloned()
            .collect()
    }

    /// The host's own nodes, without those that the shop added.
    pub fn own(&mut self) -> impl Iterator<Item = &mut Gd<T>> {
        self.0.iter_mut().filter(|(id, _)| !is_bought(*id)).map(|(_, node)| node)
    }

    /// Drops the nodes that have left. Returns their ids, and the children that are not members yet.
    pub fn compare(&mut self, court: &Node, game: &SharedGame) -> (Vec<u64>, Vec<(u64, Gd<T>)>) {
        let mut children = children_of::<T>(court);
        // A script may replace them all in one frame, so do not count those queued for deletion.
        if children.len() > T::MAX {
            children.retain(|node| !node.upcast_ref::<Node>().is_queued_for_deletion());
        }
        // Copies of the shop's nodes come with a duplicated Court, and with a hot reload in the editor.
        if !court.is_node_ready() || is_editing() {
            children.retain(|node| !node.bind().free_if_copy_of_bought());
        }
        // A child links itself to the game when it is parented, but a hot reload clears that link.
        for node in children.iter_mut().filter(|node| node.bind().game().is_none()) {
            node.bind_mut().set_game(Some(game.clone()));
        }
        let mut present: Vec<_> =
            children.iter().map(|node| (node.bind().id(), node.clone())).collect();
        let has_left =
            |member: &mut (u64, Gd<T>)| !member.1.is_instance_valid() || !present.contains(member);
        let gone = self.0.extract_if(.., has_left).map(|(id, _)| id).collect();
        present.retain(|child| !self.0.contains(child));
        (gone, present)
    }
}

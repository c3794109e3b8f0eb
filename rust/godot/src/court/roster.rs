//! Which child node stands for which ball and paddle of the rules.

use godot::prelude::*;
use idle_court_core::court::{self as rules, AutoPlay, BallId, Refusal, Side};

use crate::ball::Ball;
use crate::find;
use crate::paddle::Paddle;

pub struct Roster {
    /// A child or its settings changed since `match_children`. True at first, so also after a hot reload.
    pub is_stale: bool,
    balls: Vec<(BallId, InstanceId)>,
    paddles: [Option<InstanceId>; 2],
    refused: Vec<InstanceId>,
}

impl Default for Roster {
    fn default() -> Self {
        Self { is_stale: true, balls: Vec::new(), paddles: [None; 2], refused: Vec::new() }
    }
}

pub fn children_of<T: Inherits<Node>>(parent: &Node) -> Vec<Gd<T>> {
    parent.get_children().iter_shared().filter_map(|child| child.try_cast().ok()).collect()
}

impl Roster {
    pub fn id_of(&self, node: InstanceId) -> Option<BallId> {
        self.balls.iter().find(|seat| seat.1 == node).map(|seat| seat.0)
    }

    pub fn ball(&self, id: BallId) -> Option<Gd<Ball>> {
        find(self.balls.iter().find(|seat| seat.0 == id).map(|seat| seat.1))
    }

    pub fn balls(&self) -> impl Iterator<Item = Gd<Ball>> {
        self.balls.iter().filter_map(|seat| find(Some(seat.1)))
    }

    pub fn paddle(&self, side: Side) -> Option<Gd<Paddle>> {
        find(self.paddles[side as usize])
    }

    /// Returns the children that are newly left out, and why.
    pub fn match_children(
        &mut self,
        parent: &Node,
        court: &mut rules::Court,
    ) -> Vec<(Gd<Node>, Refusal)> {
        self.is_stale = false;
        let mut refused = Vec::new();
        self.match_balls(children_of(parent), court, &mut refused);
        self.match_paddles(children_of(parent), court, &mut refused);
        let already_told = std::mem::replace(
            &mut self.refused,
            refused.iter().map(|(node, _)| node.instance_id()).collect(),
        );
        refused.retain(|(node, _)| !already_told.contains(&node.instance_id()));
        refused
    }

    fn match_balls(
        &mut self,
        nodes: Vec<Gd<Ball>>,
        court: &mut rules::Court,
        refused: &mut Vec<(Gd<Node>, Refusal)>,
    ) {
        for (id, _) in
            self.balls.extract_if(.., |seat| nodes.iter().all(|node| node.instance_id() != seat.1))
        {
            court.remove_ball(id);
        }
        for node in nodes {
            if self.id_of(node.instance_id()).is_none() {
                match court.add_ball() {
                    Ok(id) => self.balls.push((id, node.instance_id())),
                    Err(refusal) => refused.push((node.upcast(), refusal)),
                }
            }
        }
    }

    fn match_paddles(
        &mut self,
        nodes: Vec<Gd<Paddle>>,
        court: &mut rules::Court,
        refused: &mut Vec<(Gd<Node>, Refusal)>,
    ) {
        self.paddles = [None; 2];
        for mut node in nodes {
            // Two paddles dropped in with default settings should just play, so a taken side is swapped.
            let wanted = node.bind().seat;
            match [wanted, wanted.other()]
                .into_iter()
                .find(|&side| self.paddles[side as usize].is_none())
            {
                Some(side) => {
                    self.paddles[side as usize] = Some(node.instance_id());
                    if side != wanted {
                        node.bind_mut().seat = side;
                    }
                }
                None => refused.push((node.upcast(), Refusal::TooManyPaddles)),
            }
        }
        for side in Side::BOTH {
            court.seat_paddle(side, self.paddles[side as usize].is_some());
        }
        let auto_play = self.paddle(Side::Player).map_or_else(AutoPlay::default, |player| {
            let player = player.bind();
            AutoPlay {
                ball: player.followed_ball.and_then(|node| self.id_of(node)),
                ..player.auto_play
            }
        });
        court.set_auto_play(auto_play).expect("a Paddle refuses impossible knobs");
    }
}

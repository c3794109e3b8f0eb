//! The replay file format, which `docs/saves.md` specifies.

use super::{MomentKind, Replay};
use crate::court::MAX_CHAIN;
use crate::game::hash;
use crate::language::Language;

const VERSION: u8 = 3;
/// Version 2 added two lists at the end of the body, and version 3 two more.
const EMPTY_LIST: u8 = 0;
/// Nine are kept, which is under 1 MiB whatever they hold.
pub const MAX_FILE_BYTES: usize = 100 << 10;
const MAGIC: &[u8] = b"Idle Court replay\n";
/// A friend's level is drawn as stars, and more than this could not be drawn.
const MAX_LEVEL: u32 = 1000;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", self.describe(Language::ENGLISH))]
pub enum ReplayError {
    TooLarge,
    NotAReplay,
    OtherVersion(u8),
    Damaged,
}

impl ReplayError {
    pub fn describe(&self, language: Language) -> String {
        match self {
            Self::TooLarge => language.say("it is larger than the limit of 100 KiB", &[]),
            Self::NotAReplay => language.say("it is not a replay", &[]),
            Self::OtherVersion(number) => language.say(
                "it comes from another version of the game (replay format {number})",
                &[("number", &number.to_string())],
            ),
            Self::Damaged => language.say("it is damaged", &[]),
        }
    }
}

impl Replay {
    pub fn encode(&self) -> Result<Vec<u8>, ReplayError> {
        let mut links = Vec::from_iter(self.moments.iter().map(|moment| moment.link));
        while links.pop_if(|link| *link == 0).is_some() {}
        let mut bytes =
            postcard::to_extend(&(self, &self.scene.toys, links), [MAGIC, &[VERSION]].concat())
                .expect("a Vec takes any replay");
        bytes.extend(hash(&bytes));
        if bytes.len() > MAX_FILE_BYTES { Err(ReplayError::TooLarge) } else { Ok(bytes) }
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let (body, missing): (_, &[u8]) =
            match bytes.strip_prefix(MAGIC).ok_or(ReplayError::NotAReplay)? {
                [VERSION, body @ ..] => (body, &[]),
                [2, body @ ..] => (body, &[EMPTY_LIST; 2]),
                [1, body @ ..] => (body, &[EMPTY_LIST; 4]),
                [version, ..] => return Err(ReplayError::OtherVersion(*version)),
                [] => return Err(ReplayError::Damaged),
            };
        let (body, sum) = body.split_last_chunk::<8>().ok_or(ReplayError::Damaged)?;
        let is_intact = hash(&bytes[..bytes.len() - sum.len()]) == *sum;
        let body = [body, missing].concat();
        let decoded = is_intact.then(|| postcard::take_from_bytes::<(Self, _, Vec<u8>)>(&body));
        let Some(Ok(((mut replay, toys, links), []))) = decoded else {
            return Err(ReplayError::Damaged);
        };
        replay.scene.toys = toys;
        replay.moments.iter_mut().zip(links).for_each(|(moment, link)| moment.link = link);
        if replay.is_valid() { Ok(replay) } else { Err(ReplayError::Damaged) }
    }

    /// The hash catches corruption. This catches a forged file that has a valid hash.
    fn is_valid(&self) -> bool {
        let scene = &self.scene;
        scene.is_valid()
            && self.has_valid_extras()
            && self.volleys >= 0
            && scene.paddles.iter().all(|paddle| paddle.level <= MAX_LEVEL)
            && !self.frames.is_empty()
            && self.frames.len().is_multiple_of(scene.channels())
            && self.frames.iter().step_by(scene.channels()).all(|&count| count >= 0)
            && self.moments.is_sorted_by_key(|moment| moment.frame)
            && self.moments.iter().all(|moment| {
                let (actors, max_link) = match moment.kind {
                    MomentKind::Target => (scene.targets.len(), MAX_CHAIN),
                    _ => (scene.paddles.len(), 0),
                };
                moment.frame as usize <= self.last_frame()
                    && usize::from(moment.actor) < actors
                    && u32::from(moment.link) <= max_link
                    && usize::from(moment.ball) < scene.balls.len()
            })
    }
}

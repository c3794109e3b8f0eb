//! Run these with `cargo xtask test process`, which builds what they start.

mod clock;
mod desk;
mod editor;
mod export;
mod package;
mod restarts;
mod silence;
mod tune;

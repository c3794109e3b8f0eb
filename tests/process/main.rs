//! Run these with `cargo xtask test process`, which builds what they start.

mod clock;
mod desk;
mod editor;
mod examples;
mod export;
mod host;
mod host_project;
mod package;
mod restarts;
mod silence;
mod tune;
mod turns;

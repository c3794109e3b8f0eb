//! Run these with `cargo xtask test process`, which builds what they start.

mod clock;
mod desktop;
mod editor;
mod examples;
mod export;
mod host;
mod host_project;
mod language;
mod package;
mod queues;
mod restarts;
mod silence;
mod tune;

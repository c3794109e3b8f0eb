//! What runs only in the editor. It uses the classes, and none of them uses it.

mod export;
mod handles;
pub mod help;
mod histogram;
mod plugin;
mod preview;
mod project_plugin;
mod report_panel;
mod study;

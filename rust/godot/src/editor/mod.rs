//! Editor-only code. It depends on the runtime classes, and they never depend on it.

mod export;
mod handles;
pub mod help;
mod histogram;
mod plugin;
mod preview;
mod project_plugin;
mod report_panel;
mod study;

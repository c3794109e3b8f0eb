//! Editor-only code. It depends on the runtime classes, and they never depend on it.

mod campaign_chart;
mod campaign_panel;
mod export;
mod handles;
pub mod help;
mod histogram;
mod panel;
mod plugin;
mod preview;
mod project_plugin;
mod report_panel;

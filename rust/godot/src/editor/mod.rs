//! What runs only in the editor.

mod handles;
pub mod help;
mod histogram;
mod plugin;
pub mod preview;
mod report_panel;
pub mod warnings;

//! Keeping a `Progression`, replays and settings on disk. `docs/saves.md` describes the files.

mod backups;
mod copies;
mod disk;
mod fields;
mod files;
pub mod format;
mod history;
mod import;
mod problem;
mod replays;
mod save_file;
mod session;
pub mod settings;
mod store;
mod writer;

pub use copies::{Reason, Summary, list_copies};
pub use disk::{Disk, RealDisk};
pub use files::is_same_file;
pub use import::import;
pub use problem::{FileError, Problem};
pub use replays::{Replays, Slot};
pub use session::{Launch, Session};
pub use store::{Opened, Store};
pub use writer::{Prepare, Writer};

//! Keeping a `Progression`, replays and settings on disk. `docs/saves.md` describes the files.

mod backups;
mod disk;
mod fields;
mod files;
pub mod format;
mod problem;
mod replays;
mod session;
pub mod settings;
mod store;
mod writer;

pub use disk::{Disk, RealDisk};
pub use files::is_same_file;
pub use problem::{FileError, Problem};
pub use replays::{Replays, Slot};
pub use session::{Launch, Session};
pub use store::{Opened, Store, export, import};
pub use writer::Writer;

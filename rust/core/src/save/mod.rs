//! Keeping a `Progression` on disk. `docs/saves.md` describes the files.

mod backups;
mod disk;
pub mod format;
mod problem;
mod store;
mod writer;

pub use disk::{Disk, RealDisk};
pub use problem::{FileError, Problem};
pub use store::{Opened, Store, archive, export, import};
pub use writer::Writer;

mod progression_data;
mod save_manager;
mod session;
mod timekeeping;

pub use progression_data::ProgressionData;
pub use save_manager::SaveManager;

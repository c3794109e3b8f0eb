//! Click-through on Windows. Godot's passthrough polygon stops the rest of the window from being
//! drawn, and its `mouse_passthrough` passes clicks only to the same program's windows.

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_EXSTYLE, GetWindowLongW, LWA_ALPHA, SetLayeredWindowAttributes, SetWindowLongW,
    WS_EX_LAYERED, WS_EX_TRANSPARENT,
};

/// The style is read each time, as the engine writes its own whenever a flag changes.
pub fn set_passes_clicks(window: i64, passes: bool) {
    let (window, bits) = (window as HWND, (WS_EX_LAYERED | WS_EX_TRANSPARENT) as i32);
    // SAFETY: these take no pointer but the handle, which Windows checks.
    unsafe {
        let style = GetWindowLongW(window, GWL_EXSTYLE);
        let wanted = if passes { style | bits } else { style & !bits };
        if wanted != style {
            SetWindowLongW(window, GWL_EXSTYLE, wanted);
            if passes {
                // A layered window is not shown until it has attributes.
                SetLayeredWindowAttributes(window, 0, u8::MAX, LWA_ALPHA);
            }
        }
    }
}

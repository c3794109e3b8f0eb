//! Click-through and virtual desktops on Windows.

use windows::Win32::Foundation::{COLORREF, HWND};
use windows::Win32::System::Com::{CLSCTX_ALL, CoCreateInstance};
use windows::Win32::UI::Shell::{IVirtualDesktopManager, VirtualDesktopManager};
use windows::Win32::UI::WindowsAndMessaging::{
    GWL_EXSTYLE, GetForegroundWindow, GetWindowLongW, LWA_ALPHA, SetLayeredWindowAttributes,
    SetWindowLongW, WS_EX_LAYERED, WS_EX_TRANSPARENT,
};
use windows::core::Result;

/// Godot's passthrough polygon stops the rest of the window from being drawn, and its
/// `mouse_passthrough` passes clicks only to the same program's windows.
///
/// The style is read each time, as the engine writes its own whenever a flag changes.
pub fn set_passes_clicks(window: i64, passes: bool) {
    let (window, bits) = (HWND(window as _), (WS_EX_LAYERED | WS_EX_TRANSPARENT).0 as i32);
    // SAFETY: these take no pointer but the handle, which Windows checks.
    unsafe {
        let style = GetWindowLongW(window, GWL_EXSTYLE);
        let wanted = if passes { style | bits } else { style & !bits };
        if wanted != style {
            SetWindowLongW(window, GWL_EXSTYLE, wanted);
            if passes {
                // A layered window is not shown until it has attributes.
                _ = SetLayeredWindowAttributes(window, COLORREF(0), u8::MAX, LWA_ALPHA);
            }
        }
    }
}

/// Windows has no public way to pin a window, so it moves to the desktop of the active window.
pub fn follow_desktop(window: i64) -> Result<()> {
    let window = HWND(window as _);
    // SAFETY: as above. The engine has initialised COM on the main thread.
    unsafe {
        let desktops: IVirtualDesktopManager =
            CoCreateInstance(&VirtualDesktopManager, None, CLSCTX_ALL)?;
        if !desktops.IsWindowOnCurrentVirtualDesktop(window)?.as_bool() {
            let current = desktops.GetWindowDesktopId(GetForegroundWindow())?;
            desktops.MoveWindowToDesktop(window, &current)?;
        }
    }
    Ok(())
}

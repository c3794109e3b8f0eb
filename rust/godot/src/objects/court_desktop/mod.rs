//! What a desktop companion needs from the window system, and Godot does not offer.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use godot::classes::DisplayServer;
use godot::classes::display_server::HandleType;
use godot::prelude::*;

/// The dots per inch that Windows and X11 call 100%.
const PLAIN_DPI: f64 = 96.0;

#[derive(GodotClass)]
#[class(base = RefCounted)]
pub struct CourtDesktop {
    /// `None` on any other system, and headless.
    #[cfg(target_os = "linux")]
    x11: Option<x11::Desktop>,
}

#[godot_api]
impl IRefCounted for CourtDesktop {
    fn init(_base: Base<RefCounted>) -> Self {
        Self {
            #[cfg(target_os = "linux")]
            x11: (system() == "X11").then(|| x11::Desktop::open(main_window() as u32)).flatten(),
        }
    }
}

#[godot_api]
impl CourtDesktop {
    #[func]
    fn get_screen_scale(&self, screen: i32) -> f64 {
        let server = DisplayServer::singleton();
        let scale = match system().as_str() {
            #[cfg(target_os = "linux")]
            "X11" => {
                self.x11.as_ref().and_then(x11::Desktop::dpi).map_or(1.0, |dpi| dpi / PLAIN_DPI)
            }
            "Windows" => f64::from(server.screen_get_dpi_ex().screen(screen).done()) / PLAIN_DPI,
            // On macOS, Godot measures every screen at the highest scale among them.
            "macOS" => server.screen_get_max_scale().into(),
            _ => server.screen_get_scale_ex().screen(screen).done().into(),
        };
        if scale.is_finite() { scale.clamp(0.5, 8.0) } else { 1.0 }
    }

    #[func]
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    fn set_refuses_focus(&self, refuses: bool) {
        #[cfg(target_os = "linux")]
        self.x11.as_ref().and_then(|x11| x11.set_takes_focus(!refuses));
    }

    #[func]
    fn set_on_every_workspace(&self, is_on: bool) {
        #[cfg(target_os = "linux")]
        self.x11.as_ref().and_then(|x11| x11.set_on_every_workspace(is_on));
        #[cfg(target_os = "macos")]
        if system() == "macOS" {
            macos::set_on_every_space(main_window(), is_on);
        }
        #[cfg(windows)]
        if is_on && system() == "Windows" {
            _ = windows::follow_desktop(main_window());
        }
    }

    /// On Linux the engine reads only `LANG`. Elsewhere it already gives the display language.
    #[func]
    fn get_display_locale() -> GString {
        #[cfg(target_os = "linux")]
        return (&sys_locale::get_locale().unwrap_or_default().replace('-', "_")).into();
        #[cfg(not(target_os = "linux"))]
        godot::classes::Os::singleton().get_locale()
    }

    #[func]
    fn remember_focus(&mut self) {
        #[cfg(target_os = "linux")]
        self.x11.as_mut().and_then(x11::Desktop::remember_focus);
    }

    #[func]
    fn return_focus(&self) {
        #[cfg(target_os = "linux")]
        self.x11.as_ref().and_then(x11::Desktop::return_focus);
    }

    #[func]
    fn set_click_area(&self, area: Rect2i) {
        let mut server = DisplayServer::singleton();
        #[cfg(windows)]
        if system() == "Windows" {
            let pointer = server.mouse_get_position() - server.window_get_position();
            let passes = area.has_area() && !area.contains_point(pointer);
            return windows::set_passes_clicks(main_window(), passes);
        }
        let (start, end) = (area.position.to_vector2(), area.end().to_vector2());
        let corners = [start, Vector2::new(end.x, start.y), end, Vector2::new(start.x, end.y)];
        let corners = corners.into_iter().filter(|_| area.has_area());
        server.window_set_mouse_passthrough(&corners.collect());
    }
}

fn system() -> String {
    DisplayServer::singleton().get_name().to_string()
}

fn main_window() -> i64 {
    DisplayServer::singleton().window_get_native_handle(HandleType::WINDOW_HANDLE)
}

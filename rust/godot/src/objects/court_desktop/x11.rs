//! Talks to the X server over a separate connection. Each call returns `None` on failure.

use x11rb::connection::Connection;
use x11rb::properties::WmHints;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, MapState, Window,
};
use x11rb::resource_manager;
use x11rb::rust_connection::RustConnection;

/// The `_NET_ACTIVE_WINDOW` source value for a direct user action, as a taskbar sends.
const FROM_USER: u32 = 2;

pub struct Desktop {
    connection: RustConnection,
    root: Window,
    own: Window,
    active_window: Atom,
    last_other: Option<Window>,
}

impl Desktop {
    pub fn open(own: Window) -> Option<Self> {
        let (connection, screen) = RustConnection::connect(None).ok()?;
        let root = connection.setup().roots.get(screen)?.root;
        let active_window =
            connection.intern_atom(false, b"_NET_ACTIVE_WINDOW").ok()?.reply().ok()?.atom;
        Some(Self { connection, root, own, active_window, last_other: None })
    }

    /// Desktops publish their scale as `Xft.dpi`, one for all screens.
    pub fn dpi(&self) -> Option<f64> {
        let resources = resource_manager::new_from_resource_manager(&self.connection).ok()??;
        resources.get_value("Xft.dpi", "").ok()?
    }

    pub fn set_takes_focus(&self, takes_focus: bool) -> Option<()> {
        let hints =
            WmHints::get(&self.connection, self.own).ok()?.reply().ok()?.unwrap_or_default();
        WmHints { input: Some(takes_focus), ..hints }
            .set(&self.connection, self.own)
            .ok()?
            .check()
            .ok()
    }

    pub fn remember_focus(&mut self) -> Option<()> {
        let request = self.connection.get_property(
            false,
            self.root,
            self.active_window,
            AtomEnum::WINDOW,
            0,
            1,
        );
        let active = request.ok()?.reply().ok()?.value32()?.next()?;
        if active != self.own && active != x11rb::NONE {
            self.last_other = Some(active);
        }
        Some(())
    }

    pub fn return_focus(&self) -> Option<()> {
        let other = self.last_other?;
        // Activating a minimized window would bring it back.
        let attributes = self.connection.get_window_attributes(other).ok()?.reply().ok()?;
        (attributes.map_state == MapState::VIEWABLE).then_some(())?;
        let data = [FROM_USER, x11rb::CURRENT_TIME, self.own, 0, 0];
        let event = ClientMessageEvent::new(32, other, self.active_window, data);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.root, to_manager, event).ok()?.check().ok()
    }
}

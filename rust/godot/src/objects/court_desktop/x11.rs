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
/// The `_NET_WM_DESKTOP` value for every workspace.
const ALL_WORKSPACES: u32 = u32::MAX;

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
        let active_window = atom(&connection, "_NET_ACTIVE_WINDOW")?;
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

    /// Turning it off leaves the window on the current workspace.
    pub fn set_on_every_workspace(&self, is_on: bool) -> Option<()> {
        let workspace = atom(&self.connection, "_NET_WM_DESKTOP")?;
        if (self.number(self.own, workspace)? == ALL_WORKSPACES) == is_on {
            return Some(());
        }
        let current = self.number(self.root, atom(&self.connection, "_NET_CURRENT_DESKTOP")?)?;
        let wanted = if is_on { ALL_WORKSPACES } else { current };
        self.ask_manager(self.own, workspace, [wanted, FROM_USER, 0, 0, 0])
    }

    pub fn remember_focus(&mut self) -> Option<()> {
        let active = self.number(self.root, self.active_window)?;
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
        self.ask_manager(
            other,
            self.active_window,
            [FROM_USER, x11rb::CURRENT_TIME, self.own, 0, 0],
        )
    }

    fn number(&self, window: Window, property: Atom) -> Option<u32> {
        let request = self.connection.get_property(false, window, property, AtomEnum::ANY, 0, 1);
        request.ok()?.reply().ok()?.value32()?.next()
    }

    fn ask_manager(&self, window: Window, request: Atom, data: [u32; 5]) -> Option<()> {
        let event = ClientMessageEvent::new(32, window, request, data);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(false, self.root, to_manager, event).ok()?.check().ok()
    }
}

fn atom(connection: &RustConnection, name: &str) -> Option<Atom> {
    Some(connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom)
}

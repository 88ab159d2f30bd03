//! A surface for asking the cards whether they can draw on this display. Bevy needs the card before
//! it makes its window, so the surface is that of another window, which is never shown.
#![expect(unsafe_code, reason = "a surface without a winit window is made from raw handles")]

use std::ptr::NonNull;

use bevy::winit::DisplayHandleWrapper;
use wayland_client::backend::Backend;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, delegate_noop};
use wgpu::rwh::{
    HasDisplayHandle, RawDisplayHandle, RawWindowHandle, WaylandWindowHandle, XlibWindowHandle,
};
use wgpu::{Instance, Surface, SurfaceTargetUnsafe};
use x11rb::connection::Connection as _;
use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, WindowClass};
use x11rb::rust_connection::RustConnection;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT};

/// `ask` gets no surface if no window can be made. The answer is `None` too if the drivers of
/// `instance` can make no surface of one.
pub fn with<T>(
    instance: &Instance,
    display: &DisplayHandleWrapper,
    ask: impl FnOnce(Option<&Surface>) -> Option<T>,
) -> Option<T> {
    let Some(window) = HiddenWindow::on(display) else { return ask(None) };
    let target = SurfaceTargetUnsafe::RawHandle {
        raw_display_handle: Some(display.0.display_handle().ok()?.as_raw()),
        raw_window_handle: window.handle()?,
    };
    // SAFETY: the surface is dropped before the window, and the display outlives both.
    let surface = unsafe { instance.create_surface_unsafe(target) }.ok()?;
    ask(Some(&surface))
}

enum HiddenWindow {
    X11 {
        id: u32,
        /// The server destroys the window when this closes.
        _connection: Box<RustConnection>,
    },
    Wayland(WlSurface, Connection),
}

impl HiddenWindow {
    /// It must be dropped before `display`.
    fn on(display: &DisplayHandleWrapper) -> Option<Self> {
        match display.0.display_handle().ok()?.as_raw() {
            RawDisplayHandle::Xlib(_) => Self::on_x11(),
            RawDisplayHandle::Wayland(handle) => {
                // SAFETY: it is winit's live `wl_display`, which this backend does not close.
                let backend =
                    unsafe { Backend::from_foreign_display(handle.display.as_ptr().cast()) };
                Self::on_wayland(Connection::from_backend(backend))
            }
            _ => None,
        }
    }

    fn on_x11() -> Option<Self> {
        let (connection, screen) = RustConnection::connect(None).ok()?;
        let (id, root) = (connection.generate_id().ok()?, connection.setup().roots[screen].root);
        let (depth, visual) = (COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT);
        let (class, options) = (WindowClass::INPUT_OUTPUT, CreateWindowAux::new());
        let request =
            connection.create_window(depth, id, root, 0, 0, 1, 1, 0, class, visual, &options);
        request.ok()?.check().ok()?;
        Some(Self::X11 { id, _connection: Box::new(connection) })
    }

    fn on_wayland(connection: Connection) -> Option<Self> {
        let (globals, queue) = registry_queue_init::<IgnoredEvents>(&connection).ok()?;
        let compositor: WlCompositor = globals.bind(&queue.handle(), 1..=4, ()).ok()?;
        Some(Self::Wayland(compositor.create_surface(&queue.handle(), ()), connection))
    }

    fn handle(&self) -> Option<RawWindowHandle> {
        Some(match self {
            Self::X11 { id, .. } => XlibWindowHandle::new((*id).into()).into(),
            Self::Wayland(surface, _) => {
                WaylandWindowHandle::new(NonNull::new(surface.id().as_ptr())?.cast()).into()
            }
        })
    }
}

impl Drop for HiddenWindow {
    fn drop(&mut self) {
        if let Self::Wayland(surface, connection) = self {
            surface.destroy();
            // If it fails, winit's next flush sends the request.
            connection.flush().ok();
        }
    }
}

struct IgnoredEvents;

delegate_noop!(IgnoredEvents: WlCompositor);
delegate_noop!(IgnoredEvents: ignore WlSurface);

impl Dispatch<WlRegistry, GlobalListContents> for IgnoredEvents {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

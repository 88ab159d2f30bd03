//! On X11 a pen's motion has a third axis, the pressure. A mouse's third axis is its wheel, which
//! winit reports as a scroll instead.

use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent;

use crate::PenAsMouse;

const PRESSURE_AXIS: u32 = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, look_for_pressure);
}

/// The axes of one motion come in their order, so the pressure follows x and y.
fn look_for_pressure(mut events: MessageReader<RawWinitWindowEvent>, mut pen: ResMut<PenAsMouse>) {
    for raw in events.read() {
        if let WindowEvent::AxisMotion { axis: axis @ ..=PRESSURE_AXIS, .. } = raw.event {
            pen.0 = axis == PRESSURE_AXIS;
        }
    }
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;
    use winit::window::WindowId;

    use super::*;

    #[test]
    fn the_pointer_is_a_pen_while_its_motions_have_a_pressure() {
        let mut app = App::new();
        app.init_resource::<PenAsMouse>().add_message::<RawWinitWindowEvent>().add_plugins(plugin);
        for (axes, is_a_pen) in [(0..2, false), (0..6, true), (0..0, true), (1..2, false)] {
            for axis in axes {
                let event =
                    WindowEvent::AxisMotion { device_id: DeviceId::dummy(), axis, value: 0.0 };
                app.world_mut()
                    .write_message(RawWinitWindowEvent { window_id: WindowId::dummy(), event });
            }
            app.update();
            assert_eq!(app.world().resource::<PenAsMouse>().0, is_a_pen);
        }
    }
}

//! Ends the game with a word when the graphics card is lost. Bevy would end it in silence.

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};

use super::{GraphicsFailed, Waker};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(give_up));
}

fn give_up(error: &RenderError, main_world: &mut World, _: &mut World) -> RenderErrorPolicy {
    main_world.trigger(GraphicsFailed(format!("{:?}. {}", error.ty, error.description)));
    main_world.write_message(AppExit::error());
    main_world.resource::<Waker>().wake();
    RenderErrorPolicy::StopRendering
}

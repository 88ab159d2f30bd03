//! The one set of sizes and widgets that serves every screen.

mod buttons;
mod containers;
mod controls;
mod explanation;
mod number_field;
mod press;
mod roll;

pub use buttons::{
    Emphasis, action_card, button, button_at, chip, chip_width, icon_button, list_row,
    picture_card, tool,
};
pub use containers::{
    card, card_at, card_frame, columns_that_fit, grid, grid_of_columns, group, strip,
};
pub use controls::{captioned, pager, segmented, segmented_at, stepper, stepper_at, toggle};
pub use explanation::explained;
pub use number_field::{Digits, number_field};
pub use press::{Press, note_second_clicks};
pub use roll::{Control, Roll};

/// The least side of anything that is pressed, in points.
pub const TARGET: f32 = 44.0;
pub const RADIUS: f32 = 10.0;
pub const CARD_RADIUS: f32 = 14.0;
pub const GAP: f32 = 12.0;

//! Draws what stands below the bar and round the board: the live counters, the tools and the cards.

use akna_language::{Text, text};
use bevy::prelude::{Local, Res};
use bevy_egui::egui::{Rect, Ui, vec2};

use super::layout::HudLayout;
use super::{Hud, HudButton, HudPlan};
use crate::action::Action;
use crate::preferences::RememberedView;
use crate::ui::{Icon, TARGET, switch_at};

pub(super) fn show(
    mut hud: Hud,
    (plan, layout): (Res<HudPlan>, Res<HudLayout>),
    view: Res<RememberedView>,
    mut last_narration: Local<Vec<Text>>,
) {
    // Another set of tools is another set of buttons, so that the second half of a double click
    // on Undo after a loss does not fall on the Undo of the game.
    let mut ui = hud.whole_window(plan.tools.last().map_or("tools", |tool| tool.caption.id()));
    let (palette, (strip, places), footer) = (hud.palette(), &layout.counters, &layout.footer);
    if strip.is_positive() {
        ui.painter().rect_filled(*strip, 0.0, palette.panel);
        ui.painter().hline(strip.x_range(), strip.top(), (1.0, palette.track()));
    }
    if let Some(banner) = &plan.banner {
        banner(&ui, *strip);
    }
    for (counter, &rect) in plan.counters.iter().zip(places) {
        counter.show_small(&ui, rect);
    }
    ui.painter().rect_filled(footer.rect, 0.0, palette.panel);
    for (tool, &rect) in plan.tools.iter().zip(&footer.tools) {
        tool.show(&mut hud, &ui, rect);
    }
    footer.switch.inspect(|&rect| show_the_tap_switch(&mut hud, &ui, rect, view.flagging));

    let is_new = *last_narration != plan.narration;
    last_narration.clone_from(&plan.narration);
    let links = if layout.panel_has_the_tools { &plan.tools[..] } else { &[] };
    let cards = [
        ("panel", &plan.panel, layout.panel, links),
        ("message", &plan.message, layout.message, &[]),
    ];
    for (name, card, place, links) in cards {
        if let (Some(card), Some((rect, shape))) = (card, place) {
            ui = hud.whole_window(name);
            card.show(&mut hud, &mut ui, shape, rect, links, is_new);
        }
    }
}

/// Where there is no room for both Open and Flag, the switch is a single Flag tool.
fn show_the_tap_switch(hud: &mut Hud, ui: &Ui, rect: Rect, is_flagging: bool) {
    let labels = [text!("tool-open"), text!("tool-flag")];
    if rect.width() < 2.0 * TARGET + 8.0 {
        let flag = HudButton::tool(Icon::Flag, text!("tool-flag"), Action::SwitchTapTool);
        flag.switch(is_flagging).show(hud, ui, rect);
    } else if switch_at(ui, rect.shrink2(vec2(4.0, 0.0)), TARGET, labels, is_flagging) {
        hud.act(Action::SwitchTapTool);
    }
}

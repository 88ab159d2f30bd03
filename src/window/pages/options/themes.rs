//! The choice of a theme, among previews.

use std::collections::HashMap;

use akna_assets::Theme;
use akna_language::text;
use akna_platform::{AssetLayers, COPY_THEME, Launch, Role};
use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Res, ResMut, Resource};
use bevy_egui::egui::{Rect, StrokeKind, Ui, vec2};

use crate::preferences::ChooseTheme;
use crate::shell::{Hud, TileSheet};
use crate::ui::*;

const NAME: Type = Type::NOTE.sized(12.5);
const SAMPLE: &[&str] = &["01!.", "012."];
/// A collection of skins can hold hundreds.
const LOADS_A_FRAME: usize = 4;

/// By the theme's id. Each is made when it first comes into view.
#[derive(Resource, Default)]
pub(super) struct Previews(HashMap<String, (Palette, TileSheet)>);

#[derive(SystemParam)]
pub(super) struct ThemePicker<'w> {
    previews: ResMut<'w, Previews>,
    layers: Res<'w, AssetLayers>,
    launch: Res<'w, Launch>,
}

pub(super) fn prepare(mut commands: Commands) {
    commands.insert_resource(Previews::default());
}

impl ThemePicker<'_> {
    pub fn show(&mut self, hud: &mut Hud, ui: &mut Ui, has_chosen_one: bool) {
        let (active, mut loads) = (hud.active.theme.id.clone(), 0);
        grid(ui, 84.0, [6.0; 2], hud.active.catalogue.clone(), |ui, (id, name)| {
            let is_chosen = id == active;
            let press = pressable(ui, Surface::Row { is_chosen }, &mut |ui| {
                let picture = strip(ui, 60.0).expand2(vec2(3.0, -3.0));
                if ui.is_rect_visible(picture) && !self.previews.0.contains_key(&id) {
                    loads += 1;
                    self.load(ui, &id, loads);
                }
                self.paint(ui, picture, &id, is_chosen);
                add_a_centred_line(ui, if is_chosen { Type::TAG } else { NAME }, &name);
                ui.add_space(4.0);
            });
            press.describe_as(Role::Choice, is_chosen);
            if press.is_clicked {
                hud.queue.trigger(ChooseTheme(Some(id)));
            }
        });
        let follows = !has_chosen_one && self.launch.theme.is_none();
        let mut is_to_follow = follows;
        toggle(ui, &text!("option-system-theme"), &mut is_to_follow);
        if is_to_follow != follows {
            hud.queue.trigger(ChooseTheme((!is_to_follow).then(|| active.clone())));
        }
        if let Some(copy_theme) = COPY_THEME
            && button(ui, &text!("copy-theme"), Emphasis::Plain)
        {
            let answer = copy_theme(&self.layers.files(), &active).map(|folder| {
                let copy = folder.file_name().unwrap_or_default().to_string_lossy();
                hud.queue.trigger(ChooseTheme(Some(copy.into_owned())));
                text!("theme-is-copied", folder = folder.display().to_string())
            });
            hud.remark(answer.unwrap_or_else(|reason| reason));
        }
    }

    fn load(&mut self, ui: &Ui, id: &str, loads: usize) {
        if loads > LOADS_A_FRAME {
            return ui.ctx().request_repaint();
        }
        let (theme, _) = Theme::load(&self.layers.files(), id);
        let preview = (Palette::new(theme.colours), TileSheet::new(ui.ctx(), &theme, 18.0));
        self.previews.0.insert(id.into(), preview);
    }

    fn paint(&self, ui: &Ui, picture: Rect, id: &str, is_chosen: bool) {
        let palette = Palette::of(ui);
        if let Some((its, tiles)) = self.previews.0.get(id) {
            ui.painter().rect_filled(picture, RADIUS - 2.0, its.background);
            tiles.paint(ui.painter(), picture.center(), SAMPLE);
        }
        let edge = if is_chosen { (2.5, palette.accent) } else { (1.0, palette.track()) };
        ui.painter().rect_stroke(picture, RADIUS - 2.0, edge, StrokeKind::Outside);
    }
}

//! What the HUD has drawn, as a player finds it: words, and things to press.

use bevy_egui::egui::{self, Color32, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};

use super::*;

#[derive(Resource, Default)]
struct Shapes(Vec<egui::epaint::ClippedShape>);

pub fn keep_each_frame(app: &mut App) {
    let keep = |output: Single<&EguiFullOutput>, mut shapes: ResMut<Shapes>| {
        shapes.0 = output.0.as_ref().map(|output| output.shapes.clone()).unwrap_or_default();
    };
    let keep = keep.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<Shapes>().add_systems(PostUpdate, keep.ambiguous_with_all());
}

/// In points.
#[derive(Debug)]
pub struct PaintedText {
    pub text: String,
    /// Round the ink.
    pub rect: egui::Rect,
    pub clip: egui::Rect,
    pub is_cut_short: bool,
    pub ink: Color32,
    /// The colour and the place of what it is written on, unless that is the bare background.
    pub ground: Option<(Color32, egui::Rect)>,
}

fn flatten<'a>(shape: &'a Shape, clip: egui::Rect, all: &mut Vec<(&'a Shape, egui::Rect)>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| flatten(shape, clip, all)),
        _ => all.push((shape, clip)),
    }
}

fn ground_at(place: egui::Pos2, shape: &Shape) -> Option<(Color32, egui::Rect)> {
    let fill = match shape {
        Shape::Rect(rect) if rect.rect.contains(place) => rect.fill,
        Shape::Circle(circle) if circle.center.distance(place) < circle.radius => circle.fill,
        _ => return None,
    };
    fill.is_opaque().then(|| (fill, shape.visual_bounding_rect()))
}

impl Player {
    pub fn egui(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone()
    }

    /// Those that a page covers are left out.
    pub fn words(&mut self) -> Vec<PaintedText> {
        let screen = self.egui().viewport_rect();
        let (mut shapes, mut words) = (Vec::new(), Vec::new());
        for clipped in &self.get::<Shapes>().0 {
            flatten(&clipped.shape, clipped.clip_rect.intersect(screen), &mut shapes);
        }
        for (index, &(shape, clip)) in shapes.iter().enumerate() {
            match shape {
                Shape::Rect(backdrop) if backdrop.rect == screen => words.clear(),
                Shape::Text(text) if !text.galley.text().is_empty() => {
                    let rect = text.galley.mesh_bounds.translate(text.pos.to_vec2());
                    let ink = text
                        .override_text_color
                        .unwrap_or(text.galley.job.sections[0].format.color);
                    let place = Some(rect.intersect(clip))
                        .filter(egui::Rect::is_positive)
                        .unwrap_or(rect)
                        .center();
                    // The badge of a letter in a sentence lies under that letter alone.
                    let has_letters = text.galley.job.sections.len() > 1;
                    let grounds =
                        shapes[..index].iter().rev().filter_map(|it| ground_at(place, it.0));
                    let mut grounds = grounds.filter(|(_, it)| !has_letters || it.width() > 20.0);
                    words.push(PaintedText {
                        text: text.galley.text().into(),
                        rect,
                        clip,
                        is_cut_short: text.galley.elided,
                        ink: if ink == Color32::PLACEHOLDER { text.fallback_color } else { ink },
                        ground: grounds.next(),
                    });
                }
                _ => {}
            }
        }
        words
    }

    /// Each with its whole place, and the part of it that can be hit.
    pub fn buttons(&mut self) -> Vec<egui::WidgetRect> {
        self.egui().viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            let is_a_button = |it: &&egui::WidgetRect| {
                it.enabled && it.sense.senses_click() && !it.sense.senses_drag()
            };
            widgets.filter(is_a_button).copied().collect()
        })
    }

    pub fn says(&mut self, text: &str) -> bool {
        self.words().iter().any(|words| words.text.contains(text))
    }

    pub fn pixel_of_words(&mut self, text: &str) -> Vec2 {
        let all = self.words();
        let words = all.iter().rfind(|words| words.text == text);
        let middle = words.unwrap_or_else(|| panic!("no “{text}” in {all:#?}")).rect.center();
        Vec2::new(middle.x, middle.y) * self.egui().pixels_per_point()
    }

    /// A click, and then time enough that the next one is not its second half.
    pub fn press_at(&mut self, pixel: Vec2) {
        self.click_at(pixel, MouseButton::Left);
        self.settle();
        self.wait(1000);
    }

    pub fn press_words(&mut self, text: &str) {
        let pixel = self.pixel_of_words(text);
        self.press_at(pixel);
    }

    pub fn tap(&mut self, pixel: Vec2) {
        self.touch(0, TouchPhase::Started, pixel);
        self.touch(0, TouchPhase::Ended, pixel);
        self.settle();
        self.wait(1000);
    }

    pub fn go_to(&mut self, screen: Screen) {
        self.show(Action::Show(screen));
    }

    pub fn show(&mut self, action: Action) {
        self.trigger(action);
        self.settle();
    }
}

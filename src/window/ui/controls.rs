//! Widgets that hold a value. None is dragged, so a scroll that starts on one changes nothing.

use akna_language::Text;
use akna_platform::Role;
use bevy_egui::egui::{Align2, Rect, Sense, Ui, pos2, vec2};

use super::*;

const SWITCH_WIDTH: f32 = 40.0;
const STEPPER_WIDTH: f32 = 2.0 * TARGET + 72.0;
/// In seconds: how long a step button is held before it repeats, and the time between repeats.
const REPEAT_DELAY: f64 = 0.45;
const REPEAT_INTERVAL: f64 = 0.08;

pub fn toggle(ui: &mut Ui, label: &dyn Wording, is_on: &mut bool) {
    let (palette, mut end) = (Palette::of(ui), Rect::NOTHING);
    let press = pressable(ui, Surface::Row { is_chosen: false }, &mut |ui| {
        let ends = [0.0, SWITCH_WIDTH + 10.0];
        [_, end] = row(ui, ends, TARGET, &|ui| Type::BODY.add(ui, label));
    });
    *is_on ^= press.is_clicked;
    press.describe_as(Role::Switch, *is_on);
    let switch = Align2::RIGHT_CENTER.align_size_within_rect(vec2(SWITCH_WIDTH, 24.0), end);
    let (fill, knob, side) = match *is_on {
        true => (palette.accent, palette.panel, 8.0),
        false => (palette.track(), palette.shade(0.55), -8.0),
    };
    ui.painter().rect_filled(switch, 12.0, fill);
    ui.painter().circle_filled(switch.center() + vec2(side, 0.0), 8.5, knob);
}

/// One of a few choices, in as many rows as their labels need. Returns whether one was pressed.
pub fn segmented<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    choices: impl IntoIterator<Item = (T, impl Wording)>,
) -> bool {
    let (mut choices, labels): (Vec<T>, Vec<String>) =
        choices.into_iter().map(|(choice, label)| (choice, label.words(ui))).unzip();
    let pressed = show_segments(ui, choices.iter().position(|choice| choice == chosen), &labels);
    pressed.map(|index| *chosen = choices.swap_remove(index)).is_some()
}

/// Gives the index of the one that was pressed.
fn show_segments(ui: &mut Ui, chosen: Option<usize>, labels: &[String]) -> Option<usize> {
    let width_of = |label: &&String| Type::LABEL.width_of(ui, *label);
    let longest = labels.iter().max_by(|one, other| width_of(one).total_cmp(&width_of(other)))?;
    let widest = width_of(&longest);
    let most = ((ui.available_width() / (widest * 0.85 + 10.0).max(TARGET)) as usize).max(1);
    let rows = labels.len().div_ceil(most);
    let in_a_row = labels.len().div_ceil(rows);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * TARGET));
    ui.painter().rect_filled(rect, RADIUS + 2.0, Palette::of(ui).track());
    let style = Type::LABEL.fitted(ui, longest, rect.width() / in_a_row as f32 - 14.0);
    let mut pressed = None;
    for (index, label) in labels.iter().enumerate() {
        let (row, column) = (index / in_a_row, index % in_a_row);
        let size = vec2(rect.width() / in_a_row.min(labels.len() - row * in_a_row) as f32, TARGET);
        let place = Rect::from_min_size(rect.min + vec2(column as f32, row as f32) * size, size);
        let press = Press::new(ui, place, id.with(index), label, Sense::click());
        paint_segment(ui, &press, place.shrink(2.5), style, label, chosen == Some(index));
        pressed = pressed.or(press.is_clicked.then_some(index));
    }
    pressed
}

/// Choices below a caption, which a screen reader gets with each of them.
pub fn captioned<T: PartialEq>(
    ui: &mut Ui,
    caption: &dyn Wording,
    chosen: &mut T,
    choices: impl IntoIterator<Item = (T, impl Wording)>,
) -> bool {
    let caption = caption.words(ui);
    ui.add_space(8.0);
    Type::CAPTION.add(ui, &caption);
    ui.add_space(4.0);
    let first = WidgetList::with(ui.ctx(), |list| list.widgets.len());
    let pressed = segmented(ui, chosen, choices);
    WidgetList::with(ui.ctx(), |list| {
        list.widgets[first..].iter_mut().for_each(|choice| choice.description = caption.clone());
    });
    pressed
}

/// Two choices in one of the bars. Returns whether the one that is not chosen was pressed.
pub fn switch_at(ui: &Ui, rect: Rect, height: f32, labels: [Text; 2], is_second: bool) -> bool {
    let track = Rect::from_center_size(rect.center(), vec2(rect.width(), height));
    let style = if height < 36.0 { Type::TAG } else { Type::LABEL };
    ui.painter().rect_filled(track, RADIUS.min(height / 3.5) + 2.0, Palette::of(ui).track());
    let halves = <[Rect; 2]>::from(rect.split_left_right_at_fraction(0.5));
    let mut is_switched = false;
    for ((half, label), is_chosen) in halves.into_iter().zip(labels).zip([!is_second, is_second]) {
        let press = Press::at(ui, half, &label);
        paint_segment(ui, &press, half.intersect(track).shrink(2.0), style, &label, is_chosen);
        is_switched |= press.is_clicked && !is_chosen;
    }
    is_switched
}

fn paint_segment(
    ui: &Ui,
    press: &Press,
    face: Rect,
    style: Type,
    label: &dyn Wording,
    is_on: bool,
) {
    press.describe_as(Role::Choice, is_on);
    let palette = Palette::of(ui);
    let raised = if palette.is_dark() {
        palette.shade(0.22).lerp_to_gamma(palette.accent, 0.16)
    } else {
        palette.panel
    };
    let fill = if is_on { raised } else { palette.track() };
    let fill = press.paint(ui, face, RADIUS.min(face.height() / 3.5), fill);
    let ink = if is_on { palette.readable(palette.text, fill) } else { palette.weak_on(fill) };
    style.inked(ink).paint(ui, face.shrink2(vec2(2.0, 0.0)), Align2::CENTER_CENTER, label);
}

/// A label, and a value between a minus and a plus. Gives -1, 0 or 1.
pub fn stepper(ui: &mut Ui, label: &dyn Wording, value: &dyn Wording) -> i32 {
    let beside = ui.available_width() - STEPPER_WIDTH - 8.0;
    let row = if Type::BODY.width_of(ui, label) + 6.0 <= beside {
        let row = strip(ui, TARGET);
        Type::BODY.label(ui, row.shrink2(vec2(6.0, 0.0)), Align2::LEFT_CENTER, label);
        row.with_min_x(row.right() - STEPPER_WIDTH)
    } else {
        ui.add_space(8.0);
        Type::BODY.add(ui, label);
        strip(ui, TARGET)
    };
    stepper_at(ui, row, label, value)
}

/// A stepper whose label only a screen reader gets.
pub fn stepper_at(ui: &Ui, row: Rect, label: &dyn Wording, value: &dyn Wording) -> i32 {
    let between = row.shrink2(vec2(TARGET, 0.0));
    Type::LABEL.paint(ui, between, Align2::CENTER_CENTER, value);
    step_buttons(ui, row, minus_and_plus(&label.words(ui)), &value.words(ui), Sense::click())
}

/// Which page is shown, between two arrows. Gives -1, 0 or 1.
pub fn pager(ui: &mut Ui, label: &dyn Wording, ways: [Text; 2]) -> i32 {
    let [previous, next] = ways.map(|way| way.words(ui));
    let row = strip(ui, TARGET);
    let between = row.shrink2(vec2(TARGET + 2.0, 0.0));
    Type::NOTE.weak().paint(ui, between, Align2::CENTER_CENTER, label);
    let arrows = [(Icon::Left, previous), (Icon::Right, next)];
    step_buttons(ui, row, arrows, &label.words(ui), Sense::click())
}

pub(super) fn minus_and_plus(label: &str) -> [(Icon, String); 2] {
    [(Icon::Minus, format!("{label} −")), (Icon::New, format!("{label} +"))]
}

/// Shows a button at each end of `row`. Gives -1, 0 or 1.
pub(super) fn step_buttons(
    ui: &Ui,
    row: Rect,
    [less, more]: [(Icon, String); 2],
    value: &str,
    sense: Sense,
) -> i32 {
    let palette = Palette::of(ui);
    let ends = [(row.left(), less, -1), (row.right() - TARGET, more, 1)];
    let steps = ends.map(|(left, (icon, name), step)| {
        let rect = Rect::from_min_size(pos2(left, row.top()), vec2(TARGET, TARGET));
        let press = Press::new(ui, rect, ui.id().with(&name), &name, sense);
        press.describe(|it| it.name = format!("{name}, {value}"));
        press.paint(ui, rect.shrink(3.0), RADIUS, palette.control());
        icon.paint(ui.painter(), rect.center(), palette.text);
        if steps_now(ui, &press) { step } else { 0 }
    });
    steps.iter().sum()
}

/// A held button repeats, and its release then takes no further step.
fn steps_now(ui: &Ui, press: &Press) -> bool {
    let (id, now) = (press.response.id, ui.input(|input| input.time));
    let hold: Option<(f64, bool)> = ui.data_mut(|data| data.remove_temp(id));
    let (due, has_repeated) = hold.unwrap_or((now + REPEAT_DELAY, false));
    if !press.is_down() {
        return press.is_clicked && !has_repeated;
    }
    let hold = if now >= due { (now + REPEAT_INTERVAL, true) } else { (due, has_repeated) };
    ui.data_mut(|data| data.insert_temp(id, hold));
    ui.ctx().request_repaint();
    now >= due
}

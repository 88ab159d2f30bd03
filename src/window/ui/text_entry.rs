//! A line of text to type: a field natively, and the browser's prompt in a page.

use akna_language::Text;
use akna_platform::{Role, TEXT_PROMPT};
use bevy_egui::egui::{Align, Key, Margin, TextEdit, Ui};

use super::{Emphasis, GAP, TARGET, Type, WidgetList, Wording, button};

/// `invitation` stands in an empty field, and `question` in the prompt. Returns whether the text
/// was entered.
pub fn text_entry(ui: &mut Ui, text: &mut String, invitation: Text, question: Text) -> bool {
    let (invitation, question) = (&invitation.words(ui), &question.words(ui));
    let Some(ask) = TEXT_PROMPT else {
        let field = TextEdit::singleline(text).font(Type::BODY.font()).hint_text(invitation);
        let field = field.margin(Margin::symmetric(12, 0)).vertical_align(Align::Center);
        let field = ui.add_sized([ui.available_width(), TARGET], field);
        let name = format!("{question}: {}", if text.is_empty() { invitation } else { &*text });
        WidgetList::add_control(ui, &field, Role::Field, &name);
        if field.gained_focus() {
            ui.scroll_to_rect(field.rect.expand(GAP), None);
        }
        return field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    };
    let is_pressed = button(ui, if text.is_empty() { invitation } else { &*text }, Emphasis::Plain);
    let answer = is_pressed.then(|| ask(question, text)).flatten();
    answer.map(|answer| *text = answer).is_some()
}

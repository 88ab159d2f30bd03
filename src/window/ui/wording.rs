//! What a widget can say: a message, which it puts into the player's language, or ready words.

use std::sync::Arc;

use akna_language::{Text, Translator};
use bevy_egui::egui::{Context, Id, Ui};

pub trait Wording {
    fn words(&self, ui: &Ui) -> String;
}

/// It goes into egui's memory, so that a widget needs nothing but its `Ui`.
pub fn install_the_translator(context: &Context, translator: Arc<Translator>) {
    context.data_mut(|data| data.insert_temp(Id::NULL, translator));
}

impl Wording for Text {
    fn words(&self, ui: &Ui) -> String {
        let translator: Option<Arc<Translator>> = ui.data(|data| data.get_temp(Id::NULL));
        translator.expect("each pass begins by installing it").say(self)
    }
}

/// Several messages make one line, with dots between them.
impl Wording for Vec<Text> {
    fn words(&self, ui: &Ui) -> String {
        Vec::from_iter(self.iter().map(|text| text.words(ui))).join(" · ")
    }
}

impl Wording for String {
    fn words(&self, _: &Ui) -> String {
        self.clone()
    }
}

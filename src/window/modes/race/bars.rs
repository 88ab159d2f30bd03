//! The two bars that show how far the player is, and how far the rival was at that time.

use akna_contests::Lead;
use akna_game::Board;
use akna_language::{Text, text};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::challenges::{Racer, colours_of_the_racers};
use crate::shell::Banner;
use crate::ui::{GAP, Palette, Tone, Type, Wording, explained};

const WIDEST: f32 = 620.0;

pub(super) struct RaceBars {
    name: Text,
    shares: [f32; 2],
    /// `None` before the start and after the end.
    lead: Option<Lead>,
}

impl RaceBars {
    /// `solved` is the player's solved 3BV.
    pub fn of(rival: &Racer, solved: usize, board: &Board) -> Self {
        let pace = rival.pace().filter(|_| board.milestones.has_opened());
        let now = board.timer_millis();
        Self {
            name: rival.name(),
            shares: pace.map_or([0.0; 2], |it| [solved as f32 / it.bbbv as f32, it.share_at(now)]),
            lead: pace.filter(|_| !board.phase().is_over()).map(|pace| pace.lead_of(solved, now)),
        }
    }

    pub fn into_banner(self) -> Banner {
        Box::new(move |ui, strip| self.show(ui, strip))
    }

    fn show(&self, ui: &Ui, strip: Rect) {
        let whole = Rect::from_center_size(
            strip.center(),
            vec2(WIDEST.min(strip.width() - GAP), strip.height()),
        );
        let end = (whole.width() * 0.27).min(110.0);
        let (rest, for_the_lead) =
            whole.shrink2(vec2(0.0, 5.0)).split_left_right_at_x(whole.right() - end);
        let rows = <[Rect; 2]>::from(rest.split_top_bottom_at_fraction(0.5));
        let name =
            if Type::TAG.width_of(ui, &self.name) <= end { &self.name } else { &text!("rival") };
        let names = [&text!("you"), name].map(|name| name.words(ui));
        let name_width =
            names.iter().map(|name| Type::TAG.width_of(ui, name)).fold(0.0, f32::max).min(end);
        for (racer, colour) in colours_of_the_racers(ui).into_iter().enumerate() {
            let (for_the_name, rail) =
                rows[racer].split_left_right_at_x(rest.left() + name_width + 1.0);
            let rail = Rect::from_center_size(rail.center(), vec2(rail.width() - 16.0, 8.0));
            Type::TAG.paint(ui, for_the_name, Align2::LEFT_CENTER, &names[racer]);
            ui.painter().rect_filled(rail, 4.0, Palette::of(ui).track());
            ui.painter().rect_filled(
                rail.split_left_right_at_fraction(self.shares[racer]).0,
                4.0,
                colour,
            );
        }
        let (lead, tone) = self
            .lead
            .map(words_for)
            .map_or((String::new(), Tone::Plain), |it| (it.0.words(ui), it.1));
        Type::LABEL.inked(tone.ink(ui)).paint(ui, for_the_lead, Align2::LEFT_CENTER, &lead);

        let [own, rivals] = self.shares.map(|share| (100.0 * share) as u32);
        let value = format!("{} {own}%, {} {rivals}%. {lead}", names[0], names[1]);
        explained(ui, whole, &text!("name-race-bars"), &value, &text!("about-race-bars"));
    }
}

fn words_for(lead: Lead) -> (Text, Tone) {
    let tenths = |millis: u32| format!("{}.{}", millis / 1000, millis % 1000 / 100);
    match lead {
        Lead::Ahead(millis @ 100..) => (text!("race-ahead", seconds = tenths(millis)), Tone::Good),
        Lead::Behind(millis @ 100..) => (text!("race-behind", seconds = tenths(millis)), Tone::Bad),
        Lead::PastTheRival => (text!("race-past"), Tone::Good),
        _ => (text!("race-level"), Tone::Plain),
    }
}

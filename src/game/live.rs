//! The way of a player's move to its turn: it may be refused, or wait for a deal or a ruling.

use bevy_ecs::prelude::*;
use bevy_state::prelude::*;

use super::dealing::Dealer;
use super::one_shot::RunOneShot;
use super::turn::{self, MoveOrigin};
use super::{Move, Phase, Report, fair_play};

pub(super) fn play(In(played): In<Move>, phase: Res<State<Phase>>, mut dealer: Dealer) {
    if let Err(reason) = turn::check(played, **phase, dealer.setup().grid()) {
        dealer.commands.write_message(Report::Refused(reason));
        return;
    }
    dealer.deal_if_needed_by(played);
    if dealer.is_searching() {
        // The search plays the move that began it, once the mines are laid.
        return;
    }
    if dealer.setup().guessing.is_fair() {
        dealer.commands.run_with(fair_play::ask_for_a_ruling, played);
    } else {
        turn::take(played, MoveOrigin::Player, &mut dealer.commands);
    }
}

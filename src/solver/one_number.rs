//! How far single numbers lead in a game that is under way.

use akna_field::{Layout, Position};

use super::effort::{Effort, finish};
use super::facts::Facts;
use super::secret::Secret;
use super::view::View;

/// The hidden cells, mines too, that a player settles who never needs two numbers at once.
pub fn settled_by_single_numbers(view: &View, layout: &Layout) -> Vec<Position> {
    let mut facts = finish(Facts::of(view, &mut Effort::default()));
    let (secret, mut opened) = (Secret::new(layout), 0);
    loop {
        if let Some(&step) = facts.trail.get(opened) {
            opened += 1;
            if !step.is_mine {
                facts.show(step.cell as usize, secret.number(step.cell as usize));
            }
        } else if !facts.check_a_number() {
            return facts.trail.iter().map(|it| facts.frame.position(it.cell as usize)).collect();
        }
    }
}

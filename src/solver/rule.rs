//! Which rule of deduction settled a cell. The teaching crate finds the argument itself.

/// The rules of deduction, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    OneNumber,
    TwoNumbers,
    Group,
    Total,
    /// No rule: the cell was guessed, or is supposed for a while. An analysis has no such cell.
    Assumed,
}

//! Which rule of deduction settled a cell. The teaching crate finds the argument itself.

use super::facts::Reason;

/// The rules of deduction, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    OneNumber,
    TwoNumbers,
    Group,
    Total,
}

impl Rule {
    pub(super) fn of(reason: Reason) -> Self {
        match reason {
            Reason::One(_) => Self::OneNumber,
            Reason::Two(..) => Self::TwoNumbers,
            Reason::Group => Self::Group,
            Reason::Total | Reason::Assumed => Self::Total,
        }
    }
}

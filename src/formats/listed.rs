//! A choice that is stored as its place in a list, whose order a released format fixes.

/// Counted from 0. The lists are short, and hold every value.
pub fn place<T: PartialEq>(list: &[T], value: T) -> u8 {
    list.iter().take_while(|&listed| *listed != value).count() as u8
}

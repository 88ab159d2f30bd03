//! The patterns that players know by name, and how hard each is.

use akna_language::{Text, text};
use akna_solver::Grade;

/// Easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    OneNumber,
    Wall(Wall),
    /// The same once the known mines are taken off the numbers.
    Reduced(Wall),
    Hole,
    Triangle,
    Corner,
    Chain,
    Counting,
}

/// Numbers side by side along a wall of hidden cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wall {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub family: Family,
    /// What the players' guides call this very shape, such as `T3`, if they have a name for it.
    pub variant: Option<&'static str>,
}

impl Family {
    pub const ALL: [Self; 14] = [
        Self::OneNumber,
        Self::Wall(Wall::OneOne),
        Self::Wall(Wall::OneTwo),
        Self::Wall(Wall::OneTwoOne),
        Self::Wall(Wall::OneTwoTwoOne),
        Self::Reduced(Wall::OneOne),
        Self::Reduced(Wall::OneTwo),
        Self::Reduced(Wall::OneTwoOne),
        Self::Reduced(Wall::OneTwoTwoOne),
        Self::Hole,
        Self::Triangle,
        Self::Corner,
        Self::Chain,
        Self::Counting,
    ];

    /// The family's name in JSON, options and files.
    pub fn id(self) -> String {
        match self {
            Self::OneNumber => "one-number".into(),
            Self::Wall(wall) => wall.id().into(),
            Self::Reduced(wall) => format!("reduced-{}", wall.id()),
            Self::Hole => "hole".into(),
            Self::Triangle => "triangle".into(),
            Self::Corner => "corner".into(),
            Self::Chain => "chain".into(),
            Self::Counting => "counting".into(),
        }
    }

    pub fn name(self) -> Text {
        Pattern::from(self).name()
    }

    pub fn grade(self) -> Grade {
        match self {
            Self::OneNumber => Grade::Easy,
            Self::Wall(_) => Grade::Medium,
            Self::Reduced(_) | Self::Hole => Grade::Hard,
            Self::Triangle | Self::Corner | Self::Chain | Self::Counting => Grade::Evil,
        }
    }

    pub fn called(self, variant: &'static str) -> Pattern {
        Pattern { family: self, variant: Some(variant) }
    }
}

impl Wall {
    pub fn id(self) -> &'static str {
        match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
        }
    }
}

impl From<Family> for Pattern {
    fn from(family: Family) -> Self {
        Self { family, variant: None }
    }
}

impl Pattern {
    pub fn grade(self) -> Grade {
        self.family.grade()
    }

    /// The pattern's name in JSON.
    pub fn id(self) -> String {
        self.family.id()
    }

    /// Whether a player recognises it by the values of its numbers, less their known mines.
    pub(super) fn is_a_shape_of_numbers(self) -> bool {
        match self.family {
            Family::OneNumber | Family::Counting => false,
            Family::Chain => self.variant.is_some(),
            _ => true,
        }
    }

    /// The name for a label, where it stands alone.
    pub fn name(self) -> Text {
        let family = match self.family {
            Family::OneNumber => return text!("pattern-one-number"),
            Family::Wall(wall) => return text!("pattern-wall", wall = wall.id()),
            Family::Reduced(wall) => return text!("pattern-reduced", wall = wall.id()),
            Family::Counting => return text!("pattern-counting"),
            Family::Hole => text!("pattern-hole"),
            Family::Triangle => text!("pattern-triangle"),
            Family::Corner => text!("pattern-corner"),
            Family::Chain => text!("pattern-chain"),
        };
        match self.variant {
            Some(variant) => text!("pattern-variant", family = family, variant = variant),
            None => family,
        }
    }

    /// Within a sentence: "a reduced 1-2".
    pub fn phrase(self) -> Text {
        let (kind, wall) = match self.family {
            Family::Wall(wall) => ("wall".into(), wall.id()),
            Family::Reduced(wall) => ("reduced".into(), wall.id()),
            _ => (self.id(), ""),
        };
        text!("pattern-phrase", kind = kind, wall = wall)
    }
}

mod history;
mod races;
mod year;

use super::*;

//! Reads one game: `walk.rs` plays it again and notes what each move needed, `pace.rs` finds how
//! long the player takes when nothing is needed, and `charges.rs` puts the rest down to its causes.

mod charges;
mod clicks;
mod known;
mod need;
mod pace;
mod walk;

use akna_formats::file;
use akna_game::{Mode, Move, Recording};
use akna_language::{Text, text};
use akna_solver::Job;
pub(super) use known::Known;

use super::Account;

/// A move may cost a look at the whole board, so a larger game would take minutes.
const MOST_CELLS: usize = 10_000;

impl Account {
    /// It fails for a game that cannot be judged, and says why.
    pub fn of(recording: Recording) -> Job<Result<Self, Text>> {
        Job::new(async move |mut effort| {
            check(&recording)?;
            let walked = walk::walk(&recording, &mut effort).await?;
            Ok(charges::account_of(walked))
        })
    }

    /// Of a replay in any format. An error names the file.
    pub fn of_file(name: &str, bytes: &[u8]) -> Job<Result<Self, Text>> {
        let (name, replay) = (name.to_owned(), file::read_replay(name, bytes));
        Job::new(async move |mut effort| {
            let account = Self::of(replay?.recording).run(&mut effort).await;
            account.map_err(|cause| cause.about_file(name))
        })
    }
}

fn check(recording: &Recording) -> Result<(), Text> {
    if recording.setup.grid().cells() > MOST_CELLS {
        return Err(text!("coach-board-is-too-large", most = MOST_CELLS));
    }
    let test_mode = Move::SetMode(Mode::Test);
    // A look at the mines after the last move is no help.
    let played = recording.moments.iter().rposition(|moment| moment.is_move_on_a_cell());
    let played = &recording.moments[..played.unwrap_or(0)];
    if recording.setup.mode == Mode::Test || played.iter().any(|it| it.played() == Some(test_mode))
    {
        return Err(text!("coach-mines-were-shown"));
    }
    Ok(())
}

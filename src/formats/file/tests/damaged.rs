use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::own_game::MOST_CELLS_CLOSED;
use super::*;

/// The samples, and what Akna itself writes.
fn files() -> Vec<(&'static str, Vec<u8>)> {
    let game = read(SAMPLES[0].0, SAMPLES[0].1).unwrap();
    let ours = ["a.akna", "a.evf", "a.mbf", "a.rawvf", "a.txt"];
    let ours = ours.map(|name| (name, write(name, &game).unwrap()));
    SAMPLES.iter().map(|&(name, bytes)| (name, bytes.to_vec())).chain(ours).collect()
}

/// Reads within a memory budget. A file that is refused has no claim to more than its size; one
/// that is played also needs a game of its board.
fn read_thriftily(name: &str, bytes: &[u8]) -> Result<Opened, Text> {
    const LARGEST_LIST_OF_MINES: usize = 256 * 256;
    const EMPTY_GAME: usize = 400_000;
    const CELL_IN_A_GAME: usize = 200;

    let mut opened = Err(text!("file-is-empty"));
    let used = allocation_counter::measure(|| opened = read(name, bytes)).bytes_max;
    let game = match &opened {
        Ok(Opened::Replay(replay)) => {
            EMPTY_GAME + CELL_IN_A_GAME * replay.recording.setup.grid().cells()
        }
        _ => 0,
    };
    let budget = 4096 + LARGEST_LIST_OF_MINES + 32 * bytes.len() + game;
    assert!(used <= budget as u64, "{name}: {used} bytes for a file of {}", bytes.len());
    opened
}

#[test]
fn a_cut_off_binary_file_is_refused_by_name_or_has_lost_only_its_tail() {
    for (name, bytes) in files() {
        let whole = read(name, &bytes).unwrap();
        let is_text = str::from_utf8(&bytes).is_ok() && name != "a.mbf";
        for length in 0..bytes.len() {
            match (read_thriftily(name, &bytes[..length]), &whole) {
                (Err(cause), _) => assert!(cause.to_string().starts_with(name)),
                (Ok(_), _) if is_text => {}
                (Ok(Opened::Replay(cut)), Opened::Replay(whole)) => {
                    assert_eq!(cut.recording, whole.recording, "{name} cut to {length}");
                }
                _ => panic!("{name} cut to {length} was taken for whole"),
            }
        }
    }
}

#[test]
fn a_size_that_the_file_only_claims_is_not_allocated() {
    let rawvf = b"Width: 1000\nHeight: 1000\nBoard:\n*000\n";
    let akna = String::from_utf8(files().swap_remove(SAMPLES.len()).1).unwrap();
    let mut rmv = SAMPLES[3].1.to_vec();
    rmv[24..28].fill(0xff);
    assert!(read_thriftily("a.rawvf", rawvf).is_err());
    assert!(read_thriftily("a.akna", akna.replace("5x4", "1000x1000").as_bytes()).is_err());
    assert_eq!(read_thriftily("a.rmv", &rmv), refusal("a.rmv", text!("file-is-cut-off")));
}

#[test]
fn an_altered_file_is_refused_or_can_be_played_and_saved() {
    let files = files();
    let byte = prop_oneof![any::<u8>(), Just(0), Just(255), b'0'..=b'9'];
    // Each edit replaces up to two bytes with up to two others.
    let edit = (any::<Index>(), 0..3_usize, prop::collection::vec(byte, 0..3));
    let config = ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest!(config, |(file in any::<Index>(), edits in prop::collection::vec(edit, 1..4))| {
        let (name, mut bytes) = file.get(&files).clone();
        for (at, removed, added) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), added);
        }
        if let Ok(Opened::Replay(found)) = read_thriftily(name, &bytes) {
            let measures = Measures::of(&found.recording);
            prop_assert!(measures.solved_bbbv <= measures.bbbv);
            prop_assert_eq!(&through("a.akna", &found.recording.clone().into()).recording, &found.recording);
        }
    });
}

/// A board without mines, which is opened whole and closed again so many times.
fn opened_and_undone(side: usize, times: usize) -> String {
    let layout = Layout::new(akna_field::Grid::new(side, side).unwrap(), []).unwrap();
    recording::write_head(&Setup::on(layout)) + &"0 open 1 1\n0 undo\n".repeat(times)
}

#[test]
fn a_file_that_undoes_too_much_is_refused_by_the_limit() {
    let too_much = text!("recording-undoes-too-much", most = MOST_CELLS_CLOSED);
    assert_eq!(
        read("a.akna", opened_and_undone(1000, 200).as_bytes()),
        refusal("a.akna", too_much)
    );

    let small_undos = opened_and_undone(1000, 0) + &"0 flag 1 1\n0 undo\n".repeat(200);
    assert!(read("a.akna", small_undos.as_bytes()).is_ok());
}

#[test]
fn the_memory_for_a_recording_is_bounded_by_its_board() {
    let [few, many] = [5, 50].map(|times| {
        let file = opened_and_undone(200, times);
        let recording = recording::read(file.as_bytes()).unwrap();
        allocation_counter::measure(|| drop(Game::new(recording))).bytes_max
    });
    assert!(many < few * 3 / 2, "{many} bytes beside {few}");
}

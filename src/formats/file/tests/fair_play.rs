use akna_field::Position;
use akna_game::Guessing;

use super::*;

/// A strict game on `*...*.` whose 50/50 was spared, and whose mines ended as `..*.*.`.
const SAMPLE: &str = include_str!("../../../../tests/samples/fair.akna");

fn sample() -> Opened {
    read("fair.akna", SAMPLE.as_bytes()).unwrap()
}

#[test]
fn the_sample_of_version_2_plays_to_its_win_and_is_written_back_the_same() {
    let Replay { recording, .. } = replay("fair.akna", SAMPLE.as_bytes());
    let measures = Measures::of(&recording);
    assert_eq!((measures.outcome, measures.times_spared, measures.bbbv), (Phase::Won, 1, 3));
    assert_eq!(write("a.akna", &sample()).unwrap(), SAMPLE.as_bytes());
}

#[test]
fn a_game_reads_the_same_with_other_line_ends_or_without_its_last() {
    for saved in [SAMPLE.trim_end(), &SAMPLE.replace('\n', "\r")] {
        assert_eq!(read("a.akna", saved.as_bytes()), Ok(sample()));
    }
    let wide = recording::write_head(&Setup::on(text::read_layout(b"*...........").unwrap()));
    let moves =
        |last: &str| replay("a.akna", (wide.clone() + last).as_bytes()).recording.moves().count();
    assert_eq!(["0 flag 1 2", "0 flag 1 1", "0 flag 1"].map(moves), [1, 0, 0]);
}

#[test]
fn a_board_format_gets_the_last_layout() {
    assert_eq!(write("a.txt", &sample()).unwrap(), b"..*.*.\n");
}

#[test]
fn an_evf_holds_the_last_layout_under_the_mode_of_the_rule() {
    for (rule, guessing, mode) in [("strict", Guessing::Strict, 7), ("spared", Guessing::Spared, 8)]
    {
        for (known, is_fair) in [("known no", true), ("known yes", false)] {
            let file = SAMPLE.replace("strict", rule).replace("known no", known);
            let evf = write("a.evf", &read("a.akna", file.as_bytes()).unwrap()).unwrap();
            assert_eq!((evf[9], evf[1] & 0x20 != 0), (mode, is_fair));
            let Replay { recording, .. } = replay("a.evf", &evf);
            assert_eq!(
                (recording.setup.guessing, Measures::of(&recording).outcome),
                (guessing, Phase::Won)
            );
            assert!(recording.setup.layout().unwrap().is_mine(Position::new(0, 2)));
        }
    }
}

#[test]
fn a_rawvf_refuses_fair_play() {
    assert_eq!(write("a.rawvf", &sample()), refusal("a.rawvf", text!("format-has-no-fair-play")));
}

#[test]
fn a_deal_that_does_not_belong_is_refused() {
    for (old, new, cause) in [
        ("deal KA", "deal oA", text!("deal-changes-a-number")),
        ("deal KA", "deal IA", text!("line-is-damaged", line = 14)),
        ("guesses strict\n", "", text!("line-is-damaged", line = 13)),
        ("akna-game 2", "akna-game 1", text!("line-is-damaged", line = 7)),
        ("no-guess no", "no-guess yes", text!("line-is-damaged", line = 7)),
    ] {
        assert_eq!(read("a.akna", SAMPLE.replace(old, new).as_bytes()), refusal("a.akna", cause));
    }
}

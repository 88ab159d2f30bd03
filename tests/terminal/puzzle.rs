use serde_json::Value;

use crate::program::*;

const PATTERNS: &str = "one-number 1-1 1-2 1-2-1 1-2-2-1 reduced-1-1 reduced-1-2 reduced-1-2-1 \
    reduced-1-2-2-1 hole triangle corner chain counting";

#[test]
fn explain_gives_each_puzzle_its_pattern() {
    for pattern in PATTERNS.split(' ') {
        let run = akna(&format!("puzzle --pattern {pattern} --count 3 --seed 5 --json"), "");
        assert_eq!(run.output.lines().count(), 3, "{run:?}");
        for line in run.output.lines() {
            let puzzle: Value = serde_json::from_str(line).unwrap();
            let rows = puzzle["position"].as_array().unwrap().iter().flat_map(Value::as_str);
            let arguments = format!("explain - --json --mines {}", puzzle["mines"]);
            let explained = answer(&arguments, &Vec::from_iter(rows).join("\n"));
            assert_eq!([&puzzle["pattern"], &explained["pattern"]], [pattern; 2], "{line}");
        }
    }
}

#[test]
fn a_seed_keeps_its_worksheet_and_explain_reads_that_as_it_is_printed() {
    let sheet = akna("puzzle --pattern 1-2-1 --seed 0", "").output;
    let rows = "0 0 1 . . . .\n0 0 2 . . . .\n1 1 1 . . . .\n. . 2 . . . .\n. . . . . . .\n";
    assert!(sheet.ends_with(&format!("\n\nPuzzle 1 · 1-2-1 · 7 mines\n{rows}")), "{sheet}");
    assert_eq!(answer("explain - --json --mines 7", &sheet)["pattern"], "1-2-1");

    let second = akna("puzzle --seed 8 --count 2 --json", "");
    assert_eq!(second.last_line(), akna("puzzle --seed 9 --json", "").last_line());
}

#[test]
fn a_bad_option_is_named_with_what_it_takes() {
    for (arguments, words) in
        [("--pattern 1-3", "reduced-1-2"), ("--count 0", "--count"), ("--seed -1", "--seed")]
    {
        let run = akna(&format!("puzzle {arguments}"), "");
        assert!(
            run.status == 2 && run.output.is_empty() && run.messages.contains(words),
            "{run:?}"
        );
    }
}

use std::fs;
use std::path::Path;

use crate::program::{Run, command, run};

fn records_in(home: impl AsRef<Path>) -> Run {
    let mut akna = command(env!("CARGO_BIN_EXE_akna"), "records --csv");
    akna.env("AKNA_HOME", home.as_ref());
    run(akna, b"")
}

#[test]
fn it_prints_the_table_that_release_2_exported_of_the_same_home() {
    let output = include_str!("../samples/release-2/home.csv").into();
    let printed = records_in("tests/samples/release-2/home");
    assert_eq!(printed, Run { status: 0, output, messages: String::new() });
}

#[test]
fn without_records_it_prints_the_header_and_makes_no_folder() {
    let folder = tempfile::tempdir().unwrap();
    let printed = records_in(folder.path().join("home"));
    assert_eq!((printed.status, printed.output.lines().count()), (0, 1));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_damaged_line_is_named_and_a_file_that_cannot_be_read_is_a_failure() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("records.txt");
    fs::write(&file, "nonsense\n1,100,9,9,10,2,0,0,0,0,900,25,5,3,1,0,,7;").unwrap();
    let printed = records_in(&home);
    assert_eq!((printed.status, printed.output.lines().count()), (0, 2));
    assert!(printed.messages.contains("records.txt: Line 1 is damaged"), "{printed:?}");

    fs::create_dir(home.path().join("records-2.txt")).unwrap();
    let printed = records_in(&home);
    assert_eq!((printed.status, &*printed.output), (1, ""));
    assert!(printed.messages.contains("records-2.txt"), "{printed:?}");
}

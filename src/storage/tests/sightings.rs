use super::*;

#[test]
fn the_sample_of_version_1_opens_and_other_lines_do_no_harm() {
    let disk = Memory::default();
    let (seen, other) = (read_layout(b"*..*").unwrap(), read_layout(b"*.*.").unwrap());
    window(&disk).note_replay(&seen);
    assert_eq!(disk.files()["seen-boards.txt"], b"\n1,b19ae453,;");

    disk.append("seen-boards.txt", b"\n2,of another shape;\n1,00\0\0").unwrap();
    assert!(window(&disk).was_seen_elsewhere(&seen));
    assert!(!window(&disk).was_seen_elsewhere(&other));
}

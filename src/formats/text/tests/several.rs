//! Texts with more than one board, and gaps that do not part two.

use super::*;

fn layouts(saved: &str) -> Result<Vec<String>, String> {
    let written = |read: Result<Layout, Text>| Ok(write_layout(&read?));
    let all: Result<_, Text> =
        read_layouts(saved.as_bytes()).and_then(|boards| boards.map(written).collect());
    all.map_err(|fault| fault.to_string())
}

/// What stands above and below each board. `N` is its number, and `R` and `C` its rows and columns.
const SURROUNDINGS: [(&str, &str); 9] = [
    ("Board N\n", ""),
    ("Field #N:\n", "\n"),
    ("第N局\n\n", "\n"),
    ("R C\n", ""),
    ("R C\n\n", "\n"),
    ("```\n", "```\n"),
    ("", "-----\n"),
    ("", "\n===\n\n"),
    ("", "Remaining: 12  Mines left: 7  Turn: N\n"),
];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn boards_of_any_sizes_are_parted_by_titles_sizes_fences_and_rules(
        posted in prop::collection::vec(any_layout(2..12, 2..12), 2..5),
        (above, below) in prop::sample::select(SURROUNDINGS.to_vec()),
        has_counts: bool,
    ) {
        let mut typed = String::new();
        for (layout, number) in posted.iter().zip(1..) {
            let (rows, columns) = (layout.grid().rows(), layout.grid().columns());
            typed += &above.replace('N', &format!("{number}"))
                .replace("R C", &format!("{rows} {columns}"));
            typed += &(drawn(layout, has_counts) + below);
        }
        let expected = Vec::from_iter(posted.iter().map(write_layout));
        prop_assert_eq!(layouts(&typed), Ok(expected), "{}", typed);
        prop_assert_eq!(layout(&typed), text!("several-boards", count = posted.len()).to_string());
    }

    #[test]
    fn boards_of_one_size_are_parted_by_empty_lines_in_any_line_spacing(
        posted in (1..12_usize, 2..12_usize).prop_flat_map(|(columns, rows)| {
            prop::collection::vec(any_layout(columns..columns + 1, rows..rows + 1), 1..5)
        }),
        gap in prop::sample::select(vec!["\n", "\n\n", " \t\n", ",,,\n"]),
        line_end in prop::sample::select(vec!["\n", "\r\n", "\n\n", "\r\r\n"]),
    ) {
        let expected = Vec::from_iter(posted.iter().map(write_layout));
        let typed = expected.join(gap).replace('\n', line_end);
        match layouts(&typed) {
            Err(cause) if cause.contains("boards of one row") => prop_assert_eq!(posted.len(), 1),
            read => prop_assert_eq!(read, Ok(expected), "{}", typed),
        }
    }
}

#[test]
fn each_form_of_a_board_can_be_repeated() {
    for (form, gap) in [
        ("?b=43&m=508\n4x3:281\n", None),
        ("04 03 00 03 02 00 00 01 03 02\n", Some("")),
        ("  1 2 3 4\n1 . . * .\n2 * . . .\n3 . . . *\n", Some("")),
        ("0 ..*.\n1 *...\n2 ...*\n", Some("\n")),
        ("4x3x3\n..*.\n*...\n...*\n", Some("")),
        (" _______________\n|___|___|_*_|___|\n|_*_|___|___|___|\n|___|___|___|_*_|\n", Some("")),
    ] {
        let typed = gap.map_or(form.into(), |gap| [form, form].join(gap));
        assert_eq!(layouts(&typed), Ok(vec![CLEAN.into(); 2]), "{typed}");
    }
    assert_eq!(layouts("2 2\n*.\n..\n2 2\n..\n.*\n0 0").unwrap(), ["*.\n..\n", "..\n.*\n"]);
    assert_eq!(layouts("*.\n..\n\n*..\n...\n..*").unwrap(), ["*.\n..\n", "*..\n...\n..*\n"]);
    assert_eq!(layouts("One\n*..\nTwo\n.*.").unwrap(), ["*..\n", ".*.\n"]);
}

#[test]
fn a_size_or_row_numbers_hold_a_board_together_across_a_gap() {
    for typed in ["4 2\n*.\n..\n\n..\n.*", "1 * .\n2 . .\n\n3 . .\n4 . *"] {
        assert_eq!(layout(typed), "*.\n..\n..\n.*\n", "{typed:?}");
    }
}

#[test]
fn a_gap_that_may_or_may_not_part_boards_is_refused() {
    let uneven = layouts("*..\n...\n..*\n\n.*.\n...").unwrap_err();
    assert!(uneven.starts_with("Line 4: The 3 rows above this gap and the 2 below"), "{uneven}");
    let one_row_each = layouts("*......\n\n.....*.\n").unwrap_err();
    assert!(one_row_each.contains("one board, or 2 boards of one row"), "{one_row_each}");
    assert_eq!(layout(CLEAN.replace('\n', "\n\n")), CLEAN);
}

#[test]
fn a_slip_in_a_later_board_is_named_by_its_line_in_the_file() {
    let fault = layouts(&format!("{CLEAN}\n..*.\n*.x.\n...*")).unwrap_err();
    assert!(fault.starts_with("Line 6, column 3: “x”"), "{fault}");
}

#[test]
fn several_positions_or_pasted_links_are_counted() {
    let two = text!("several-boards", count = 2);
    assert_eq!(read_position(b"1.\n..\n\n.1\n..").unwrap_err(), two);
    assert_eq!(crate::code::read("?b=43&m=508 or ?b=43&m=408").unwrap_err(), two);
}

#[test]
fn the_work_and_the_memory_grow_as_the_text_does() {
    for board in [format!("{CLEAN}\n"), format!("Board\n{CLEAN}"), "ff ff 00 01 00 00\n".into()] {
        let [few, many] = [100, 1000].map(|count| {
            let typed = board.repeat(count);
            allocation_counter::measure(|| {
                assert_eq!(read_layouts(typed.as_bytes()).unwrap().flatten().count(), count);
            })
        });
        assert!(many.bytes_total < 11 * few.bytes_total, "{board}");
        assert!(many.bytes_max < 100_000 + 32_000 * board.len() as u64, "{board}");
    }
}

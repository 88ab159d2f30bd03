use crate::program::*;

#[test]
fn the_first_layout_is_the_one_that_a_game_gets() {
    for rule in ["--first-click any", "--first-click safe", "--first-click opening", "--no-guess"] {
        let options = format!("--size 12x7 --mines 12 --seed 5 {rule}");
        let layout = akna(&format!("generate {options} --at 2,9"), "").output;
        assert_eq!(layout.matches('*').count(), 12);

        let game = akna(&format!("play --style plain {options}"), "2 9\nt\n").output;
        let boards: Vec<_> = game.lines().filter(|line| line.len() == 12).collect();
        let shown = boards[boards.len() - 7..].join("\n").replace(char::is_numeric, ".");
        assert_eq!(shown + "\n", layout, "{rule}");
    }
}

#[test]
fn layouts_take_the_seeds_in_turn_with_an_empty_line_between_them() {
    let [first, second] = [7, 8].map(|seed| akna(&format!("generate --seed {seed}"), "").output);
    assert_ne!(first, second);
    assert_eq!(akna("generate --seed 7 --count 2", "").output, format!("{first}\n{second}"));
}

#[test]
fn the_first_click_is_in_the_centre_unless_told_otherwise() {
    let crowded = "generate --size 3 --mines 8";
    assert_eq!(akna(crowded, "").output, "***\n*.*\n***\n");
    assert_eq!(akna(&format!("{crowded} --at 1,3"), "").output, "**.\n***\n***\n");
}

#[test]
fn without_a_seed_each_game_differs() {
    assert_ne!(akna("generate --level expert", ""), akna("generate --level expert", ""));
}

#[test]
fn no_board_is_handed_out_that_needs_a_guess() {
    for command in ["generate", "play"] {
        let run = akna(&format!("{command} --size 2 --mines 1 --no-guess"), "1 1\n");
        assert_eq!(run.status, 1, "{run:?}");
        assert!(
            !run.messages.is_empty()
                && !run.output.contains(['*'])
                && !run.output.contains("Turn: 2")
        );
    }
}

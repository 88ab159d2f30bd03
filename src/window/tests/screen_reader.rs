//! Playing without sight: what is said, what is listed, and where Tab goes.

use akna_platform::{Outline, OutlineItem, ReaderRequest, Role, Speech};

use super::*;

impl Player {
    pub fn start_a_reader(&mut self) {
        self.app.world_mut().resource_mut::<Outline>().is_wanted = true;
        self.settle();
    }

    fn said(&self) -> &str {
        self.get::<Speech>().text()
    }

    fn item(&self, name: &str) -> &OutlineItem {
        let items = &self.get::<Outline>().items;
        let found = items.iter().find(|item| item.name == name);
        found.unwrap_or_else(|| panic!("no “{name}” in {items:#?}"))
    }

    pub fn focused(&self) -> &OutlineItem {
        let outline = self.get::<Outline>();
        outline.items.iter().find(|item| item.id == outline.focus).unwrap()
    }

    pub fn tab(&mut self) {
        self.key(Key::Tab);
        self.settle();
    }

    pub fn tab_to(&mut self, name: &str) {
        for _ in 0..100 {
            self.tab();
            if self.focused().name.split(", ").next() == Some(name) {
                return;
            }
        }
        panic!("Tab never comes to “{name}”");
    }

    fn press_keys(&mut self, keys: impl IntoIterator<Item = Key>) {
        keys.into_iter().for_each(|key| self.key(key));
        self.settle();
    }
}

fn listener() -> Player {
    let mut player = Player::on(EXAMPLE);
    player.start_a_reader();
    player
}

#[test]
fn a_cell_is_spoken_content_first_and_a_cascade_in_sum() {
    let mut player = listener();
    player.key(Key::Home);
    assert_eq!(player.said(), "hidden, row 1, column 1");
    player.key(Key::Space);
    assert_eq!(player.said(), "1, row 1, column 1");
    player.press_keys([Key::ArrowDown, Key::ArrowRight]);
    player.letter("f");
    assert_eq!(player.said(), "flag, row 2, column 2");
    player.open(6, 1);
    assert_eq!(
        player.said(),
        "blank, row 6, column 1 · 12 cells opened, in rows 3 to 6, columns 1 to 3. 15 left."
    );
    player.letter("u");
    assert!(player.said().starts_with("Undone. Cells hidden again: 12."), "{}", player.said());
    player.open(1, 6);
    assert!(player.said().starts_with("Akna · lost"), "{}", player.said());
}

#[test]
fn keys_read_the_neighbours_and_the_row_as_often_as_they_are_pressed() {
    let mut player = listener();
    player.flag(2, 2);
    player.open(6, 1);
    player.press_keys([Key::Home, Key::ArrowDown, Key::ArrowDown]);
    player.letter("d");
    let neighbours = "1, with 1 flagged and 1 hidden around it. \
        up hidden; up right flag; right 1; down blank; down right blank";
    assert_eq!(player.said(), neighbours);
    player.letter("d");
    assert!(player.said() != neighbours && player.said().trim_end() == neighbours);
    player.letter("g");
    assert_eq!(player.said(), "Row 3, columns 1 to 6: 1, 2 times; 3; hidden, 3 times");

    player.letter("p");
    for key in ["d", "g", "j"] {
        player.letter(key);
        assert_eq!(player.said().trim_end(), "Paused. The board is covered.");
    }
}

#[test]
fn the_jump_goes_round_the_unfinished_numbers() {
    let mut player = Player::on("*....*.\n.....*.");
    player.start_a_reader();
    player.letter("j");
    assert_eq!(player.said(), "No number is unfinished.");
    player.open(1, 3);
    player.flag(1, 1);
    player.open(2, 1);
    player.key(Key::Home);
    let stops = [(); 3].map(|()| {
        player.letter("j");
        player.said().to_owned()
    });
    assert_eq!(stops, ["2, row 1, column 5", "2, row 2, column 5", "2, row 1, column 5"]);
}

#[test]
fn an_explanation_says_where_its_numbers_and_cells_are() {
    let mut player = Player::on("*...\n....\n..*.");
    player.start_a_reader();
    [(1, 2), (2, 1), (2, 2), (3, 1), (1, 4)]
        .into_iter()
        .for_each(|(row, column)| player.open(row, column));
    player.letter("h");
    player.letter("h");
    player.settle();
    let said = player.said();
    let places = "· A is the 2, row 2, column 2 · Mine: row 1, column 1; row 3, column 3";
    assert!(said.starts_with("A needs 2 mines") && said.ends_with(places), "{said}");
}

#[test]
fn on_the_board_tab_reaches_the_buttons_and_a_key_of_the_game_comes_back() {
    let mut player = listener();
    assert_eq!(player.focused().name, "Board, 6 rows, 6 columns");
    player.press_keys([Key::Home, Key::Space, Key::ArrowRight]);
    player.tab_to("Test");
    assert_eq!(player.focused().is_on, Some(false));
    player.press_keys([Key::Space]);
    assert_eq!((player.focused().is_on, player.title()), (Some(true), "Akna · 27 left · turn 2"));

    player.press_keys([Key::ArrowRight, Key::Space]);
    assert_eq!((player.focused().role, player.title()), (Role::Screen, "Akna · 26 left · turn 3"));
    player.press_keys([Key::Tab, Key::Escape]);
    assert!(player.focused().role == Role::Screen && player.is_in(Screen::Board));
}

#[test]
fn tab_and_enter_in_one_slow_frame_open_no_cell() {
    let mut player = listener();
    player.key(Key::Home);
    player.type_key(Key::Tab);
    player.press_keys([Key::Enter]);
    assert!(player.is_in(Screen::Play) && player.phase() == Phase::Ready);
    assert_eq!(player.focused().name, "Play");
}

#[test]
fn a_button_that_changes_its_word_keeps_the_keys() {
    let mut player = listener();
    player.press_keys([Key::Home, Key::Space]);
    player.tab_to("Pause");
    player.press_keys([Key::Enter]);
    assert_eq!(player.focused().name, "Resume");
    player.press_keys([Key::Enter]);
    assert!(player.is_in(Pause::Running));
}

#[test]
fn a_reader_presses_and_focuses_what_is_listed() {
    let mut player = listener();
    player.go_to(Screen::Options);
    let switch = player.item("Hide the timer").clone();
    assert_eq!((switch.role, switch.is_on), (Role::Switch, Some(false)));
    for request in [ReaderRequest::Focus, ReaderRequest::Press] {
        player.app.world_mut().write_message(request(switch.id));
        player.settle();
    }
    assert!(player.focused().is_on == Some(true) && player.preferences().hide_timer);

    player.go_to(Screen::Help);
    assert_eq!(player.item("Speak the row").role, Role::Text);
}

#[test]
fn the_odds_button_tells_its_state_and_lists_tell_their_values() {
    let mut player = listener();
    assert_eq!(player.item("Odds").is_on, Some(false));
    player.show(Action::Odds);
    assert_eq!(player.item("Odds").is_on, Some(true));
    let names = |player: &mut Player, screen| {
        player.go_to(screen);
        String::from_iter(
            player.get::<Outline>().items.iter().map(|item| format!("{}\n", item.name)),
        )
    };
    player.switch(Switch::Board(Box::new(unknown(".*").into())));
    player.open(1, 1);
    assert!(names(&mut player, Screen::Progress).contains("1 of 1 game won\n"));
    player.press_words("Records");
    assert!(names(&mut player, Screen::Progress).contains("Win rate: 100%\n"));
    assert!(names(&mut player, Screen::Progress).contains("Time, 0.000 s, 20"));
    player.drop_file("board.txt", EXAMPLE);
    player.open(5, 2);
    player.trigger(Action::Sprint(TODAY));
    assert!(names(&mut player, Screen::Unfinished).contains("6 × 6, 8 mines, 42% cleared · 0:00"));
}

#[test]
fn on_a_phone_each_cell_can_be_found_and_pressed() {
    let mut player = listener();
    player.tap(Vec2::new(1.0, 700.0));
    for (name, after) in [("hidden, row 1, column 1", "1"), ("hidden, row 2, column 2", "flag")] {
        let cell = player.item(name).clone();
        player.app.world_mut().write_message(ReaderRequest::Press(cell.id));
        player.show(Action::SwitchTapTool);
        assert_eq!(player.item(&name.replace("hidden", after)).id, cell.id);
    }
}

#[test]
fn a_review_speaks_of_its_moment_and_not_of_the_moves_that_lead_there() {
    let mut player = listener();
    [(6, 1), (1, 1), (1, 2), (1, 6)].into_iter().for_each(|(row, column)| player.open(row, column));
    player.show(Action::Review);
    player.press_keys([Key::ArrowLeft, Key::ArrowLeft]);
    assert!(player.said().starts_with("A needless guess"), "{}", player.said());
}

#[test]
fn shift_and_tab_within_one_frame_go_back() {
    let mut player = listener();
    player.tab_to("Test");
    player.shift(ButtonState::Pressed);
    player.type_key(Key::Tab);
    player.shift(ButtonState::Released);
    player.settle();
    assert_eq!(player.focused().name, "Game");
}

#[test]
fn a_refused_board_and_a_new_key_are_spoken() {
    let mut player = listener();
    player.go_to(Screen::Custom);
    assert_eq!(player.item("Either").description, "To win");
    player.tab();
    player.press_keys([Key::Backspace, Key::Enter]);
    assert!(player.said().starts_with("Columns must be"), "{}", player.said());

    player.go_to(Screen::Keys);
    player.tab_to("Flag");
    assert_eq!(player.focused().name, "Flag, F");
    player.press_keys([Key::Enter]);
    assert_eq!(player.said(), "Press a key");
    player.letter("q");
    player.settle();
    assert_eq!(player.said(), "Flag; Q");
}

#[test]
fn a_win_is_spoken_with_its_time_and_a_review_and_a_lesson_with_their_keys() {
    let mut player = Player::on("*..\n...");
    player.start_a_reader();
    [(1, 3), (2, 1)].into_iter().for_each(|(row, column)| player.open(row, column));
    assert!(player.said().starts_with("Akna · won · 0"), "{}", player.said());
    player.type_key(Key::Character("a".into()));
    let heard = [(); 10].map(|()| {
        player.frame();
        player.said().to_owned()
    });
    assert!(heard.iter().any(|said| said.starts_with("Review. ")), "{heard:?}");

    player.go_to(Screen::Learn);
    player.tab_to("Numbers");
    player.press_keys([Key::Enter]);
    let said = player.said();
    assert!(said.contains("Example; 1 of 4. ") && said.contains("Space for “Next”"), "{said}");
}

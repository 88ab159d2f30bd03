use super::*;

const SETTINGS: &str =
    "version = 1\nname = \"Éj\"\n\n[colours]\naccent = \"#112233\"\nbad = \"#445566\"\n";

#[test]
fn settings_are_read_as_people_save_and_type_them() {
    let utf16 = format!("\u{feff}{SETTINGS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = [
        SETTINGS.to_owned(),
        format!("\u{feff}{}", SETTINGS.replace('\n', "\r\n")),
        SETTINGS.replace('\n', "\r"),
        SETTINGS.replace("= \"", "=\u{a0}“").replace('"', "”"),
        SETTINGS.replace("[colours]", "[Colors]").replace("accent", "Accent"),
        SETTINGS.replace("[colours]", "").replace("#112233", "123"),
        SETTINGS.replace("\"#112233\"", "[17, 34, 51]").replace("#445566", " #445566FF"),
    ];
    let expected =
        Colours { accent: [0x11, 0x22, 0x33], bad: [0x44, 0x55, 0x66], ..shipped("light").colours };
    for bytes in typed.map(String::into_bytes).into_iter().chain([utf16]) {
        let files = files(&[("themes/mod/theme.toml", &bytes)]);
        assert_eq!(cleanly(&files, "mod").colours, expected);
        assert_eq!(files.list()[4].1.to_string(), "Éj");
    }
}

#[test]
fn a_slip_is_named_and_costs_only_its_line() {
    let slips = [
        ("\"#112233\"", "#112233", "Line 5 was skipped"),
        ("#112233\"", "#112233", "Line 5 was skipped"),
        ("accent =", "accent:", "Line 5 was skipped"),
        ("[colours]", "[colours", "Line 4 was skipped"),
        ("#112233", "blue", "accent must be a colour"),
        ("#112233", "#1é233", "accent must be a colour"),
        ("accent", "acent", "There is no key “acent”"),
        ("version = 1", "scaling = 'sharp'", "scaling must be"),
        ("version = 1", "version = 2", "knows only version = 1"),
    ];
    for (right, wrong, cause) in slips {
        let (theme, notices) = modded("theme.toml", SETTINGS.replace(right, wrong).as_bytes());
        let [notice] = &notices[..] else { panic!("{wrong}: {notices:?}") };
        assert!(
            notice.starts_with("themes/mod/theme.toml: ") && notice.contains(cause),
            "{notice}"
        );
        assert_eq!(theme.colours.bad, [0x44, 0x55, 0x66], "{wrong}");
    }
}

#[test]
fn a_file_that_is_no_settings_leaves_the_default_colours() {
    let picture = png(RgbaImage::new(4, 4));
    for bytes in [picture, "x\n".repeat(99).into(), "[".repeat(9999).into(), vec![b'#'; 99_999]] {
        let (theme, notices) = modded("theme.toml", &bytes);
        assert_eq!(theme.colours, shipped("light").colours);
        assert!((1..=5).contains(&notices.len()));
    }
}

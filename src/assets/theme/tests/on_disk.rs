use std::fs;
use std::path::Path;

use super::*;

fn put(root: &Path, path: &str, bytes: &[u8]) {
    fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
    fs::write(root.join(path), bytes).unwrap();
}

fn in_home(home: &Path) -> AssetFiles {
    AssetFiles::on_disk(None, Some(home.into()), None)
}

#[test]
fn each_folder_overrides_those_after_it() {
    let root = tempfile::tempdir().unwrap();
    let folder = |name| Some(root.path().join(name));
    let files = AssetFiles::on_disk(folder("extra"), folder("home"), folder("shipped"));
    assert!(files.read("icon.png").unwrap().starts_with(b"\x89PNG"));
    for (name, file) in [("shipped", "icon.png"), ("home", "Icon.PNG"), ("extra", "icon.png")] {
        put(root.path(), &format!("{name}/{file}"), name.as_bytes());
        assert_eq!(files.read("icon.png").unwrap(), name.as_bytes());
    }
}

#[test]
fn a_broken_override_is_named_once_by_its_full_path() {
    let home = tempfile::tempdir().unwrap();
    put(home.path(), "themes/light/flag.png", b"");
    let (theme, notices) = Theme::load(&in_home(home.path()), "light");
    assert_eq!(theme.sheet(8), shipped("light").sheet(8));
    let [notice] = &notices[..] else { panic!("{notices:?}") };
    assert!(notice.to_string().starts_with(home.path().to_str().unwrap()));
}

#[test]
fn what_a_theme_uses_is_watched_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().canonicalize().unwrap();
    for file in ["themes/mod/1.png", "themes/light/1.png", "themes/other/1.png", "games/1.akna"] {
        put(&home, file, b"");
    }
    let list = in_home(&home).places_to_watch("Mod");
    let is_noticed = |path: &str| {
        let changed = home.join(path);
        list.paths().any(|watched| Some(&**watched) == changed.parent()) && list.matters(&changed)
    };
    for path in ["themes/mod/flag.png", "themes/light/1.png", "themes/skin.bmp", "sounds"] {
        assert!(is_noticed(path), "{path}");
    }
    for path in ["themes/other/1.png", "records.txt", "games", "games/1.akna"] {
        assert!(!is_noticed(path), "{path}");
    }
}

#[test]
fn a_copy_looks_the_same_under_a_name_of_its_own() {
    let home = tempfile::tempdir().unwrap();
    let files = in_home(home.path());
    for (asked, id) in [(None, "my-classic"), (None, "my-classic-2"), (Some("Kő 2"), "Kő 2")] {
        assert_eq!(files.copy_theme("classic", asked), Ok(home.path().join("themes").join(id)));
        assert_eq!(cleanly(&files, id).sheet(24), shipped("classic").sheet(24));
        assert!(files.list().iter().any(|(listed, name)| listed == id && name.to_string() == id));
    }
}

#[test]
fn a_copy_overwrites_nothing_and_stays_in_the_themes_folder() {
    let home = tempfile::tempdir().unwrap();
    put(home.path(), "themes/mine/flag.png", b"my work");
    let refusal = |from, to| match in_home(home.path()).copy_theme(from, Some(to)) {
        Err(NotCopied::BadName(cause)) => cause.id(),
        other => panic!("{other:?}"),
    };
    assert_eq!(refusal("dark", "mine"), "theme-exists");
    assert_eq!(refusal("dark", "Light"), "theme-exists");
    assert_eq!(refusal("dark", "../up"), "theme-bad-name");
    assert_eq!(refusal("dark", " "), "theme-bad-name");
    assert_eq!(refusal("none", "new"), "theme-unknown");
    assert_eq!(fs::read(home.path().join("themes/mine/flag.png")).unwrap(), b"my work");
}

//! Changes values in a TOML file, and leaves its comments, its order and its unknown keys alone.

use akna_language::typed::decode_settings;
use akna_language::{Text, text};
use toml_edit::{DocumentMut, Item, RawString, Table, TableLike};

/// Makes those changes to `file` that lead from the document `before` to the document `after`.
pub fn edit(file: &[u8], before: &str, after: &str) -> Result<String, Text> {
    let (mut edited, before, after) =
        (parse(&decode_settings(file)?)?, parse(before)?, parse(after)?);
    if !edited.contains_key("version") {
        edited["version"] = after["version"].clone();
    }
    let comments = edit_table(edited.as_table_mut(), before.as_table(), after.as_table());
    edited.set_trailing(comments + text_of(Some(edited.trailing())));

    let has_windows_line_ends = file.windows(2).any(|pair| pair == b"\r\n");
    Ok(edited.to_string().replace('\n', if has_windows_line_ends { "\r\n" } else { "\n" }))
}

fn parse(content: &str) -> Result<DocumentMut, Text> {
    content
        .parse()
        .map_err(|error: toml_edit::TomlError| text!("io-other", reason = error.message()))
}

/// Gives the comments of removed keys that had no key below them to move to.
fn edit_table(table: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) -> String {
    let (empty, mut comments) = (Table::new(), String::new());
    let added = after.iter().filter(|(key, _)| !before.contains_key(key));
    for (key, item) in before.iter().chain(added) {
        let (old, new) = (before.get(key), after.get(key));
        if old.map(Item::to_string) == new.map(Item::to_string) {
            continue;
        }
        if item.is_table_like() {
            let [old, new] =
                [old, new].map(|it| it.and_then(Item::as_table_like).unwrap_or(&empty));
            if let Some(inner) = table.entry(key).or_insert(toml_edit::table()).as_table_like_mut()
            {
                comments += &edit_table(inner, old, new);
            }
        } else if let Some(new) = new {
            set(table, key, new.clone());
        } else {
            comments += &remove(table, key);
        }
    }
    comments
}

fn set(table: &mut dyn TableLike, key: &str, mut new: Item) {
    let place = table.entry(key).or_insert(new.clone());
    if let (Some(old), Some(new)) = (place.as_value(), new.as_value_mut()) {
        *new.decor_mut() = old.decor().clone();
    }
    *place = new;
}

/// The key's comments go to the key below it, or else are returned.
fn remove(table: &mut dyn TableLike, key: &str) -> String {
    let Some((found, item)) = table.get_key_value(key) else { return String::new() };
    let above = text_of(found.leaf_decor().prefix()).trim_end_matches([' ', '\t']);
    let beside = text_of(item.as_value().and_then(|value| value.decor().suffix())).trim();
    let comments = if beside.is_empty() { above.to_owned() } else { format!("{above}{beside}\n") };

    let later = table.iter().skip_while(|(other, _)| *other != key).skip(1);
    let below = later.filter(|(_, item)| item.is_value()).map(|(key, _)| key.to_owned()).next();
    table.remove(key);
    let Some(mut below) = below.and_then(|below| table.key_mut(&below)) else { return comments };
    let prefix = comments + text_of(below.leaf_decor().prefix());
    below.leaf_decor_mut().set_prefix(prefix);
    String::new()
}

fn text_of(decor: Option<&RawString>) -> &str {
    decor.and_then(RawString::as_str).unwrap_or_default()
}

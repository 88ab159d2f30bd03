//! The framed board of `akna play`, with all but its cells rubbed out. Each cell keeps its line and
//! column, so that a fault is still found where it is.

pub fn rub_out(content: String) -> String {
    let is_row = |line: &str| line.trim().starts_with("|_") && line.trim().ends_with("_|");
    if !content.lines().any(is_row) {
        return content;
    }
    let mut bare = String::with_capacity(content.len());
    for line in content.lines() {
        let is_top = line.trim().chars().all(|symbol| symbol == '_');
        if is_row(line) {
            bare += &line.replace("|___", "|_._").replace(['|', '_'], " ");
        } else if !is_top {
            bare += line;
        }
        bare.push('\n');
    }
    bare
}

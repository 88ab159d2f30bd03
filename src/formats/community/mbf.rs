//! MBF: a size and a list of mines. An RMV holds its board in the same form.

use akna_field::{Grid, Layout, Position};
use akna_language::{Text, text};

use crate::bitmap::with_mines;
use crate::cursor::Cursor;

pub fn read(bytes: &[u8]) -> Result<Layout, Text> {
    let mut cursor = Cursor(bytes);
    let layout = read_board(&mut cursor);
    // The format has no signature, so its length is all there is to know it by.
    if !cursor.0.is_empty() && layout.is_ok() {
        return Err(text!("not-this-format", format = "MBF"));
    }
    layout
}

pub(super) fn read_board(cursor: &mut Cursor) -> Result<Layout, Text> {
    let [columns, rows] = cursor.array()?;
    let grid = Grid::new(columns.into(), rows.into())?;
    let mines = read_cells(cursor)?;
    with_mines(mines.len(), Layout::new(grid, mines)?)
}

/// A count, and then a column and a row for each cell.
pub(super) fn read_cells(
    cursor: &mut Cursor,
) -> Result<impl ExactSizeIterator<Item = Position>, Text> {
    let count = usize::from(cursor.u16()?);
    let (pairs, _) = cursor.take(2 * count)?.as_chunks();
    Ok(pairs.iter().map(|&[column, row]| Position::new(row.into(), column.into())))
}

pub fn write(layout: &Layout) -> Result<Vec<u8>, Text> {
    let mut bytes = byte_sized(layout.grid(), "MBF")?.to_vec();
    bytes.extend((layout.level().mines() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|mine| [mine.column as u8, mine.row as u8]));
    Ok(bytes)
}

/// Columns and rows as a byte each. Any count of such a board's cells fits a `u16`.
pub(super) fn byte_sized(grid: Grid, format: &str) -> Result<[u8; 2], Text> {
    match (u8::try_from(grid.columns()), u8::try_from(grid.rows())) {
        (Ok(columns), Ok(rows)) => Ok([columns, rows]),
        _ => Err(text!(
            "too-large-for-format",
            format = format,
            size = grid.to_string(),
            most = u8::MAX
        )),
    }
}

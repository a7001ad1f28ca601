//! An xlsx workbook's sheet as rows.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::Path,
};

use calamine::{Data, Reader, Xlsx};

use super::{Row, lines::LARGEST_KEPT};
use crate::error::{Error, Result};

/// Excel's own limits.
const MOST_ROWS: u32 = 1 << 20;
const MOST_COLUMNS: u32 = 1 << 14;

type Workbook = Xlsx<BufReader<File>>;
type Failure = Box<dyn std::error::Error>;

/// Reads the first sheet that is `wanted`, or else the first that holds anything.
pub(super) fn read(path: &Path, wanted: impl Fn(&[Row]) -> bool) -> Result<Vec<Row>> {
    let file = File::open(path).map_err(|cause| Error::io(path.display(), cause))?;
    let read = || -> Result<Vec<Row>, Failure> {
        check_unpacked_size(&file)?;
        let mut workbook = Workbook::new(BufReader::new(file))?;
        let mut fallback = Vec::new();
        for sheet in workbook.sheet_names() {
            let rows = read_sheet(&mut workbook, &sheet)?;
            if wanted(&rows) {
                return Ok(rows);
            } else if fallback.is_empty() {
                fallback = rows;
            }
        }
        Ok(fallback)
    };
    read().map_err(|cause| {
        Error::in_file(path.display(), format!("cannot be read as an xlsx workbook: {cause}"))
    })
}

fn too_large() -> Failure {
    format!("it unpacks to more than the limit of {} MB", LARGEST_KEPT >> 20).into()
}

/// Unpacks the archive into nothing, because the sizes that it declares may be false.
fn check_unpacked_size(file: &File) -> Result<(), Failure> {
    let mut archive = zip::ZipArchive::new(BufReader::new(file))?;
    let mut allowed = LARGEST_KEPT as u64;
    for index in 0..archive.len() {
        let size = io::copy(&mut archive.by_index(index)?.take(allowed + 1), &mut io::sink())?;
        allowed = allowed.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// Goes cell by cell: one stray cell in a far corner would make a whole grid enormous.
fn read_sheet(workbook: &mut Workbook, sheet: &str) -> Result<Vec<Row>, Failure> {
    let (mut rows, mut size) = (Vec::<Row>::new(), 0);
    let mut cells = workbook.worksheet_cells_reader(sheet)?;
    while let Some(cell) = cells.next_cell()? {
        let ((line, column), value) = (cell.get_position(), Data::from(cell.get_value().clone()));
        if line >= MOST_ROWS || column >= MOST_COLUMNS {
            return Err("a cell lies outside the sheet".into());
        } else if value == Data::Empty {
            continue;
        }
        rows.extend((rows.len()..=line as usize).map(|line| Row::default().on_line(line + 1)));
        let row = &mut rows[line as usize];
        let gap =
            (column as usize).checked_sub(row.cells().len()).ok_or("its cells are out of order")?;
        (0..gap).for_each(|_| row.push(""));
        push(row, value);
        size += 4 * gap + row.cell(column as usize).len();
        if size > LARGEST_KEPT {
            return Err(too_large());
        }
    }
    Ok(rows)
}

fn push(row: &mut Row, value: Data) {
    match value {
        Data::Float(number) if number.is_finite() => row.push_literal(&number.to_string()),
        Data::Int(_) | Data::Bool(_) => row.push_literal(&value.to_string()),
        Data::DateTime(date) if !date.is_duration() => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            let written =
                format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}");
            row.push(written.trim_end_matches(" 00:00:00"));
        }
        _ => row.push(&value.to_string()),
    }
}

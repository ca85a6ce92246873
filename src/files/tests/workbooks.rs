use rust_xlsxwriter::{Formula, Workbook, Worksheet};

use super::*;

fn fill(sheet: &mut Worksheet) -> &mut Worksheet {
    sheet.write(0, 0, "Autumn cup").unwrap();
    for (row, line) in (2..).zip(CLEAN.lines()) {
        sheet.write_row(row, 1, line.split(',')).unwrap();
    }
    sheet
}

fn edited(end: &str, from: &str, to: &str) -> Vec<u8> {
    let mut parts = unpack(&clean_workbook());
    let text = part(&mut parts, end);
    assert!(text.contains(from), "{text}");
    *text = text.replacen(from, to, 1);
    pack(&parts)
}

#[test]
fn the_table_is_found_on_any_visible_sheet_and_formulas_give_their_values() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Notes").unwrap();
    fill(workbook.add_worksheet()).set_hidden(true);
    let sheet = fill(workbook.add_worksheet());
    sheet.write(3, 4, Formula::new("=SUM(H1:H9)").set_result("1199.9999999999998")).unwrap();
    sheet.write(3, 6, Formula::new("=1/0").set_result("#DIV/0!")).unwrap();
    let body = workbook.save_to_buffer().unwrap();
    assert_eq!(records(&body), clean());
    assert_eq!(results(&body).unwrap().rows[0].number, 4);
}

#[test]
fn two_sheets_of_results_need_a_choice() {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet());
    fill(workbook.add_worksheet()).write(6, 1, 3).unwrap();
    let body = workbook.save_to_buffer().unwrap();
    let read = |sheet: &str| read_results(&body, &ReadOptions { sheet: Some(sheet.into()), ..ReadOptions::default() });
    assert_eq!(refusal(results(&body)), (None, "several_sheets"));
    assert_eq!(read("sheet1").unwrap().rows.len(), 3);
    assert_eq!(refusal(read("Sheet2")), (Some(7), "empty"));
    assert_eq!(refusal(read("Sheet3")), (None, "no_such_sheet"));
}

#[test]
fn errors_and_dates_are_not_scores() {
    let mut workbook = Workbook::new();
    let date = rust_xlsxwriter::Format::new().set_num_format("dd.mm.yyyy");
    fill(workbook.add_worksheet()).write_with_format(4, 4, 45_000, &date).unwrap();
    assert_eq!(refusal(results(workbook.save_to_buffer().unwrap())), (Some(5), "date"));
    let body = edited("sheet1.xml", r#"<c r="D3"><v>-120</v>"#, r#"<c r="D3" t="e"><v>#NUM!</v>"#);
    assert_eq!(refusal(results(body)), (Some(3), "formula_error"));
}

#[test]
fn a_bare_column_of_a_workbook_is_a_list() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet();
    workbook.add_worksheet().write_column(1, 2, ["Ann", "Bob"]).unwrap();
    assert_eq!(names(workbook.save_to_buffer().unwrap()).unwrap(), ["Ann", "Bob"]);
}

#[test]
fn a_huge_range_costs_nothing() {
    assert_eq!(records(edited("sheet1.xml", r#"ref="A1:D4""#, r#"ref="A1:XFD1048576""#)), clean());
    let corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#;
    assert_eq!(refusal(results(edited("sheet1.xml", "</sheetData>", corner))), (Some(1_048_576), "too_many_columns"));
}

#[test]
fn a_workbook_that_would_fill_memory_is_refused() {
    let mut body = clean_workbook();
    let directory = body.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    body[directory + 24..directory + 28].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    assert_eq!(refusal(results(body)), (None, "unpacks_too_large"));

    let styles = format!(r#"<name val="{}"/>{}</styleSheet>"#, "x".repeat(100_000), "<xf/>".repeat(2_000));
    assert_eq!(refusal(results(edited("styles.xml", "</styleSheet>", &styles))), (None, "unpacks_too_large"));
}

#[test]
fn what_is_not_a_whole_workbook_is_refused() {
    assert_eq!(refusal(results(&clean_workbook()[..900])), (None, "damaged_workbook"));
    assert_eq!(refusal(results(pack(&vec![("a.csv".into(), CLEAN.into())]))), (None, "unsupported_format"));
    assert_eq!(refusal(results(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")), (None, "unsupported_format"));
}

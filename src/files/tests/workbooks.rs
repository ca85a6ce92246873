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
    assert_eq!(results(&body).unwrap().value[0].number, 4);
}

#[test]
fn two_sheets_of_results_need_a_choice() {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet());
    fill(workbook.add_worksheet()).write(6, 1, 3).unwrap();
    let body = workbook.save_to_buffer().unwrap();
    let read = |sheet: &str| results_with(&body, &format!("sheet={sheet}"));
    assert_eq!(refusal(results(&body)), (None, "several_sheets"));
    assert_eq!(read("sheet1").unwrap().rows, 3);
    assert_eq!(read("Sheet2").unwrap().skipped, [7]);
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
    assert_eq!(refusal(results(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")), (None, "damaged_workbook"));
    let text = samples::zip([("mimetype", &b"application/vnd.oasis.opendocument.text"[..])]).unwrap();
    assert_eq!(refusal(results(text)), (None, "unsupported_format"));
    let with_password = [samples::record(0x2f, &[0; 6]), samples::xls_records(&cells(CLEAN))].concat();
    assert_eq!(refusal(results(samples::xls(&with_password))), (None, "unsupported_format"));
}

fn ods(rows: &str) -> Vec<u8> {
    let hidden = r#"<style:style style:name="h"><style:table-properties table:display="false"/></style:style>"#;
    let old = r#"<table:table table:name="Old" table:style-name="h"><table:table-row/></table:table>"#;
    let content = samples::ods_content(&cells("round,table,player,score"));
    let content = content.replace("</table:table>", &format!("{rows}</table:table>{old}"));
    samples::ods(format!("{hidden}{content}").as_bytes())
}

#[test]
fn an_ods_cell_has_its_value_and_text_without_its_comment() {
    let row = r#"<table:table-row table:number-rows-repeated="3"><table:table-cell table:number-columns-repeated="16384"/>
        </table:table-row><table:table-row>
        <table:table-cell table:number-columns-repeated="2" office:value-type="float" office:value="1"/>
        <table:table-cell><office:annotation><text:p>Late</text:p></office:annotation>
        <text:p>Ann<text:s/>&amp;<text:span>&#233;</text:span></text:p><text:p>Lee</text:p></table:table-cell>
        <table:table-cell office:value-type="currency" office:value="1200"><text:p>1,200 €</text:p></table:table-cell>
        </table:table-row>"#;
    let read = results(ods(row)).unwrap().value;
    assert_eq!(read, [Row { number: 5, value: ResultRecord::Played(played(1, "Ann &é Lee", 1200)) }]);
    let date = row.replace(r#""currency" office:value="1200""#, r#""date" office:date-value="2026-01-09""#);
    assert_eq!(refusal(results(ods(&date))), (Some(5), "date"));
}

#[test]
fn what_an_ods_repeats_counts_in_full() {
    let repeated = |rows: u32, columns: u32| {
        let cell = format!(
            r#"<table:table-cell table:number-columns-repeated="{columns}"><text:p>a</text:p></table:table-cell>"#
        );
        refusal(results(ods(&format!(
            r#"<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>"#
        ))))
    };
    assert_eq!(repeated(u32::MAX, 1), (None, "too_many_rows"));
    assert_eq!(repeated(1, u32::MAX), (Some(2), "too_many_columns"));
    assert_eq!(repeated(40_000, 256), (None, "unpacks_too_large"));
}

#[test]
fn a_small_ods_cannot_take_much_memory_or_time() {
    let too_large = |content: &str| assert_eq!(refusal(results(ods(content))), (None, "unpacks_too_large"));
    too_large(&"<a>".repeat(300));
    too_large(&format!("<a b=\"{}\"/>", "c".repeat(1 << 20)));
    too_large(&"d".repeat(1 << 20));

    let row = |rows: u32, columns: u32| {
        let cell = format!(r#"<table:table-cell table:number-columns-repeated="{columns}">"#);
        let cell = format!("{cell}<text:p>{}</text:p></table:table-cell>", "e".repeat(4000));
        format!(r#"<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>"#)
    };
    let sheets = |rows: &str| format!("</table:table><table:table>{rows}").repeat(9);
    too_large(&sheets(&row(11, 256)));
    too_large(&sheets(&(row(9, 256) + &row(1, 257))));
}

#[test]
fn an_xls_gives_its_values_and_cannot_fill_memory() {
    let whole = samples::xls_records(&cells(CLEAN));
    assert_eq!(records(samples::xls(&whole)), clean());

    let (start, end) = whole.split_at(whole.len() - 4 - 18);
    let formula = [&end[4..10], &7_f64.to_le_bytes(), &[0; 6], b"\x03\0\x1e\x07\0"].concat();
    let computed = [start, &samples::record(samples::FORMULA, &formula), &end[18..]].concat();
    assert_eq!(records(samples::xls(&computed))[2], ResultRecord::Played(played(2, "Анна", 7)));

    let one_long_text = vec![vec!["x".repeat(30_000); 200]; 10];
    assert_eq!(refusal(results(samples::xls(&samples::xls_records(&one_long_text)))), (None, "unpacks_too_large"));
    let mut corners = vec![Vec::new(); 65_000];
    corners[0] = vec!["1".to_owned()];
    corners.push(vec!["1".to_owned(); 256]);
    assert_eq!(refusal(results(samples::xls(&samples::xls_records(&corners)))), (None, "unpacks_too_large"));
}

use encoding_rs::WINDOWS_1251;

use super::*;

fn total(cell: &str, query: &str) -> Result<i64, &'static str> {
    match results_with(format!("round;table;player;score\n1;1;Ann;{cell}"), query) {
        Ok(mut contents) => match contents.value.remove(0).value {
            ResultRecord::Played(played) => Ok(played.total.unwrap()),
            other => panic!("{other:?}"),
        },
        refused => Err(refusal(refused).1),
    }
}

#[test]
fn files_as_people_save_them_read_like_a_clean_one() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let tabs = CLEAN.replace(',', "\t");
    let saved: [Vec<u8>; _] = [
        CLEAN.into(),
        format!("\u{feff}{}", CLEAN.replace(',', ";").replace('\n', "\r\n")).into(),
        CLEAN.replace('\n', "\r").into(),
        format!("sep=:\n{}", CLEAN.replace(',', ":")).into(),
        utf16(&format!("\u{feff}{tabs}"), u16::to_le_bytes),
        utf16(&tabs, u16::to_le_bytes),
        utf16(&tabs, u16::to_be_bytes),
        WINDOWS_1251.encode(CLEAN).0.into(),
        format!("\"Autumn\" cup; round, table\n\n{CLEAN},,,\n \nTotal,3,,1080\n").into(),
        CLEAN.replace(',', " , ").replace("Анна", "\"Анна\"").replace("ё", "е\u{308}").into(),
        "Очки;;ИГРОК ;Клуб;№ стола;Тур\n1 200;;Анна;x;1;1\n−120;;Пётр\u{a0} Ильин;;1;1\n0,0;;Анна;;1;2".into(),
    ];
    for body in saved {
        assert_eq!(records(&body), clean(), "{}", String::from_utf8_lossy(&body));
    }
}

#[test]
fn rows_are_numbered_as_in_a_spreadsheet() {
    let body = "Cup\r\n\r\nround,table,player,score\r\n1,1,\"A\nB\",5\r\n\r\nround,table,player,score\r\n1,1,C,6\r\n";
    let contents = results(body).unwrap();
    assert_eq!(contents.value.iter().map(|row| row.number).collect::<Vec<_>>(), [4, 7]);
    assert_eq!(contents.skipped, [6]);
    let error = results(format!("{body}1,1,D,lots")).unwrap_err();
    assert_eq!(error.to_string(), "Row 8: “lots” in the column “score” is not a number.");
}

#[test]
fn numbers_are_read_as_they_were_meant_or_refused() {
    for cell in
        ["-1200", "−1\u{202f}200", "– 1 200,00", "(1200)", "1200-", "-1,200.0", "-1.200,0", "-1.2E+3", "-１２００"]
    {
        assert_eq!(total(cell, ""), Ok(-1200), "{cell}");
    }
    assert_eq!(total("+1,000,000,000", ""), Ok(1_000_000_000));
    assert_eq!(total("1.000", "decimal_mark=comma"), Ok(1000));
    assert_eq!(total("1.000", "decimal_mark=point"), Ok(1));
    for (code, cells) in [
        ("unclear_decimal_mark", &["1.000", "-1,200"][..]),
        ("too_precise", &["0.12345"]),
        ("not_a_number", &["12 34", "1,2,3", "10²", "NaN", "inf", "-", "--5", "+-5", "1e999", "."]),
        ("out_of_range", &["1000000001", "-99999999999999999999999"]),
        ("formula_error", &["#REF!"]),
        ("empty", &[""]),
    ] {
        for cell in cells {
            assert_eq!(total(cell, ""), Err(code), "{cell}");
        }
    }
}

#[test]
fn a_bad_row_is_named_with_its_cause() {
    for (row, code) in [
        ("2,1,Bob,1,200", "extra_cells"),
        ("2,1,\"Bob,5\n2,1,Cy,6", "unclosed_quote"),
        ("2,1,\"Bob,5\n2,1,\"Cy\",6", "unclosed_quote"),
        ("2,2, АННА ,5", "twice_in_round"),
        ("201,1,Bob,5", "out_of_range"),
        (",1,Bob,5", "empty"),
        ("2,1,B\0b,5", "broken_text"),
        (&format!("2,1,{},5", "я".repeat(201)), "too_long"),
        (&format!("2,1,{},5", "я".repeat(9000)), "too_long"),
        (&format!("{}x", ",".repeat(300)), "too_many_columns"),
    ] {
        assert_eq!(refusal(results(format!("{CLEAN}{row}"))), (Some(5), code), "{row}");
    }
    assert_eq!(refusal(results("round,table,seat,name,score\n1,1,0,A,5\n1,1,0,B,5")), (Some(3), "seat_taken"));
    assert_eq!(refusal(results("round,table,name,score,forfeit\n1,1,A,5,maybe")), (Some(2), "not_yes_or_no"));
    assert_eq!(refusal(results("round,table,name,score\n,adjustment,A,0.12345")), (Some(2), "too_precise"));
}

#[test]
fn a_header_must_be_complete_and_clear() {
    assert_eq!(refusal(results("Cup\nround;player;club\n1;A;North")), (Some(2), "no_header"));
    assert_eq!(refusal(results("round,table,player,score,Score\n1,1,A,5,6")), (Some(1), "repeated_column"));
    assert_eq!(refusal(results("тур,стол,место,игрок,очки\n1,1,1,A,5")), (Some(1), "unclear_column"));
    assert_eq!(records("points,round,table,player,score\n6,1,1,A,5"), [ResultRecord::Played(played(1, "A", 5))]);
    assert_eq!(refusal(results("round,table,player,score\n")), (None, "no_rows"));
    assert_eq!(refusal(results("")), (None, "no_rows"));
    assert_eq!(refusal(results(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")), (None, "unsupported_format"));
}

#[test]
fn lists_of_players_need_little_form() {
    for body in [
        "Ann Lee\n\nBob\n",
        "```csv\nAnn Lee\nBob\n```",
        "Ann Lee;;\nBob;;",
        "Players\nname\nAnn Lee\nBob",
        "Players\nNo,Name,Club\n1,Ann Lee,x\n2,Bob,y",
        "Фамилия\tИмя\nLee\tAnn\n\tBob",
    ] {
        assert_eq!(names(body).unwrap(), ["Ann Lee", "Bob"], "{body}");
    }
    assert_eq!(names("name\nLee, Ann\n\"Lucky\" Luke").unwrap(), ["Lee, Ann", "\"Lucky\" Luke"]);
    assert_eq!(names("name,player_id\nAnn,1\nAnn,2").unwrap(), ["Ann", "Ann"]);
    assert_eq!(refusal(names("Ann\nBob\n ANN")), (Some(3), "repeated_name"));
}

#[test]
fn limits_hold_to_the_row_and_the_byte() {
    let rows = |count| format!("name,club\n{}", ",x\n".repeat(count));
    assert_eq!(refusal(names(rows(MAX_ROWS))), (Some(2), "empty"));
    assert_eq!(refusal(names(rows(MAX_ROWS + 1))), (None, "too_many_rows"));
    let folded = String::from_iter((0..=MAX_ROWS / 2).map(|row| format!("Left {row},,Right {row}\n")));
    assert_eq!(refusal(names(format!("Name,,Name\n{folded}"))), (None, "too_many_rows"));
    assert_eq!(refusal(names(vec![b'\n'; MAX_BYTES + 1])), (None, "too_large"));
}

#[test]
fn the_limit_on_results_holds_to_the_cell() {
    let titles = String::from_iter((1..=200).map(|round| format!(",R{round}")));
    let full = String::from_iter((0..MAX_RESULTS / 200).map(|row| format!("N{row}{}\n", ",1".repeat(200))));
    let read = |more: &str| {
        let sheet = format!("name{titles}\n{full}{more}");
        read_results(sheet.as_bytes(), &ReadOptions::default(), &Target::default()).outcome
    };
    assert_eq!(read("").unwrap().value.nights[0].rows.len(), MAX_RESULTS);
    assert_eq!(refusal(read("N1000,2")), (None, "too_many_results"));
}

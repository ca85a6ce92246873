use super::*;

const FORMATS: [Format; 3] = [Format::Csv, Format::SemicolonCsv, Format::Xlsx];

fn sample() -> Spreadsheet {
    Spreadsheet {
        name: "Cup: 1/2 [final]".into(),
        header: ["name", "score", "mean", "note"].map(String::from).into(),
        rows: vec![vec!["=1+1".into(), Cell::Integer(-120), Cell::Decimal(-1.0 / 3.0), "Пётр;@x".into()]],
    }
}

#[test]
fn exported_results_read_back_the_same() {
    let namesake = |id: &str| Person { id: Some(id.into()), ..person("Анна") };
    let points = "-1.125".parse().unwrap();
    let exported = [
        ResultRecord::Entry(Entered {
            player: person("Total"),
            partner: Some(namesake("b")),
            attendance: Some(Attendance::Away),
            lot_number: Some(7),
            lot_seed: Some(u64::MAX),
            name: Some("=Aces".into()),
            team: Some("007".into()),
            ranked: Some(false),
        }),
        ResultRecord::InStage { round: 4, player: person("Total"), stage: 2, group: Some(3) },
        ResultRecord::InStage { round: 6, player: person("Total"), stage: 3, group: None },
        ResultRecord::Score { round: 4, player: person("Total"), total: "-12.5".parse().unwrap() },
        ResultRecord::Member { from_round: 2, player: person("Sub"), entry: person("Total") },
        ResultRecord::Played(Played { total: None, progress: ResultStatus::Cancelled, ..played(2, "Sub", 0) }),
        ResultRecord::Played(Played { total: None, progress: ResultStatus::Open, table: 2, ..played(2, "Sub", 0) }),
        ResultRecord::Played(Played {
            total: None,
            place: Some(1),
            knockout: true,
            consolation: Some(true),
            ..played(3, "Sub", 0)
        }),
        ResultRecord::Played(Played {
            seat: Some(0),
            player: namesake("a"),
            place: Some(2),
            ..played(1, "", -1_000_000_000)
        }),
        ResultRecord::Played(Played {
            seat: Some(1),
            entry: Some(namesake("b")),
            forfeit: true,
            any_sum: true,
            ..played(1, "Sub", 0)
        }),
        ResultRecord::Bye { round: 1, player: namesake("c") },
        ResultRecord::Adjustment {
            round: None,
            player: person("Total"),
            points,
            reason: Some("-late, \"twice\"".into()),
            stage: Some(2),
        },
    ];
    for format in FORMATS {
        for &language in Language::ALL {
            let body = results_table(&exported, language).write(format).unwrap();
            assert_eq!(records(body), exported, "{format:?} in {language:?}");
        }
    }
}

#[test]
fn awkward_names_come_back_as_they_were() {
    let awkward = [
        "=1+1",
        "'=1+1",
        "''+x",
        "'t Hart",
        "-",
        "@a;=b,-c",
        "\"=q\"",
        "007",
        "#N/A",
        "'#REF!",
        "_x0041_",
        "<b>&",
        "👩‍👧",
    ];
    let rows = awkward.map(|name| vec![name.into()]).into();
    let table = Spreadsheet { name: String::new(), header: vec!["name".into()], rows };
    for format in FORMATS {
        assert_eq!(names(table.write(format).unwrap()).unwrap(), awkward, "{format:?}");
    }
}

#[test]
fn a_csv_guards_text_and_leaves_numbers_alone() {
    let text = |format| String::from_utf8(sample().write(format).unwrap()).unwrap();
    assert_eq!(text(Format::Csv), "\u{feff}name,score,mean,note\r\n\"'=1+1\",-120,-0.3333,\"Пётр;'@x\"\r\n");
    assert_eq!(
        text(Format::SemicolonCsv),
        "\u{feff}name;score;mean;note\r\n\"'=1+1\";-120;\"-0,3333\";\"Пётр;'@x\"\r\n"
    );
}

#[test]
fn a_workbook_has_typed_cells_under_a_frozen_bold_header() {
    let mut parts = unpack(&sample().write(Format::Xlsx).unwrap());
    assert!(part(&mut parts, "styles.xml").contains("<b/>"));
    assert!(part(&mut parts, "workbook.xml").contains(r#"name="Cup 12 final""#));
    let sheet = part(&mut parts, "sheet1.xml");
    for expected in [r#"state="frozen""#, r#"<c r="A2" t="s">"#, r#"<c r="B2"><v>-120</v>"#, "customWidth"] {
        assert!(sheet.contains(expected), "{expected} in {sheet}");
    }
    assert!(!sheet.contains("<f>"));
}

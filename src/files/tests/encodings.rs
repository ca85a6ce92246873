use encoding_rs::{IBM866, KOI8_R, MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1257};

use super::*;

fn saved(encoding: &'static encoding_rs::Encoding, names: &str) -> Vec<u8> {
    let (bytes, _, is_lossy) = encoding.encode(names);
    assert!(!is_lossy);
    bytes.into_owned()
}

#[test]
fn a_code_page_is_told_by_the_spelling_of_its_names() {
    for (encoding, list) in [
        (WINDOWS_1252, "José\nÞórður Öz"),
        (WINDOWS_1252, "Søren Bøe\nIrène Muñoz\nJoão Gonçalves\nÅsa Strauß\nO’Neil"),
        (WINDOWS_1251, "Ян Ли\nИвaнов"),
        (WINDOWS_1250, "Jan Kędzia"),
        (WINDOWS_1250, "Michał Wiśniewski\nZofia Dąbrowska"),
        (WINDOWS_1250, "Jan Kość\nEwa Gwóźdź\nIga Łódź"),
        (WINDOWS_1250, "Jiří Dvořák\nAlžběta Černá"),
        (WINDOWS_1257, "Jānis Bērziņš\nLīga Kļaviņa\nMārtiņš Ķēniņš\nInese Šķēle"),
        (MACINTOSH, "Renée Lefèvre\nJürgen Núñez"),
        (KOI8_R, "Иван Петров"),
        (IBM866, "Иван Петров"),
    ] {
        assert_eq!(
            names(saved(encoding, list)).map(|names| names.join("\n")).as_deref(),
            Ok(list),
            "{}",
            encoding.name()
        );
    }
}

#[test]
fn an_unclear_code_page_is_asked_for_with_each_spelling() {
    for (encoding, name) in [(WINDOWS_1257, "Rūta"), (MACINTOSH, "Søren")] {
        let body = saved(encoding, &format!("Bob\n{name}"));
        assert_eq!(refusal(names(&body)), (Some(2), "unclear_encoding"));
        let choices = names(&body).unwrap_err().question.unwrap().choices;
        let right = choices.iter().find(|choice| choice.sample == name).unwrap();
        assert_eq!(names_with(&body, &format!("encoding={}", right.value)).unwrap(), ["Bob", name]);
        assert!(choices.iter().all(|choice| encodings().any(|offered| String::from(offered) == choice.value)));
    }
    assert_eq!(refusal(names(b"Ren\xc3\xa9\nJos\xe9")).1, "unclear_encoding");
    assert_eq!(refusal(names(b"\xef\xbb\xbfAnn\nJos\xe9")), (Some(2), "wrong_encoding"));
}

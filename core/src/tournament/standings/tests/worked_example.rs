//! The example in `docs/standings.md`.

use super::*;

#[test]
fn each_tiebreak_parts_anna_and_boris_as_the_manual_says() {
    let mut night = tournament(
        6,
        false,
        &[
            "A 1000, B 700, C 400 | D 1000, E 600, F 200",
            "A 500, D 1000, E 500 | B 800, C 300, F 1000",
            "A 600, C 1000, E 300 | B 900, D 900, F 100",
        ],
    );
    night.scoring = by_place(&[]);
    assert_eq!(shown(&night), "1 D 16.5, 2 A 10.5, 2 B 10.5, 4 C 6, 4 F 6, 6 E 4.5");
    for (tiebreak, wanted) in [
        (Tiebreak::Wins, "2 A 10.5 1, 3 B 10.5 0.5"),
        (Tiebreak::Total, "2 B 10.5 2400, 3 A 10.5 2100"),
        (Tiebreak::PlacePoints, "2 A 10.5 10.5, 2 B 10.5 10.5"),
        (Tiebreak::Difference, "2 B 10.5 550, 3 A 10.5 150"),
        (Tiebreak::HeadToHead, "2 A 10.5 1, 3 B 10.5 -1"),
        (Tiebreak::Buchholz, "2 B 10.5 25.5, 3 A 10.5 24,"),
        (Tiebreak::BuchholzCut1, "2 B 10.5 19.5, 3 A 10.5 18.75"),
        (Tiebreak::SonnebornBerger, "2 B 10.5 13.125, 3 A 10.5 11.625"),
        (Tiebreak::BestMatch, "2 A 10.5 6, 3 B 10.5 4.5"),
    ] {
        night.tiebreaks = vec![tiebreak];
        assert!(shown(&night).contains(wanted), "{tiebreak:?}: {}", shown(&night));
    }
}

use super::*;

#[test]
fn tied_sides_share_the_points_of_their_places() {
    let mut night = tournament(7, false, &["A 500, B 500, C 100 | D 900, E 300, F 300, G 200"]);
    night.scoring = by_place(&[&[5, 2, 0], &[7, 4, 1, 0]]);
    assert_eq!(shown(&night), "1 D 7, 2 A 3.5, 2 B 3.5, 4 E 2.5, 4 F 2.5, 6 C 0, 6 G 0");
    night.scoring = by_place(&[]);
    assert_eq!(shown(&night), "1 D 6, 2 A 4.5, 2 B 4.5, 4 E 3, 4 F 3, 6 C 0, 6 G 0");
    night.scoring = Scoring::Wins;
    assert_eq!(shown(&night), "1 D 1, 2 A 0.5, 2 B 0.5, 4 C 0, 4 E 0, 4 F 0, 4 G 0");
}

#[test]
fn places_decide_even_against_the_totals() {
    let mut night = tournament(2, false, &["A 210, B 200"]);
    night.rounds[0].tables[0].sides[0].place = 5;
    night.scoring = Scoring::Wins;
    assert_eq!(shown(&night), "1 B 1, 2 A 0");
    assert_eq!(standings(&night)[1].rounds[0].place, Some(2));
}

#[test]
fn a_bye_scores_the_own_mean_or_until_then_the_rounds() {
    let rounds = ["A 100, B 301 | bye C", "A 50, C 70 | bye B"];
    assert_eq!(shown(&tournament(3, false, &rounds[..1])), "1 B 301, 2 C 200.5, 3 A 100");
    assert_eq!(shown(&tournament(3, false, &rounds)), "1 B 602, 2 A 150, 3 C 140");
}

#[test]
fn a_bye_is_a_first_place_unless_it_has_its_own_score() {
    let mut night = tournament(3, false, &["A 100, B 300 | bye C"]);
    night.scoring = by_place(&[&[2, 0], &[5, 2, 0]]);
    night.tiebreaks = vec![Tiebreak::Wins, Tiebreak::Total, Tiebreak::PlacePoints, Tiebreak::BestMatch];
    assert_eq!(shown(&night), "1 C 5 1 200 5 -, 2 B 2 1 300 2 2, 3 A 0 0 100 0 0");
    night.bye_score = Some(1.into());
    assert_eq!(shown(&night), "1 B 2 1 300 2 2, 2 C 1 1 200 1 -, 3 A 0 0 100 0 0");
}

#[test]
fn forfeits_place_last_and_a_lone_side_has_a_bye() {
    let mut night =
        tournament(8, false, &["A forfeit, B -50, C -10 | D 0, E forfeit, F forfeit | G forfeit, H forfeit"]);
    night.scoring = by_place(&[]);
    night.tiebreaks = vec![Tiebreak::Difference];
    assert_eq!(shown(&night), "1 C 6 40, 2 D 6 0, 3 B 3 -40, 4 A 0 0, 4 E 0 0, 4 F 0 0, 4 G 0 0, 4 H 0 0");
    night.scoring = Scoring::Total;
    let lone = standings(&night).into_iter().find(|row| row.entry == 3).unwrap();
    assert_eq!((lone.rounds[0].kind, lone.played, lone.score), (RoundKind::Walkover, 0, Score::from(-30)));
}

#[test]
fn the_absent_rank_below_any_score() {
    let mut night = tournament(5, false, &["B -120, C -300 | D open, E open"]);
    night.adjustments.push(Adjustment { entry: 0, points: 50.into() });
    assert_eq!(shown(&night), "1 D 0, 1 E 0, 3 B -120, 4 C -300, 5 A 50");
}

#[test]
fn where_fewest_is_best_not_playing_never_pays() {
    let night = tournament(5, true, &["A 10, B 40, C 70, D 20", "A 30, B 60, C forfeit", "A cancelled, B cancelled"]);
    // C forfeits and D misses round 2, for its worst total of 60. The worst of round 3 is B's mean of 50.
    assert_eq!(shown(&night), "1 A 60, 2 D 130, 3 B 150, 4 C 180, 5 E 180");
}

#[test]
fn a_forfeit_scores_its_total_or_the_rounds_worst() {
    for (fewest_is_best, own, wanted) in [(false, 900, 120), (false, -40, -40), (true, 0, 250), (true, 900, 900)] {
        let mut night = tournament(3, fewest_is_best, &["A 250, B 120, C forfeit"]);
        night.rounds[0].tables[0].sides[2].total = own;
        let last = standings(&night).pop().unwrap();
        assert_eq!((last.entry, last.rank, last.absent, last.score), (2, 3, true, wanted.into()));
    }
}

#[test]
fn a_forfeit_does_not_beat_a_last_place_at_another_table_or_its_own_walkover() {
    let mut night = tournament(5, false, &["A 2, B 1, C forfeit | D 2, E 1"]);
    night.scoring = by_place(&[&[3, 0], &[3, 2, 1]]);
    assert_eq!(shown(&night), "1 A 3, 1 D 3, 3 B 2, 4 E 0, 5 C 0");
    assert_eq!(shown(&tournament(2, true, &["A 30, B 40", "A 0, B forfeit"])), "1 A 60, 2 B 70");
}

#[test]
fn a_result_without_totals_scores_as_a_cancelled_round() {
    let night = tournament(4, true, &["A 30, B 60, C 90", "A 0, B 0, D 0, C forfeit"]);
    let mut details = Details::default();
    details.without_totals.insert((2, 1));
    let rounds =
        Vec::from_iter(standings_with(&night, &details).into_iter().map(|mut row| (row.entry, row.rounds.remove(1))));
    // D has no mean of its own, nor has the round, so it gets the tournament's.
    let scores = Vec::from_iter(rounds.iter().map(|(entry, round)| (*entry, round.score.to_whole().unwrap())));
    assert_eq!(scores, [(0, 30), (1, 60), (2, 60), (3, 60)]);
    assert_eq!((rounds[0].1.kind, rounds[0].1.total), (RoundKind::Match, None));
}

#[test]
fn the_last_one_left_in_a_knockout_has_won_it() {
    let rounds = ["A 1, B 20, C 30, D 40", "knockout A 0, D forfeit | B forfeit, C forfeit"];
    assert_eq!(shown(&tournament(4, false, &rounds)), "1 A 2, 2 D 40, 3 C 30, 4 B 20");
}

#[test]
fn where_fewest_is_best_tiebreaks_of_totals_turn_round() {
    let mut night = tournament(4, true, &["A 10, C 50 | B 20, D 30", "A 30, D 90 | B 20, C 25"]);
    for (tiebreak, wanted) in [
        (Tiebreak::Difference, "1 A 40 -100, 2 B 40 -15"),
        (Tiebreak::BestMatch, "1 A 40 10, 2 B 40 20"),
        (Tiebreak::BuchholzCut1, "1 A 40 75, 1 B 40 75"),
    ] {
        night.tiebreaks = vec![tiebreak];
        assert!(shown(&night).starts_with(wanted), "{}", shown(&night));
    }
    night.scoring = Scoring::Wins;
    night.tiebreaks = vec![Tiebreak::Total];
    assert_eq!(shown(&night), "1 A 2 40, 1 B 2 40, 3 C 0 75, 4 D 0 120");
}

#[test]
fn partners_score_alike_and_are_not_opponents() {
    let mut night = tournament(4, false, &["A+B 200, C+D 100", "A+C 200, B+D 150"]);
    night.tiebreaks = vec![Tiebreak::Buchholz];
    assert_eq!(shown(&night), "1 A 400 575, 2 B 350 625, 3 C 300 675, 4 D 250 725");
}

#[test]
fn head_to_head_looks_only_at_those_still_level() {
    let mut night = tournament(3, false, &["A 10, B 0", "B 30, C 0", "C 10, A 0"]);
    night.scoring = Scoring::Wins;
    night.tiebreaks = vec![Tiebreak::HeadToHead];
    assert_eq!(shown(&night), "1 A 1 0, 1 B 1 0, 1 C 1 0");
    night.tiebreaks = vec![Tiebreak::Total, Tiebreak::HeadToHead];
    assert_eq!(shown(&night), "1 B 1 30 0, 2 C 1 10 1, 3 A 1 10 -1");
}

#[test]
fn a_knockout_ranks_by_the_final_then_by_the_round_reached() {
    let mut rounds = [
        "A 9, B 5, C 7, D 6 | E 50, F 40",
        "knockout C 3, D 1 | bye A | bye B | bye E",
        "knockout A 2, C 1 | B 2, E 1",
        "knockout A 1, B 2",
    ];
    assert_eq!(shown(&tournament(6, false, &rounds)), "1 B 12, 2 A 16, 3 E 76.5, 4 C 11, 5 D 7, 6 F 40");
    rounds[3] = "knockout A open, B open";
    assert!(shown(&tournament(6, false, &rounds)).starts_with("1 A 16.5, 2 B 10.5, 3 E"));
    // One table with byes beside it is no final.
    assert!(shown(&tournament(6, false, &rounds[..2])).starts_with("1 E 100, 2 A 18, 3 B 10, 3 C 10"));
}

#[test]
fn a_lot_depends_on_the_seed_and_the_entrys_key_alone() {
    let draw = |entries: &[u64], seed| {
        let night =
            Tournament { entries: entries.to_vec(), seed, tiebreaks: vec![Tiebreak::Lot], ..Tournament::default() };
        let mut rows = standings(&night);
        assert_eq!(rows.last().unwrap().rank as usize, entries.len());
        rows.retain(|row| entries[row.entry] == 7);
        rows[0].tiebreaks[0].1.clone()
    };
    assert_eq!(draw(&[7, 8], 1), draw(&[5, 6, 8, 7], 1));
    assert_ne!(draw(&[7, 8], 1), draw(&[7, 8], 2));
}

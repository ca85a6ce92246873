use std::collections::BTreeMap;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub};
use std::str::FromStr;

use cardroom::text::Message;
use cardroom::tournament::{InvalidScore, Score};

use crate::shapes::*;

#[test]
fn scores() {
    variants!(InvalidScore { NotANumber, TooLarge, TooPrecise });
    traits!(InvalidScore: Copy + Eq + Error);
    traits!(Score: Clone + Debug + Display + Default + Ord + Hash + From<i64> + FromStr<Err = InvalidScore>);
    traits!(Score: Sum + for<'a> Sum<&'a Score> + for<'a> AddAssign<&'a Score>);
    traits!(&Score: Add<Output = Score> + Sub<Output = Score> + Neg<Output = Score>);
    serde!(both: Score);
    const _: Score = Score::ZERO;
    fn _generic<Scores: IntoIterator<Item = Score>>() {
        items! {
            Score::divided_by: fn(&Score, usize) -> Score;
            Score::mean: fn(Scores) -> Option<Score>;
            Score::to_whole: fn(&Score) -> Option<i64>;
            Score::to_f64: fn(&Score) -> f64;
        }
    }
}

#[test]
fn leagues() {
    use cardroom::tournament::league::{Earned, League, Placing, Row};

    traits!(League: Clone + Debug + Default);
    traits!(Placing<String>: Clone + Debug);
    traits!(Row<String>, Earned: Clone + Debug + Eq);
    fn _of_anyone<Player>() {
        structs! {
            League { points: Option<Vec<Score>>, best: Option<usize> }
            Placing<Player> { players: Vec<Player>, rank: u32, absent: bool }
            Row<Player> { rank: u32, player: Player, score: Score, results: Vec<Earned> }
            Earned { tournament: usize, rank: u32, points: Score, dropped: bool }
        }
    }
    fn _generic<Player: Ord + Clone>() {
        items! { League::table::<Player>: fn(&League, &[Vec<Placing<Player>>]) -> Vec<Row<Player>>; }
    }
}

#[test]
fn ratings() {
    use cardroom::tournament::ratings::{Rating, Ratings, Team};

    traits!(Rating: Copy + Debug + Default + PartialEq);
    traits!(Team<String>: Clone + Debug);
    traits!(Ratings<String>: Clone + Debug + Default + PartialEq + FromIterator<(String, Rating)>);
    serde!(both: Rating, Ratings<String>);
    fn _of_anyone<Player>() {
        structs! {
            Rating { mu: f64, sigma: f64, played: u32 }
            Team<Player> { players: Vec<Player>, place: u32 }
        }
    }
    fn _generic<Player: Ord + Clone>() {
        items! {
            Rating::rating: fn(&Rating) -> f64;
            Ratings::default: fn() -> Ratings<Player>;
            Ratings::from_iter: fn(Vec<(Player, Rating)>) -> Ratings<Player>;
            Ratings::get: fn(&Ratings<Player>, &Player) -> Option<Rating>;
            Ratings::apply: fn(&mut Ratings<Player>, &[Team<Player>]) -> Vec<(Player, Rating)>;
            Ratings::ranked: fn(&Ratings<Player>) -> Vec<(u32, Player, Rating)>;
        }
    }
}

#[test]
fn seating() {
    use cardroom::tournament::seating::{
        Entry, Fixed, Knockout, MAX_ENTRIES, MAX_ROUNDS, MAX_TABLE_SIZE, Pairing, Plan, PlanRequest, Round,
        RoundRequest, SeatingError, Shape, Wishes, next_round, plan, repeats,
    };

    let _: fn(Entry) -> usize = std::convert::identity;
    let _: [usize; 3] = [MAX_ENTRIES, MAX_ROUNDS, MAX_TABLE_SIZE];
    const { assert!(MAX_ENTRIES >= 10_000 && MAX_ROUNDS >= 200 && MAX_TABLE_SIZE >= 64) };
    variants!(Pairing { Rotation, Swiss, RoundRobin, Mixer });
    variants!(SeatingError {
        TooFewEntries { entries: usize, needed: usize }, TooManyEntries, RoundsOutOfRange,
        PastLastRound { last: usize }, NoTableSizes, TableSizeOutOfRange { size: usize },
        TableSizeRepeated { size: usize }, UnknownEntry { entry: Entry }, ListedTwice { entry: Entry }, NeedsTwoSides,
        NeedsPartners, EveryoneHasMet, TooManyWishes, ApartFromItself { entry: Entry }, FixedTwice { entry: Entry },
        NoSuchTable { entry: Entry, table: usize, tables: usize }, TableOverfull { table: usize },
        CannotKeepApart { first: Entry, second: Entry }, AdvanceOutOfRange { most: usize }, PlacesDoNotFit,
        KnockoutDecided,
    } _);
    structs! {
        Fixed { entry: Entry, table: usize }
        Plan { rounds: Vec<Round>, repeats: usize }
        PlanRequest { players: usize, table_sizes: Vec<usize>, rounds: usize, seed: u64, wishes: Wishes }
        Round { tables: Vec<Vec<Entry>>, byes: Vec<Entry> }
        RoundRequest {
            pairing: Pairing, active: Vec<Entry>, history: Vec<Round>, rounds: Option<usize>, seed: u64,
            shapes: Vec<Shape>, wishes: Wishes,
        }
        Wishes { apart: Vec<(Entry, Entry)>, fixed: Vec<Fixed> }
    }
    traits!(Fixed, Knockout, Plan, PlanRequest, SeatingError, Shape: Clone + Debug + Eq);
    traits!(Pairing, Round, RoundRequest, Wishes: Clone + Debug + Default + Eq);
    traits!(Fixed, Pairing: Copy);
    traits!(SeatingError: Error);
    serde!(both: Plan, Round);
    items! {
        plan: fn(&PlanRequest) -> Result<Plan, SeatingError>;
        next_round: fn(&RoundRequest) -> Result<Round, SeatingError>;
        repeats: fn(&[Round]) -> usize;
        Knockout::new: fn(&[Entry], Option<usize>, Option<usize>, &[Shape]) -> Result<Knockout, SeatingError>;
        Knockout::with_fixed: fn(Knockout, &[Fixed]) -> Knockout;
        Knockout::seeds: fn(&Knockout) -> &[Entry];
        Knockout::is_final: fn(&Round) -> bool;
        Knockout::first_round: fn(&Knockout) -> Result<Round, SeatingError>;
        Knockout::advancing: fn(&Knockout, &Round, &[Vec<usize>]) -> Result<Vec<Entry>, SeatingError>;
        Knockout::next_round: fn(&Knockout, &[Round], &[Entry]) -> Result<Round, SeatingError>;
        SeatingError::message: fn(&SeatingError) -> Message;
        SeatingError::is_conflict: fn(&SeatingError) -> bool;
        Shape::solo: fn(usize) -> Result<Shape, SeatingError>;
        Shape::with_sides: fn(&[usize]) -> Result<Shape, SeatingError>;
        Shape::size: fn(&Shape) -> usize;
        Shape::has_partners: fn(&Shape) -> bool;
        Wishes::check: fn(&Wishes) -> Result<(), SeatingError>;
    }
    fn _generic<Naming: Fn(Entry) -> String>(round: &Round) -> impl Iterator<Item = Entry> + Send + Sync {
        items! { SeatingError::message_naming: fn(&SeatingError, Naming) -> Message; }
        Round::entries(round)
    }
}

#[test]
fn standings() {
    use cardroom::tournament::standings::{
        Adjustment, InvalidSettings, Round, RoundKind, RoundResult, Row, Scoring, Side, Table, TableStatus, Tiebreak,
        Tournament, places, standings,
    };

    variants!(InvalidSettings {
        SidesOutOfRange { sides: usize }, WrongNumberOfPoints { sides: usize, given: usize },
        PointsRise { sides: usize }, NoPoints { sides: usize }, RepeatedTiebreak { index: usize, tiebreak: Tiebreak },
    });
    variants!(RoundKind { Match, Bye, Walkover, Forfeit, Missed, Open, Cancelled });
    variants!(Scoring { Total, Place { points: BTreeMap<usize, Vec<Score>> }, Wins });
    variants!(TableStatus { Counted, Open, Cancelled });
    variants!(Tiebreak {
        Wins,
        Total,
        PlacePoints,
        Difference,
        HeadToHead,
        Buchholz,
        BuchholzCut1,
        SonnebornBerger,
        BestMatch,
        Lot,
    });
    structs! {
        Adjustment { entry: usize, points: Score }
        Round { number: u32, tables: Vec<Table>, byes: Vec<usize>, knockout: bool }
        RoundResult {
            round: u32, kind: RoundKind, table: Option<u32>, total: Option<i64>, place: Option<u32>, score: Score,
        }
        Row {
            entry: usize, rank: u32, score: Score, played: u32, absent: bool, reached: Option<u32>,
            tiebreaks: Vec<(Tiebreak, Option<Score>)>, rounds: Vec<RoundResult>, adjustments: Vec<usize>,
        }
        Side { entries: Vec<usize>, total: i64, place: u32, forfeit: bool }
        Table { number: u32, status: TableStatus, sides: Vec<Side> }
        Tournament {
            entries: Vec<u64>, rounds: Vec<Round>, adjustments: Vec<Adjustment>, scoring: Scoring,
            tiebreaks: Vec<Tiebreak>, bye_score: Option<Score>, preferred_sides: usize, fewest_is_best: bool, seed: u64,
        }
    }
    traits!(Adjustment: Clone + Debug);
    traits!(Round, Scoring, Side, Table, TableStatus, Tournament: Clone + Debug + Default);
    traits!(RoundResult, Row, Scoring: Clone + Debug + Eq);
    traits!(InvalidSettings, RoundKind, TableStatus, Tiebreak: Copy + Debug + Eq);
    traits!(InvalidSettings: Error);
    traits!(Tiebreak: Ord + Hash + FromStr + for<'a> TryFrom<&'a str>);
    traits!(Tiebreak, &Tiebreak: Into<&'static str>);
    serde!(RoundKind, RoundResult);
    serde!(both: Scoring, Tiebreak);
    const _: [Tiebreak; 3] = Tiebreak::DEFAULT;
    items! {
        standings: fn(&Tournament) -> Vec<Row>;
        places: fn(&[i64], bool) -> Vec<u32>;
        InvalidSettings::message: fn(&InvalidSettings) -> Message;
        InvalidSettings::pointer: fn(&InvalidSettings) -> String;
        Scoring::validate: fn(&Scoring, &[usize]) -> Result<(), InvalidSettings>;
        Tiebreak::name: fn(Tiebreak) -> &'static str;
        Tiebreak::validate: fn(&[Tiebreak]) -> Result<(), InvalidSettings>;
        Tournament::lowest_score_leads: fn(&Tournament) -> bool;
    }
}

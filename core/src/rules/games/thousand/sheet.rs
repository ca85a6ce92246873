//! Scoring, in the order of the rules: values, the barrel, bolts, 555, mounting.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::summary::{Ending, Outcome};
use super::{Barrel, BarrelFailure, Bolts, Concession, Context, Options, Summary, forms, sitting_out};
use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{SeatSet, check_fits, check_within};
use crate::rules::{Code, Fine, Game, Mark, Points, Reach, Refusal, Seat, Side, Table, Tally, Tone};
use crate::text::Message;

/// The fine for a third bolt, a misdeal or a nine at the cut.
const FINE: Points = 120;
const BOLTS_TO_A_FINE: u8 = 3;
const FALLS_TO_ZERO: u8 = 3;
const CONCESSION_SHARE: Points = 60;
const DUMP_AT: Points = 555;
/// The most that a hand can be worth: all the card points and marriages, doubled.
const MOST_IN_A_HAND: Points = 1200;

/// What a sheet keeps besides totals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Thousand {
    /// The barrel, bolts and bomb of each seat.
    pub seats: Vec<SeatState>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SeatState {
    /// Whether the seat is on the barrel.
    pub on_barrel: bool,
    /// How many hands the seat has played on the barrel without winning.
    pub barrel_tries_used: u8,
    /// The seat's falls from the barrel since it last went to zero: 0 to 2.
    pub barrel_falls: u8,
    /// The seat's bolts towards the next fine: 0 to 2.
    pub bolts: u8,
    /// Whether the seat has used its free bomb.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bombed: bool,
}

impl Game for Thousand {
    const ID: &'static str = "thousand";
    const SEATS: RangeInclusive<u8> = 2..=4;
    const REASONS: &'static [&'static str] = &[
        "misdeal",
        "nine_at_cut",
        "dump_at_555",
        "concession_share",
        "hand_doubled",
        "contract_made",
        "contract_failed",
        "contract_bombed",
        "contract_conceded",
        "marriage",
        "talon",
        "points_taken",
        "rounding",
        "barrel_fall",
        "barrel_try",
        "barrel_third_fall",
        "barrel_locked",
        "bolt",
        "barrel_mounted",
        "barrel_knocked_off",
    ];
    const FINES: &'static [&'static str] = &["misdeal", "nine_at_cut"];

    type Options = Options;
    type Summary = Summary;

    fn presets() -> Vec<(&'static str, Options)> {
        vec![("classic", Options::default()), ("russian", Options::russian()), ("polish", Options::polish())]
    }

    fn check_options(options: &Options) -> Result<(), Refusal> {
        options.check()
    }

    fn usual_seats(_: &Options) -> u8 {
        3
    }

    fn forms(&self, options: &Options, ask: &Ask) -> Vec<HandForm> {
        forms::forms(options, ask)
    }

    fn marks(&self, table: Table<Options>, tally: &Tally) -> Vec<Mark> {
        let of_seat = |(side, state): (Side, &SeatState)| state.marks(table.options, side);
        tally.sides().zip(&self.seats).flat_map(of_seat).collect()
    }

    fn reach(options: &Options, _: u8) -> Reach {
        // Nothing stops a total from falling, so the lower end is only a guess.
        let lowest = -10 * options.target - 2000;
        Reach::ANY.per_hand(-MOST_IN_A_HAND..=MOST_IN_A_HAND).totals(lowest..=options.target + MOST_IN_A_HAND)
    }

    fn open(table: Table<Options>, tally: &mut Tally) -> Result<Thousand, Refusal> {
        let barrel = (table.options.barrel == Barrel::Barrel).then_some(table.options.barrel_at);
        if let Some(at) = barrel
            && let Some(seat) = tally.totals().iter().position(|&total| total > at)
        {
            return Err(Code::InvalidRequest
                .because("thousand-start-past-barrel")
                .with("at", at)
                .under(format!("/{seat}")));
        }
        let state = |&total: &Points| SeatState { on_barrel: Some(total) == barrel, ..SeatState::default() };
        Ok(Thousand { seats: tally.totals().iter().map(state).collect() })
    }

    fn take_up(&mut self, opened: &Thousand, table: Table<Options>, _: &mut Tally) -> Result<(), Refusal> {
        let options = table.options;
        for (seat, (state, by_total)) in self.seats.iter().zip(&opened.seats).enumerate() {
            let at = |field: &str| format!("/seats/{seat}/{field}");
            let below = |limit: u8, applies: bool| 0..=if applies { Points::from(limit) - 1 } else { 0 };
            check_fits(&at("on_barrel"), state.on_barrel == by_total.on_barrel)?;
            check_within(
                &at("barrel_tries_used"),
                state.barrel_tries_used,
                below(options.barrel_tries, state.on_barrel),
            )?;
            check_within(
                &at("barrel_falls"),
                state.barrel_falls,
                below(FALLS_TO_ZERO, options.barrel == Barrel::Barrel),
            )?;
            check_within(&at("bolts"), state.bolts, below(BOLTS_TO_A_FINE, options.bolts != Bolts::Off))?;
            check_fits(&at("bombed"), !state.bombed || options.concession == Concession::Bomb)?;
        }
        Ok(())
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        if let Some(reason) = summary.redeal {
            tally.void();
            tally.deal_next(table.dealer);
            return summary.check_redeal(table.options, reason);
        }
        let outcome = summary.outcome(table, Context::of(table, tally))?;
        tally.contract(outcome.declarer, outcome.ending == Ending::Made);
        let mut scoring = Scoring { table, outcome, seats: &mut self.seats, tally };
        for seat in Seat::all(table.seats) {
            if scoring.seats[seat.index()].on_barrel {
                scoring.on_the_barrel(seat);
            } else {
                scoring.off_the_barrel(seat)?;
            }
        }
        scoring.note_bomb();
        dump(table, scoring.seats, scoring.tally);
        match table.options.barrel {
            Barrel::Barrel => scoring.mount(),
            Barrel::Lock | Barrel::None => scoring.reach_the_target(),
        }
        Ok(())
    }

    fn check_new(&self, table: Table<Options>, summary: &Summary, tally: &Tally) -> Result<(), Refusal> {
        summary.check_blind(table.options, Context::of(table, tally))
    }

    fn fine(&mut self, table: Table<Options>, fine: &Fine, tally: &mut Tally) -> Result<(), Refusal> {
        let misdeal = fine.reason == "misdeal";
        tally.add(fine.seat, if misdeal { "misdeal" } else { "nine_at_cut" }, -FINE);
        self.seats[fine.seat.index()].leave_the_barrel();
        dump(table, &self.seats, tally);
        if !misdeal {
            tally.deal_next(table.dealer);
        }
        Ok(())
    }
}

impl SeatState {
    fn marks(&self, options: &Options, side: Side) -> Vec<Mark> {
        let tries = Message::new("mark-barrel-try").with("tries", options.barrel_tries);
        let bolts = Message::new("mark-bolts").with("count", self.bolts).with("most", BOLTS_TO_A_FINE);
        let all = [
            (self.on_barrel, Tone::Notable, Message::new("mark-barrel")),
            (self.on_barrel, Tone::Plain, tries.with("number", self.barrel_tries_used + 1)),
            (self.barrel_falls > 0, Tone::Plain, Message::new("mark-falls").with("count", self.barrel_falls)),
            (self.bombed, Tone::Plain, Message::new("mark-bombed")),
            (self.bolts > 0, Tone::Adverse, bolts),
        ];
        all.into_iter().filter(|mark| mark.0).map(|(_, tone, message)| Mark::of(side, tone, message)).collect()
    }

    fn leave_the_barrel(&mut self) {
        (self.on_barrel, self.barrel_tries_used) = (false, 0);
    }
}

/// With `dump_at_555`, sets each total of 555 to zero. A total on the barrel is frozen, even if the barrel is at 555.
fn dump(table: Table<Options>, seats: &[SeatState], tally: &mut Tally) {
    for side in tally.sides().filter(|side| !seats[side.index()].on_barrel) {
        if table.options.dump_at_555 && tally.total(side) == DUMP_AT {
            tally.set(side, "dump_at_555", 0);
        }
    }
}

/// One hand on its way onto the sheet.
struct Scoring<'a> {
    table: Table<'a, Options>,
    outcome: Outcome,
    seats: &'a mut [SeatState],
    tally: &'a mut Tally,
}

impl Scoring<'_> {
    fn is_bomb(&self) -> bool {
        self.outcome.ending == Ending::Conceded && self.table.options.concession == Concession::Bomb
    }

    fn note_bomb(&mut self) {
        self.seats[self.outcome.declarer.index()].bombed |= self.is_bomb();
    }

    /// Writes what the hand is worth to a seat.
    fn add_value(&mut self, seat: Seat) {
        let before = self.tally.total(seat);
        if seat == self.outcome.declarer {
            self.add_contract(self.outcome.contract.into());
        } else if self.outcome.ending != Ending::Conceded || sitting_out(self.table) == Some(seat) {
            self.add_haul(seat);
        } else if !self.is_bomb() || self.seats[self.outcome.declarer.index()].bombed {
            self.tally.add(seat, "concession_share", CONCESSION_SHARE);
        }
        let value = self.tally.total(seat) - before;
        if self.outcome.doubled && value != 0 {
            self.tally.add(seat, "hand_doubled", value);
        }
    }

    /// Writes the declarer's gain or loss. Its marriages go towards the contract, and are worth nothing besides.
    fn add_contract(&mut self, stake: Points) {
        let Outcome { declarer, contract, ending, .. } = self.outcome;
        let (reason, value) = match ending {
            Ending::Made => ("contract_made", stake),
            Ending::Failed => ("contract_failed", -stake),
            Ending::Conceded if self.is_bomb() => ("contract_bombed", 0),
            Ending::Conceded => ("contract_conceded", -stake),
        };
        self.tally.add(declarer, reason, value).with("contract", contract);
        for marriage in &self.outcome.hauls[declarer].marriages {
            self.tally.add(declarer, "marriage", 0).with("suit", marriage.letter());
        }
    }

    fn add_haul(&mut self, seat: Seat) {
        let haul = &self.outcome.hauls[seat];
        if haul.points > 0 {
            let reason = if sitting_out(self.table) == Some(seat) { "talon" } else { "points_taken" };
            self.tally.add(seat, reason, haul.points);
        }
        for marriage in &haul.marriages {
            self.tally.add(seat, "marriage", marriage.value()).with("suit", marriage.letter());
        }
        let rounded = self.table.options.rounding.apply(haul.total());
        if rounded != haul.total() {
            self.tally.add(seat, "rounding", Points::from(rounded) - Points::from(haul.total()));
        }
    }

    /// Returns whether the contract, if made, wins from the barrel. Doubling counts towards the target, but does not
    /// make a contract high enough.
    fn wins_from_the_barrel(&self) -> bool {
        let Outcome { declarer, contract, doubled, .. } = self.outcome;
        let value = Points::from(contract) * if doubled { 2 } else { 1 };
        let options = self.table.options;
        contract >= options.barrel_contract && self.tally.total(declarer) + value >= options.target
    }

    fn on_the_barrel(&mut self, seat: Seat) {
        let options = self.table.options;
        if sitting_out(self.table) == Some(seat) {
            return;
        }
        if seat == self.outcome.declarer {
            let made = self.outcome.ending == Ending::Made;
            if made && self.wins_from_the_barrel() {
                self.add_value(seat);
                self.seats[seat.index()].leave_the_barrel();
                return self.tally.won_by([seat.alone()]);
            }
            if !made && !self.is_bomb() && options.barrel_failure == BarrelFailure::Fall {
                self.add_value(seat);
                return self.fall(seat, "barrel_fall", 0, true);
            }
            self.add_contract(0);
        }
        let tries = &mut self.seats[seat.index()].barrel_tries_used;
        *tries += 1;
        self.tally.add(seat, "barrel_try", 0).with("try", *tries).with("tries", options.barrel_tries);
        if *tries >= options.barrel_tries {
            self.fall(seat, "barrel_fall", options.barrel_fine, true);
        }
    }

    fn fall(&mut self, seat: Seat, reason: &'static str, fine: u16, counts: bool) {
        let state = &mut self.seats[seat.index()];
        state.leave_the_barrel();
        state.barrel_falls += u8::from(counts);
        if state.barrel_falls >= FALLS_TO_ZERO {
            state.barrel_falls = 0;
            self.tally.set(seat, "barrel_third_fall", 0);
        } else {
            self.tally.add(seat, reason, -Points::from(fine));
        }
    }

    fn off_the_barrel(&mut self, seat: Seat) -> Result<(), Refusal> {
        let options = self.table.options;
        if options.barrel == Barrel::Lock
            && self.tally.total(seat) >= options.barrel_at
            && seat != self.outcome.declarer
        {
            self.tally.add(seat, "barrel_locked", 0);
            return Ok(());
        }
        self.add_value(seat);
        let played = self.outcome.ending != Ending::Conceded && sitting_out(self.table) != Some(seat);
        if played && options.bolts != Bolts::Off { self.count_bolt(seat) } else { Ok(()) }
    }

    fn count_bolt(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.outcome.in_doubt.contains(seat) {
            return Err(Code::MissingDetail.because("thousand-bolt-in-doubt").with("seat", seat).under("/no_trick"));
        }
        let bolts = &mut self.seats[seat.index()].bolts;
        if self.outcome.no_trick.contains(seat) {
            let count = *bolts + 1;
            *bolts = count % BOLTS_TO_A_FINE;
            self.tally.add(seat, "bolt", if *bolts == 0 { -FINE } else { 0 }).with("count", count);
        } else if self.table.options.bolts == Bolts::Consecutive {
            *bolts = 0;
        }
        Ok(())
    }

    fn mount(&mut self) {
        let options = self.table.options;
        let declarer = self.outcome.declarer;
        if options.barrel_skip && self.tally.total(declarer) >= options.target {
            self.tally.won_by([declarer.alone()]);
        }
        let winner = self.tally.is_finished().then_some(declarer);
        let high_enough = |&seat: &Seat| Some(seat) != winner && self.tally.total(seat) >= options.barrel_at;
        let on_top: SeatSet = Seat::all(self.table.seats).filter(high_enough).collect();
        let mounting: SeatSet = on_top.iter().filter(|seat| !self.seats[seat.index()].on_barrel).collect();
        for seat in mounting.iter() {
            self.seats[seat.index()].on_barrel = true;
            self.tally.set(seat, "barrel_mounted", options.barrel_at);
        }
        if winner.is_some() || options.barrel_shared || mounting.is_empty() {
            return;
        }
        for seat in on_top.iter().filter(|&seat| mounting != SeatSet::of(seat)) {
            self.fall(seat, "barrel_knocked_off", options.barrel_fine, options.knock_off_counts);
        }
    }

    fn reach_the_target(&mut self) {
        let target = self.table.options.target;
        if self.tally.total(self.outcome.declarer) >= target {
            self.tally.won_by([self.outcome.declarer.alone()]);
        } else if self.tally.totals().iter().any(|&total| total >= target) {
            self.tally.finish();
        }
    }
}

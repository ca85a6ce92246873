//! The points of a hand, in the order that they count.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{GameTie, HAND_SIZE, Options, PACK, Refusing, SEATS, TurnedJack, most_points, piles};
use crate::rules::form::{Ask, Field, HandForm};
use crate::rules::parts::{check_length, check_seat, impossible, required};
use crate::rules::{Code, Game, Reach, Refusal, Seat, Table, Tally};

/// A sheet keeps nothing besides totals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct AllFours {}

/// How a hand ended. One that was played out needs `game` or `points`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// How many turned jacks scored for the dealer.
    #[serde(default)]
    #[schema(maximum = 2)]
    pub turned_jacks: u8,
    /// Whether the eldest begged and the dealer gave a point.
    #[serde(default)]
    pub gift: bool,
    /// The seat that played the highest trump, if any was in play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high: Option<Seat>,
    /// The seat that played the lowest trump.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub low: Option<Seat>,
    /// The seat that took the jack of trumps in a trick. It scores only with `jack_point`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jack: Option<Seat>,
    /// The seat that scores Game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Seat>,
    /// The card points that each seat took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<Vec<u8>>,
    /// Whether the cards were run out with no new suit, so that nothing was played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub redeal: bool,
}

impl Game for AllFours {
    const ID: &'static str = "all-fours";
    const SEATS: RangeInclusive<u8> = SEATS..=SEATS;
    const REASONS: &'static [&'static str] =
        &["turned_jack", "gift", "high_trump", "low_trump", "trump_jack", "game_point"];

    type Options = Options;
    type Summary = Summary;

    fn presets() -> Vec<(&'static str, Options)> {
        vec![("seven_up", Options::SEVEN_UP)]
    }

    fn forms(&self, options: &Options, ask: &Ask) -> Vec<HandForm> {
        let jacks = ask.one("turned_jacks", 0..=1 + u8::from(options.turned_jack == TurnedJack::Always));
        let jacks = jacks.optional().starting_at(0);
        let with = |last: [Field; 2]| {
            let scorer = |name| ask.seat(name).or_nobody("form-nobody");
            let trumps = [scorer("high"), scorer("low"), scorer("jack").asked_if(options.jack_point)];
            [jacks.clone(), ask.flag("gift")].into_iter().chain(trumps).chain(last)
        };
        let game = || ask.seat("game");
        let points = || ask.per_seat(ask.number("points", 0..=most_points(PACK.len())));
        let mut forms = vec![
            ask.played(with([game(), points().if_given()])),
            ask.form("counted", with([game().if_given(), points()])),
            ask.form("cut_short", with([game().if_given(), points().if_given()])),
        ];
        if options.refusal == Refusing::Run {
            forms.push(ask.form("redeal", [ask.fixed("redeal", true), jacks]).uncounted());
        }
        forms
    }

    fn reach(options: &Options, _: u8) -> Reach {
        Reach::ANY.totals(0..=options.target)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<AllFours, Refusal> {
        Ok(AllFours {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        summary.check_begging(table.options)?;
        summary.check_play(table.options)?;
        let game = summary.game_point(table)?;
        let jacks = std::iter::repeat_n((Some(table.dealer), "turned_jack"), summary.turned_jacks.into());
        let in_order = jacks.chain([
            (summary.gift.then_some(table.eldest()), "gift"),
            (summary.high, "high_trump"),
            (summary.low, "low_trump"),
            (summary.jack.filter(|_| table.options.jack_point), "trump_jack"),
            (game, "game_point"),
        ]);
        for (seat, reason) in in_order {
            if let Some(seat) = seat.filter(|_| !tally.is_finished()) {
                tally.add(seat, reason, 1);
                tally.win_at(seat, table.options.target);
            }
        }
        if summary.redeal {
            tally.void();
            tally.deal_next(table.dealer);
        } else if summary.game.is_none() && summary.points.is_none() && !tally.is_finished() {
            return Err(Code::MissingDetail.because("all-fours-game-needed").under("/game"));
        }
        Ok(())
    }

    fn check_new(&self, table: Table<Options>, summary: &Summary, _: &Tally) -> Result<(), Refusal> {
        let Some(&[first, second]) = summary.points.as_deref() else { return Ok(()) };
        if piles::are_possible(summary, table.options, [first, second]) {
            return Ok(());
        }
        let key = if summary.high.is_some() { "all-fours-no-such-points" } else { "all-fours-points-need-trumps" };
        Err(impossible("/points", key).with("first", first).with("second", second))
    }
}

impl Summary {
    /// Returns whether the seats can have been dealt more than six cards.
    pub(super) fn may_have_run(&self, options: &Options) -> bool {
        let stood_on_jack = options.turned_jack == TurnedJack::OnStand && self.turned_jacks > 0;
        options.refusal == Refusing::Run && !self.gift && !stood_on_jack
    }

    /// Returns whether one of the turned jacks must be that of trumps.
    pub(super) fn turned_the_trump_jack(&self, options: &Options) -> bool {
        let may_be_of_refused_suit = u8::from(options.turned_jack == TurnedJack::Always && !self.gift);
        self.turned_jacks > may_be_of_refused_suit
    }

    fn check_begging(&self, options: &Options) -> Result<(), Refusal> {
        if self.redeal && options.refusal != Refusing::Run {
            return Err(impossible("/redeal", "all-fours-no-redeal"));
        }
        let bare_redeal = Summary { turned_jacks: self.turned_jacks, redeal: true, ..Summary::default() };
        if self.redeal && *self != bare_redeal {
            return Err(impossible("/redeal", "all-fours-redeal-alone"));
        }
        // A gift or a redeal rules out both a stand and a second suit.
        let most = u8::from(options.turned_jack == TurnedJack::Always) + u8::from(!self.gift && !self.redeal);
        if self.turned_jacks > most {
            return Err(impossible("/turned_jacks", "all-fours-too-many-jacks").with("most", most));
        }
        Ok(())
    }

    fn check_play(&self, options: &Options) -> Result<(), Refusal> {
        for (pointer, seat) in [("/high", self.high), ("/low", self.low), ("/jack", self.jack), ("/game", self.game)] {
            seat.map_or(Ok(()), |seat| check_seat(pointer, seat, SEATS))?;
        }
        if self.high.or(self.low).or(self.jack).is_some() {
            required("high", self.high)?;
            required("low", self.low)?;
        }
        if self.jack.is_some() && self.turned_the_trump_jack(options) {
            return Err(impossible("/jack", "all-fours-jack-was-turned"));
        }
        let Some(points) = &self.points else { return Ok(()) };
        check_length("/points", points, SEATS)?;
        let most = most_points(if self.may_have_run(options) { PACK.len() } else { 2 * HAND_SIZE });
        if points[0].saturating_add(points[1]) > most {
            return Err(impossible("/points", "all-fours-too-many-points").with("most", most));
        }
        match self.jack {
            Some(seat) if points[seat.index()] == 0 => Err(impossible("/points", "all-fours-jack-counts")),
            _ => Ok(()),
        }
    }

    fn game_point(&self, table: Table<Options>) -> Result<Option<Seat>, Refusal> {
        let Some(points) = &self.points else { return Ok(self.game) };
        let earned = match points[0].cmp(&points[1]) {
            Ordering::Greater => Some(Seat(0)),
            Ordering::Less => Some(Seat(1)),
            Ordering::Equal => (table.options.game_tie == GameTie::Eldest).then_some(table.eldest()),
        };
        match self.game {
            Some(seat) if earned != self.game => Err(impossible("/game", "all-fours-not-game").with("seat", seat)),
            _ => Ok(earned),
        }
    }
}

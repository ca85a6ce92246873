//! Any game of the registry: its options, and whole matches.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use serde::Serialize;
use serde_json::{Map, Value};

use super::schema;
use super::scorer::{OpenSheet, Saved};
use super::typed::{AnyGame, Sizes, Typed};
use crate::rules::{
    Code, Fine, Game, Hand, Json, MAX_HANDS, MAX_MOVES, Play, Points, Position, Preset, Refusal, Rng, Rules, Schemas,
    ScoreRequest, Scorer, Seat, Setup, Sheet, SheetHand, Standing, Tally,
};
use crate::text::Message;

/// The bytes of hands in a simulated request: 2 MiB, less room for the rest of it.
const SIMULATED_BYTES: usize = 2_000_000;

pub(in crate::rules) struct Registered {
    id: &'static str,
    seats: Vec<u8>,
    fines: &'static [&'static str],
    refereed: bool,
    game: Box<dyn AnyGame>,
    /// The options that are numbers, and what their schema allows.
    bounds: OnceLock<Vec<(String, RangeInclusive<Points>)>>,
}

#[derive(Serialize)]
struct Record {
    deal: Json,
    moves: Vec<Json>,
}

impl Registered {
    /// A game that is only scored from summaries.
    pub fn scored<G: Game>() -> Registered {
        let game = Box::new(Typed::<G>::scored());
        Registered { id: G::ID, seats: G::seats().collect(), fines: G::FINES, refereed: false, game, bounds: OnceLock::new() }
    }

    /// The game of this hand in play.
    pub fn refereed<P: Play>() -> Registered {
        Registered { refereed: true, game: Box::new(Typed::refereed::<P>()), ..Registered::scored::<P::Game>() }
    }

    fn preset(&self, name: Option<&str>) -> Result<Json, Refusal> {
        let Some(name) = name else { return Ok(self.game.defaults()) };
        let presets = self.game.presets();
        presets.iter().find(|(known, _)| *known == name).map(|(_, options)| options.clone()).ok_or_else(|| {
            let known: Vec<_> = presets.iter().map(|(known, _)| *known).collect();
            let key = if known.is_empty() { "no-presets" } else { "unknown-preset" };
            Code::InvalidOptions.because(key).with("known", known.join(", ")).under("/preset")
        })
    }

    fn overridden(&self, base: &Json, overrides: &Json) -> Result<Json, Refusal> {
        let overrides: Map<String, Value> = overrides.parse()?;
        for (name, bounds) in self.bounds.get_or_init(|| schema::bounds(&self.game.sources().options)) {
            if overrides.get(name).and_then(Value::as_i64).is_some_and(|value| !bounds.contains(&value)) {
                let refusal = Code::InvalidOptions.because("option-out-of-range").with("name", name.clone());
                return Err(refusal.with("min", *bounds.start()).with("max", *bounds.end()).under(format!("/{name}")));
            }
        }
        let mut options: Map<String, Value> = base.parse()?;
        options.extend(overrides);
        Ok(Json::of(&options))
    }

    fn resolve(&self, preset: Option<&str>, overrides: Option<&Json>) -> Result<(Json, Sizes), Refusal> {
        let base = self.preset(preset)?;
        let merged = overrides.map_or_else(|| Ok(base.clone()), |overrides| self.overridden(&base, overrides));
        match merged.and_then(|merged| self.game.options(&merged)) {
            Ok((_, sizes)) if sizes.allowed.is_empty() => Err(Code::InvalidOptions.because("options-suit-no-table")),
            resolved => resolved,
        }
        .map_err(|refusal| Refusal { code: Code::InvalidOptions, ..refusal }.under("/options"))
    }

    pub fn sheet(&self, setup: &Setup) -> Result<OpenSheet, Refusal> {
        let seats = setup.seats;
        let (options, sizes) = self.resolve(setup.preset.as_deref(), setup.options.as_ref())?;
        check_seats(seats, &sizes.allowed)?;
        let (sides, best) = self.game.sides(&options, seats)?;
        let totals = match &setup.start {
            Some(start) => start.totals.clone(),
            None => vec![self.game.starting_total(&options)?; sides.len()],
        };
        check_one_total_each(&totals, &sides).map_err(|refusal| refusal.under("/start/totals"))?;
        let mut tally = Tally::new(totals, best, Seat(seats - 1));
        let own = tally.check_totals().and_then(|()| self.game.open(&options, seats, &mut tally));
        let own = own.map_err(|refusal| refusal.under("/start/totals"))?;
        tally.take_line();
        Ok(OpenSheet { own, tally, seats, sides, options, fines: self.fines })
    }

    fn run(&self, request: &ScoreRequest, hands: &[Hand]) -> Result<(OpenSheet, Vec<SheetHand>), Refusal> {
        if request.hands.len() > MAX_HANDS {
            return Err(Code::TooLarge.because("too-many-hands").with("limit", MAX_HANDS).under("/hands"));
        }
        let mut sheet = self.sheet(&request.setup())?;
        let mut lines = Vec::with_capacity(hands.len());
        for (index, hand) in (0..).zip(hands) {
            let scored = sheet.score(hand).map_err(|refusal| refusal.under(format!("/hands/{index}")))?;
            lines.push(SheetHand::new(index + 1, scored));
        }
        Ok((sheet, lines))
    }

    /// What a hand says, in one spelling. None if it cannot be read.
    fn meaning(&self, hand: &Hand) -> Option<Vec<Json>> {
        match (&hand.summary, &hand.record, &hand.fine) {
            (Some(summary), None, None) => Some(vec![self.game.respell(summary).ok()?]),
            (None, Some(record), None) => self.game.respell_record(&record.parse().ok()?),
            (None, None, Some(fine)) => Some(vec![Json::of(&fine.parse::<Fine>().ok()?)]),
            _ => None,
        }
    }

    /// The names that two different types of one schema share.
    #[cfg(test)]
    pub fn name_clashes(&self) -> Vec<String> {
        let sources = self.game.sources();
        let all =
            [sources.options, sources.summary, sources.state].into_iter().chain(sources.play.into_iter().flatten());
        all.flat_map(|source| source.name_clashes()).collect()
    }
}

fn check_seats(seats: u8, allowed: &[u8]) -> Result<(), Refusal> {
    let allowed = match allowed {
        _ if allowed.contains(&seats) => return Ok(()),
        [first, _, _, .., last] if usize::from(last - first) < allowed.len() => format!("{first}–{last}"),
        _ => allowed.iter().map(u8::to_string).collect::<Vec<_>>().join(", "),
    };
    Err(Code::WrongSeatCount.because("wrong-seat-count").with("seats", seats).with("allowed", allowed).under("/seats"))
}

fn check_one_total_each(totals: &[Points], sides: &[Vec<Seat>]) -> Result<(), Refusal> {
    if totals.len() == sides.len() {
        return Ok(());
    }
    Err(Code::InvalidRequest.because("wrong-length").with("expected", sides.len()).with("found", totals.len()))
}

/// None if the hand would outrun the limit on moves.
fn random_record(sheet: &OpenSheet, rng: &mut Rng) -> Result<Option<Json>, Refusal> {
    let deal = sheet.shuffle(sheet.next_dealer(), rng)?;
    let mut hand = sheet.live(sheet.next_dealer(), &deal)?.hand;
    let moves = std::iter::from_fn(|| hand.play_at_random(rng)).take(MAX_MOVES).collect::<Result<_, _>>()?;
    Ok(hand.is_over().then(|| Json::of(&Record { deal, moves })))
}

impl Rules for Registered {
    fn id(&self) -> &'static str {
        self.id
    }

    fn name(&self) -> Message {
        Message::new(format!("game-{}", self.id))
    }

    fn seats(&self) -> Vec<u8> {
        self.seats.clone()
    }

    fn usual_seats(&self, options: &Json) -> Result<u8, Refusal> {
        let Sizes { allowed, usual } = self.resolve(None, Some(options))?.1;
        Ok(allowed.into_iter().min_by_key(|seats| seats.abs_diff(usual)).unwrap_or(usual))
    }

    fn table_sizes(&self, options: &Json) -> Result<Vec<u8>, Refusal> {
        Ok(self.resolve(None, Some(options))?.1.allowed)
    }

    fn presets(&self) -> Vec<Preset> {
        self.game.presets().into_iter().map(|(name, options)| Preset { name, options }).collect()
    }

    fn schemas(&self) -> Schemas {
        schema::schemas(&self.game.sources(), &self.game.defaults(), self.fines)
    }

    fn refereed(&self) -> bool {
        self.refereed
    }

    fn options(&self, preset: Option<&str>, overrides: Option<&Json>) -> Result<Json, Refusal> {
        Ok(self.resolve(preset, overrides)?.0)
    }

    fn open(&self, setup: &Setup) -> Result<Box<dyn Scorer>, Refusal> {
        Ok(Box::new(self.sheet(setup)?))
    }

    fn resume(&self, seats: u8, options: &Json, saved: &Json) -> Result<Box<dyn Scorer>, Refusal> {
        // Options that were stored before one was added get its default.
        let (options, sizes) = self.game.options(options).or_else(|_| self.resolve(None, Some(options)))?;
        check_seats(seats, &sizes.allowed)?;
        let Saved { tally, state } = saved.parse()?;
        let (sides, _) = self.game.sides(&options, seats)?;
        check_one_total_each(tally.totals(), &sides)?;
        let own = self.game.resume(&options, seats, &state)?;
        Ok(Box::new(OpenSheet { own, tally, seats, sides, options, fines: self.fines }))
    }

    fn same_hand(&self, a: &Hand, b: &Hand) -> bool {
        let same_dealer = a.dealer.zip(b.dealer).is_none_or(|(a, b)| a == b);
        let same_text = (&a.summary, &a.record, &a.fine) == (&b.summary, &b.record, &b.fine);
        same_dealer && (same_text || self.meaning(a).is_some_and(|meaning| Some(meaning) == self.meaning(b)))
    }

    fn score(&self, request: &ScoreRequest) -> Result<Sheet, Refusal> {
        let (sheet, hands) = self.run(request, &request.hands)?;
        let Standing { totals, places, finished, winners } = sheet.standing();
        let (game, next_dealer, state) = (self.id.to_owned(), sheet.next_dealer(), sheet.state());
        let OpenSheet { options, sides, .. } = sheet;
        Ok(Sheet { game, options, sides, totals, places, finished, winners, next_dealer, state, hands })
    }

    fn position(&self, request: &ScoreRequest) -> Result<Position, Refusal> {
        let no_hand = || Code::InvalidRequest.because("position-needs-record").under("/hands");
        let (last, earlier) = request.hands.split_last().ok_or_else(no_hand)?;
        let (sheet, _) = self.run(request, earlier)?;
        sheet.position(last).map_err(|refusal| refusal.under(format!("/hands/{}", earlier.len())))
    }

    fn simulate(&self, setup: &Setup, seed: u64, max_hands: Option<usize>) -> Result<ScoreRequest, Refusal> {
        let mut sheet = self.sheet(setup)?;
        let (mut rng, mut hands, mut bytes) = (Rng::seeded(seed), Vec::new(), 0);
        while hands.len() < max_hands.unwrap_or(MAX_HANDS) && sheet.tally.check_open().is_ok() {
            let Some(record) = random_record(&sheet, &mut rng)? else { break };
            bytes += record.as_str().len() + r#"{"record":},"#.len();
            let hand = Hand { record: Some(record), ..Hand::default() };
            match sheet.score(&hand) {
                Ok(_) if bytes <= SIMULATED_BYTES => hands.push(hand),
                Err(refusal) if refusal.code != Code::TooLarge => return Err(refusal),
                _ => break,
            }
        }
        Ok(ScoreRequest::new(setup.clone(), hands))
    }
}

//! Any game of the registry, and whole matches of it.

use std::sync::OnceLock;

use serde::Serialize;

use super::scorer::{OpenSheet, SavedSheet};
use super::typed::{TypedGame, Variant};
use super::variants::Variants;
use super::{not_in_the_module, schema, start};
use crate::rules::form::{self, Field, Words};
use crate::rules::label::{self, Label};
use crate::rules::tableau::{Grammar, Phrase};
use crate::rules::{
    Code, Fine, Game, Hand, Json, MAX_HANDS, MAX_MOVES, Play, Points, Position, Preset, Refusal, Rng, Rules, Schemas,
    ScoreRequest, Scorer, Seat, Setup, Sheet, SheetStart, Tally, Topics, whole_match,
};
use crate::text::Message;

/// The most bytes of hands in a simulated request: 2 MiB, less room for the rest of it.
const SIMULATED_BYTES: usize = 2_000_000;

/// A game as the registry holds it, and the one implementation of [`Rules`].
pub(in crate::rules) struct Registered {
    id: &'static str,
    seats: Vec<u8>,
    fines: &'static [&'static str],
    reasons: &'static [&'static str],
    topics: Topics,
    refereed: bool,
    variants: Variants,
    grammar: OnceLock<Option<Grammar>>,
}

/// A record as a simulation writes it.
#[derive(Serialize)]
struct SimulatedRecord {
    deal: Json,
    moves: Vec<Json>,
}

impl Registered {
    /// Registers a game that is only scored from summaries.
    pub fn scored<G: Game>() -> Registered {
        let variants = Variants::new(Box::new(TypedGame::<G>::scored()));
        Registered {
            id: G::ID,
            seats: G::seats().collect(),
            fines: G::FINES,
            reasons: G::REASONS,
            topics: G::TOPICS,
            refereed: false,
            variants,
            grammar: OnceLock::new(),
        }
    }

    /// Registers the game that `P` referees, to be scored from records too.
    pub fn refereed<P: Play>() -> Registered {
        let variants = Variants::new(Box::new(TypedGame::refereed::<P>()));
        Registered { refereed: true, variants, ..Registered::scored::<P::Game>() }
    }

    /// Opens an empty sheet, as [`Rules::open`] does but without boxing it.
    pub fn sheet(&self, setup: &Setup) -> Result<OpenSheet, Refusal> {
        let variant = self.variants.resolve(setup.preset.as_deref(), setup.options.as_ref())?;
        self.sheet_at(setup.seats, &variant, setup.start.clone().map(SheetStart::from).as_ref())
    }

    fn sheet_at(&self, seats: u8, variant: &Variant, start: Option<&SheetStart>) -> Result<OpenSheet, Refusal> {
        check_seats(seats, &variant.sizes)?;
        let sides = variant.typed.sides(seats);
        let options = variant.options.clone();
        let totals = match start {
            Some(start) => start.totals.clone(),
            None => vec![variant.starting_total; sides.len()],
        };
        check_one_total_each(&totals, &sides).map_err(|refusal| refusal.under("/start/totals"))?;
        let mut tally = Tally::new(totals, variant.best, Seat(seats - 1));
        let game_sheet = tally.check_totals().and_then(|()| variant.typed.open(seats, &mut tally));
        let game_sheet = game_sheet.map_err(|refusal| refusal.under("/start/totals"))?;
        // Whatever the game wrote on opening belongs to no hand.
        tally.take_line();
        let mut sheet = OpenSheet { game_sheet, tally, seats, sides, options, fines: self.fines };
        if let Some(start) = start {
            start::take_up(&mut sheet, start).map_err(|refusal| refusal.under("/start"))?;
        }
        Ok(sheet)
    }

    /// Returns what a hand says in its canonical form, or `None` if it cannot be read.
    fn canonical_form(&self, hand: &Hand) -> Option<Vec<Json>> {
        match (&hand.summary, &hand.record, &hand.fine) {
            (Some(summary), None, None) => Some(vec![self.variants.game.canonicalise(summary).ok()?]),
            (None, Some(record), None) => self.variants.game.canonicalise_record(record),
            (None, None, Some(fine)) => Some(vec![Json::of(&fine.parse::<Fine>().ok()?)]),
            _ => None,
        }
    }

    /// Returns the names that two different types of one schema share.
    #[cfg(test)]
    pub fn name_clashes(&self) -> Vec<String> {
        let sources = self.variants.game.sources();
        let all =
            [sources.options, sources.summary, sources.state].into_iter().chain(sources.play.into_iter().flatten());
        all.flat_map(|source| source.name_clashes()).collect()
    }
}

/// Checks the number of players. The refusal gives four or more allowed numbers without a gap as a range.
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

/// Deals and plays the next hand at random. Returns `None` if it would outrun the limit on moves.
fn random_record(sheet: &OpenSheet, rng: &mut Rng) -> Result<Option<Json>, Refusal> {
    let deal = sheet.shuffle(sheet.next_dealer(), rng)?;
    let mut hand = sheet.live(sheet.next_dealer(), &deal)?.hand;
    let moves = std::iter::from_fn(|| hand.play_at_random(rng)).take(MAX_MOVES).collect::<Result<_, _>>()?;
    Ok(hand.is_over().then(|| Json::of(&SimulatedRecord { deal, moves })))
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

    fn own_name(&self, options: &Json) -> Option<String> {
        self.variants.stored(options).ok()?.own_name.clone()
    }

    fn result_sum(&self, options: &Json) -> Option<Points> {
        self.variants.stored(options).ok()?.result_sum
    }

    fn usual_seats(&self, options: &Json) -> Result<u8, Refusal> {
        let variant = self.variants.resolve(None, Some(options))?;
        let usual = variant.usual_seats;
        Ok(variant.sizes.iter().copied().min_by_key(|seats| seats.abs_diff(usual)).unwrap_or(usual))
    }

    fn table_sizes(&self, options: &Json) -> Result<Vec<u8>, Refusal> {
        Ok(self.variants.resolve(None, Some(options))?.sizes.clone())
    }

    fn presets(&self) -> Vec<Preset> {
        self.variants.presets.iter().cloned().map(|(name, options)| Preset { name, options }).collect()
    }

    fn schemas(&self) -> Schemas {
        schema::schemas(&self.variants.game.sources(), &self.variants.defaults, self.fines)
    }

    fn option_fields(&self, options: &Json) -> Vec<Field> {
        let game = &self.variants.game;
        let options = self.variants.stored(options).map_or_else(|_| options.clone(), |it| it.options.clone());
        let fields = form::option_fields(self.id, self.topics, &game.sources().options.inlined(), &options);
        fields.into_iter().map(|field| game.option_field(field)).collect()
    }

    fn words(&self) -> Words {
        let worded = |kind: Label, name: &str| (name.to_owned(), kind.of(self.id, name));
        let actions = self.variants.game.sources().play.map(|[_, action, _]| schema::actions(&action));
        Words {
            reasons: self.reasons.iter().map(|&name| (name.to_owned(), label::reason(name))).collect(),
            actions: actions.iter().flatten().map(|name| worded(Label::Action, name)).collect(),
            presets: self.variants.presets.iter().map(|(name, _)| worded(Label::Value, name)).collect(),
        }
    }

    fn phrase(&self, made: &Json) -> Option<Phrase> {
        not_in_the_module();
        let read =
            || self.variants.game.sources().play.map(|[_, action, _]| Grammar::new(self.id, &schema::moves(&action)));
        self.grammar.get_or_init(read).as_ref()?.phrase(made)
    }

    fn canonical_summary(&self, summary: &Json) -> Json {
        self.variants.game.canonicalise(summary).unwrap_or_else(|_| summary.clone())
    }

    fn refereed(&self) -> bool {
        self.refereed
    }

    fn options(&self, preset: Option<&str>, overrides: Option<&Json>) -> Result<Json, Refusal> {
        Ok(self.variants.resolve(preset, overrides)?.options.clone())
    }

    fn open(&self, setup: &Setup) -> Result<Box<dyn Scorer>, Refusal> {
        Ok(Box::new(self.sheet(setup)?))
    }

    fn open_at(&self, seats: u8, options: &Json, start: Option<&SheetStart>) -> Result<Box<dyn Scorer>, Refusal> {
        Ok(Box::new(self.sheet_at(seats, &*self.variants.resolve(None, Some(options))?, start)?))
    }

    fn resume(&self, seats: u8, options: &Json, saved: &Json) -> Result<Box<dyn Scorer>, Refusal> {
        let variant = self.variants.stored(options)?;
        check_seats(seats, &variant.sizes)?;
        let SavedSheet { tally, state } = saved.parse()?;
        let sides = variant.typed.sides(seats);
        let options = variant.options.clone();
        check_one_total_each(tally.totals(), &sides)?;
        let game_sheet = variant.typed.resume(seats, &state)?;
        Ok(Box::new(OpenSheet { game_sheet, tally, seats, sides, options, fines: self.fines }))
    }

    fn same_state(&self, seats: u8, options: &Json, a: &Json, b: &Json) -> bool {
        let canonical = |state| Some(self.variants.stored(options).ok()?.typed.resume(seats, state).ok()?.state());
        a == b || canonical(a).is_some_and(|a| Some(a) == canonical(b))
    }

    fn same_hand(&self, a: &Hand, b: &Hand) -> bool {
        let same_dealer = a.dealer.zip(b.dealer).is_none_or(|(a, b)| a == b);
        let same_text = (&a.summary, &a.record, &a.fine) == (&b.summary, &b.record, &b.fine);
        same_dealer && (same_text || self.canonical_form(a).is_some_and(|form| Some(form) == self.canonical_form(b)))
    }

    fn score(&self, request: &ScoreRequest) -> Result<Sheet, Refusal> {
        whole_match::score(self.id, &|| self.open(&request.setup()), &request.hands)
    }

    fn position(&self, request: &ScoreRequest) -> Result<Position, Refusal> {
        whole_match::position(&|| self.open(&request.setup()), &request.hands, |sheet, last| sheet.position(last))
    }

    fn simulate(&self, setup: &Setup, seed: u64, max_hands: Option<usize>) -> Result<ScoreRequest, Refusal> {
        let mut sheet = self.sheet(setup)?;
        let mut rng = Rng::seeded(seed);
        let mut hands = Vec::new();
        let mut bytes = 0;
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

//! A game's scoring, with its types erased.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::not_in_the_module;
use super::schema::{SchemaSource, published, source};
use super::typed_hand::{AnyHand, AnyPlay, HandStart};
use crate::rules::form::{Ask, Field, HandForm};
use crate::rules::json::NUMBER_OUT_OF_RANGE;
use crate::rules::tableau::{Dealt, Pack};
use crate::rules::{Best, Code, Fine, Game, Json, Mark, Origin, Play, Points, Reach, Refusal, Rng, Seat, Table, Tally};

/// The schemas of a game's types, as utoipa derives them.
pub(super) struct SchemaSources {
    pub options: SchemaSource,
    pub summary: SchemaSource,
    pub state: SchemaSource,
    /// The schemas of the deal, the action and the view, if the game is refereed.
    pub play: Option<[SchemaSource; 3]>,
}

/// A game under options that have been read and checked.
pub(super) struct Variant {
    /// The options, with every one filled in.
    pub options: Json,
    /// The numbers of players that the options suit.
    pub sizes: Vec<u8>,
    pub usual_seats: u8,
    pub best: Best,
    pub starting_total: Points,
    pub own_name: Option<String>,
    pub result_sum: Option<Points>,
    pub typed: Box<dyn AnyOptions>,
}

/// The options of any [`Game`], from which its sheets are made.
pub(super) trait AnyOptions: Send + Sync {
    fn sides(&self, seats: u8) -> Vec<Vec<Seat>>;
    fn open(&self, seats: u8, tally: &mut Tally) -> Result<Box<dyn AnySheet>, Refusal>;
    fn resume(&self, seats: u8, state: &Json) -> Result<Box<dyn AnySheet>, Refusal>;
}

/// Any [`Game`], with JSON in place of its types.
pub(super) trait AnyGame: Send + Sync {
    fn defaults(&self) -> Json;
    fn presets(&self) -> Vec<(&'static str, Json)>;
    fn sources(&self) -> SchemaSources;
    fn option_field(&self, field: Field) -> Field;
    /// Reads and checks full options.
    fn variant(&self, options: &Json) -> Result<Variant, Refusal>;
    /// Returns the canonical form of a summary, which may be a stored one.
    fn canonicalise(&self, summary: &Json) -> Result<Json, Refusal>;
    /// Returns the canonical form of a record, or `None` if it cannot be read or the game is not refereed.
    fn canonicalise_record(&self, record: &Json) -> Option<Vec<Json>>;
}

/// What a game is given to write as one line of its sheet. A record has become a summary by then.
pub(in crate::rules) enum SummaryOrFine<'a> {
    Summary(&'a Json, Origin),
    Fine(&'a Fine),
}

/// A game's own part of a sheet.
pub(in crate::rules) trait AnySheet: Send + Sync {
    fn state(&self) -> Json;
    fn state_schema(&self) -> Value;
    /// Replaces the state of a new sheet with a whole one that was handed in. A refusal spoils the tally.
    fn take_up(&mut self, state: &Json, tally: &mut Tally) -> Result<(), Refusal>;
    fn forms(&self, tally: &Tally) -> Vec<HandForm>;
    fn marks(&self, tally: &Tally) -> Vec<Mark>;
    fn reach(&self) -> Reach;
    fn own_name(&self) -> Option<&str>;
    #[cfg(test)]
    fn counters(&self) -> Option<Points>;
    /// Writes a line on `tally`, and returns it in its canonical form. A refusal spoils that tally, and nothing else.
    fn write(&mut self, dealer: Seat, line: SummaryOrFine, before: &Tally, tally: &mut Tally) -> Result<Json, Refusal>;
    /// Returns what the next hand takes from the sheet, or `None` if the game is not refereed.
    fn context(&self, dealer: Seat, tally: &Tally) -> Option<Json>;
    /// Returns the pack, or `None` if the game is not refereed.
    fn pack(&self) -> Option<Pack>;
    /// Makes a random deal, or returns `None` if the game is not refereed or cannot do with so little of one.
    fn shuffle(&self, dealer: Seat, tally: &Tally, dealt: Dealt, rng: &mut Rng) -> Option<Json>;
    /// Begins the next hand, or returns `None` if the game is not refereed.
    fn begin(&self, dealer: Seat, tally: &Tally, start: HandStart) -> Option<Result<Box<dyn AnyHand>, Refusal>>;
}

/// The [`AnyGame`] of `G`, with its refereeing if it has any.
pub(super) struct TypedGame<G: Game>(Option<&'static dyn AnyPlay<G>>);

impl<G: Game> TypedGame<G> {
    pub fn scored() -> Self {
        TypedGame(None)
    }

    pub fn refereed<P: Play<Game = G>>() -> Self {
        TypedGame(Some(&PhantomData::<P>))
    }
}

impl<G: Game> AnyGame for TypedGame<G> {
    fn defaults(&self) -> Json {
        Json::of(&G::Options::default())
    }

    fn presets(&self) -> Vec<(&'static str, Json)> {
        G::presets().iter().map(|(name, options)| (*name, Json::of(options))).collect()
    }

    fn sources(&self) -> SchemaSources {
        let play = self.0.map(|referee| referee.sources());
        SchemaSources {
            options: source::<G::Options>(),
            summary: published::<G::Summary>(),
            state: source::<G>(),
            play,
        }
    }

    fn option_field(&self, field: Field) -> Field {
        G::option_field(field)
    }

    fn variant(&self, options: &Json) -> Result<Variant, Refusal> {
        let options: G::Options = options.parse()?;
        G::check_options(&options)?;
        Ok(Variant {
            options: Json::of(&options),
            sizes: G::seats().filter(|&seats| G::allows(&options, seats)).collect(),
            usual_seats: G::usual_seats(&options),
            best: G::best(&options),
            starting_total: G::starting_total(&options),
            own_name: G::own_name(&options).map(str::to_owned),
            result_sum: G::result_sum(&options),
            typed: Box::new(TypedOptions::<G> { referee: self.0, options }),
        })
    }

    fn canonicalise(&self, summary: &Json) -> Result<Json, Refusal> {
        not_in_the_module();
        Ok(Json::of(&read_summary::<G::Summary>(summary, Origin::Stored)?))
    }

    fn canonicalise_record(&self, record: &Json) -> Option<Vec<Json>> {
        self.0?.canonicalise(record).ok()
    }
}

struct TypedOptions<G: Game> {
    referee: Option<&'static dyn AnyPlay<G>>,
    options: G::Options,
}

impl<G: Game> TypedOptions<G> {
    fn sheet(&self, seats: u8, state: G) -> Box<dyn AnySheet> {
        Box::new(TypedSheet { referee: self.referee, seats, options: self.options.clone(), state })
    }
}

impl<G: Game> AnyOptions for TypedOptions<G> {
    fn sides(&self, seats: u8) -> Vec<Vec<Seat>> {
        G::sides(&self.options, seats)
    }

    fn open(&self, seats: u8, tally: &mut Tally) -> Result<Box<dyn AnySheet>, Refusal> {
        let state = G::open(Table { seats, dealer: tally.next_dealer(), options: &self.options }, tally)?;
        Ok(self.sheet(seats, state))
    }

    fn resume(&self, seats: u8, state: &Json) -> Result<Box<dyn AnySheet>, Refusal> {
        Ok(self.sheet(seats, state.parse()?))
    }
}

/// Reads a summary. Negative points are as impossible as a wrong sum, so they get the same code, although it is their
/// type that refuses them.
fn read_summary<Summary: DeserializeOwned>(summary: &Json, origin: Origin) -> Result<Summary, Refusal> {
    summary.read(origin).map_err(|refusal| match refusal.message.key() {
        NUMBER_OUT_OF_RANGE => Refusal { code: Code::ImpossibleSummary, ..refusal },
        _ => refusal,
    })
}

struct TypedSheet<G: Game> {
    referee: Option<&'static dyn AnyPlay<G>>,
    seats: u8,
    options: G::Options,
    state: G,
}

impl<G: Game> TypedSheet<G> {
    fn table(&self, dealer: Seat) -> Table<'_, G::Options> {
        Table { seats: self.seats, dealer, options: &self.options }
    }
}

impl<G: Game> AnySheet for TypedSheet<G> {
    fn state(&self) -> Json {
        Json::of(&self.state)
    }

    fn state_schema(&self) -> Value {
        source::<G>().inlined()
    }

    fn take_up(&mut self, state: &Json, tally: &mut Tally) -> Result<(), Refusal> {
        let mut state: G = state.parse()?;
        state.take_up(&self.state, self.table(tally.next_dealer()), tally)?;
        self.state = state;
        Ok(())
    }

    fn forms(&self, tally: &Tally) -> Vec<HandForm> {
        let ask = Ask { game: G::ID, seats: self.seats, sides: tally.totals().len() as u8, played: tally.played() };
        let mut forms = self.state.forms(&self.options, &ask);
        forms.extend((!G::FINES.is_empty()).then(|| ask.fine(G::FINES)));
        forms
    }

    fn marks(&self, tally: &Tally) -> Vec<Mark> {
        self.state.marks(self.table(tally.next_dealer()), tally)
    }

    fn own_name(&self) -> Option<&str> {
        G::own_name(&self.options)
    }

    fn reach(&self) -> Reach {
        G::reach(&self.options, self.seats)
    }

    #[cfg(test)]
    fn counters(&self) -> Option<Points> {
        self.state.counters(&self.options, self.seats)
    }

    fn write(&mut self, dealer: Seat, line: SummaryOrFine, before: &Tally, tally: &mut Tally) -> Result<Json, Refusal> {
        // A game may refuse after it has changed its state, so it works on a copy.
        let mut state = self.state.clone();
        let written = match line {
            SummaryOrFine::Summary(summary, origin) => {
                let summary = read_summary(summary, origin)?;
                state.score(self.table(dealer), &summary, tally)?;
                if origin == Origin::New {
                    self.state.check_new(self.table(dealer), &summary, before)?;
                }
                Json::of(&summary)
            }
            SummaryOrFine::Fine(fine) => {
                state.fine(self.table(dealer), fine, tally)?;
                Json::of(fine)
            }
        };
        tally.check_totals()?;
        debug_assert!(tally.reasons().all(|it| G::REASONS.contains(&it)), "{} does not list a reason", G::ID);
        self.state = state;
        Ok(written)
    }

    fn context(&self, dealer: Seat, tally: &Tally) -> Option<Json> {
        Some(self.referee?.context(&self.state, self.table(dealer), tally))
    }

    fn pack(&self) -> Option<Pack> {
        Some(self.referee?.pack(self.table(Seat(0))))
    }

    fn shuffle(&self, dealer: Seat, tally: &Tally, dealt: Dealt, rng: &mut Rng) -> Option<Json> {
        self.referee?.shuffle(&self.state, self.table(dealer), tally, dealt, rng)
    }

    fn begin(&self, dealer: Seat, tally: &Tally, start: HandStart) -> Option<Result<Box<dyn AnyHand>, Refusal>> {
        Some(self.referee?.begin(&self.state, self.table(dealer), tally, start))
    }
}

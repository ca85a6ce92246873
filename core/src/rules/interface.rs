//! Any game, as the rest of a program sees it: JSON in and out.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::form::{Field, HandForm, Words};
use super::tableau::{Blanks, Dealt, Offer, Pack, Phrase, Tableau};
use super::{
    Best, Code, Doubt, Hand, Json, Mark, Points, Refusal, Rng, ScoreRequest, Scored, Seat, Setup, Sheet, SheetStart,
    Standing,
};
use crate::text::{Language, Message};

/// A game of the registry, as [`game`](super::game()) finds it.
///
/// A refusal's pointer is into the [`Setup`] or [`ScoreRequest`].
pub trait Rules: Send + Sync {
    /// Returns the stable id that [`game`](super::game()) takes, such as `thousand`.
    fn id(&self) -> &'static str;

    /// Returns the game's name, to be worded in any language.
    fn name(&self) -> Message;

    /// Returns the name that these full options give the game, which is shown in place of [`name`](Rules::name).
    fn own_name(&self, _options: &Json) -> Option<String> {
        None
    }

    /// Returns what the totals of a result that is handed in must add up to, if these full options say.
    fn result_sum(&self, _options: &Json) -> Option<Points> {
        None
    }

    /// Returns every number of players that some choice of options allows, ascending.
    fn seats(&self) -> Vec<u8>;

    /// Returns how many usually play under these full options.
    ///
    /// # Errors
    ///
    /// Refuses the options as [`options`](Rules::options) does.
    fn usual_seats(&self, options: &Json) -> Result<u8, Refusal>;

    /// Returns every number of players that these full options allow, ascending.
    ///
    /// # Errors
    ///
    /// Refuses the options as [`options`](Rules::options) does.
    fn table_sizes(&self, options: &Json) -> Result<Vec<u8>, Refusal>;

    /// Returns the game's named sets of options.
    fn presets(&self) -> Vec<Preset>;

    /// Builds the JSON Schemas of the game's own types. They are not cached.
    fn schemas(&self) -> Schemas;

    /// Returns a field for each option, which starts at its value in these full options.
    fn option_fields(&self, _options: &Json) -> Vec<Field> {
        Vec::new()
    }

    /// Returns the words for the reasons of the game's entries, its moves and its presets.
    fn words(&self) -> Words {
        Words::default()
    }

    /// Returns a move for wording, or `None` if it is none of the game's. Any field may be missing.
    #[doc(hidden)]
    fn phrase(&self, _made: &Json) -> Option<Phrase> {
        None
    }

    /// Returns a summary as a sheet spells it, or as it is if it cannot be read.
    fn canonical_summary(&self, summary: &Json) -> Json {
        summary.clone()
    }

    /// Tells whether hands can be recorded and played move by move, and not only summarised.
    fn refereed(&self) -> bool;

    /// Fills in every option: from `overrides`, or else from the preset or the defaults. Options do not depend on the
    /// number of players.
    ///
    /// # Errors
    ///
    /// `invalid_options` if the preset is unknown, if an option is unknown or out of range, or if the options conflict
    /// or suit no number of players.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::{Code, Json, game};
    /// use serde_json::{Value, json};
    ///
    /// let thousand = game("thousand").unwrap();
    /// let options: Value = thousand.options(Some("polish"), Some(&Json::of(&json!({"target": 1500}))))?.parse()?;
    /// assert_eq!(options["target"], 1500);
    /// assert_eq!(options["bid_step"], 10);
    /// assert_eq!(thousand.options(Some("martian"), None).unwrap_err().code, Code::InvalidOptions);
    /// # Ok::<(), cardroom_core::rules::Refusal>(())
    /// ```
    fn options(&self, preset: Option<&str>, overrides: Option<&Json>) -> Result<Json, Refusal>;

    /// Opens an empty sheet, to be scored one hand at a time.
    ///
    /// # Errors
    ///
    /// Refuses the options as [`options`](Rules::options) does, a number of players that they do not allow, and
    /// starting totals that are not one for each side or that the game cannot start from.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::{Seat, Setup, Start, game};
    ///
    /// let setup = Setup { seats: 3, start: Some(Start { totals: vec![300, 450, 300] }), ..Setup::default() };
    /// let sheet = game("thousand").unwrap().open(&setup)?;
    /// assert_eq!(sheet.standing().places, [2, 1, 2]);
    /// assert_eq!(sheet.next_dealer(), Seat(2));
    /// # Ok::<(), cardroom_core::rules::Refusal>(())
    /// ```
    fn open(&self, setup: &Setup) -> Result<Box<dyn Scorer>, Refusal>;

    /// Opens a sheet under these options, at its beginning or where another left off, such as one on paper.
    ///
    /// # Errors
    ///
    /// Refuses what [`open`](Rules::open) does, and a state that the game cannot be in with these totals.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::{game, parse};
    ///
    /// let thousand = game("thousand").unwrap();
    /// let options = thousand.options(None, None)?;
    /// let start = parse(r#"{"totals": [300, 450, 300], "state": {"seats": [{}, {}, {"bolts": 2}]}}"#)?;
    /// let mut sheet = thousand.open_at(3, &options, Some(&start))?;
    /// let third_bolt = parse(r#"{"summary": {"declarer": 0, "contract": 100, "points": [100, 20, 0]}}"#)?;
    /// assert_eq!(sheet.score(&third_bolt)?.totals, [400, 470, 180]);
    /// # Ok::<(), cardroom_core::rules::Refusal>(())
    /// ```
    fn open_at(&self, seats: u8, options: &Json, start: Option<&SheetStart>) -> Result<Box<dyn Scorer>, Refusal> {
        match start {
            None => self.open(&Setup { seats, options: Some(options.clone()), ..Setup::default() }),
            Some(_) => Err(Code::InvalidRequest.because("start-impossible").under("/start")),
        }
    }

    /// Restores a sheet from its full options and what [`Scorer::save`] returned, without replaying a hand.
    ///
    /// # Errors
    ///
    /// Refuses options that cannot be read, a number of players that they do not allow, and a `saved` that is not a
    /// sheet of this game with one total for each side.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::{Setup, game, parse};
    ///
    /// let thousand = game("thousand").unwrap();
    /// let mut sheet = thousand.open(&Setup { seats: 3, ..Setup::default() })?;
    /// sheet.score(&parse(r#"{"fine": {"seat": 0, "reason": "misdeal"}}"#)?)?;
    ///
    /// let resumed = thousand.resume(3, &sheet.options(), &sheet.save())?;
    /// assert_eq!(resumed.standing().totals, [-120, 0, 0]);
    /// # Ok::<(), cardroom_core::rules::Refusal>(())
    /// ```
    fn resume(&self, seats: u8, options: &Json, saved: &Json) -> Result<Box<dyn Scorer>, Refusal>;

    /// Tells whether two hands say the same, however they are spelt: `10H` is `TH`. Dealers count only if both state
    /// one.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::{game, parse};
    ///
    /// let thousand = game("thousand").unwrap();
    /// let fine = parse(r#"{"fine": {"seat": 0, "reason": "misdeal"}}"#)?;
    /// assert!(thousand.same_hand(&fine, &parse(r#"{"dealer": 2, "fine": {"reason": "misdeal", "seat": 0}}"#)?));
    /// assert!(!thousand.same_hand(&fine, &parse(r#"{"fine": {"seat": 1, "reason": "misdeal"}}"#)?));
    /// # Ok::<(), cardroom_core::rules::Refusal>(())
    /// ```
    fn same_hand(&self, a: &Hand, b: &Hand) -> bool;

    /// Tells whether two values of [`Scorer::state`] say the same, as when one was stored before a field was added.
    fn same_state(&self, _seats: u8, _options: &Json, a: &Json, b: &Json) -> bool {
        a == b
    }

    /// Scores a whole match from its first hand.
    ///
    /// # Errors
    ///
    /// Refuses the setup as [`open`](Rules::open) does, more than [`MAX_HANDS`](super::MAX_HANDS) hands, and the first
    /// hand that [`Scorer::score`] refuses.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::{game, parse};
    ///
    /// let request = parse(r#"{"seats": 3, "hands": [
    ///     {"summary": {"declarer": 1, "contract": 170, "points": [23, 80, 17], "marriages": [[], ["H"], []]}},
    ///     {"fine": {"seat": 0, "reason": "misdeal"}}
    /// ]}"#)?;
    /// let sheet = game("thousand").unwrap().score(&request)?;
    /// assert_eq!(sheet.hands[0].totals, [23, 170, 17]);
    /// assert_eq!(sheet.totals, [-97, 170, 17]);
    /// assert!(!sheet.finished);
    /// # Ok::<(), cardroom_core::rules::Refusal>(())
    /// ```
    fn score(&self, request: &ScoreRequest) -> Result<Sheet, Refusal>;

    /// Returns where the request's last hand stands, as a referee sees it. That hand is a record, and may stop early.
    ///
    /// # Errors
    ///
    /// Refuses the setup and the earlier hands as [`score`](Rules::score) does. Refuses the last hand if it is missing,
    /// is not a record, lacks its deal or has an illegal move.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::{Seat, game, parse};
    ///
    /// let request = parse(r#"{"seats": 3, "hands": [{"record": {
    ///     "deal": {
    ///         "hands": [["AS", "TS", "KS", "QS", "JS", "9S", "AC"],
    ///                   ["AH", "TH", "KH", "QH", "JH", "9H", "TC"],
    ///                   ["AD", "TD", "KD", "QD", "JD", "9D", "KC"]],
    ///         "talon": ["QC", "JC", "9C"]
    ///     },
    ///     "moves": [{"seat": 1, "action": "bid", "amount": 105}]
    /// }}]}"#)?;
    /// let position = game("thousand").unwrap().position(&request)?;
    /// assert_eq!(position.to_move, [Seat(2)]);
    /// assert!(position.legal.iter().any(|legal| legal.as_str() == r#"{"seat":2,"action":"pass"}"#));
    /// # Ok::<(), cardroom_core::rules::Refusal>(())
    /// ```
    fn position(&self, request: &ScoreRequest) -> Result<Position, Refusal>;

    /// Plays random legal hands, to the end of the match or `max_hands`, and within the limits of a request. The same
    /// seed gives the same hands.
    ///
    /// # Errors
    ///
    /// Refuses the setup as [`open`](Rules::open) does, and a game that is not [`refereed`](Rules::refereed).
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::{Setup, game};
    ///
    /// let thousand = game("thousand").unwrap();
    /// let setup = Setup { seats: 3, ..Setup::default() };
    /// let request = thousand.simulate(&setup, 7, Some(2))?;
    /// assert_eq!(thousand.score(&request)?.hands.len(), 2);
    /// assert_eq!(thousand.simulate(&setup, 7, Some(2))?, request);
    /// # Ok::<(), cardroom_core::rules::Refusal>(())
    /// ```
    fn simulate(&self, setup: &Setup, seed: u64, max_hands: Option<usize>) -> Result<ScoreRequest, Refusal>;
}

/// A sheet that takes one hand at a time. A refusal changes nothing, and its pointer is into the [`Hand`].
///
/// # Examples
///
/// ```
/// use cardroom_core::rules::{Setup, game, parse};
///
/// let mut sheet = game("thousand").unwrap().open(&Setup { seats: 3, ..Setup::default() })?;
/// let scored = sheet.score(&parse(r#"{"fine": {"seat": 1, "reason": "misdeal"}}"#)?)?;
/// assert_eq!(scored.totals, [0, -120, 0]);
///
/// let refusal = sheet.score(&parse(r#"{"fine": {"seat": 5, "reason": "misdeal"}}"#)?).unwrap_err();
/// assert_eq!(refusal.pointer, "/fine/seat");
/// assert_eq!(sheet.standing().totals, [0, -120, 0]);
/// # Ok::<(), cardroom_core::rules::Refusal>(())
/// ```
pub trait Scorer: Send + Sync {
    /// Returns the match's options, with every one filled in.
    fn options(&self) -> Json;

    /// Returns the seats of each side.
    fn sides(&self) -> Vec<Vec<Seat>>;

    /// Returns the name that the options give the game, as [`Rules::own_name`] does.
    fn own_name(&self) -> Option<&str> {
        None
    }

    /// Tells whether the highest or the lowest total ranks first.
    fn best(&self) -> Best;

    /// Returns the totals, places and winners after the hands so far.
    fn standing(&self) -> Standing;

    /// Returns what the game keeps besides totals, such as bolts and barrels.
    fn state(&self) -> Json;

    /// Returns the seat that the rules name to deal the next hand.
    fn next_dealer(&self) -> Seat;

    /// Returns how many hands count as played, those before the sheet's start included.
    fn played(&self) -> u32 {
        0
    }

    /// Returns the ways in which a hand is entered at this table, the usual one first.
    fn forms(&self) -> Vec<HandForm> {
        Vec::new()
    }

    /// Returns what the players need to see besides their totals, such as a barrel or a pot.
    fn marks(&self) -> Vec<Mark> {
        Vec::new()
    }

    /// Returns how many more hands the sheet can take at most, if the options or a `hand_limit` set an end.
    fn hands_left(&self, _hand_limit: Option<u32>) -> Option<u32> {
        None
    }

    /// Returns why a match that begins with this sheet could hardly end in these totals, which are by side.
    /// A `hand_limit` takes the place of any that the options set.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::{Setup, Side, game};
    ///
    /// let sheet = game("durak").unwrap().open(&Setup { seats: 4, ..Setup::default() })?;
    /// assert!(sheet.doubts(&[2, 1, 1, 0], None).is_empty());
    /// assert_eq!(sheet.doubts(&[4, 4, 4, 4], None)[0].side, None);
    /// assert_eq!(sheet.doubts(&[2, 99, 1, 0], None)[0].side, Some(Side(1)));
    /// # Ok::<(), cardroom_core::rules::Refusal>(())
    /// ```
    fn doubts(&self, _totals: &[Points], _hand_limit: Option<u32>) -> Vec<Doubt> {
        Vec::new()
    }

    /// Returns the snapshot that [`Rules::resume`] needs. It does not hold the hands, so it does not grow with them.
    fn save(&self) -> Json;

    /// Checks a new hand and writes it on the sheet.
    ///
    /// # Errors
    ///
    /// Refuses a hand that is not exactly one of a summary, a record and a fine; an impossible summary; a record that
    /// is illegal or unfinished; an unknown fine or seat; and any hand after the end of the match or past a limit.
    fn score(&mut self, hand: &Hand) -> Result<Scored, Refusal>;

    /// Scores a hand that was accepted before, perhaps by an earlier release. It is spared the checks that have been
    /// added since.
    ///
    /// Given the summary and context that it gave with the same dealer, a record is replayed only if its context has
    /// changed. Without them it always is.
    ///
    /// # Errors
    ///
    /// Refuses what [`score`](Scorer::score) does, apart from those later checks. A correction to an earlier hand can
    /// make a stored one impossible.
    fn score_again(&mut self, hand: &Hand, summary: Option<&Json>, context: Option<&Json>) -> Result<Scored, Refusal>;

    /// Returns where the next hand stands, as a referee sees it. That hand is a record, and may stop early.
    ///
    /// # Errors
    ///
    /// Refuses a hand that is not a record, lacks its deal or has an illegal move.
    fn position(&self, _hand: &Hand) -> Result<Position, Refusal> {
        Err(Code::InvalidRequest.because("not-refereed"))
    }

    /// Returns what [`position`](Scorer::position) does, and the table.
    #[doc(hidden)]
    fn position_and_table(&self, hand: &Hand, _language: Language) -> Result<(Position, Tableau), Refusal> {
        Ok((self.position(hand)?, Tableau::default()))
    }

    /// Returns the moves that a record of the next hand leaves out, such as Durak's `done`, each with the index of the
    /// move that it goes before. A [`LiveHand`] needs them all. A record that is refused has none.
    fn unwritten_moves(&self, _dealer: Seat, _record: &Json) -> Vec<(usize, Json)> {
        Vec::new()
    }

    /// Makes a random deal for the next hand.
    ///
    /// # Errors
    ///
    /// Refuses a dealer who is not at the table, a sheet that takes no more hands, and a game that is not refereed.
    fn shuffle(&self, dealer: Seat, rng: &mut Rng) -> Result<Json, Refusal>;

    /// Begins the next hand, before its first move. To score it, hand in the deal and the moves as a record.
    ///
    /// # Errors
    ///
    /// Refuses what [`shuffle`](Scorer::shuffle) does, and a deal that the game could not have dealt.
    fn begin(&self, dealer: Seat, deal: &Json) -> Result<Box<dyn LiveHand>, Refusal>;

    /// Returns all that a deal or a move of chance can be made of, if the game is refereed.
    #[doc(hidden)]
    fn pack(&self) -> Option<Pack> {
        None
    }

    /// Returns the form for the next deal, or `None` if there is none or the game cannot do with so little of it.
    #[doc(hidden)]
    fn deal_blanks(&self, _dealer: Seat, _dealt: Dealt) -> Option<Blanks> {
        None
    }

    /// Begins the next hand from the least of its deal. The hands are worked out as the cards fall.
    #[doc(hidden)]
    fn begin_unseen(&self, _dealer: Seat, _deal: &Json) -> Result<Box<dyn LiveHand>, Refusal> {
        Err(Code::MissingDetail.because("deal-needed"))
    }

    /// Returns the hand of a stored record before its first move. Without a deal, each seat holds what it will play.
    #[doc(hidden)]
    fn rewind(&self, _dealer: Seat, _record: &Json) -> Result<Box<dyn LiveHand>, Refusal> {
        Err(Code::InvalidRequest.because("not-refereed"))
    }
}

/// A hand in play. A refusal changes nothing, and its pointer is into the move.
///
/// # Examples
///
/// ```
/// use cardroom_core::rules::{Code, Json, Rng, Seat, Setup, Viewer, game};
///
/// let sheet = game("thousand").unwrap().open(&Setup { seats: 3, ..Setup::default() })?;
/// let mut rng = Rng::seeded(1);
/// let deal = sheet.shuffle(Seat(2), &mut rng)?;
/// let mut hand = sheet.begin(Seat(2), &deal)?;
/// assert_eq!(hand.cards_seen(Viewer::Seat(Seat(1))).len(), 7);
/// assert!(hand.cards_seen(Viewer::Spectator).is_empty());
///
/// let pass = Json::from_text(r#"{"action": "pass"}"#)?;
/// assert_eq!(hand.choose(Seat(2), &pass, &mut rng).unwrap_err().code, Code::OutOfTurn);
/// hand.choose(Seat(1), &pass, &mut rng)?;
/// assert_eq!(hand.position(Viewer::Spectator).to_move, [Seat(2)]);
/// # Ok::<(), cardroom_core::rules::Refusal>(())
/// ```
pub trait LiveHand: Send + Sync {
    /// Copies the hand, so that a move can be tried without changing it.
    fn clone_box(&self) -> Box<dyn LiveHand>;

    /// Tells whether the hand has ended and takes no more moves.
    fn is_over(&self) -> bool;

    /// Returns where the hand stands for a viewer. A seat gets its own legal moves and a spectator none. Neither is
    /// shown a hidden card.
    fn position(&self, viewer: Viewer) -> Position;

    /// Returns the table for a viewer, in the same terms for every game.
    #[doc(hidden)]
    fn table(&self, _viewer: Viewer, _language: Language) -> Tableau {
        Tableau::default()
    }

    /// Returns the viewer's legal moves, with what a page needs to offer them.
    #[doc(hidden)]
    fn offers(&self, _viewer: Viewer) -> Vec<Offer> {
        Vec::new()
    }

    /// Moves for a seat that is out of time: a pass if that is legal, otherwise at random, and never a concession.
    /// Returns `None` if the hand can go on without the seat.
    #[doc(hidden)]
    fn move_for(&mut self, _late: Seat, _rng: &mut Rng) -> Option<Applied> {
        None
    }

    /// Returns every card that the viewer can see or has been shown, as it is spelt in JSON, once for each copy.
    fn cards_seen(&self, viewer: Viewer) -> Vec<String>;

    /// Makes a move as a record states it, chance included.
    ///
    /// # Errors
    ///
    /// Refuses a move that cannot be read, is illegal, or is past [`MAX_MOVES`](super::MAX_MOVES). The refusal lists
    /// everyone's legal moves.
    fn apply(&mut self, recorded: &Json) -> Result<Applied, Refusal>;

    /// Makes a seat's own move. `intent` may leave out `seat`, and whatever chance decides is taken from `rng`.
    ///
    /// # Errors
    ///
    /// Refuses what [`apply`](LiveHand::apply) does, and a move that names another seat, states what chance decides, or
    /// would tell the seat of cards that it has not seen. The refusal lists that seat's legal moves only.
    fn choose(&mut self, by: Seat, intent: &Json, rng: &mut Rng) -> Result<Applied, Refusal>;

    /// Makes a seat's move on behalf of a referee, who sees the seat's cards even if they are face down.
    ///
    /// # Errors
    ///
    /// Refuses what [`choose`](LiveHand::choose) does, except a move that depends on cards that the seat has not seen.
    fn choose_as_referee(&mut self, by: Seat, intent: &Json, rng: &mut Rng) -> Result<Applied, Refusal> {
        self.choose(by, intent, rng)
    }

    /// Returns the seats that have yet to see their own cards, and so may still bid blind.
    fn face_down(&self) -> Vec<Seat> {
        Vec::new()
    }

    /// Notes that a seat has seen its cards although no move says so, as when the move that showed them is taken back.
    fn turn_up(&mut self, _seat: Seat) {}

    /// Makes the move that is due and is left to chance, such as a reshuffle, if there is one.
    fn chance(&mut self, rng: &mut Rng) -> Option<Applied>;
}

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Applied {
    /// The whole move, as the record has it.
    pub full: Json,
    /// The move as anyone may see it. It equals `full` if the move hides nothing.
    pub public: Json,
    /// The seats that see `full` where it differs from `public`.
    pub seen_by: Vec<Seat>,
}

/// Who is looking at a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// A referee, who sees every card.
    Referee,
    /// The player at a seat, who sees its cards and those that are face up.
    Seat(Seat),
    /// An onlooker, who sees only what the whole table does.
    Spectator,
}

impl Viewer {
    /// Tells whether this viewer sees what is private to `seat`.
    pub fn sees(self, seat: Seat) -> bool {
        self == Viewer::Referee || self == Viewer::Seat(seat)
    }
}

/// Where a hand stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Position {
    /// The seats that the hand is waiting for.
    pub to_move: Vec<Seat>,
    /// The legal moves. One with a `choose` field stands for many: it tells how to fill in the field that it lacks.
    pub legal: Vec<Json>,
    /// The table, in the game's own terms.
    pub view: Json,
}

/// A named set of options.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Preset {
    /// The name that a match gives as its `preset`.
    pub name: &'static str,
    /// The preset's options, with every one filled in.
    pub options: Json,
}

/// JSON Schemas of a game's own types, each complete in itself, with defaults and descriptions.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = GameSchemas)]
pub struct Schemas {
    /// The schema of a match's options.
    pub options: Json,
    /// The schema of a hand's summary.
    pub summary: Json,
    /// The schema of what a sheet keeps besides totals.
    pub state: Json,
    /// The schema of a fine, if the game has fines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fine: Option<Json>,
    /// The schema of a deal, if the game is refereed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<Json>,
    /// The schema of a move, if the game is refereed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#move: Option<Json>,
    /// The schema of a position's view, if the game is refereed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<Json>,
}

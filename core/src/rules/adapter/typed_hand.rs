//! A game's refereeing, with its types erased.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use serde::Deserialize;

use super::live::{offers, too_many_moves};
use super::moves;
use super::not_in_the_module;
use super::schema::{SchemaSource, published, source};
use super::unseen::Unseen;
use crate::rules::parts::{SeatSet, Whereabouts};
use crate::rules::record::{Followed, follow};
use crate::rules::tableau::{Dealt, Pack, Stance, Tableau};
use crate::rules::{
    Code, Game, Json, Legal, MAX_MOVES, Move, Opening, OptionsOf, Origin, Play, Refusal, Rng, Seat, Secret, Table,
    Tally, Viewer, make_move, random_move,
};

/// What a hand begins from.
#[derive(Clone, Copy)]
pub(in crate::rules) enum HandStart<'a> {
    /// A whole deal, with no move made. Pointers are into the deal.
    Fresh(&'a Json),
    /// A record, whose moves are made. Pointers are into the record.
    Record(&'a Json, Origin),
    /// A new record that must have its whole deal. Its moves are made, and pointers are into it.
    Position(&'a Json),
    /// A stored record, none of whose moves is made. They tell what the hands were, if it does not.
    Rewound(&'a Json),
    /// The least of a deal, with no move made. Pointers are into the deal.
    Unseen(&'a Json),
}

/// A legal move.
pub(in crate::rules) struct ListedMove {
    pub seat: Option<Seat>,
    /// The move as JSON, with a stand-in for any field that is open.
    pub made: Json,
    pub opening: Option<Opening>,
    /// Whether the move is kept from its seat, to which it would tell something of cards that are face down.
    pub withheld: bool,
    pub stance: Stance,
    /// How often the move is made at random, relative to the others.
    pub weight: usize,
}

/// The functions of a [`Play`] that need no hand, with every type but the game's erased.
pub(super) trait AnyPlay<G: Game>: Send + Sync {
    /// Returns the schemas of the deal, the action and the view.
    fn sources(&self) -> [SchemaSource; 3];
    /// Returns a record's moves and then its deal, each in its canonical form.
    fn canonicalise(&self, record: &Json) -> Result<Vec<Json>, Refusal>;
    fn context(&self, game: &G, table: Table<G::Options>, tally: &Tally) -> Json;
    fn pack(&self, table: Table<G::Options>) -> Pack;
    /// Makes a random deal, or returns `None` if less of it is asked for and the game needs it all.
    fn shuffle(&self, game: &G, table: Table<G::Options>, tally: &Tally, dealt: Dealt, rng: &mut Rng) -> Option<Json>;
    fn begin(
        &self,
        game: &G,
        table: Table<G::Options>,
        tally: &Tally,
        start: HandStart,
    ) -> Result<Box<dyn AnyHand>, Refusal>;
}

/// A hand of any [`Play`], with JSON in place of its types.
pub(in crate::rules) trait AnyHand: Any + Send + Sync {
    fn clone_box(&self) -> Box<dyn AnyHand>;
    fn is_over(&self) -> bool;
    fn legal(&self) -> Vec<ListedMove>;
    fn to_move(&self) -> Option<SeatSet>;
    fn is_turnless(&self) -> bool;
    fn face_down(&self) -> SeatSet;
    fn turn_up(&mut self, seat: Seat);
    fn check_unseen(&self, seat: Seat, made: &Json) -> Result<(), Refusal>;
    fn view(&self, viewer: Viewer) -> Json;
    fn table(&self, viewer: Viewer) -> Tableau;
    /// Makes a move, and returns its canonical form and what it hides.
    fn apply(&mut self, made: &Json) -> Result<(Json, Option<Secret>), Refusal>;
    /// Returns the legal move at this index, with its open field filled in at random.
    fn choose(&self, index: usize, rng: &mut Rng) -> Option<Json>;
    /// Makes a random move, without reading it from JSON.
    fn play_at_random(&mut self, rng: &mut Rng) -> Option<Result<Json, Refusal>>;
    fn summary(&self) -> Result<Json, Refusal>;
    fn cards(&self) -> Whereabouts;
    /// Returns the moves that its record left out, each with the index of the one that it goes before.
    fn unwritten(&self) -> Vec<(usize, Json)>;
    #[cfg(test)]
    fn equals(&self, other: &dyn AnyHand) -> bool;
}

/// A record as it is read, in the game's own types.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ParsedRecord<Deal, Action> {
    deal: Option<Deal>,
    moves: Vec<Move<Action>>,
    /// The numbers of the moves that were made for a seat that was out of time.
    #[serde(default)]
    forced: Vec<usize>,
}

type DealAndMoves<P> = (Option<<P as Play>::Deal>, Vec<Move<<P as Play>::Action>>);

fn read_record<P: Play>(record: &Json, origin: Origin) -> Result<DealAndMoves<P>, Refusal> {
    let ParsedRecord { deal, moves, forced } = record.read(origin)?;
    check_moves(moves.len(), &forced).map(|()| (deal, moves))
}

fn check_moves(count: usize, forced: &[usize]) -> Result<(), Refusal> {
    if count > MAX_MOVES {
        return Err(too_many_moves().under("/moves"));
    }
    let is_misplaced =
        |&index: &usize| forced[index] > count || forced[index] <= forced[..index].last().map_or(0, |it| *it);
    match (0..forced.len()).find(is_misplaced) {
        Some(index) => {
            Err(Code::InvalidRequest.because("forced-misplaced").with("moves", count).under(format!("/forced/{index}")))
        }
        None => Ok(()),
    }
}

fn in_deal(refusal: Refusal) -> Refusal {
    refusal.under("/deal")
}

fn at_move(refusal: Refusal, index: usize) -> Refusal {
    refusal.under(format!("/moves/{index}"))
}

impl<P: Play> AnyPlay<P::Game> for PhantomData<P> {
    fn sources(&self) -> [SchemaSource; 3] {
        [published::<P::Deal>(), source::<P::Action>(), published::<P::View>()]
    }

    fn canonicalise(&self, record: &Json) -> Result<Vec<Json>, Refusal> {
        not_in_the_module();
        let (deal, moves) = read_record::<P>(record, Origin::Stored)?;
        Ok(moves.iter().map(moves::write).chain([Json::of(&deal)]).collect())
    }

    fn context(&self, game: &P::Game, table: Table<OptionsOf<P>>, tally: &Tally) -> Json {
        // In a list, because a bare null would be read back as no context at all.
        Json::of(&[P::context(game, table, tally)])
    }

    fn pack(&self, table: Table<OptionsOf<P>>) -> Pack {
        not_in_the_module();
        P::pack(table)
    }

    fn shuffle(
        &self,
        game: &P::Game,
        table: Table<OptionsOf<P>>,
        tally: &Tally,
        dealt: Dealt,
        rng: &mut Rng,
    ) -> Option<Json> {
        not_in_the_module();
        let whole = P::shuffle(table, &P::context(game, table, tally), rng);
        if dealt == Dealt::Whole { Some(whole) } else { P::least_deal(table, whole) }.as_ref().map(Json::of)
    }

    fn begin(
        &self,
        game: &P::Game,
        table: Table<OptionsOf<P>>,
        tally: &Tally,
        start: HandStart,
    ) -> Result<Box<dyn AnyHand>, Refusal> {
        let context = P::context(game, table, tally);
        let (deal, moves) = match start {
            HandStart::Fresh(deal) => {
                not_in_the_module();
                return Ok(erase(P::begin(table, &context, &deal.parse()?)?, table.seats));
            }
            HandStart::Unseen(deal) => {
                not_in_the_module();
                return begin_unseen::<P>(table, context, deal);
            }
            HandStart::Rewound(record) => read_record::<P>(record, Origin::Stored)?,
            HandStart::Record(record, origin) => read_record::<P>(record, origin)?,
            HandStart::Position(record) => read_record::<P>(record, Origin::New)?,
        };
        let begun = match (start, &deal) {
            (HandStart::Position(_), Some(deal)) => P::begin(table, &context, deal),
            // Without cards to deal, nothing is unknown.
            (HandStart::Position(_), None) if size_of::<P::Deal>() > 0 => {
                Err(Code::MissingDetail.because("deal-needed"))
            }
            _ => P::begin_record(table, &context, deal.as_ref(), &moves),
        };
        let mut hand = begun.map_err(in_deal)?;
        hand.follow_record();
        if let HandStart::Rewound(_) = start {
            return Ok(erase(hand, table.seats));
        }
        let Followed { hand, made, refusal, unwritten } =
            follow(hand, table.seats, &moves, matches!(start, HandStart::Record(..)));
        let hand = TypedHand { hand, seats: table.seats, unwritten, unseen: None };
        match refusal {
            Some(refusal) => Err(at_move(Refusal { legal: Some(offers(&hand, Viewer::Referee)), ..refusal }, made)),
            None => match P::refuse_if_new(&moves).filter(|_| matches!(start, HandStart::Record(_, Origin::New))) {
                Some((index, refusal)) => Err(at_move(refusal, index)),
                None => Ok(Box::new(hand)),
            },
        }
    }
}

pub(in crate::rules) fn erase<P: Play>(hand: P, seats: u8) -> Box<dyn AnyHand> {
    Box::new(TypedHand { hand, seats, unwritten: Vec::new(), unseen: None })
}

fn begin_unseen<P: Play>(
    table: Table<OptionsOf<P>>,
    context: P::Context,
    deal: &Json,
) -> Result<Box<dyn AnyHand>, Refusal> {
    let deal: Option<P::Deal> = if moves::fields(deal).is_empty() { None } else { Some(deal.parse()?) };
    let Table { seats, dealer, .. } = table;
    let options = table.options.clone();
    let begin =
        move |moves: &[_]| P::begin_record(Table { seats, dealer, options: &options }, &context, deal.as_ref(), moves);
    let mut hand = begin(&[])?;
    hand.follow_record();
    Ok(Box::new(TypedHand { hand, seats, unwritten: Vec::new(), unseen: Some(Unseen::new(seats, Arc::new(begin))) }))
}

#[derive(Clone)]
struct TypedHand<P: Play> {
    hand: P,
    seats: u8,
    unwritten: Vec<(usize, Move<P::Action>)>,
    /// What has been entered so far, if the hands are not known.
    unseen: Option<Unseen<P>>,
}

impl<P: Play> TypedHand<P> {
    fn list(&self) -> Legal<P::Action> {
        if let Some(unseen) = &self.unseen {
            not_in_the_module();
            return unseen.list(&self.hand);
        }
        let mut legal = Legal::default();
        legal.list(&self.hand);
        legal
    }
}

impl<P: Play> AnyHand for TypedHand<P> {
    fn clone_box(&self) -> Box<dyn AnyHand> {
        not_in_the_module();
        Box::new(self.clone())
    }

    fn is_over(&self) -> bool {
        self.hand.is_over()
    }

    fn legal(&self) -> Vec<ListedMove> {
        let legal = self.list();
        let mut listed = Vec::<ListedMove>::with_capacity(legal.moves().len());
        for (index, typed @ Move { seat, action }) in legal.moves().iter().enumerate() {
            let made = moves::write(typed);
            if self.unseen.is_some() && listed.iter().any(|earlier| earlier.made == made) {
                continue;
            }
            listed.push(ListedMove {
                seat: *seat,
                made,
                opening: legal.opening(index).cloned(),
                withheld: self.unseen.is_none()
                    && seat.is_some_and(|seat| self.hand.check_unseen(seat, action).is_err()),
                stance: P::stance(action),
                weight: self.hand.weight(action),
            });
        }
        listed
    }

    fn to_move(&self) -> Option<SeatSet> {
        self.hand.to_move()
    }

    fn is_turnless(&self) -> bool {
        P::TURNLESS
    }

    fn face_down(&self) -> SeatSet {
        self.hand.face_down()
    }

    fn turn_up(&mut self, seat: Seat) {
        not_in_the_module();
        self.hand.turn_up(seat);
    }

    fn check_unseen(&self, seat: Seat, made: &Json) -> Result<(), Refusal> {
        not_in_the_module();
        self.hand.check_unseen(seat, &made.parse::<Move<P::Action>>()?.action)
    }

    fn view(&self, viewer: Viewer) -> Json {
        Json::of(&self.hand.view(viewer))
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let table = self.hand.table(viewer);
        if self.unseen.is_some() { table.without_the_deal() } else { table }
    }

    fn apply(&mut self, made: &Json) -> Result<(Json, Option<Secret>), Refusal> {
        not_in_the_module();
        let made = made.parse()?;
        // `secret` is asked of the hand before the move, but only about a move that has proved legal.
        let before = self.hand.clone();
        match &mut self.unseen {
            Some(unseen) => self.hand = unseen.make(&made)?,
            None => make_move(&mut self.hand, self.seats, &made)?,
        }
        Ok((moves::write(&made), before.secret(&made)))
    }

    fn choose(&self, index: usize, rng: &mut Rng) -> Option<Json> {
        not_in_the_module();
        let legal = self.list();
        let listed = legal.moves().get(index)?;
        Some(moves::write(&Move { seat: listed.seat, action: self.hand.choose(listed, rng) }))
    }

    fn play_at_random(&mut self, rng: &mut Rng) -> Option<Result<Json, Refusal>> {
        not_in_the_module();
        let made = random_move(&self.hand, &mut Legal::default(), rng)?;
        Some(make_move(&mut self.hand, self.seats, &made).map(|()| moves::write(&made)))
    }

    fn summary(&self) -> Result<Json, Refusal> {
        Ok(Json::of(&self.hand.summary()?))
    }

    fn cards(&self) -> Whereabouts {
        not_in_the_module();
        self.hand.cards()
    }

    fn unwritten(&self) -> Vec<(usize, Json)> {
        not_in_the_module();
        self.unwritten.iter().map(|(index, made)| (*index, moves::write(made))).collect()
    }

    #[cfg(test)]
    fn equals(&self, other: &dyn AnyHand) -> bool {
        (other as &dyn Any).downcast_ref::<Self>().is_some_and(|other| other.hand == self.hand)
    }
}

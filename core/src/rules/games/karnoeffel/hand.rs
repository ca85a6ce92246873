//! A hand, card by card.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{DevilFirstTrick, Karnoeffel, MAJORITY, Options, PlainWinner, SEATS, SIDES, Summary, TRICKS};
use crate::rules::parts::{
    Card, CardSet, DealCheck, FreeMove, FreeTricks, PerSeat, Played, Rank, SeenCards, Shuffled, Suit, Whereabouts,
    fill_from_moves, required, required_deal,
};
use crate::rules::tableau::{About, Pack, Tableau};
use crate::rules::{Code, Legal, Move, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

const HAND_SIZE: usize = TRICKS as usize;

pub(super) fn pack() -> CardSet {
    CardSet::pack(52) - CardSet::rank(Rank::Ace)
}

/// What a card is worth in a trick, from the least up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Power {
    Powerless,
    Pip(Rank),
    TrumpFive,
    Jack,
    TrumpFour,
    Queen,
    TrumpThree,
    King,
    Kaiser,
    Pope,
    Devil,
    Karnoeffel,
}

fn power(card: Card, lead: Card, trump: Suit, plain_winner: PlainWinner) -> Power {
    match (card.rank(), card.suit() == trump) {
        (Rank::Jack, true) => Power::Karnoeffel,
        (Rank::Seven, true) if card == lead => Power::Devil,
        (Rank::Six, true) => Power::Pope,
        (Rank::Two, true) => Power::Kaiser,
        (Rank::Three, true) => Power::TrumpThree,
        (Rank::Four, true) => Power::TrumpFour,
        (Rank::Five, true) => Power::TrumpFive,
        _ if card.suit() != lead.suit() && plain_winner == PlainWinner::LedSuit => Power::Powerless,
        (Rank::King, _) => Power::King,
        (Rank::Queen, _) => Power::Queen,
        (Rank::Jack, _) => Power::Jack,
        (rank, _) => Power::Pip(rank),
    }
}

/// Returns the play that wins the trick. The earlier of equal cards wins.
pub(super) fn winner(trick: &[Played], trump: Suit, plain_winner: PlainWinner) -> Played {
    let power = |played: Played| power(played.card, trick[0].card, trump, plain_winner);
    trick.iter().fold(trick[0], |best, &played| if power(played) > power(best) { played } else { best })
}

/// The cards as dealt. A record of a whole hand may give only `upcards`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Five cards for each seat, its upcard among them.
    #[serde(default)]
    pub hands: Vec<Vec<Card>>,
    /// The card that each seat was dealt face up. If left out, the first of each hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upcards: Option<Vec<Card>>,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The card that each seat was dealt face up.
    upcards: Vec<Card>,
    /// The trump suit, which is that of the lowest upcard.
    trump: Suit,
    /// The cards played to the current trick, from the lead on.
    trick: Vec<Played>,
    /// The tricks that each side has taken.
    tricks: Vec<u8>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    cards: FreeTricks,
    upcards: PerSeat<Card>,
    trump: Suit,
    tricks: [u8; SIDES as usize],
}

impl Hand {
    fn new(table: Table<Options>, deal: &Deal, record: Option<&[Move<FreeMove>]>) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(pack());
        let mut hands = check.hands_if_stated(&deal.hands, SEATS, HAND_SIZE, record.is_some())?;
        let firsts = || (!deal.hands.is_empty()).then(|| deal.hands.iter().map(|hand| hand[0]).collect());
        let upcards = required("upcards", deal.upcards.clone().or_else(firsts))?;
        DealCheck::new(pack()).pile("/upcards", &upcards, SEATS.into())?;
        let upcards: PerSeat<Card> = upcards.into_iter().collect();

        let shown = upcards.by_seat().map(|(seat, &card)| (Some(seat), card));
        fill_from_moves(&mut hands, &mut check.left(), HAND_SIZE, shown.chain(FreeMove::used(record.unwrap_or(&[]))));
        if let Some((seat, &card)) = upcards.by_seat().find(|&(seat, &card)| !hands[seat].contains(card)) {
            let refusal = Code::BadDeal.because("card-not-held").with("seat", seat).with("card", card);
            return Err(refusal.under(format!("/upcards/{}", seat.0)));
        }
        let lowest = table.order().min_by_key(|&seat| upcards[seat].rank()).unwrap_or(table.dealer);
        Ok(Hand {
            options: *table.options,
            cards: FreeTricks::new(hands, table.eldest()),
            trump: upcards[lowest].suit(),
            upcards,
            tricks: [0; SIDES as usize],
        })
    }

    /// Returns the message key of the rule that keeps the seven of trumps out, if one now does.
    fn bar_on_devil(&self) -> Option<&'static str> {
        match self.options.devil_first_trick {
            _ if self.cards.done() > 0 => None,
            DevilFirstTrick::NoLead => self.cards.trick().is_empty().then_some("karnoeffel-devil-led"),
            DevilFirstTrick::NoPlay => Some("karnoeffel-devil-played"),
            DevilFirstTrick::Free => None,
        }
    }

    fn devil(&self) -> Card {
        Card::new(Rank::Seven, self.trump)
    }
}

impl Play for Hand {
    type Game = Karnoeffel;
    type Context = ();
    type Deal = Deal;
    type Action = FreeMove;
    type View = View;

    fn context(_: &Karnoeffel, _: Table<Options>, _: &Tally) {}

    fn pack(_: Table<Options>) -> Pack {
        pack().into()
    }

    fn shuffle(_: Table<Options>, _: &(), rng: &mut Rng) -> Deal {
        let hands = Shuffled::new(pack(), rng).hands(SEATS, |_| HAND_SIZE);
        Deal { upcards: Some(hands.iter().map(|hand| hand[0]).collect()), hands }
    }

    fn begin(table: Table<Options>, _: &(), deal: &Deal) -> Result<Hand, Refusal> {
        Hand::new(table, deal, None)
    }

    fn begin_record(
        table: Table<Options>,
        _: &(),
        deal: Option<&Deal>,
        moves: &[Move<FreeMove>],
    ) -> Result<Hand, Refusal> {
        Hand::new(table, required_deal(deal)?, Some(moves))
    }

    fn least_deal(_: Table<Options>, whole: Deal) -> Option<Deal> {
        Some(Deal { hands: Vec::new(), ..whole })
    }

    fn is_over(&self) -> bool {
        self.cards.done() == HAND_SIZE || (self.options.stop_at_three && self.tricks.contains(&MAJORITY))
    }

    fn legal(&self, legal: &mut Legal<FreeMove>) {
        let barred = self.bar_on_devil().map_or(CardSet::EMPTY, |_| self.devil().into());
        legal.extend(self.cards.turn, FreeMove::each(self.cards.hands[self.cards.turn] - barred));
    }

    fn conceivable(&self, legal: &mut Legal<FreeMove>) {
        legal.extend(self.cards.turn, FreeMove::each(pack()));
    }

    fn apply(&mut self, seat: Seat, action: &FreeMove) -> Result<(), Refusal> {
        let card = action.card();
        self.cards.check(seat, card)?;
        if let Some(key) = self.bar_on_devil().filter(|_| card == self.devil()) {
            return Err(Code::IllegalCard.because(key).with("card", card));
        }
        if let Some(trick) = self.cards.play(card) {
            self.cards.award(&trick, Some(winner(&trick, self.trump, self.options.plain_winner).seat));
            self.tricks[usize::from(self.cards.turn.0 % SIDES)] += 1;
        }
        Ok(())
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(Summary { tricks: self.tricks.to_vec() })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hands: SeenCards::hands(&self.cards.hands, viewer),
            upcards: self.upcards.to_vec(),
            trump: self.trump,
            trick: self.cards.trick().to_vec(),
            tricks: self.tricks.to_vec(),
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let unplayed = self.upcards.by_seat().filter(|&(seat, &card)| self.cards.hands[seat].contains(card));
        self.cards
            .table(viewer)
            .trump(self.trump)
            .trumps_first()
            .facts(unplayed.map(|(seat, &card)| About::Shown.seat(seat).cards([card])))
            .facts(About::Tricks.by_side(self.tricks))
    }

    fn cards(&self) -> Whereabouts {
        self.cards.cards().shown(self.upcards.iter())
    }
}

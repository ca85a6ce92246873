//! A hand, from the deal to the last draw.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{BoneAce, BoneOrder, GOAL, Options, Summary};
use crate::rules::parts::{
    Card, CardSet, DealCheck, PerSeat, Rank, SeatSet, SeenCards, Shuffled, StockOrder, Suit, Whereabouts, check_turn,
    pips, strongest,
};
use crate::rules::tableau::{About, Due, Face, Pack, Place, Stance, Tableau, Zone};
use crate::rules::{Code, Legal, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

const BONE_ACE: Card = Card::new(Rank::Ace, Suit::Diamonds);

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Three cards for each seat, the upcard last.
    pub hands: Vec<Vec<Card>>,
    /// The stock, top first. The cards that were never drawn may be left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stock: Vec<Card>,
}

/// A move. There are none without `drawing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Takes the top card of the stock.
    Draw {},
    /// Ends the turn.
    Stick {},
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds, including its upcard. All are shown at the end.
    hands: Vec<SeenCards>,
    /// The card that each seat was dealt face up.
    upcards: Vec<Card>,
    /// The seat with the best upcard.
    bone: Seat,
    /// How many cards are left in the stock.
    stock: usize,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    dealer: Seat,
    hands: PerSeat<CardSet>,
    upcards: PerSeat<Card>,
    bone: Seat,
    /// The seats that are drawing, or have yet to.
    to_draw: SeatSet,
    stock: StockOrder,
}

impl Hand {
    fn turn(&self) -> Seat {
        self.to_draw.after(self.dealer)
    }
}

impl Play for Hand {
    type Game = BoneAce;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &BoneAce, _: Table<Options>, _: &Tally) {}

    fn pack(_: Table<Options>) -> Pack {
        CardSet::pack(52).into()
    }

    fn shuffle(table: Table<Options>, _: &(), rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(CardSet::pack(52), rng);
        let hands = pack.hands(table.seats, |_| 3);
        Deal { hands, stock: if table.options.drawing { pack.rest() } else { Vec::new() } }
    }

    fn begin(table: Table<Options>, _: &(), deal: &Deal) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(CardSet::pack(52));
        let hands: PerSeat<CardSet> = check.hands("/hands", &deal.hands, table.seats, |_| 3)?;
        let upcards: PerSeat<Card> = deal.hands.iter().map(|hand| hand[2]).collect();
        let strength = |seat: Seat| match table.options.bone_order {
            BoneOrder::Points => (upcards[seat] == BONE_ACE, pips(upcards[seat])),
            BoneOrder::Rank => (upcards[seat] == BONE_ACE, upcards[seat].rank().number()),
        };
        let draws = table.options.drawing && hands.iter().all(|&hand| pips(hand) != GOAL);
        Ok(Hand {
            dealer: table.dealer,
            bone: strongest(SeatSet::all(table.seats), strength).after(table.dealer),
            to_draw: hands.seats_where(|&hand| draws && pips(hand) < GOAL),
            stock: StockOrder::rest(check, "/stock", &deal.stock)?,
            hands,
            upcards,
        })
    }

    fn is_over(&self) -> bool {
        self.to_draw.is_empty()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        legal.extend(self.turn(), (self.stock.left() > 0).then_some(Action::Draw {}));
        legal.add(self.turn(), Action::Stick {});
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        check_turn(seat, self.turn())?;
        match action {
            Action::Draw {} if self.stock.left() == 0 => return Err(Code::IllegalMove.because("bone-ace-stock-empty")),
            Action::Draw {} => self.hands[seat] |= self.stock.take()?,
            Action::Stick {} => self.to_draw.remove(seat),
        }
        match pips(self.hands[seat]) {
            ..GOAL => {}
            GOAL => self.to_draw = SeatSet::EMPTY,
            _ => self.to_draw.remove(seat),
        }
        Ok(())
    }

    fn stance(action: &Action) -> Stance {
        if matches!(action, Action::Stick {}) { Stance::Pass } else { Stance::Ordinary }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        let best = strongest(self.hands.seats_where(|&hand| pips(hand) <= GOAL), |seat| pips(self.hands[seat]));
        Ok(Summary { bone: self.bone, game: (!best.is_empty()).then(|| best.after(self.dealer)) })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hands: SeenCards::hands(&self.hands, if self.is_over() { Viewer::Referee } else { viewer }),
            upcards: self.upcards.to_vec(),
            bone: self.bone,
            stock: self.stock.left(),
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let hand = |(seat, &cards): (Seat, &CardSet)| {
            let seen = if viewer.sees(seat) || self.is_over() { cards } else { self.upcards[seat].into() };
            Zone::closed(Place::Hand, cards.len()).showing(Face::sorted(seen)).of(seat)
        };
        let counted = self.hands.by_seat().filter(|&(seat, _)| viewer.sees(seat) || self.is_over());
        let is_drawn_from = !self.stock.waiting().is_empty();
        Tableau::default()
            .zones(self.hands.by_seat().map(hand))
            .zones(is_drawn_from.then(|| Zone::closed(Place::Stock, self.stock.left())))
            .fact(About::Bone.seat(self.bone).cards([self.upcards[self.bone]]))
            .facts(counted.map(|(seat, &cards)| About::Points.seat(seat).value(pips(cards))))
            .due(Due::DrawOrStick)
    }

    fn cards(&self) -> Whereabouts {
        let shown: CardSet =
            if self.is_over() { self.hands.iter().copied().collect() } else { self.upcards.iter().collect() };
        Whereabouts::hands(&self.hands).hidden(self.stock.waiting()).shown(shown)
    }
}

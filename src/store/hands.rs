//! The current version of each hand. Earlier versions are in [`revisions`](super::revisions).

use std::ops::RangeInclusive;

use diesel::prelude::*;

use super::schema::{hands, match_players};
use super::{Db, Error, Result, Stored};
use crate::model::{Authorship, HandId, MatchId, PlayerId};
use crate::rules::{Contract, Hand, Json};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = hands, treat_none_as_default_value = false)]
pub struct HandRow {
    pub match_id: MatchId,
    pub number: i32,
    pub client_id: Option<HandId>,
    /// The match's version when this version of the hand was written.
    pub revision: i32,
    pub dealer: i32,
    pub struck: bool,
    /// About how many bytes the hand takes, so that a page can be cut before it is loaded.
    pub size: i32,
    pub contract: Option<Stored<Contract>>,
    /// The hand's line on the sheet, if it counts.
    pub line: Option<Stored<Json>>,
    /// For a record that counts, the context in which it was replayed.
    pub context: Option<Stored<Json>>,
    pub authorship: Stored<Authorship>,
    pub submitted: Stored<Hand>,
}

/// Where a hand is and how large, without its body.
#[derive(Clone, Copy, Debug, Queryable)]
pub struct HandSize {
    pub number: i32,
    pub revision: i32,
    pub size: i32,
}

pub fn insert(db: &mut Db, hand: &HandRow) -> Result<()> {
    execute!(db, |c| diesel::insert_into(hands::table).values(hand).execute(c)).map(drop)
}

pub fn range(db: &mut Db, match_id: MatchId, numbers: RangeInclusive<i32>) -> Result<Vec<HandRow>> {
    let wanted = hands::match_id.eq(match_id).and(hands::number.between(numbers.start(), numbers.end()));
    query!(db, |c| hands::table.filter(wanted).order(hands::number).load(c))
}

pub fn find(db: &mut Db, match_id: MatchId, number: i32) -> Result<Option<HandRow>> {
    Ok(range(db, match_id, number..=number)?.pop())
}

pub fn numbered(db: &mut Db, match_id: MatchId, numbers: &[i32]) -> Result<Vec<HandRow>> {
    query!(db, |c| hands::table.filter(hands::match_id.eq(match_id).and(hands::number.eq_any(numbers))).load(c))
}

pub fn number_of(db: &mut Db, match_id: MatchId, id: HandId) -> Result<Option<i32>> {
    let wanted = hands::match_id.eq(match_id).and(hands::client_id.eq(id));
    query!(db, |c| hands::table.filter(wanted).select(hands::number).get_result(c).optional())
}

/// Returns the sizes of a match's hands, in order of number.
pub fn sizes(db: &mut Db, match_id: MatchId) -> Result<Vec<HandSize>> {
    let columns = (hands::number, hands::revision, hands::size);
    query!(db, |c| hands::table.filter(hands::match_id.eq(match_id)).order(hands::number).select(columns).load(c))
}

/// Returns the lines of the hands that count, in order.
pub fn lines(db: &mut Db, match_id: MatchId) -> Result<Vec<Json>> {
    let parse = |text| Json::from_text(text).map_err(|_| Error::Internal("a stored line is not JSON".to_owned()));
    line_texts(db, match_id)?.into_iter().map(parse).collect()
}

/// Returns the same lines as the JSON text that is stored, which spares checking it.
pub fn line_texts(db: &mut Db, match_id: MatchId) -> Result<Vec<String>> {
    let own = hands::table.filter(hands::match_id.eq(match_id).and(hands::line.is_not_null()));
    query!(db, |c| own.order(hands::number).select(hands::line.assume_not_null()).load(c))
}

/// Writes what scoring derives from the hand.
pub fn update_line(db: &mut Db, hand: &HandRow) -> Result<()> {
    let values = (hands::contract.eq(&hand.contract), hands::line.eq(&hand.line), hands::context.eq(&hand.context));
    execute!(db, |c| diesel::update(hands::table.find((hand.match_id, hand.number))).set(values).execute(c)).map(drop)
}

/// Writes a new version of the hand. Its line is then written by scoring it.
pub fn update_submitted(db: &mut Db, hand: &HandRow) -> Result<()> {
    let values = (
        hands::revision.eq(hand.revision),
        hands::dealer.eq(hand.dealer),
        hands::struck.eq(hand.struck),
        hands::size.eq(hand.size),
        hands::context.eq(&hand.context),
        hands::authorship.eq(&hand.authorship),
        hands::submitted.eq(&hand.submitted),
    );
    execute!(db, |c| diesel::update(hands::table.find((hand.match_id, hand.number))).set(values).execute(c)).map(drop)
}

/// Returns who wrote each hand of a player's matches, and why.
pub fn authorships_in_matches_of(db: &mut Db, player: PlayerId) -> Result<Vec<(MatchId, i32, Stored<Authorship>)>> {
    let theirs = match_players::table.filter(match_players::player_id.eq(player)).select(match_players::match_id);
    let columns = (hands::match_id, hands::number, hands::authorship);
    query!(db, |c| hands::table.filter(hands::match_id.eq_any(theirs)).select(columns).load(c))
}

pub fn update_authorship(db: &mut Db, match_id: MatchId, number: i32, authorship: &Stored<Authorship>) -> Result<()> {
    let row = hands::table.find((match_id, number));
    execute!(db, |c| diesel::update(row).set(hands::authorship.eq(authorship)).execute(c)).map(drop)
}

//! All that decides a tournament's standings, in the columns that an import reads.

use std::collections::HashSet;

use crate::files::{Attendance, Entered, Person, Played, ResultRecord, ResultStatus, Spreadsheet, results_table};
use crate::model::{EntryId, EntryStatus, MatchStatus, Member, Outcome, PlayerId, TournamentId};
use crate::service::competition::membership;
use crate::service::competition::snapshot::Snapshot;
use crate::service::games::rules_of;
use crate::service::players::Names;
use crate::service::{Cx, Result, access};
use crate::store::entries::EntryRow;
use crate::store::matches::TableRow;
use crate::store::rounds::RoundRow;
use crate::text::Language;
use crate::tournament::seating::MAX_ROUNDS;
use crate::tournament::standings::{Tiebreak, places};

/// Exports a tournament's results.
///
/// The file holds nothing that a public tournament's rounds and standings do not show, so it is as public as they are.
pub fn results(cx: &mut Cx, id: TournamentId, language: Language) -> Result<Spreadsheet> {
    let tournament = access::visible_tournament(cx, id)?;
    cx.assert_off_quick_lane();
    let mut snapshot = Snapshot::load(cx, &tournament, tournament.rounds_seated)?;
    let seated = snapshot.tables.iter().flat_map(|table| &table.lineup.players);
    let members = snapshot.entries.iter().flat_map(|entry| entry.members.iter().map(|member| &member.player_id));
    let everyone = snapshot.entries.iter().flat_map(|entry| entry.players.iter()).chain(members).chain(seated);
    let result_sum = rules_of(&tournament.game)?.result_sum(&tournament.settings.options);
    let names = Names::load(cx, tournament.club_id, everyone.copied())?;
    snapshot.withhold_hidden(&names);
    let export = Export { names, snapshot: &snapshot, result_sum };
    let mut records = export.stages();
    records.extend(snapshot.rounds.iter().flat_map(|round| export.round(round)));
    let stages = membership::stages(&tournament.settings, snapshot.rounds.iter().map(|round| &*round.draw));
    let has_stages = stages.last() > Some(&0) || snapshot.adjustments.iter().any(|row| row.stage > 1);
    for row in &snapshot.adjustments {
        let points = row.points.0.clone();
        let reason = Some(row.reason.clone()).filter(|reason| !reason.is_empty());
        let stage = has_stages.then_some(row.stage as u32);
        let adjustment = |player| ResultRecord::Adjustment { round: None, player, points, reason, stage };
        records.extend(export.first_of(row.entry_id).map(adjustment));
    }
    records.extend(snapshot.entries.iter().flat_map(|entry| export.entered(entry)).map(ResultRecord::Entry));
    records.extend(snapshot.entries.iter().flat_map(|entry| export.members(entry)));
    Ok(results_table(&records, language))
}

struct Export<'a> {
    snapshot: &'a Snapshot,
    names: Names,
    result_sum: Option<i64>,
}

impl Export<'_> {
    fn person(&self, id: PlayerId) -> Person {
        Person { name: self.names.get(id).name, id: Some(id.to_string()), number: None }
    }

    fn entry(&self, id: EntryId) -> Option<&EntryRow> {
        self.snapshot.index(id).map(|index| &self.snapshot.entries[index])
    }

    fn first_of(&self, entry: EntryId) -> Option<Person> {
        self.entry(entry).map(|entry| self.person(entry.players[0]))
    }

    fn entered(&self, entry: &EntryRow) -> Vec<Entered> {
        let settings = &self.snapshot.tournament.settings;
        let has_lot = |stage| self.snapshot.rules(stage).tiebreaks.contains(&Tiebreak::Lot.into());
        let draws_lots = (0..=settings.last_stage()).any(has_lot);
        let row = |partner: Option<&PlayerId>| Entered {
            player: self.person(entry.players[0]),
            partner: partner.map(|&partner| self.person(partner)),
            attendance: match entry.status {
                EntryStatus::Active => None,
                EntryStatus::Away => Some(Attendance::Away),
                EntryStatus::Withdrawn => Some(Attendance::Withdrawn),
                EntryStatus::Waiting => Some(Attendance::Waiting),
            },
            lot_number: draws_lots.then_some(entry.number as u32),
            lot_seed: draws_lots.then_some(settings.seed),
            name: entry.profile.name.clone(),
            team: entry.profile.team.clone(),
            ranked: entry.profile.unranked.then_some(false),
        };
        match &entry.players[1..] {
            [] => vec![row(None)],
            partners => partners.iter().map(Some).map(row).collect(),
        }
    }

    /// Returns an entry's members. A former one who has no seat or score in the file earned nothing, and is left out.
    fn members(&self, entry: &EntryRow) -> Vec<ResultRecord> {
        let has_sat = |player| {
            let mut tables = self.snapshot.rounds.iter().flat_map(|round| self.snapshot.tables_of(round));
            let mut scores = self.snapshot.rounds.iter().flat_map(|round| &*round.scores);
            tables.any(|table| table.lineup.seats().any(|seat| seat == (player, entry.id)))
                || scores.any(|score| score.entry_id == entry.id)
        };
        let record = |member: &Member| ResultRecord::Member {
            from_round: (member.from_round as u32).min(MAX_ROUNDS as u32),
            player: self.person(member.player_id),
            entry: self.person(entry.players[0]),
        };
        let matter = entry.members.iter().filter(|it| entry.players.contains(&it.player_id) || has_sat(it.player_id));
        matter.map(record).collect()
    }

    /// Returns who is in each stage and group, with the round from which they are.
    /// A plain tournament has nothing to say.
    fn stages(&self) -> Vec<ResultRecord> {
        let snapshot = self.snapshot;
        let mut records = Vec::new();
        for stage in 0..=snapshot.latest_stage() {
            let mut told = HashSet::new();
            for (nth, round) in snapshot.rounds_of(stage).iter().enumerate() {
                let draw = &round.draw;
                let group = |index: usize| draw.has_groups().then_some(index as u32 + 1);
                let listed = draw.groups.iter().enumerate().filter(|_| stage > 0 || draw.has_groups());
                let listed =
                    listed.flat_map(|(index, entries)| entries.iter().map(move |&entry| (entry, group(index))));
                let begins = nth == 0 && !draw.has_groups() && snapshot.tournament.settings.last_stage() > 0;
                let placed = if begins { snapshot.ids(&snapshot.placed(round)) } else { Vec::new() };
                for (entry, group) in
                    listed.chain(placed.into_iter().map(|it| (it, None))).filter(|it| told.insert(it.0))
                {
                    let member = |player| ResultRecord::InStage {
                        round: round.number as u32,
                        player,
                        stage: stage as u32 + 1,
                        group,
                    };
                    records.extend(self.first_of(entry).map(member));
                }
            }
        }
        records
    }

    fn round(&self, round: &RoundRow) -> Vec<ResultRecord> {
        let tables = self.snapshot.tables_of(round);
        // An import would otherwise judge each table by results that may have been corrected since it was seated.
        let may_console = round.draw.knockout.is_some();
        let consolation = |table: &TableRow| may_console.then(|| round.draw.consolation.contains(&table.number()));
        let played = tables.iter().flat_map(|table| self.played(round, table, consolation(table)));
        let byes = round.draw.byes.iter().filter_map(|&entry| self.first_of(entry));
        let byes = byes.map(|player| ResultRecord::Bye { round: round.number as u32, player });
        let scores = round.scores.iter().filter_map(|it| {
            Some(ResultRecord::Score {
                round: round.number as u32,
                player: self.first_of(it.entry_id)?,
                total: it.total.clone(),
            })
        });
        played.map(ResultRecord::Played).chain(byes).chain(scores).collect()
    }

    /// Returns a table's rows, in order of seat.
    fn played(&self, round: &RoundRow, table: &TableRow, consolation: Option<bool>) -> Vec<Played> {
        let progress = match table.status {
            MatchStatus::Cancelled => ResultStatus::Cancelled,
            _ if table.counts() => ResultStatus::Finished,
            _ => ResultStatus::Open,
        };
        let is_finished = progress == ResultStatus::Finished;
        let totals = self.snapshot.totals(table).filter(|_| is_finished);
        let placed = Vec::from_iter(Outcome::of(&table.tally, &table.decisions).places.into_iter().map(u32::from));
        // A match may have options of its own, under which the totals run the other way.
        let directions = [table.tally.fewest_is_best, self.snapshot.fewest_is_best()];
        let totals_tell =
            totals.as_ref().is_some_and(|totals| directions.iter().all(|&it| places(totals, it) == placed));
        let any_sum =
            self.result_sum.zip(totals.as_ref()).is_some_and(|(sum, totals)| totals.iter().sum::<i64>() != sum);
        let sides = table.tally.sides.iter().enumerate();
        let mut rows: Vec<_> = sides
            .flat_map(|(side, seats)| seats.iter().map(move |seat| (side, seat.index())))
            .map(|(side, seat)| Played {
                round: round.number as u32,
                table: table.number() as u32,
                seat: Some(seat as u32),
                player: self.person(table.lineup.players[seat]),
                entry: self.stood_in_for(table, seat).map(|absent| self.person(absent)),
                total: totals.as_ref().map(|totals| totals[side]),
                place: (is_finished && !totals_tell).then(|| placed[side]),
                forfeit: is_finished && table.decisions.forfeits(side),
                progress,
                knockout: round.draw.knockout.is_some(),
                consolation,
                any_sum,
            })
            .collect();
        rows.sort_by_key(|row| row.seat);
        rows
    }

    /// Returns the entry's player for whom a substitute sat in this seat, or `None` if one of its own players did.
    fn stood_in_for(&self, table: &TableRow, seat: usize) -> Option<PlayerId> {
        let players = &self.entry(table.lineup.entries[seat])?.players;
        let absent = players.iter().find(|player| !table.lineup.players.contains(player)).or(players.first());
        absent.copied().filter(|_| !players.contains(&table.lineup.players[seat]))
    }
}

//! How a table would stand if the hands that wait on its phone were on the sheet.
//!
//! It begins from the server's sheet each time. A hand that was written for another sheet is left for the server to
//! judge.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::form::Sent;
use crate::rules::routes::{TableLine, TableSheet};
use crate::rules::{Code, Hand, Points, Refusal, Rules, Scorer, Seat, Side, Tone};
use crate::text::{Language, Message};

#[derive(Deserialize)]
pub struct Request {
    sheet: TableSheet,
    /// The hands on the phone, in the order in which they are sent.
    waiting: Vec<Waiting>,
}

#[derive(Deserialize)]
struct Waiting {
    id: String,
    number: usize,
    /// The version of the hand that it corrects, if it is no new one.
    version: Option<i32>,
    fields: Vec<(String, String)>,
}

#[derive(Serialize)]
pub struct Preview {
    totals: Vec<Points>,
    /// The sides that lead, once the match would be over.
    winners: Option<Vec<Side>>,
    marks: Vec<WordedMark>,
    next_dealer: Seat,
    /// The number that a further hand gets.
    next_number: usize,
    /// The notes on the next hand's forms, by form.
    notes: BTreeMap<&'static str, String>,
    /// What each waiting hand that is in the totals does to them, by its id.
    changes: BTreeMap<String, Vec<Points>>,
    /// The first waiting hand that the rules refuse. Those after it are not tried.
    refused: Option<Refused>,
}

#[derive(Serialize)]
struct WordedMark {
    side: Option<Side>,
    words: String,
    is_notable: bool,
    is_adverse: bool,
}

#[derive(Serialize)]
struct Refused {
    id: String,
    detail: String,
    pointer: String,
}

/// Why a waiting hand is not in the totals.
enum Obstacle {
    Refused(Refusal),
    /// The phone cannot tell what the server will make of it.
    Unsure,
}

impl From<Refusal> for Obstacle {
    fn from(refusal: Refusal) -> Obstacle {
        Obstacle::Refused(refusal)
    }
}

/// The page lets only plain numbers through, so anything else is left to the server, which knows more ways to write
/// one.
impl Sent for Waiting {
    type Error = Obstacle;

    fn texts(&self, name: &str) -> impl Iterator<Item = &str> {
        self.fields.iter().filter(move |(own, _)| own == name).map(|(_, text)| text.as_str())
    }

    fn number(&self, name: &str) -> Result<Option<i64>, Obstacle> {
        self.typed(name).map(|text| text.replace('−', "-").parse().map_err(|_| Obstacle::Unsure)).transpose()
    }

    fn numbers(&self, name: &str) -> Result<Vec<i64>, Obstacle> {
        self.typed(name).map_or(Ok(Vec::new()), |_| Err(Obstacle::Unsure))
    }
}

struct Table<'a> {
    rules: &'a dyn Rules,
    sheet: TableSheet,
    scorer: Box<dyn Scorer>,
}

pub fn of(rules: &dyn Rules, Request { sheet, waiting }: Request, language: Language) -> Result<Preview, Refusal> {
    let mut table = Table { rules, scorer: replay(rules, &sheet, &sheet.lines)?, sheet };
    let mut changes = BTreeMap::new();
    let mut refused = None;
    for hand in waiting {
        if table.has_overtaken(&hand) {
            continue;
        }
        let before = table.scorer.standing().totals;
        match table.write(&hand) {
            Ok(()) => {
                let after = table.scorer.standing().totals;
                changes.insert(hand.id, after.iter().zip(before).map(|(after, before)| after - before).collect());
            }
            Err(Obstacle::Refused(Refusal { message, pointer, .. })) => {
                refused = Some(Refused { id: hand.id, detail: table.say(&message, language), pointer });
                break;
            }
            Err(Obstacle::Unsure) => break,
        }
    }
    Ok(Preview { changes, refused, ..table.preview(language) })
}

/// Scores these lines from the start, as far as the end of the match.
fn replay(rules: &dyn Rules, sheet: &TableSheet, lines: &[TableLine]) -> Result<Box<dyn Scorer>, Refusal> {
    let mut scorer = rules.open_at(sheet.seat_names.len() as u8, &sheet.options, sheet.start.as_ref())?;
    for hand in lines.iter().filter_map(|line| line.hand.as_ref()) {
        if !is_over(sheet, &*scorer) {
            scorer.score_again(hand, None, None)?;
        }
    }
    Ok(scorer)
}

fn is_over(sheet: &TableSheet, scorer: &dyn Scorer) -> bool {
    scorer.standing().finished || sheet.hand_limit.is_some_and(|limit| scorer.played() >= limit)
}

impl Table<'_> {
    /// Returns whether the sheet has something newer in the hand's place, which may be that very hand.
    fn has_overtaken(&self, hand: &Waiting) -> bool {
        let line = hand.number.checked_sub(1).and_then(|index| self.sheet.lines.get(index));
        line.is_some_and(|line| hand.version.is_none() || hand.version != line.version)
    }

    fn write(&mut self, waiting: &Waiting) -> Result<(), Obstacle> {
        let next = self.sheet.lines.len() + 1;
        if waiting.typed("players") != Some(&self.sheet.players) {
            return Err(Obstacle::Unsure);
        }
        match waiting.version {
            None if waiting.number == next => self.append(waiting),
            Some(_) if (1..next).contains(&waiting.number) => self.correct(waiting),
            _ => Err(Obstacle::Unsure),
        }
    }

    fn read(&self, waiting: &Waiting) -> Result<Hand, Obstacle> {
        let forms = self.scorer.forms();
        let form = waiting.form(&forms)?;
        let hand = form.read(&waiting.answers(&form.fields)?)?;
        let is_in_turn = waiting.version.is_none() && waiting.is_dealt_in_turn(form);
        Ok(Hand { dealer: hand.dealer.filter(|_| !is_in_turn), ..hand })
    }

    fn append(&mut self, waiting: &Waiting) -> Result<(), Obstacle> {
        if is_over(&self.sheet, &*self.scorer) {
            return Err(Code::MatchFinished.because("match-over").into());
        }
        let hand = self.read(waiting)?;
        let dealer = Some(self.scorer.score(&hand)?.dealer);
        self.sheet.lines.push(TableLine { version: None, hand: Some(Hand { dealer, ..hand }) });
        Ok(())
    }

    fn correct(&mut self, waiting: &Waiting) -> Result<(), Obstacle> {
        let hand = self.read(waiting)?;
        let mut lines = self.sheet.lines.clone();
        replay(self.rules, &self.sheet, &lines[..waiting.number - 1])?.score(&hand)?;
        lines[waiting.number - 1] = TableLine { version: None, hand: Some(hand) };
        // If a later hand no longer stands, the server says which.
        self.scorer = replay(self.rules, &self.sheet, &lines).map_err(|_| Obstacle::Unsure)?;
        self.sheet.lines = lines;
        Ok(())
    }

    fn say(&self, message: &Message, language: Language) -> String {
        message.for_page(&self.sheet.seat_names, &self.sheet.side_names).words(language)
    }

    fn preview(&self, language: Language) -> Preview {
        let standing = self.scorer.standing();
        let first = (0..).map(Side).zip(&standing.places).filter(|(_, place)| **place == 1);
        let winners = is_over(&self.sheet, &*self.scorer).then(|| first.map(|(side, _)| side).collect());
        let marks = self.scorer.marks().into_iter().filter(|_| winners.is_none()).map(|mark| WordedMark {
            side: mark.side,
            words: self.say(&mark.message, language),
            is_notable: mark.tone == Tone::Notable,
            is_adverse: mark.tone == Tone::Adverse,
        });
        let notes = self.scorer.forms().into_iter().filter_map(|it| Some((it.id, self.say(&it.note?, language))));
        Preview {
            totals: standing.totals,
            marks: marks.collect(),
            winners,
            next_dealer: self.scorer.next_dealer(),
            next_number: self.sheet.lines.len() + 1,
            notes: notes.collect(),
            changes: BTreeMap::new(),
            refused: None,
        }
    }
}

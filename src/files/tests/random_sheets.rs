//! Random nights, written in every shape with noise around them. An import is right or asks, and seldom asks.

use std::collections::BTreeMap;

use rand::seq::{IndexedMutRandom, IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::files::holding::Holding;
use crate::tournament::Score;

const GIVEN: [&str; 16] = [
    "Anna",
    "Boris",
    "Clara",
    "Max",
    "Jan",
    "May",
    "Ewa",
    "Łukasz",
    "Renée",
    "Jörg",
    "Ольга",
    "Пётр",
    "Ivo",
    "Di",
    "Tom",
    "Uma",
];
const SURNAMES: [&str; 8] = ["Lee", "Best", "van Dam", "Kędzia", "White", "O'Neil", "Иванова", "Day"];

/// The words of one language: round, table, name, score, total, place, number, group, fee, a title and a footer.
/// The last two languages are in no catalogue.
const WORDS: [[&str; 11]; 7] = [
    [
        "Round",
        "Table",
        "Player",
        "Points",
        "Total",
        "Place",
        "No.",
        "Group",
        "Fee",
        "Spring evening",
        "Next night in two weeks",
    ],
    [
        "Тур",
        "Стол",
        "Игрок",
        "Очки",
        "Итого",
        "Место",
        "№",
        "Группа",
        "Взнос",
        "Весенний кубок",
        "Главный судья: Орлов",
    ],
    [
        "Runda",
        "Stół",
        "Zawodnik",
        "Punkty",
        "Razem",
        "Miejsce",
        "Lp.",
        "Grupa",
        "Wpisowe",
        "Turniej wiosenny",
        "Dziękujemy za udział",
    ],
    [
        "Partie",
        "Table",
        "Joueur",
        "Score",
        "Total",
        "Rang",
        "N°",
        "Poule",
        "Inscription",
        "Concours de belote",
        "Merci à tous",
    ],
    [
        "Runde",
        "Tisch",
        "Name",
        "Punkte",
        "Gesamt",
        "Platz",
        "Nr.",
        "Gruppe",
        "Startgeld",
        "Preisskat 2026",
        "Stand: 9.1.2026",
    ],
    [
        "Kierros",
        "Table",
        "Name",
        "Score",
        "Yhteensä",
        "Sija",
        "Nro",
        "Lohko",
        "Maksu",
        "Kevätilta",
        "Kiitos kaikille pelaajille",
    ],
    [
        "Turno",
        "Table",
        "Player",
        "Punti",
        "Totale",
        "Pos.",
        "Tessera",
        "Girone",
        "Quota",
        "Serata di primavera",
        "Grazie a tutti",
    ],
];

type Cells = Vec<Vec<String>>;

struct Evening {
    rng: ChaCha8Rng,
    words: [&'static str; 11],
    names: Vec<String>,
    /// Each round's tables, each with its players' indexes and scores.
    rounds: Vec<Vec<Vec<(usize, i64)>>>,
}

impl Evening {
    fn new(seed: u64) -> Evening {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let size = rng.random_range(2..=4);
        let has_surnames = rng.random_bool(0.7);
        let count = size * rng.random_range(1..=3) + rng.random_range(0..size);
        let mut names = Vec::from_iter(GIVEN.sample(&mut rng, count).map(|&name| name.to_owned()));
        for name in names.iter_mut().filter(|_| has_surnames) {
            *name = format!("{name} {}", SURNAMES.choose(&mut rng).unwrap());
        }
        let scores = [0..=3, 0..=40, -300..=1200].choose(&mut rng).unwrap().clone();
        let round = |rng: &mut ChaCha8Rng| {
            let mut seats = Vec::from_iter((0..count).map(|player| (player, rng.random_range(scores.clone()))));
            seats.shuffle(rng);
            seats.chunks_exact(size).map(<[_]>::to_vec).collect()
        };
        let rounds = (0..rng.random_range(2..=6)).map(|_| round(&mut rng)).collect();
        Evening { words: *WORDS.choose(&mut rng).unwrap(), rng, names, rounds }
    }

    fn score(&self, round: usize, player: usize) -> Option<i64> {
        self.rounds[round].iter().flatten().find(|seat| seat.0 == player).map(|seat| seat.1)
    }

    fn total(&self, player: usize, rounds: usize) -> i64 {
        (0..rounds).filter_map(|round| self.score(round, player)).sum()
    }

    fn totals(&self) -> BTreeMap<String, Option<Score>> {
        let played =
            (0..self.names.len()).filter(|&player| (0..self.rounds.len()).any(|it| self.score(it, player).is_some()));
        played.map(|player| (self.names[player].clone(), Some(self.total(player, self.rounds.len()).into()))).collect()
    }

    fn label(&mut self, word: usize) -> impl Fn(usize) -> String + use<> {
        let word = self.words[word];
        let style = self.rng.random_range(0..3);
        move |index| {
            [format!("{word} {}", index + 1), (index + 1).to_string(), format!("{}. {word}", index + 1)][style].clone()
        }
    }

    /// Adds a column to the left or the right of the others, half of the time.
    fn perhaps(
        &mut self,
        cells: &mut Cells,
        word: usize,
        is_left: bool,
        mut cell: impl FnMut(usize, &mut ChaCha8Rng) -> String,
    ) {
        if self.rng.random_bool(0.5) {
            for (index, row) in cells.iter_mut().enumerate() {
                let text =
                    index.checked_sub(1).map_or_else(|| self.words[word].to_owned(), |row| cell(row, &mut self.rng));
                row.insert(if is_left { 0 } else { row.len() }, text);
            }
        }
    }

    fn add_noise(&mut self, cells: &mut Cells) {
        let is_left = self.rng.random();
        self.perhaps(cells, 7, is_left, |_, rng| ["A", "B"].choose(rng).unwrap().to_string());
        let fees = *[&["5"][..], &["5", "5", "10"], &["5 €", "3 €"]].choose(&mut self.rng).unwrap();
        self.perhaps(cells, 8, !is_left, |_, rng| fees.choose(rng).unwrap().to_string());
    }

    fn row_per_player(&mut self, has_rounds: bool) -> Cells {
        let all = self.rounds.len();
        let label = self.label(0);
        let missed = *["", "-"].choose(&mut self.rng).unwrap();
        let mut order = Vec::from_iter((0..self.names.len()).filter(|&it| self.totals().contains_key(&self.names[it])));
        order.sort_by_key(|&player| -self.total(player, all));
        let totals = Vec::from_iter(order.iter().map(|&player| self.total(player, all)));
        let titles = if has_rounds { Vec::from_iter((0..all).map(label)) } else { vec![self.words[3].to_owned()] };
        let mut cells = vec![[vec![self.words[2].to_owned()], titles].concat()];
        for (&player, total) in order.iter().zip(&totals) {
            let scores = (0..all).map(|round| self.score(round, player).map_or(missed.to_owned(), |it| it.to_string()));
            let scores = if has_rounds { scores.collect() } else { vec![total.to_string()] };
            cells.push([vec![self.names[player].clone()], scores].concat());
        }
        if has_rounds {
            self.perhaps(&mut cells, 4, false, |row, _| totals[row].to_string());
        }
        self.add_noise(&mut cells);
        self.perhaps(&mut cells, 6, true, |_, rng| rng.random_range(100..999).to_string());
        self.perhaps(&mut cells, 5, true, |row, _| {
            (1 + totals.iter().filter(|&&it| it > totals[row]).count()).to_string()
        });
        if self.rng.random_bool(0.3) {
            let is_summed = |at: usize| {
                at > cells[0].iter().position(|it| it == self.words[2]).unwrap()
                    && !cells[1][at].contains(['€', 'A', 'B'])
            };
            let sum =
                |at: usize| cells[1..].iter().filter_map(|row| row[at].parse::<i64>().ok()).sum::<i64>().to_string();
            let cell = |at| {
                if cells[0][at] == self.words[2] {
                    self.words[4].to_owned()
                } else if is_summed(at) {
                    sum(at)
                } else {
                    String::new()
                }
            };
            let sums = (0..cells[0].len()).map(cell).collect();
            cells.push(sums);
        }
        cells
    }

    fn column_per_player(&mut self) -> Cells {
        let label = self.label(0);
        let is_running = self.rng.random_bool(0.3);
        // Only a row of totals can show that the figures are running.
        let has_totals = is_running || self.rng.random();
        let players = Vec::from_iter((0..self.names.len()).filter(|&it| self.totals().contains_key(&self.names[it])));
        let line = |first: String, cell: &dyn Fn(usize) -> Option<String>| {
            Vec::from_iter([first].into_iter().chain(players.iter().map(|&it| cell(it).unwrap_or_default())))
        };
        let mut cells = vec![line(self.words[0].to_owned(), &|player| Some(self.names[player].clone()))];
        for round in 0..self.rounds.len() {
            let figure = |player| {
                self.score(round, player).map(|it| if is_running { self.total(player, round + 1) } else { it })
            };
            cells.push(line(label(round), &|player| figure(player).map(|it| it.to_string())));
        }
        if has_totals {
            cells.push(line(self.words[4].to_owned(), &|player| {
                Some(self.total(player, self.rounds.len()).to_string())
            }));
        }
        cells
    }

    fn row_per_table(&mut self) -> Cells {
        let [round_label, table_label] = [self.label(0), self.label(1)];
        let [round, table, name, score, ..] = self.words;
        let sides =
            (1..=self.rounds[0][0].len()).flat_map(|side| [format!("{name} {side}"), format!("{score} {side}")]);
        let mut cells = vec![Vec::from_iter([round, table].map(str::to_owned).into_iter().chain(sides))];
        for (round, tables) in self.rounds.iter().enumerate() {
            for (table, seats) in tables.iter().enumerate() {
                let sides = seats.iter().flat_map(|seat| [self.names[seat.0].clone(), seat.1.to_string()]);
                cells.push([round_label(round), table_label(table)].into_iter().chain(sides).collect());
            }
        }
        if self.rng.random() {
            cells.iter_mut().for_each(|row| drop(row.remove(1)));
        }
        self.add_noise(&mut cells);
        cells
    }

    fn row_per_result(&mut self) -> Cells {
        let [round_label, table_label] = [self.label(0), self.label(1)];
        let is_merged = self.rng.random_bool(0.4);
        let is_lettered = self.rng.random_bool(0.3);
        let mut cells = vec![Vec::from_iter(self.words[..4].iter().map(|&it| it.to_owned()))];
        let mut so_far = Vec::new();
        for (round, tables) in self.rounds.iter().enumerate() {
            for (table, seats) in tables.iter().enumerate() {
                for (seat, &(player, score)) in seats.iter().enumerate() {
                    let shown =
                        |is_first: bool, text: String| if is_first || !is_merged { text } else { String::new() };
                    let table_text =
                        if is_lettered { char::from(b'A' + table as u8).to_string() } else { table_label(table) };
                    let labels = [shown(seat + table == 0, round_label(round)), shown(seat == 0, table_text)];
                    cells.push([labels, [self.names[player].clone(), score.to_string()]].concat());
                    so_far.push(self.total(player, round + 1));
                }
            }
        }
        self.perhaps(&mut cells, 4, false, |row, _| so_far[row].to_string());
        self.add_noise(&mut cells);
        cells
    }

    /// Adds a title, a note and a footer, and saves the sheet in some format.
    fn save(&mut self, mut cells: Cells) -> (Vec<u8>, Cells) {
        let [.., title, footer] = self.words.map(str::to_owned);
        let width = cells[0].len();
        if self.rng.random_bool(0.3) {
            cells.choose_mut(&mut self.rng).unwrap().extend([String::new(), footer.clone()]);
        }
        if self.rng.random() {
            cells.splice(0..0, [vec![title], Vec::new()].into_iter().take(self.rng.random_range(1..=2)));
        }
        if self.rng.random() {
            cells.extend([Vec::new(), vec![footer]].into_iter().skip(self.rng.random_range(0..=1)));
        }
        let text = |separator| {
            let padded =
                |row: &Vec<String>| row.join(separator) + &separator.repeat(width.saturating_sub(row.len().max(1)));
            Vec::from_iter(cells.iter().map(padded)).join("\r\n").into_bytes()
        };
        let body = match self.rng.random_range(0..5) {
            0 => samples::xls(&samples::xls_records(&cells)),
            1 => samples::ods(samples::ods_content(&cells).as_bytes()),
            format => text([",", ";", "\t"][format - 2]),
        };
        (body, cells)
    }
}

#[test]
fn every_import_is_right_or_asks_and_nine_in_ten_need_no_question() {
    let seeds = std::env::var("CARDROOM_TEST_SHEETS").map_or(600, |count| count.parse().unwrap());
    let mut asked = [0; 6];
    let mut wrong = Vec::new();
    for seed in 0..seeds {
        let kind = seed as usize % asked.len();
        let mut evening = Evening::new(seed);
        let cells = match kind {
            0 | 1 => evening.row_per_player(true),
            2 => evening.row_per_player(false),
            3 => evening.column_per_player(),
            4 => evening.row_per_table(),
            _ => evening.row_per_result(),
        };
        let (body, cells) = evening.save(cells);
        let purpose = if kind == 1 { Purpose::League } else { Purpose::Tournament };
        match read_results(&body, &ReadOptions::default(), &Target { purpose, ..Target::default() }).outcome {
            Ok(contents) if BTreeMap::from_iter(contents.value.totals()) == evening.totals() => {}
            Err(error) if error.question.is_some() => asked[kind] += 1,
            outcome => {
                let sheet = Vec::from_iter(cells.iter().map(|row| row.join(","))).join("|");
                let astray = |it: Contents<Results>| {
                    let found = BTreeMap::from_iter(it.value.totals());
                    let mut names = Vec::from_iter(found.keys().cloned().chain(evening.totals().into_keys()));
                    names.retain(|name| found.get(name) != evening.totals().get(name));
                    names.join(", ")
                };
                wrong.push(format!("seed {seed}: {}\n{sheet}", outcome.map_or_else(|error| error.to_string(), astray)));
            }
        }
    }
    println!("Of {seeds} sheets, so many of each kind led to a question: {asked:?}");
    assert!(wrong.is_empty(), "{} are wrong:\n{}", wrong.len(), wrong[..wrong.len().min(25)].join("\n"));
    assert!(10 * asked.iter().sum::<u64>() <= seeds);
}

//! How fast the rules referee and score Thousand.

use std::hint::black_box;

use cardroom::rules::typed::{Action, Context, Hand, Legal, Options, Play, Table, make_move};
use cardroom::rules::{Json, Rng, ScoreRequest, Seat, Setup, game, parse};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

const SEATS: u8 = 3;

/// Shuffles, deals and plays hands, each decision an even choice among the legal moves. Gives the decisions made.
fn play_at_random(hands: usize, options: &Options, legal: &mut Legal<Action>) -> u64 {
    let (table, context) = (Table { seats: SEATS, dealer: Seat(0), options }, Context::default());
    let mut rng = Rng::seeded(1);
    let mut decisions = 0;
    for _ in 0..hands {
        let deal = Hand::shuffle(table, &context, &mut rng);
        let mut hand = Hand::begin(table, &context, &deal).expect("a shuffled deal is whole");
        while !hand.is_over() {
            legal.list(&hand);
            let made = rng.pick(legal.moves()).expect("a hand in play has a legal move");
            make_move(&mut hand, SEATS, made).expect("a listed move is legal");
            decisions += 1;
        }
        black_box(&hand);
    }
    decisions
}

fn thousand(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("thousand");
    let (options, mut legal) = (Options::default(), Legal::default());
    group.throughput(Throughput::Elements(play_at_random(1000, &options, &mut legal)));
    group.bench_function("random decisions", |bencher| bencher.iter(|| play_at_random(1000, &options, &mut legal)));

    let rules = game("thousand").expect("Thousand is registered");
    let request = rules.simulate(&Setup { seats: SEATS, ..Setup::default() }, 1, Some(30)).expect("the setup is valid");
    let body = Json::of(&request);
    group.throughput(Throughput::Elements(request.hands.len() as u64));
    group.bench_function("records scored from JSON", |bencher| {
        bencher.iter(|| rules.score(&parse::<ScoreRequest>(body.as_str())?))
    });
    group.finish();
}

criterion_group!(benches, thousand);
criterion_main!(benches);

//! `cargo bench --no-default-features --bench seating`

use std::cmp::Reverse;
use std::time::Duration;

use cardroom::tournament::seating::{
    MAX_ENTRIES, MAX_ROUNDS, MAX_TABLE_SIZE, Pairing, PlanRequest, RoundRequest, Shape, Wishes, next_round, plan,
};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

fn plans(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("plan");
    group.sampling_mode(SamplingMode::Flat);
    let cases = [
        (100, vec![3, 4], 8),
        (1_000, vec![3, 4], 8),
        (10_000, vec![3, 4], 8),
        (100, vec![4], 8),
        (11, vec![3, 4], 4),
        (MAX_ENTRIES, vec![3, 4], MAX_ROUNDS),
        (MAX_ENTRIES, vec![MAX_TABLE_SIZE], MAX_ROUNDS),
    ];
    for (players, table_sizes, rounds) in cases {
        let name = format!("{players} players by {table_sizes:?}, {rounds} rounds");
        let request = PlanRequest { players, table_sizes, rounds, seed: 1, wishes: Wishes::default() };
        group.bench_function(name, |bencher| bencher.iter(|| plan(&request).unwrap()));
    }
}

/// A Swiss after seven rounds with winners drawn by lot.
fn swiss_night(entries: usize, size: usize) -> RoundRequest {
    let (active, shapes) = ((0..entries).collect(), vec![Shape::solo(size).unwrap()]);
    let mut night = RoundRequest { pairing: Pairing::Swiss, active, shapes, ..RoundRequest::default() };
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut wins = vec![0; entries];
    for _ in 0..7 {
        let round = next_round(&night).unwrap();
        round.tables.iter().filter_map(|table| table.choose(&mut rng)).for_each(|&winner| wins[winner] += 1);
        night.active.sort_by_key(|&entry| (Reverse(wins[entry]), entry));
        night.history.push(round);
    }
    night
}

fn swiss(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("swiss round 8");
    group.sampling_mode(SamplingMode::Flat);
    for size in [2, 4] {
        for entries in [100, 1_000, 10_000] {
            let night = swiss_night(entries, size);
            let name = format!("{entries} entries by {size}");
            group.bench_function(name, |bencher| bencher.iter(|| next_round(&night).unwrap()));
        }
    }
}

fn brief() -> Criterion {
    let second = Duration::from_secs(1);
    Criterion::default().sample_size(10).warm_up_time(second / 4).measurement_time(second)
}

criterion_group! { name = benches; config = brief(); targets = plans, swiss }
criterion_main!(benches);

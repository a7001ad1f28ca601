//! The library's stages, timed one by one: `cargo bench`.
#![allow(missing_docs, reason = "criterion's macros define public functions")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use glosspol::{
    Lexicon, Method, Trainer, WordNet,
    evaluate::{Split, Trial},
};

fn training(criterion: &mut Criterion) {
    let (wordnet, liu) = (WordNet::embedded(), Lexicon::liu());
    let trial = Trial::cross_validation(&wordnet, &liu, 10, Split::Word).unwrap();
    let mut group = criterion.benchmark_group("training");
    group.sample_size(10).bench_function("read WordNet", |bencher| bencher.iter(WordNet::embedded));
    for method in Method::ALL {
        let trainer = || Trainer::new(&wordnet, method);
        group.bench_function(format!("train {method}"), |bencher| {
            bencher.iter(|| trainer().train(&liu))
        });
        group.bench_function(format!("ten folds of {method}"), |bencher| {
            bencher.iter(|| trial.run(&trainer()))
        });
    }
}

fn classifying(criterion: &mut Criterion) {
    let wordnet = WordNet::embedded();
    let model = Trainer::new(&wordnet, Method::Level1).train(&Lexicon::liu()).unwrap();
    let examples = wordnet.synsets().flat_map(|synset| synset.examples());
    let words: Vec<&str> = examples.flat_map(str::split_whitespace).collect();
    let mut group = criterion.benchmark_group("classifying");
    group.throughput(Throughput::Elements(words.len() as u64)).bench_function(
        "running words",
        |bencher| {
            bencher
                .iter(|| words.iter().for_each(|word| _ = black_box(model.classify(word, None))));
        },
    );
}

criterion_group!(benches, training, classifying);
criterion_main!(benches);

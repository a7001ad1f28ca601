//! The library's stages, timed one by one: `cargo bench`.
#![allow(missing_docs, reason = "criterion's macros define public functions")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use glosspol::{
    Classifier, Lexicon, Method, Model, Trainer, WordNet,
    evaluate::{Split, Trial},
    score::{Rules, Scorer},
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

fn using(criterion: &mut Criterion) {
    let (wordnet, model) = (WordNet::embedded(), Model::builtin());
    let texts: Vec<&str> = wordnet.synsets().flat_map(|synset| synset.examples()).collect();
    let words: Vec<&str> = texts.iter().flat_map(|text| text.split_whitespace()).collect();
    let (mut classifier, mut scorer) =
        (Classifier::new(&model, None), Scorer::new(&model, Rules::Full));
    let mut group = criterion.benchmark_group("using");
    group.bench_function("first answer", |bencher| {
        bencher.iter(|| Model::builtin().classify("toothsome", None))
    });
    group.throughput(Throughput::Elements(words.len() as u64)).bench_function(
        "classify",
        |bencher| {
            bencher.iter(|| words.iter().for_each(|word| _ = black_box(classifier.classify(word))));
        },
    );
    group.throughput(Throughput::Bytes(texts.concat().len() as u64)).bench_function(
        "score",
        |bencher| {
            bencher.iter(|| texts.iter().for_each(|text| _ = black_box(scorer.score(text))));
        },
    );
}

criterion_group!(benches, training, using);
criterion_main!(benches);

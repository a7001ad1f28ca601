//! Streaming work across threads, in input order and in bounded memory.

use std::{sync::mpsc, thread};

use anyhow::Result;

/// Reads batches on one thread, works on them on every core, and writes the results in order.
///
/// A result is written as soon as it is ready, so a program that sends one line and waits for the
/// answer gets it. Each worker owns what `new_worker` returns.
pub(super) fn run<Batch, Done, Worker>(
    mut read: impl FnMut() -> Result<Option<Batch>> + Send + 'static,
    new_worker: impl Fn() -> Worker + Sync,
    mut write: impl FnMut(Done) -> Result<()>,
) -> Result<()>
where
    Batch: Send + 'static,
    Done: Send,
    Worker: FnMut(Batch) -> Done,
{
    let (inboxes, queues): (Vec<_>, Vec<_>) =
        (0..rayon::current_num_threads()).map(|_| mpsc::sync_channel(1)).unzip();
    let stoppers = inboxes.clone();
    // Not joined: after a failure to write, it may be waiting for input that never comes.
    thread::spawn(move || {
        for inbox in inboxes.iter().cycle() {
            let batch = read();
            let is_last = !matches!(batch, Ok(Some(_)));
            if inbox.send(batch).is_err() || is_last {
                break;
            }
        }
    });
    thread::scope(|scope| {
        let start_worker = |queue: mpsc::Receiver<Result<Option<Batch>>>| {
            let (outbox, results) = mpsc::sync_channel(1);
            let new_worker = &new_worker;
            scope.spawn(move || {
                let mut work = new_worker();
                for batch in queue {
                    let is_last = !matches!(batch, Ok(Some(_)));
                    if outbox.send(batch.map(|batch| batch.map(&mut work))).is_err() || is_last {
                        break;
                    }
                }
            });
            results
        };
        let results: Vec<_> = queues.into_iter().map(start_worker).collect();
        let mut in_order =
            results.iter().cycle().map_while(|results| results.recv().ok()?.transpose());
        let outcome = in_order.try_for_each(|done| write(done?));
        drop(results);
        // A worker with a full inbox is already about to find that no one is listening.
        stoppers.iter().for_each(|inbox| drop(inbox.try_send(Ok(None))));
        outcome
    })
}

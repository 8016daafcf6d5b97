//! Threads for quick work. They take one job after another without waiting for the async thread in between,
//! and they live on, so that the reader's word indexes are built only once.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};

use tokio::sync::oneshot;

type Job = Box<dyn FnOnce() + Send>;

/// The threads end when this is dropped.
pub(super) struct Workers(mpsc::Sender<Job>);

impl Workers {
    pub fn start(count: usize) -> std::io::Result<Workers> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..count {
            let queue = queue.clone();
            let next = move || queue.lock().ok()?.recv().ok();
            // A job that panics drops its sender, which tells the caller.
            let serve = move || {
                std::iter::from_fn(next).for_each(|job| drop(catch_unwind(AssertUnwindSafe(job))))
            };
            std::thread::Builder::new()
                .name("worker".into())
                .spawn(serve)?;
        }
        Ok(Workers(jobs))
    }

    /// `None` if the work panicked.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let (tell, told) = oneshot::channel();
        self.0
            .send(Box::new(move || drop(tell.send(work()))))
            .ok()?;
        told.await.ok()
    }
}

#[cfg(test)]
mod tests {
    #[tokio::test]
    async fn a_panic_costs_only_its_own_job() {
        let workers = super::Workers::start(1).unwrap();
        assert_eq!(workers.run(|| -> u8 { panic!("on purpose") }).await, None);
        assert_eq!(workers.run(|| 7).await, Some(7));
    }
}

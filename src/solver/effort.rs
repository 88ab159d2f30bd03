//! Work that is counted rather than timed, and that can be spread over frames.
//!
//! Long computations are `async` functions that only ever wait for [`Effort::spend`]. They read as
//! straight code, and the compiler writes the state machine that a [`Job`] resumes.

use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::task::{Context, Poll, Waker};

/// The work between two pauses. A unit of work is roughly ten nanoseconds.
pub const SLICE: u64 = 100_000;

pub enum Progress<T> {
    /// The share of the work that is done, 0 to 1.
    Working(f32),
    Done(T),
}

impl<T> Progress<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Progress<U> {
        match self {
            Self::Working(share) => Progress::Working(share),
            Self::Done(result) => Progress::Done(convert(result)),
        }
    }
}

#[derive(Default)]
pub struct Effort {
    spent: u64,
    paused_at: u64,
    /// The bits of an `f32`, which the [`Job`] reads during a pause.
    share: Arc<AtomicU32>,
}

impl Effort {
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Counts work, and pauses if that completes a slice.
    #[inline]
    pub fn spend(&mut self, work: usize) -> YieldPoint {
        self.spent += work as u64;
        let due = self.spent - self.paused_at >= SLICE;
        if due {
            self.paused_at = self.spent;
        }
        YieldPoint { due }
    }

    /// Moves the progress bar, which never runs backwards.
    pub fn report(&self, share: f32) {
        // Positive floats are ordered as their bits are.
        self.share.fetch_max(share.clamp(0.0, 1.0).to_bits(), Ordering::Relaxed);
    }
}

#[must_use = "a pause happens only when it is awaited"]
pub struct YieldPoint {
    due: bool,
}

impl Future for YieldPoint {
    type Output = ();

    #[inline]
    fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
        if std::mem::take(&mut self.due) { Poll::Pending } else { Poll::Ready(()) }
    }
}

/// A computation that is run one slice at a time.
pub struct Job<T> {
    work: Pin<Box<dyn Future<Output = T> + Send + Sync>>,
    share: Arc<AtomicU32>,
}

impl<T> Job<T> {
    pub fn new<F>(start: impl FnOnce(Effort) -> F) -> Self
    where
        F: Future<Output = T> + Send + Sync + 'static,
    {
        let effort = Effort::default();
        Self { share: effort.share.clone(), work: Box::pin(start(effort)) }
    }

    /// Does about a millisecond of work. Not to be called again once it is done.
    pub fn advance(&mut self) -> Progress<T> {
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Progress::Done(result),
            Poll::Pending => Progress::Working(f32::from_bits(self.share.load(Ordering::Relaxed))),
        }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U + Send + Sync + 'static) -> Job<U>
    where
        T: 'static,
        U: 'static,
    {
        Job { work: Box::pin(async move { convert(self.work.await) }), share: self.share }
    }

    /// Does it all as a part of other work, which pauses when this does.
    pub async fn run(mut self, effort: &mut Effort) -> T {
        loop {
            let progress = self.advance();
            effort.spend(SLICE as usize).await;
            if let Progress::Done(result) = progress {
                return result;
            }
        }
    }

    /// For work that is known to be short, or that no frame waits for.
    pub fn finish(self) -> T {
        finish(self.work)
    }

    /// As [`Self::finish`], and tells `watch` the share that is done at each pause.
    pub fn finish_watching(mut self, mut watch: impl FnMut(f32)) -> T {
        loop {
            match self.advance() {
                Progress::Working(share) => watch(share),
                Progress::Done(result) => return result,
            }
        }
    }
}

/// Runs through every pause.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

//! Time on the processor, which other work on the machine does not add to.

use std::fs;

/// What `work` returns, and the seconds that this thread spent on it.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let now = || {
        // The kernel brings the figure up to date when the thread yields.
        std::thread::yield_now();
        let figures = fs::read_to_string("/proc/thread-self/schedstat").expect("this is Linux");
        figures.split(' ').next().and_then(|nanos| nanos.parse::<f64>().ok()).expect("a number")
    };
    let began = now();
    let result = work();
    (result, (now() - began) / 1e9)
}

/// The same for the programs that `work` runs and waits for, to a hundredth of a second.
pub fn timed_children<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let now = || {
        let figures = fs::read_to_string("/proc/self/stat").expect("this is Linux");
        let after_name = figures.rsplit(") ").next().unwrap_or_default().split(' ');
        after_name
            .skip(13)
            .take(2)
            .map(|ticks| ticks.parse::<f64>().expect("a number"))
            .sum::<f64>()
    };
    let began = now();
    let result = work();
    (result, (now() - began) / 100.0)
}

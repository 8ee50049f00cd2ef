//! Timing the same work at several sizes.

use std::hint::black_box;
use std::time::Instant;

/// Each piece of work, with its time in milliseconds.
pub type Costs = Vec<(&'static str, f64)>;

/// The median of many runs.
pub fn cost<T>(mut work: impl FnMut() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..31).map(run).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Prints a column for each size, and how many times the first the last costs.
pub fn compare(what: &str, sizes: &[Costs]) {
    println!("{what}");
    for (row, (work, first)) in sizes[0].iter().enumerate() {
        let columns: String = sizes
            .iter()
            .map(|costs| format!(" {:9.4} ms", costs[row].1))
            .collect();
        println!(
            "  {work:<32}{columns} {:5.1} times",
            sizes[sizes.len() - 1][row].1 / first
        );
    }
}

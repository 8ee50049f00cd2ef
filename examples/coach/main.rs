mod tune;
use quadrille::coach::{twenty48::*, Coach};
use quadrille::rules::{twenty48::Twenty48, *};
fn main() {
    let a: Vec<String> = std::env::args().collect();
    if a[1] == "tune" {
        tune::run(a[2].parse().unwrap(), &a[3]).unwrap();
        return;
    }
    let mut coach = Twenty48Coach::new(Weights::default(), a[2].parse().unwrap());
    let (mut total, mut moves, t) = (0, 0, std::time::Instant::now());
    let mut tops = std::collections::BTreeMap::new();
    let n: u64 = a[3].parse().unwrap();
    for seed in 0..n {
        let mut g = Kit::of::<Twenty48>().deal(&format!("size={}", a[1]), seed).unwrap();
        while g.standing().status == Status::Playing {
            let mv = coach.opinion(g.timeline::<Twenty48>().now(), None).mv;
            g.play(mv.pack()).unwrap();
            moves += 1;
        }
        total += g.standing().score;
        *tops.entry(g.timeline::<Twenty48>().now().largest().value()).or_insert(0) += 1;
    }
    println!("{a:?} mean {} {tops:?} {:.3} ms/move", total / n, t.elapsed().as_secs_f64() * 1000.0 / moves as f64);
}

// No console opens beside the game. The command line attaches to its caller's.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    quadrille::run()
}

fn main() -> std::process::ExitCode {
    quadrille::run()
}

fn main() -> std::process::ExitCode {
    cardroom::run()
}

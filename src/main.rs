fn main() -> std::process::ExitCode {
    mancuna::cli::main()
}

fn main() -> std::process::ExitCode {
    multong::main()
}

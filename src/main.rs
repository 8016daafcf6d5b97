//! The `pbem-bot` command.

fn main() -> std::process::ExitCode {
    pbem_bot::main()
}

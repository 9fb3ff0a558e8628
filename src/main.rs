//! The `trf-tiebreak` program.

fn main() -> std::process::ExitCode {
    trf_tiebreak::run_command_line()
}

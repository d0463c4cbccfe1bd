use std::process::ExitCode;

#[cfg(not(windows))]
fn main() -> ExitCode {
    mancuna::cli::main()
}

/// `packaging/windows` marks one copy of the program as having no console of its own.
#[cfg(windows)]
fn main() -> ExitCode {
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
    };
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
    use windows_sys::w;

    // SAFETY: neither call takes a pointer.
    let unheard = unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
        GetStdHandle(STD_ERROR_HANDLE).is_null()
    };
    let status = mancuna::cli::main();
    if unheard && status == ExitCode::FAILURE {
        let text = w!("Mancuna had to stop. To see why, run commands\\mancuna.exe in a terminal.");
        // SAFETY: both texts end in a null.
        unsafe { MessageBoxW(std::ptr::null_mut(), text, w!("Mancuna"), MB_ICONERROR) };
    }
    status
}

//! What the program asks of the operating system: signals, limits and sockets.

use std::net::TcpListener;

use super::Failure;

pub fn listen(address: &str) -> Result<TcpListener, Failure> {
    let listener = TcpListener::bind(address).map_err(|error| format!("cannot listen on {address}: {error}"))?;
    // Neither is essential. The standard backlog of 128 is less than a hall that reconnects at once.
    #[cfg(unix)]
    let _ = rustix::net::listen(&listener, 4096);
    // Accepted sockets inherit this, and close when a client has taken nothing for so many milliseconds.
    #[cfg(target_os = "linux")]
    let _ = rustix::net::sockopt::set_tcp_user_timeout(&listener, 60_000);
    // Linux would otherwise keep up to 4 MB for each client that has stalled, until it has too little for the others.
    #[cfg(target_os = "linux")]
    let _ = rustix::net::sockopt::set_socket_send_buffer_size(&listener, 128 << 10);
    Ok(listener)
}

/// Raises the limit on open files, since every phone holds a socket and the usual soft limit is 256 or 1,024.
pub fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        // macOS refuses more than 10,240, whatever its hard limit says.
        let wanted = [maximum.unwrap_or(1 << 20), 10_240].into_iter().filter(|&it| current.is_some_and(|now| it > now));
        for limit in wanted {
            if setrlimit(Resource::Nofile, Rlimit { current: Some(limit), maximum }).is_ok() {
                break;
            }
        }
    }
}

/// Makes a write past the file size limit fail as on a full disk, where by default it ends the process.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    if let Ok(runtime) = tokio::runtime::Builder::new_current_thread().enable_io().build() {
        use tokio::signal::unix::{SignalKind, signal};
        let _context = runtime.enter();
        // The handler stays for the life of the process.
        let _ = signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()));
    }
}

/// Starts listening for Ctrl-C, SIGTERM and the closing of the terminal, and returns a future that resolves at the
/// first of them.
#[cfg(unix)]
pub fn stop_request() -> std::io::Result<impl Future<Output = ()> + Send> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hang_up = (!ignores_hang_up()).then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hang_up.as_mut()?.recv().await } => {}
        }
    })
}

/// Returns whether the process was started to outlive its terminal, as `nohup` does. A handler would undo that.
#[cfg(unix)]
#[allow(unsafe_code)]
fn ignores_hang_up() -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills in the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Starts listening for Ctrl-C, Ctrl-Break, the closing of the console and a shutdown, and returns a future that
/// resolves at the first of them. Signing out closes the console; only services hear of it, and they must go on.
#[cfg(windows)]
pub fn stop_request() -> std::io::Result<impl Future<Output = ()> + Send> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let mut interrupt = ctrl_c()?;
    let mut abort = ctrl_break()?;
    let mut close = ctrl_close()?;
    let mut shutdown = ctrl_shutdown()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = abort.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}

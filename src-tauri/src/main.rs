//! The window's host: it passes commands to [`App`] and its events back.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
mod renderer;

use tauri::ipc::{InvokeError, Response};
use tauri::{Emitter, Manager, RunEvent, State};
use zhupi_app::api::{GetWorkspace, Request};
use zhupi_app::{App, Config};

#[tauri::command]
async fn run(app: State<'_, App>, request: Request) -> Result<Response, InvokeError> {
    let app = app.inner().clone();
    Ok(Response::new(tauri::async_runtime::spawn_blocking(move || app.handle(&request)).await??))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    std::panic::set_hook(Box::new(|panic| eprintln!("{}", zhupi_domain::panics::report(panic))));
    #[cfg(target_os = "linux")]
    if let Some(switch) = renderer::switch_for("/".as_ref()).filter(|name| std::env::var_os(name).is_none()) {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var(switch, "1") };
    }

    let config = Config::from_environment()?;
    let host = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .invoke_handler(tauri::generate_handler![run])
        .build(tauri::generate_context!())?;

    let window = host.handle().clone();
    // Sending fails only once the window has closed, when nobody is left to tell.
    let app = App::new(config, move |event| drop(window.emit("app", event)));
    host.manage(app.clone());
    // The workspace opens while the webview starts. The page asks again, and shows any failure.
    let opener = app.clone();
    std::thread::spawn(move || drop(opener.run(GetWorkspace {})));
    host.run(move |_, event| {
        if let RunEvent::Exit = event {
            app.shut_down();
        }
    });
    Ok(())
}

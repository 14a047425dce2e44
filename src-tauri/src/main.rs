//! The window's host: it passes commands to [`App`] and its events back.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
mod nvidia;

use serde_json::Value;
use tauri::ipc::InvokeError;
use tauri::{Emitter, Manager, RunEvent, State};
use zhupi_app::api::Request;
use zhupi_app::{App, Config};

#[tauri::command]
async fn run(app: State<'_, App>, request: Request) -> Result<Value, InvokeError> {
    let app = app.inner().clone();
    Ok(tauri::async_runtime::spawn_blocking(move || app.handle(&request)).await??)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    std::panic::set_hook(Box::new(|panic| eprintln!("{}", zhupi_domain::panics::report(panic))));
    #[cfg(target_os = "linux")]
    if nvidia::needs_renderer_off("/".as_ref(), std::env::var_os(nvidia::DISABLE_RENDERER)) {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var(nvidia::DISABLE_RENDERER, "1") };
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
    host.run(move |_, event| {
        if let RunEvent::Exit = event {
            app.shut_down();
        }
    });
    Ok(())
}

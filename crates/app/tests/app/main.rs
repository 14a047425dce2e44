mod bench;
mod downloads;
mod folder_import;
#[cfg(unix)]
mod scripted;
mod server;

mod bench;
mod downloads;
mod folder_import;
#[cfg(unix)]
mod own_rewriter;
mod packs;
mod remembering;
mod repair;
mod scripted;
mod server;

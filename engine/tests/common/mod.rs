use std::{env, fs, path::Path};

/// A file of the public data, if `REVERSI_CORPUS` names its folder.
pub fn corpus(name: &str) -> Option<Vec<u8>> {
    let Some(folder) = env::var_os("REVERSI_CORPUS") else {
        eprintln!("REVERSI_CORPUS is not set, so {name} is not checked");
        return None;
    };
    Some(fs::read(Path::new(&folder).join(name)).unwrap())
}

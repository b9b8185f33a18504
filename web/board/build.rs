//! Lists the languages. Each is a folder of `locales/`, and has its name for itself in `name.txt`.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut languages = Vec::new();
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        let name = fs::read_to_string(folder.path().join("name.txt"))?;
        languages.push((folder.file_name().to_string_lossy().into_owned(), name.trim().to_owned()));
    }
    languages.sort_by_key(|(code, name)| (code != "en", name.clone()));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&{languages:?}"))?)
}

//! GGF values and PGN comments have no way to escape the character that ends them. We write it as in HTML: `&#93;`.

pub fn escape(text: &str, special: &[char]) -> String {
    let mut escaped = String::new();
    for (index, letter) in text.char_indices() {
        if special.contains(&letter) || text[index..].starts_with("&#") {
            escaped += &format!("&#{};", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

pub fn unescape(text: &str) -> String {
    let mut pieces = text.split("&#");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(';').and_then(|(code, rest)| Some((char::from_u32(code.parse().ok()?)?, rest))) {
            Some((letter, rest)) => plain.extend([letter].into_iter().chain(rest.chars())),
            None => plain.extend(["&#", piece]),
        }
    }
    plain
}

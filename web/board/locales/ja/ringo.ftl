## Ringo. A `$cell`, `$from` or `$to` is a name such as b6. The castle is k0.

ringo-board = リンゴの盤
ringo-cell = { $cell }、{ $content ->
    [attacker] 攻撃側の駒
    [defender] 守備側の駒
    [target] 移動できます
   *[empty] 空き
}
ringo-castle = 城。中にいる攻撃側の駒：{ $count }個。
ringo-neutral = 中立地帯。
ringo-can-move = 動かせます。
ringo-zone =
    中立地帯
    { $count }／{ $limit }
ringo-summary = { side }：駒{ $count }個
ringo-moved = { side }が{ $from }から{ $to }へ動きました。
ringo-captured = { side }が{ $from }から{ $to }へ跳び、{ $cell }の駒を取りました。
ringo-end = { $reason ->
    [castle] 攻撃側の駒が2個、城に入りました。
    [captured] 攻撃側の駒が残り1個になりました。
    [blocked] 攻撃側は動かせる駒がありません。
    [repetition] 同じ局面が3回現れました。
   *[no-progress] 双方50手ずつの間、攻撃側に進展がありませんでした。
}
ringo-repeating = 同じ局面が繰り返されています。3回目で守備側の勝ちになります。
ringo-few-turns = あと{ $count }手のうちに内側への移動も駒取りもなければ、守備側の勝ちになります。
ringo-illegal = { $rule ->
    [no-piece] まず自分の駒を選んでください。
    [leaves-castle] 城に入った攻撃側の駒は動かせません。
    [enters-castle] 守備側の駒は城に入れません。
    [occupied] そのマスにはもう駒があります。
    [outward] 攻撃側の駒は外側へは動けません。
    [no-victim] 跳べるのは、相手の駒を越えるときだけです。
    [neutral-victim] 中立地帯の駒は、取ることも跳び越すこともできません。
    [neutral-limit] 中立地帯に入れる攻撃側の駒は、守備側の駒の総数までです。
   *[too-far] 隣のマスへ進むか、相手の駒を1個跳び越してください。斜めには動けません。
}

### A `$side` is "black" or "white", or in Ringo "attacker" or "defender". A `$square` is a name such as f5.

side = { $side ->
    [black] 黒
    [attacker] 攻撃側
    [defender] 守備側
   *[white] 白
}

## The board, as a screen reader says it

board = リバーシの盤
cell-disc = { $square }、{ $side ->
    [black] 黒
   *[white] 白
}
cell-empty = { $square }、空き
cell-legal = { $square }、空き、打てます
cell-last = 直前の手。
cell-best = 最善手。
cell-value = { $kind ->
    [exact] 読み切りの評価値{ $discs }。
    [book] 定石の評価値{ $discs }。
   *[estimate] 推定の評価値{ $discs }。
}
cell-number = { $number }手目。
cell-tint = { $tint ->
    [stable] 確定石。
    [danger] 危険：空いている隅の隣。
    [reserve] 余裕手。
    [better] ここがより良い手でした。
   *[area] 強調表示。
}
cell-replies = 相手の打てる場所は{ $count }か所。
cell-flips = 返せる石は{ $count }個。

## Players

player-you = あなた
player-computer = コンピューター・{ $level }
player-named = { $name }
player-in-hand = 残り{ $count }
player-thinking = 考え中…
player-to-move = 手番
player-winner = 勝ち
player-summary = { side }：{ $count }石

## What happens in a game

at-start = 開始局面です。
moved = { side }が{ $square }に打ち、石を{ $count }個返しました。黒{ $black }、白{ $white }。
placed = { side }が{ $square }に石を置きました。
pass-no-discs = { side }は手持ちの石がないため、パスします。
pass = { side }は打てる場所がないため、パスします。
pass-you = あなた（{ side }）は打てる場所がないため、パスです。コンピューターが続けて打ちます。
pass-computer = { side }は打てる場所がないため、パスします。続けてあなたの番です。
status-turn = { side }の番です
status-your-turn = あなたの番です
status-thinking = コンピューターが考えています…
status-dealing = 互角の開始局面を選んでいます…
status-looking = 全{ $total }手中{ $number }手目を表示中
hint-wait = 最善手を探しています…
hint-best = 最善手は{ $square }です。
engine-failed = コンピューターの思考エンジンを起動できませんでした。接続を確認してください。
try-again = もう一度
key-astray = そのマスはありません。aからhの文字を入力するか、矢印キーを押してください。
illegal-over = 対局は終わっています。
illegal-not-your-turn = ここはコンピューターの番です。
illegal-occupied = { $square }にはもう石があります。空いているマスを選んでください。
illegal-no-neighbour = { $square }では石を返せません。相手の石の隣に打ってください。
illegal-not-in-centre = 最初の4個の石は、中央のマスに置きます。
illegal-no-line = { $square }では石を返せません。相手の石を自分の石ではさむように打ってください。

## The move list

moves = 棋譜
moves-empty = ここに棋譜が表示されます。
move-entry = { $number } { $square }、{ side }
variation = 変化
move-pass = パス
step-first = 最初へ
step-previous = 前の手
step-next = 次の手
step-last = 最後の手へ

## Buttons. Five share one row on a phone: about ten letters each.

undo = 取り消し
redo = やり直し
hint = ヒント

## Settings

level = レベル

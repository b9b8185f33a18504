## The end

rematch = 再対局

## Buttons. Five share one row on a phone: about ten letters each.

new-game = 新規対局
share = 共有
back = 戻る
forward = 進む
resign = 投了
offer-draw = 引分提案

## Dialogs

start = 開始
new-game-kept = 今の対局は「対局履歴」に残ります。
resign-title = 投了しますか？
resign-side = { side }が投了
keep-playing = 対局を続ける
draw-title = { side }が引き分けを提案しています
draw-accept = 受ける
draw-decline = 断る

## Notes beside the board

tip = 点をタップして、相手の石を自分の石ではさむと、ひっくり返せます。さいごに石が多いほうの勝ちです。
tip-after = もっと勝ちたいですか？レッスンは、1つ数分でできます。
link-play-on = ここからコンピューターと対局：
link-play-as = { side }で打つ
link-play-both = 両方を自分で打つ
back-to-my-game = 自分の対局に戻る
moves-replaced = 今の手で、元の{ $count }手が置き換わりました。
moves-bring-back = 元に戻す
game-missing = その対局はこの端末に保存されていません。対局を人に送るには、「共有」を使ってください。
game-deleted = この対局は別のタブで削除されました。ここで続けると、新しい対局になります。
game-copied = 続きはコピーで打ちます。終わった対局の結果は変わりません。
analysis-copied = これはコピーです。保存されている対局の棋譜と結果は変わりません。
game-original = 元の対局に戻る
other-game = ほかに進行中の対局があります。
link-bad-position = このリンクは開始局面が壊れています。送り直してもらってください。
level-offer = { $up ->
    [0] { $count }連敗中です。少しやさしい相手にしますか？
   *[other] { $count }連勝です！もっと強い相手に挑戦しますか？
}
level-offer-take = レベル{ $level }と対局

## The board on other sites

cell-circled = 丸印。
cell-crossed = バツ印。
cell-labelled = { $label }の印。
open-in-app = リバーシで開く
restart = 最初から
back-to-game = 対局に戻る
status-trying = 自分の手を試しています
status-remote = 相手を待っています…
status-restarted = 最初に戻しました。「取り消し」で元の対局に戻れます。
illegal-looking = 続きを打つには、最後の手まで進めてください。
puzzle-task = { side }の番です。最善手を見つけてください。
puzzle-right = 正解です！続けてください。
puzzle-wrong = { $square }ではありません。もう一度どうぞ。
puzzle-solved = 解けました！
puzzle-praise = お見事です。
bad-attribute = この盤は表示できません。属性「{ $name }」：{ $reason }
bad-content = この盤は表示できません。タグ内の棋譜：{ $reason }

## Game review

review = 振り返り
review-explained = コンピューターがすべての手を調べ、どこで勝負が決まったかを示します。
review-start = この対局を振り返る
review-resume = 振り返りを続ける
review-deeper = さらに深く読む
review-progress = 調べ終えた手
review-turning = { $number }手目、{ side }の{ $square }で{ $over ->
    [0] 形勢
   *[other] 勝敗
}が変わりました。
review-running = すべての手を調べています…
review-no-turning = 1手で{ $over ->
    [0] 形勢
   *[other] 勝敗
}が変わった場面はありませんでした。
review-ahead = 盤上では、双方が最善を尽くせば{ side }が{ $exact ->
    [0] 約{ $count }石差で優勢
   *[other] { $count }石差で勝ち
}でした。
review-even = 盤上では、{ $exact ->
    [0] ほぼ互角でした
   *[other] 双方が最善を尽くせば引き分けでした
}。
review-boxed-tie = 盤上では、双方が最善を尽くせば同数で、市販版ルールでは白の勝ちでした。
review-dealt = 開始局面の一部として自動で打たれた手なので、評価しません。
review-accuracy = 正確度
review-lost = 石損
review-count = { $grade ->
    [inaccuracy] 疑問手
    [mistake] 悪手
   *[blunder] 大悪手
}
review-mine = 自分の色
review-mine-choice = { $choice ->
    [black] 黒
    [white] 白
    [attacker] 攻撃側
    [defender] 守備側
   *[neither] なし
}
verdict = この手について
review-show-best = 最善進行を見る
review-step = 1手ずつ進めるかグラフをタップすると、それぞれの手の評価を見られます。
review-off-line = これは変化です。グラフをタップすると本譜に戻ります。
graph = 黒から見た形勢の推移
graph-value = { $number }手目の局面、黒{ $lead }
retry = ミスを打ち直す
retry-place = ミス{ $number }／{ $total }
retry-task = { $number }手目に、{ side }は{ $square }を選びました。もっと良い手を見つけてください。
retry-game-move = では、対局で打った手はどうでしょう。
retry-checking = { $square }を調べています…
retry-good = 良い手です。{ $square }は{ $best }とほぼ同じか、それ以上です。
retry-reveal = 答えを見る
retry-finish = 完了
retry-stop = やめる
moment-place = 勝負どころ{ $number }／{ $total }
moment-all = 全体を見る
exercise-missed = { $square }ではありません。もう一度どうぞ。
exercise-right = そのとおり！{ $square }が正解です。
exercise-answer = 正解は{ $square }です。

attackers = 攻撃側の駒
attackers-count = { $count ->
    [0] 互角の配置
   *[other] { $count }個
}
even-offer = このままでは攻撃側が有利です。
even-offer-take = 互角にする
even-explained = 互角の初期配置はレベルに合わせて決まります。レベル4からはランダムに選ばれ、攻撃側の4個が城に近い位置から始めます。
match = 2局のマッチ
match-next = 第2局へ
match-game = 第{ $number }局（全2局）。
match-aim = 攻守を交代し、早く城を取ったほうが勝ちです。
match-moves = 攻撃側は現在{ $count }手です。
match-player = { $who ->
    [you] あなた
    [computer] コンピューター
    [first] 第1局の攻撃側
   *[second] 第2局の攻撃側
}
match-taken = { match-player }は{ $count }手で城を取りました。
match-held = { match-player }は城を取れませんでした。
match-won = マッチは{ match-player }の勝ちです。
match-drawn = マッチは引き分けです。
ringo-line = { $moves }
ringo-values-explained = 評価値は、手番側から見た駒の数での優劣です。∞は勝ち負けを読み切ったことを表します。矢印は最善手です。駒を選ぶと、その駒の各手の評価値が表示されます。
ringo-chance-lost = 勝率が{ $before }%から{ $after }%に下がります
ringo-grade = { $grade ->
    [forced] この手しかありません。
    [best] 最善手です。
    [good] 良い手です。
    [inaccuracy] 疑問手で、{ ringo-chance-lost }。
    [mistake] 悪手で、{ ringo-chance-lost }。
   *[blunder] 大悪手で、{ ringo-chance-lost }。
}
ringo-ahead = 盤上では、{ side }の勝率が約{ $percent }%でした。
ringo-graph = 攻撃側の勝率の推移
ringo-graph-value = { $number }手目の局面、攻撃側{ $percent }%

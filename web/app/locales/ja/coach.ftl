## The coach in a game. Its three buttons share a row on a phone.

coach = コーチ
coach-setting = 対局中のコーチ：注意と段階的なヒント
coach-why = なぜ？
coach-take-back = 打ち直す
coach-play-on = 続ける
coach-more = { $step ->
    [1] 場所を見る
   *[other] 答えを見る
}
coach-area = 盤の{ $area ->
    [top-left] 左上
    [top-right] 右上
    [bottom-left] 左下
   *[bottom-right] 右下
}のあたりを見てみましょう。
coach-idea = { $idea ->
    [wipe-out] どちらかが全滅しかねない局面です。相手の石をすべて取る手か、自分の石を守る手を探しましょう。
    [corner] 隅をめぐる勝負です。それぞれの手のあと、どちらが隅を取るか考えましょう。
    [beside-corner] 空いている隅の隣は避けましょう。
    [pass] どちらかの打てる場所がなくなりそうです。自分がそうならないようにしましょう。
    [wedge] 辺に注意しましょう。相手に割り込まれるすき間を残さないことです。
    [parity] 空きマスをまとまりごとに数えて、そこで最後に打てるようにしましょう。
    [reserve] 自分だけが打てるマスを探しましょう。そういうマスを増やし、今あるものは取っておきます。
    [tempo] 相手が先にほかの場所へ打つしかなくなるように、部分の攻防を収めましょう。
    [stable] もう返されない石につながる手を探しましょう。
    [mobility] 相手の打てる場所を減らし、自分の打てる場所は多く残しましょう。
    [frontier] 空きマスに接する自分の石が少なくなるようにしましょう。
    [forced] ここで打てる場所は1つだけです。
    [any] ここはどの手を選んでも、ほぼ同じです。
   *[counting] 1つの考え方だけでは決まらない局面です。相手の最善の応手まで、1手ずつ読んでみましょう。
}
hints-stable = 確定石
hints-danger = 危険なマス
hints-reserve = 余裕手
hints-replies = 打ったあとの相手の着手可能数
hints-overlays-explained = 盾は二度と返されないと確認できた石、警告マークは空いている隅の隣の手、ひし形は自分だけが打てる手を示します。数字は相手の着手可能数で、ポインターを合わせるとその場所が表示されます。
coach-cost = { $square }のほうが約{ $count }石得です。
coach-praise = よく見つけました！{ $square }は、{ $count }通りの手の中で明らかに最善でした。
lesson-on = レッスン：{ idea-name }
read-aloud = 読み上げ

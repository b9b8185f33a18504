## Insights

insights = 傾向分析
insights-empty = 何局か打ち終えると、勝ち負けの傾向がここに表示されます。
insights-too-few = 癖か偶然かを見分けるには、{ $least }局の振り返りが必要です。現在は{ $count }局です。
insights-none = これらの対局に、目立った弱点はありません。
insights-findings = 特に大事な点
finding-endings = 終盤に勝ちのあった{ $won }局のうち、{ $lost }局で負けています。
finding-opening = { $opening }：{ side }を持ったときの勝率は{ $own }％で、ほかの対局では{ $other }％です。
finding-idea = 最も多いミスは「{ idea-name }」です。コーチは{ $games }局で{ $count }回見つけました。
finding-stage = 最も損をしているのは{ $stage ->
    [opening] 序盤
    [middle] 中盤
   *[end] 終盤
}で、1局あたり約{ $count }石です。
finding-colour = { side }を持ったときの勝率は{ $own }％で、反対の色では{ $other }％です。
idea-name = { $idea ->
    [wipe-out] 全滅
    [corner] 隅
    [beside-corner] X打ちとC打ち
    [pass] 手詰まり
    [wedge] 割り込み
    [parity] 偶数理論
    [reserve] 余裕手
    [tempo] 手得
    [stable] 確定石
    [counting] 読み
    [frontier] 壁
   *[mobility] 着手可能数
}
insights-lesson = レッスンを受ける
insights-games = 対局を見る
insights-unnamed = 名前なし
insights-unclaimed = 取り込んだ棋譜のうち{ $count }局は、あなたがどちら側か分からないため除外しています。それらを選択し、「詳細」で自分の名前を選んでください。
insights-period = 期間
insights-period-choice = { $days ->
    [0] 全期間
    [365] 過去1年間
   *[other] 過去{ $days }日間
}

## Reviewing many games

insights-reviewed = 振り返り済み：{ $total }局中{ $done }局。どこで損をしたかが分かるのは、振り返り済みの対局だけです。
insights-review = { $count }局を振り返る
insights-reviewing = { $total }局中{ $done }局を振り返りました。{ $paused ->
    [0] ほかの画面を使っている間も、再起動したあとも続きます。
   *[other] 一時停止中です。
}
insights-progress = 振り返り済みの対局
insights-pause = 一時停止
insights-resume = 再開
insights-engine-failed = エンジンを起動できませんでした。接続を確認して、再開してください。

## Plots

insights-stages = 石損の多い場面
insights-stages-unit = 1局あたりの石損
insights-stage = { $stage ->
    [opening] 1～20手目
    [middle] 21～40手目
   *[end] 41～60手目
}
insights-accuracy = 正確度の推移
insights-accuracy-points = { $count ->
    [1] 1つの点が1局を表します。
   *[other] 1つの点は、連続する{ $count }局の平均です。
}
insights-day = 日付
insights-ideas = ミスの種類
insights-ideas-unit = 悪手と大悪手
insights-endings = 勝ちのあった終盤
insights-endings-row = 読み切りで勝ちがあった対局
insights-colours = 色別
insights-openings = 定石別
insights-opponents = 相手別

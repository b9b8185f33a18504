## Settings

settings = 設定
settings-game = 対局
settings-game-explained = レベルの変更はすぐに反映されます。すでに打ち始めている場合、ほかの設定は次の対局から反映されます。
opponent = 対戦相手
opponent-choice = { $choice ->
    [computer] コンピューター
   *[friend] この端末で友だちと
}
level-name = { $level }：{ $level ->
    [0] ちいさな友だち
    [1] はじめの一歩
    [2] やさしい
    [3] 気軽
    [4] 熱心
    [5] クラブ級
    [6] 強い
    [7] 上級者
    [8] 達人
    [9] チャンピオン
   *[10] 全力
}
my-colour = 自分の色
my-colour-choice = { $choice ->
    [black] 黒
    [white] 白
   *[random] ランダム
}
start-position = 開始局面
start-position-choice = { $choice ->
    [usual] 通常
   *[balanced] ランダム（互角）
}
clock-explained = 時計は1手目から動き始め、ほかの画面を開いている間は止まります。
increment = 加算時間
increment-seconds = { $count ->
    [0] なし
   *[other] 1手ごとに{ $count }秒
}
settings-hints = ヒント
hints-legal = 打てる場所
hints-flips = その手で返る石
hints-best = 必要なときに最善手を表示
hints-values = すべての手の評価値
hints-values-explained = 評価値は、あなたから見た終局時の石差の見込みです。下線付きは読み切った値です。
audience-choice = { $choice ->
    [off] オフ
    [both] オン
    [black] 黒のみ
   *[white] 白のみ
}
settings-look = 表示と音
theme = テーマ
theme-choice = { $choice ->
    [system] 自動
    [light] ライト
   *[dark] ダーク
}
board-theme = 盤
board-theme-choice = { $choice ->
    [green] 緑
    [blue] 青
    [wood] 木目
   *[slate] 石板
}
disc-theme = 石
disc-theme-choice = { $choice ->
    [classic] 標準
    [gold] 金と黒
   *[flat] フラット
}
coordinates = 座標
sound = 効果音
language = 言語
language-automatic = 自動
settings-storage = 保存領域
storage-used = リバーシは{ $size }MBを使用しています。{ $kept ->
    [0] 空き容量が減ると、ブラウザーがこのデータを消すことがあります。
   *[other] ブラウザーは、このデータを自動では消さない設定になっています。
}
handicap = { $opponent ->
    [computer] 自分がもらうハンデ
   *[friend] 黒がもらうハンデ
}
handicap-corners = { $count ->
    [0] なし
   *[other] 隅{ $count }つ
}
pace = コンピューターと石の動きの速さ
pace-choice = { $choice ->
    [quick] 速い
    [slow] ゆっくり
   *[normal] ふつう
}

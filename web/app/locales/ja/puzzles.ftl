## Puzzles

puzzles = 問題
daily = 今日の一問
daily-state = { $solved ->
    [0] 毎日1問、みんな同じ問題です。
   *[other] 今日は正解済みです。
}{ $streak ->
    [0] { "" }
   *[other] 連続記録は{ $streak }日です。
}
puzzle-rating = あなたのレート：{ $rating }
puzzle-win = { $count ->
    [0] { side }の番です。勝つ手を見つけてください。
    [1] { side }の番です。勝つ手は1つだけです。見つけてください。
   *[other] { side }の番です。勝つ手は{ $count }通りあります。見つけてください。
}
puzzle-go-on = ここまでは正解です。最後まで打ってください。
puzzle-loses = { $count ->
    [0] { $square }では引き分けにしかなりません。
    [1] { $square }では1石差で負けます。
   *[other] { $square }では{ $count }石差で負けます。
}
puzzle-loses-tie = { $square }では同数にしかならず、市販版ルールでは白の勝ちになります。
puzzle-won = { $helped ->
    [0] 解けました！{ $own }対{ $other }であなたの勝ちです。
   *[other] { $own }対{ $other }であなたの勝ちです。
}
puzzle-boxed-tie = 市販版ルールでは、同数なら白の勝ちです。
puzzle-again = この問題は、後でもう一度出題されます。
puzzle-about = 難易度{ $rating }。テーマ：{ $themes }。
puzzle-unsound = このリンクは問題として開けません。壊れているか、手番側に勝ちのない終盤です。
puzzle-next = 次の問題
puzzle-reveal = 答えを見る
puzzle-share = この問題を共有
puzzle-link = この問題へのリンク
puzzle-theme = テーマ
theme-name = { $theme ->
    [any] すべてのテーマ
    [starter] はじめての問題
    [opening] 定石
    [corner] 隅
    [quiet] 中割り
    [tempo] 手得
    [wedge] 割り込み
    [pass] パスに追い込む
    [parity] 偶数理論
    [stable] 確定石
    [mobility] 着手可能数
    [sacrifice] 隅を捨てる
   *[counting] 読み
}
starter-summary = どれも1手でとける、やさしい問題です。
task = { side }の番です。{ $question }
puzzle-question = { $kind ->
    [two-ways] 2つのむきの石を、いちどに返しましょう。
    [takes-corner] 隅を取りましょう。
    [safe] 隅を取られないように打ちましょう。
    [no-reply] 相手の打てる場所をなくしましょう。
    [win] 勝てる手は1つだけです。見つけましょう。
   *[best] いちばんよい手を見つけましょう。
}
puzzle-look = { $theme ->
    [corner] 隅を取ることにつながる手が1つあります。
    [quiet] 内側の石だけを返す手を探しましょう。
    [tempo] 部分の攻防で、最後の1手を打ちましょう。
    [wedge] 辺にある相手の石と石のすき間を探しましょう。
    [parity] 空きマスをまとまりごとに数えて、そこで最後に打てるようにしましょう。
   *[mobility] 相手の打てる場所を減らしましょう。
}
puzzle-why = { $kind ->
    [two-ways] 2つ以上の列で石をはさむので、そのすべてが返ります。
    [safe] 空いている隅の隣に打つと、隅を取られてしまいます。
    [no-reply] 相手はパスになるので、続けて打てます。
    [takes-corner] { $played }は隅です。隅の石は決して返されません。
    [wins-corner] { $played }から最善を尽くせば、{ $square }の隅を取れます。
    [guards-corner] { $square }では隅を取られますが、{ $played }なら防げます。
    [forces-pass] { $played }のあと、相手は打てる場所がなくなり、パスになります。
    [avoids-pass] { $square }ではパスに追い込まれますが、{ $played }なら打ち続けられます。
    [parity] { $played }なら、{ $square }のある空きで最後に打てます。
    [tempo] { $played }のあと、相手が先にほかの場所へ打つことになります。
    [gains-stable] { $played }なら、{ $square }より多くの確定石ができます。
    [denies-stable] { $played }なら、{ $square }より相手の確定石が少なくて済みます。
    [replies] { $played }なら、相手の打てる場所は{ $square }のときより少なく、{ $count }か所だけです。
    [choices] { $played }なら、打てる場所の数で{ $square }より有利になります。
    [quiet] { $played }は、内側の石だけを返す中割りです。
    [wedge] { $played }は、辺にある相手の石の間に入る割り込みです。
   *[counting] 読み切って初めて分かる手です。{ $played }なら{ $count }石差で勝ち、{ $square }では勝てません。
}

## A line of play, such as "Black b7, White a2, Black passes, White b2". It stands after a colon, or alone.

line-move = { side }{ $square }
line-pass = { side }パス
line-out-of-discs = { side }は手持ちの石なし
line-then = { $before }、{ $next }
line-empty = 着手なし

## The coach's reasons. A `$line` is one of the above, starting with the move in question.
## In each, the `$side` is the one that the sentence names.

reason-none = 簡単に説明できる理由は見当たりません。予想される進行：{ $line }。
reason-wipe-out = { side }が全滅します：{ $line }。
reason-corner-at-once = { $square }に打つと、{ side }が{ $corner }の隅を取ります。
reason-corner = { side }が{ $corner }の隅を取ります：{ $line }。
reason-x-square = { $square }はX打ちです。ここに石があると、空いている{ $corner }の隅を相手に取られるおそれがあります。
reason-c-square = { $square }はC打ちです。ここに石があると、空いている{ $corner }の隅を相手に取られるおそれがあります。
reason-pass = { side }は打てる場所がなくなり、パスになります：{ $line }。
reason-wedge = { side }が辺の石と石の間、{ $square }に割り込みます：{ $line }。
reason-parity = { $count ->
    [1] 1マスだけ空いた{ $square }に、{ side }が打ちます。
   *[other] 色の付いた空きには{ side }が最後に打ちます。そこで最後に返した石は、残りやすくなります。
}
reason-reserve-spent = { side }は{ $square }に打てなかったので、急ぐ必要はありませんでした。余裕手は後に取っておきましょう。
reason-tempo = この攻防では、{ side }が先にほかの場所へ打つことになります：{ $line }。
reason-replies = { $square }に打つと、{ side }の打てる場所は{ $count }か所になります。
reason-stable-given = { side }に、もう返されない確定石が{ $count }個以上できます：{ $line }。
reason-stable-missed = { $count ->
    [0] { side }には、もう返されない確定石が1個もできません：{ $line }。
    [1] { side }の確定石（もう返されない石）は、多くても1個です：{ $line }。
   *[other] { side }の確定石（もう返されない石）は、多くても{ $count }個です：{ $line }。
}
reason-mobility = { $stand ->
    [ahead] 打てる場所は{ $own }対{ $other }で、{ side }のリードが小さくなります
    [level] 打てる場所はどちらも{ $own }か所で、{ side }はリードできません
   *[behind] 打てる場所は{ $own }対{ $other }で、{ side }のほうが少なくなります
}：{ $line }。
reason-frontier = 空きマスに接する石は壁になり、相手の打てる場所を増やします。{ $stand ->
    [ahead] 壁の石は{ $own }対{ $other }ですが、{ side }はもっと差を広げられました
    [level] 壁の石はどちらも{ $own }個で、{ side }は差をつけられません
   *[behind] 壁の石は{ $own }対{ $other }で、{ side }のほうが多くなります
}：{ $line }。
better-count = { $square }なら{ $own }対{ $other }でした。
better-at-most = { $count ->
    [0] { $square }なら、1個もできませんでした。
   *[other] { $square }なら、多くても{ $count }個でした。
}
better-at-least = { $square }なら、{ $count }個以上できました。
better-replies = { $count ->
    [0] { $square }なら、1か所も残りません。
   *[other] { $square }なら、{ $count }か所だけです。
}
better-reverse = { $square }なら、立場が逆になります。
better-wipe-out = { side }は相手を全滅させられました：{ $line }。
better-corner-at-once = { side }は{ $corner }の隅を取るチャンスでした。
better-corner = { side }には{ $corner }の隅を取る手順がありました：{ $line }。
better-pass = { side }をパスに追い込めました：{ $line }。
better-reserve = { $square }なら、相手の打てない{ $reserve }が{ side }の余裕手になりました。

## One short sentence for a beginner. Played is their move, and square the one that the sentence is about.

remark = { $kind ->
    [wipe-out] { $played }に打つと、自分の石をぜんぶ取られてしまいます。
    [missed-wipe-out] ほかの手なら、相手の石をぜんぶ取れます。
    [corner-at-once] { $played }に打つと、すぐに{ $square }の隅を取られてしまいます。
    [opens-corner] { $played }だと、相手が{ $square }の隅に打てるようになります。打たせない手をさがしましょう。
    [corner] { $played }に打つと、少しあとで{ $square }の隅を取られてしまいます。
    [missed-corner-at-once] { $square }の隅が取れますよ。隅の石は、ぜったいに返されません。
    [missed-corner] ほかの手なら、あとで{ $square }の隅が取れます。隅の石は返されません。
    [beside-corner] { $played }は、あいている隅{ $square }のとなりです。隅を取られるかもしれません。
    [pass] { $played }に打つと、もうすぐパスになります。打てる場所をのこしておきましょう。
    [pass-later] { $played }だと、あとでパスになります。色のついた手の中に、もっとよい手があります。
    [missed-pass] ほかの手なら、もうすぐ相手がパスになって、2回つづけて打てます。
    [wedge] { $played }に打つと、辺にある自分の石のあいだ、{ $square }に入られてしまいます。
    [corner-wedge] { $played }は隅ですが、辺にある自分の石のあいだ、{ $square }に入られてしまいます。
    [parity] { $played }だと、色のついた場所で相手がさいごに打ち、返しかえせません。じゅんばんをかえてみましょう。
    [lone-square] { $played }に打つと、1つだけあいている{ $square }を相手に取られてしまいます。
    [spare] { $played }には自分しか打てません。こまったときのために、とっておきましょう。
    [spare-corner] { $played }の隅は、いま相手には打てません。いそがずに、とっておきましょう。
    [missed-spare] ほかの手なら、自分しか打てない場所が{ $square }にできます。
    [tempo] { $played }だと、自分が先に、ほかの場所へ打つことになります。色のついた手の中に、もっとよい手があります。
    [stable] { $played }だと、色のついた場所が、もう返せない相手の石になります。ほかの場所をためしましょう。
    [missed-stable] ほかの手なら、色のついた場所が、もう返されない自分の石になります。
    [replies] { $played }だと、相手の打てる場所が多すぎます。少なくしましょう。
    [few-moves] { $played }のあと相手が{ $square }に打つと、色のついた場所にしか打てません。たくさんのこしましょう。
    [outside] { $played }は外がわの石を返すので、相手の打てる場所がふえます。内がわの石を返しましょう。
    [opens] { $played }だと、色のついた場所に相手が打てるようになります。もっと少なくなる手をさがしましょう。
    [sticks-out] { $played }のまわりは、あいているマスばかりです。もっと石にかこまれた場所に打ちましょう。
    [greedy] { $played }は石を返しすぎです。いまは少なく返すと、打てる場所がのこります。
    [fewer-later] { $played }だと、あとで自分の打てる場所がへります。色のついた手の中に、もっとよい手があります。
    [replies-later] { $played }だと、あとで相手の打てる場所がふえます。色のついた手の中に、もっとよい手があります。
    [outside-later] { $played }だと、あとで返されやすい石がふえます。色のついた手の中に、もっとよい手があります。
    [their-outside] { $played }だと、相手がまん中にのこります。色のついた手の中に、もっとよい手があります。
   *[counting] { $played }よりもよい手があります。自分の手と相手のつぎの手を、1つずつ考えてみましょう。
}
remark-undrawn = { $kind ->
    [parity] { $square }のまわりでは、さいごに打ちたいですね。{ $played }だと、相手がさいごになります。
    [missed-stable] ほかの手なら、もう返されない石がもっとふえます。
    [few-moves] { $played }のあと相手が打つと、自分の打てる場所がへります。たくさんのこしましょう。
    [stable] { $played }に打つと、もう返せない相手の石ができてしまいます。
    [opens] { $played }だと、相手の打てる場所がふえます。もっと少なくなる手があります。
    [fewer-later] { $played }だと、あとで自分の打てる場所がへります。
    [replies-later] { $played }だと、あとで相手の打てる場所がふえます。
    [outside-later] { $played }だと、あとで返されやすい石がふえます。
    [their-outside] { $played }だと、相手がまん中にのこります。
    [tempo] { $played }だと、自分が先に、ほかの場所へ打つことになります。
    [pass-later] { $played }だと、あとでパスになります。
   *[other] { remark }
}

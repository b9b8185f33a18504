## What is wrong with a game that was pasted, opened or linked

fault-move = { $why ->
    [cut-short] 棋譜が{ $number }手目の前で途切れているか、かっこが閉じていません。
    [missing] 棋譜用紙に、番号{ $written }のマスがありません。
    [repeated] 棋譜用紙に、番号{ $written }のマスが2つあります。
    [setup] { $number }手目の前で、石が追加されたり取り除かれたりしています。
    [not-a-square] { $number }手目の「{ $written }」は、マスの名前ではありません。
    [pass] { $number }手目の「{ $written }」は、打てる場所があるのにパスしています。
    [over] { $number }手目の「{ $written }」は、終局後の手です。
    [occupied] { $number }手目の「{ $written }」は、すでに石があるマスです。
    [not-in-centre] { $number }手目の「{ $written }」は、中央のマスではありません。最初の4手は中央に置きます。
    [ringo] { $number }手目の「{ $written }」は、リンゴのルールに合わない手です。
    [wrong-side] { $number }手目の「{ $written }」は、手番ではない側の手になっています。
   *[no-flips] { $number }手目の「{ $written }」では、石を返せません。
}
fault = { $kind ->
    [no-game] 棋譜が見つかりません。f5 d6 c3のような手順、盤面、リンクのいずれかを貼り付けるか、棋譜ファイルを選んでください。
    [too-long] ファイルが上限の{ $number }MBを超えています。
    [no-side] 盤面に手番が書かれていません。
    [cells] 盤面は64マスと手番で合計65文字ですが、これは{ $number }文字です。
    [setup] 開始局面が壊れています。
    [rules] この対局のルール「{ $written }」には、このバージョンは対応していません。オンラインで再読み込みして、最新版にしてください。
    [size] { $number }×{ $number }の盤の対局です。対応しているのは8×8だけです。
    [other-game] 通常のリバーシの対局ではありません。
    [anti] 石が少ないほうが勝つアンチリバーシの対局です。対応しているのは通常のリバーシだけです。
    [board-row] 盤面の{ $number }行目が8マスになっていません。空きマスにはピリオドを書いてください。
    [long-tags] タグが上限の100個を超えているか、名前やタグが1,000文字を超えています。
    [picture] これは画像です。画像からは棋譜を読み取れません。棋譜ファイルを選ぶか、局面を手で並べてください。
    [not-text] テキストファイルでも、WTHORのファイルでもありません。圧縮ファイルなら、先に展開してください。
    [folder] これはフォルダーです。開いて、中の棋譜ファイルを選んでください。
    [unopened] ファイルを開けませんでした。移動または変更された可能性があります。選び直してください。
    [not-encoded] このファイルは{ $written }のテキストではありません。保存したときの文字コードを選んでください。
    [unknown-encoding] このファイルには、不明な文字コード「{ $written }」が指定されています。保存したときの文字コードを選んでください。
    [sheet-row] 棋譜用紙の{ $number }行目が8マスになっていません。空きマスにはピリオドを書いてください。
    [json] JSONが壊れているか、途中で切れています。全体をコピーし直してください。
    [only-names] WTHORの名前一覧しかありません。.wtbファイルも一緒に選んでください。
    [several-files] 棋譜ファイルが複数あります。1つを選ぶか、まとめて棋譜集として保存してください。
    [too-deep] 変化の入れ子が、上限の200段を超えています。
    [too-many] 1局に入るのは、変化を含めて5,000手までです。
    [ending] このリンクは、終局の情報が壊れています。途中で切れた可能性があるので、送り直してもらってください。
    [study-damaged] このリンクは、変化とコメントが壊れています。途中で切れた可能性があるので、送り直してもらってください。
    [study-large] このリンクの変化とコメントは、上限の128kBを超えています。
    [study-newer] このリンクの変化とコメントには、新しいバージョンが必要です。オンラインで再読み込みしてください。
   *[unread] 読み込めませんでした。接続を確認して、もう一度お試しください。
}
link-bad-move = このリンクには誤りがあります。{ $fault }その手前までを表示しています。

## Import

import = 取り込み
import-title = 棋譜の取り込み
import-explained = ここに棋譜を貼り付けるか、画面のどこかにファイルをドロップしてください。
import-formats = 手順、盤面、棋譜用紙、リンクのほか、{ $limit }MBまでのGGF、SGF、PGN、OBF、Egaroucid、Othello Quest、WTHORのファイルに対応しています。データがこの端末の外に送られることはありません。
import-set-up = 局面を手で並べる
import-file = ファイルを選ぶ
import-again = ページが再読み込みされました。棋譜を見るには、もう一度ファイルを選んでください。
import-open = 開く
import-busy = 読み込み中…
import-fault = { $number }局目：{ $fault }
import-part = 最初の{ $count }手を開く
import-cut = タグを切り詰めて開く
import-encoding = 文字コード
import-encoding-own = ファイルの指定どおり
import-encoding-choice = { $script ->
    [western] 西ヨーロッパ言語
    [central] 中央ヨーロッパ言語
    [cyrillic] キリル文字
    [greek] ギリシャ語
    [turkish] トルコ語
    [baltic] バルト諸語
    [hebrew] ヘブライ語
    [arabic] アラビア語
    [thai] タイ語
    [vietnamese] ベトナム語
    [japanese] 日本語
    [simplified] 簡体字中国語
    [traditional] 繁体字中国語
    [korean] 韓国語
   *[unicode] ユニコード
}（{ $label }）
import-count = { $count }局
import-search = 対局者、大会、年で検索
import-matching = 該当：{ $count }局
import-only-bad = 読み込めないものだけ（{ $count }）
import-moves = { $count }手
import-collect = 棋譜集として保存
import-keep = { $count }局を対局履歴に追加

## Collections

library = ライブラリ
library-collections = 棋譜集
library-choose = ファイルを選ぶ
library-empty = ほかの人の棋譜をここに保存すると、検索したり、好きな局面で強豪がどう打つかを調べたりできます。棋譜は自分の対局とは別に、この端末に保存されます。
library-help = 棋譜の入手先
library-wthor = フランスの連盟が、1977年以降の大会の棋譜を集めた無料のデータベース、WTHORを公開しています。
library-wthor-link = 連盟のサイトで入手する
library-wthor-how = 必要な年のファイルと2つの名前一覧をダウンロードして、展開してください。次に、.wtbファイル、WTHOR.JOU、WTHOR.TRNをまとめて選ぶか、ここにドロップします。
library-others = PGN、GGF、SGFや、手順だけのファイルも使えます。
library-folder = これはフォルダーです。開いて、中のファイルをすべて選んでください。
library-importing = 取り込み中…その間も、ほかの機能は使えます。
library-cancelled = 取り込みを中止しました。
library-added = 「{ $name }」に{ $count }局を追加しました。
library-nothing = 読み込める棋譜がなかったため、何も追加していません。
library-known = 保存済み：{ $count }局。
library-completed = そのうち{ $count }局に、名前やメモが加わりました。
library-bad = 読み込めないため除外：{ $count }局。
library-no-names = これらの棋譜には名前がありません。名前を補うには、WTHOR.JOU、WTHOR.TRNと一緒にファイルを選び直してください。
library-bad-list = 除外した棋譜
library-bad-place = { $file }の{ $number }局目
library-bad-more = 最初の{ $count }局を表示しています。「取り込み」では、1つのファイルについて全件を確認できます。
library-read-again = この文字コードで読み込む
library-trouble = { $kind ->
    [no-room] 端末の容量が足りないため、何も変更していません。空き容量を増やすか棋譜集を削除して、もう一度お試しください。
    [unavailable] ブラウザーのデータベースを今は使えないため、何も変更していません。容量不足か、無効になっている可能性があります。再読み込みをお試しください。
    [gone] この棋譜集は削除または変更されています。
    [damaged] この棋譜集は壊れています。削除して、ファイルを取り込み直してください。
    [newer] 新しいバージョンで保存された棋譜集があり、そのまま残してあります。開くには、オンラインで再読み込みしてください。
   *[unanswered] ライブラリが応答しなかったため、何も変更していません。接続を確認するか、一度に扱う棋譜を減らしてください。
}
library-explore = 統計を見る
library-manage = 管理
library-add = 棋譜を追加
library-rename = 名前を変更
library-name = 名前
library-delete-title = この棋譜集を削除しますか？
library-delete = 「{ $name }」には{ games-count }が入っています。あなた自身の対局は残ります。
library-found = 該当：{ $count }局
library-filtered = 適用中
library-colour = 石の色
library-colour-choice = { $choice ->
    [black] 黒番
    [white] 白番
   *[any] 両方
}
library-from = 開始年
library-to = 終了年
library-opening = 定石
library-result-choice = { $choice ->
    [black] 黒の勝ち
    [white] 白の勝ち
    [draw] 引き分け
    [won] この対局者の勝ち
    [lost] この対局者の負け
   *[any] すべて
}

## The explorer

explorer-source = 対象の棋譜
explorer-column = { $column ->
    [move] 着手
    [games] 局数
    [results] { side }：勝・分・敗
    [score] 平均
   *[engine] 評価値
}
explorer-mean = { $sign }{ $whole }.{ $tenths }
explorer-explained = 勝ち、引き分け、負けと終局時の平均石差は、手番側から見たものです。盤の向きや手順が違っても、同じ局面として数えます。
explorer-none = この局面が現れる棋譜はありません。
explorer-players = { $count ->
    [0] この名前の対局者はいません。
   *[other] どの対局者ですか？
}
explorer-get-games = 強豪の棋譜を取り込む
results-counts = { $wins }勝、{ $draws }引き分け、{ $losses }敗。
results-columns = 勝・分・敗

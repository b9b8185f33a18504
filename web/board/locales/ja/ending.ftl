## The end

result-you-win = あなたの勝ちです！
result-computer-wins = コンピューターの勝ちです。
result-win = { side }の勝ちです。
result-draw = 引き分けです。
ending-count = 石数は{ $more }対{ $fewer }です。
ending-early = { ending-count }大会の数え方では{ $high }対{ $low }です。
ending-boxed-tie = { ending-count }市販版ルールでは、同数なら白の勝ちです。
ending-resigned = { side }が投了しました。
ending-left = { side }が対局から退出しました。
ending-out-of-time = { side }の時間切れです。
ending-forfeited = { side }が棄権しました。
ending-komi = ハンデ（コミ）で勝敗が決まりました。
ending-recorded = 棋譜は終局の前で終わっています。
ending-agreed = 両者が合意しました。

## How good a move was

discs-lost = { $count }石損です
grade = { $grade ->
    [forced] ここしか打てません。
    [best] 最善手です。
    [good] 良い手です。
    [inaccuracy] 疑問手で、{ discs-lost }。
    [mistake] 悪手で、{ discs-lost }。
   *[blunder] 大悪手で、{ discs-lost }。
}
review-better = 最善手は{ $square }でした。

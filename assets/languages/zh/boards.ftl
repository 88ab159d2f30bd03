## Fair play and graded boards

guesses = { $rule ->
        [spared] 宽容
        [strict] 严格
       *[luck] 运气
    }
you-were-spared = 幸免：这一步只能猜，所以雷被移走了。
spared-and-won = 最后一步只能猜，所以公平模式把雷移走了。
times-spared = { $times ->
        [0] 没有雷需要移走。
       *[other] 你幸免了 { $times } 次。
    }
verdict-punished = 严格规则下，不必要的猜测必定踩雷：{ $pattern }表明标出的格子是安全的。
verdict-spared = 这一步只能猜。风险为 { $odds }，但公平模式会把雷移开。
detail-spared = 只能猜，所以在公平模式下是安全的。
detail-punished = 按严格规则踩雷。{ $detail }
detail-punished-earlier = 按以前版本的严格规则踩雷。{ $detail }
fair-play-needs-luck = --guesses { $rule } 用于随机棋盘，而 { $option } 的棋盘无需猜测。请去掉其中一个。
deal-changes-a-number = 该对局中的一次重新布雷与已显示的数字不符。
format-has-no-fair-play = 公平模式的对局中雷可能移动，此格式无法表示。请保存为 .akna 或 .evf。
stats-grade = 无猜，难度：{ $grade }
stats-fair-play = 公平模式：{ $rule }。
stats-spared = { $rule }{ $count }

## In the window

kind-fair = 公平模式
kind-fair-strict = 严格公平模式
kind-graded = 无猜：{ $grade }
about-fair = 随机棋盘，但不会因运气而输。
about-spared = 不得不猜时，绝不会踩雷。
about-strict = 被迫猜测绝不踩雷，不必要的猜测必定踩雷。
graded = 按难度
ungraded = 按大小
about-graded = 每个棋盘都需要该难度的推理，不会更难。
about-ungraded = 常规大小，难易不定。
hardest-step = 难度
any-grade = 不限
fair-rule = 猜测规则
figure-spared = 幸免
about-times-spared = 被迫猜测本会踩雷、而雷被移走的次数。
title-spared = { $title } · 幸免 { $times } 次
result-spared = { $result } · 幸免 { $times } 次

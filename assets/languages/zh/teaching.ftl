grade = { $grade ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[evil] 极难
    }
pattern-one-number = 单个数字
pattern-wall = { $wall }
pattern-reduced = 化简 { $wall }
pattern-hole = 洞
pattern-triangle = 三角
pattern-corner = 拐角
pattern-chain = 推理链
pattern-counting = 数雷
pattern-variant = { $family } { $variant }
pattern-phrase = { $kind ->
        [one-number] 单个数字
        [wall] “{ $wall }”定式
        [reduced] 化简的“{ $wall }”定式
        [hole] 洞定式
        [triangle] 三角定式
        [corner] 拐角定式
        [chain] 推理链
       *[counting] 数雷
    }

two-numbers = { $a }和{ $b }
three-numbers = { $a }、{ $b }和{ $c }
needs-mines = 需要 { $mines } 颗雷
needs-more-mines = 还差 { $mines } 颗雷
reduce = { $a }是 { $shows }。减去已知的 { $mines } 颗雷，它相当于 { $rest }。
reduce-larger = { $a }和{ $b }相当于 1-{ $larger }。道理和 1-2 一样，只是{ $b }的另一边有更多的雷。
step-met = { $a }{ $mines ->
        [0] 周围没有雷
       *[other] 已有 { $mines } 颗雷
    }，所以它其余的 { $cells } 格是安全的。
step-then-met = 那么{ $a }已有 { $mines } 颗雷，所以它其余的 { $cells } 格是安全的。
step-full = { $a }{ $needs }，而它只有这 { $cells } 格，所以这里有雷。
step-then-full = 那么{ $a }{ $needs }，而它只剩这 { $cells } 格，所以这里有雷。
step-all-full = { $numbers }周围未翻开的格子数都正好等于雷数，所以这些都是雷。
step-holds = { $a }{ $needs }，这 { $mines } 颗雷只能在这些格子里。
step-at-most = { $a }{ $needs }，所以它与{ $b }共用的格子里最多有 { $mines } 颗。
step-at-least = { $a }{ $needs }，不挨着{ $b }的格子只放得下 { $own } 颗，所以共用的格子里至少有 { $mines } 颗。
step-rest-safe = { $a }{ $needs }，着色的格子里已经够了，所以它其余的 { $cells } 格是安全的。
step-rest-mines = { $a }{ $needs }，而着色的格子里只能有 { $mines } 颗，所以它其余的 { $cells } 格是雷。
step-other-end = 从这一头看也一样：{ $a }{ $needs }，而着色的格子里只能有 1 颗，所以两头各证明一颗标出的雷。
step-suppose-mine = 假设这一格是雷。
step-suppose-safe = 假设这一格是安全的。
step-case-mine = 现在有两种情况。先假设这一格是雷。
step-case-safe = 现在有两种情况。先假设这一格是安全的。
step-too-many = 但这样{ $a }周围就有 { $has } 颗雷，而它只能有 { $count } 颗。
step-too-few = 但这样{ $a }{ $needs }，却{ $cells ->
        [0] 没有格子了
       *[other] 只剩 { $cells } 格
    }。
step-no-room = 但{ $a }{ $needs }，受着色格子的限制只放得下 { $mines } 颗。
step-case-so-mine = 这种情况不成立，只剩另一种：这一格是雷。
step-case-so-safe = 这种情况不成立，只剩另一种：这一格是安全的。
step-so-mine = 所以假设不成立：这一格是雷。
step-so-safe = 所以假设不成立：这一格是安全的。
step-counter = 计数器显示 { $reads }，所以这些格子里一共有 { $left } 颗雷。
step-counter-less-mines = 计数器显示 { $reads }。减去刚标出的 { $marked } 颗，这些格子里还有 { $left } 颗雷。
step-counter-and-flags = 计数器显示 { $reads }。加回 { $flags } 面未经证实的旗，这些格子里有 { $left } 颗雷。
step-counter-both = 计数器显示 { $reads }。加回 { $flags } 面未经证实的旗，减去刚标出的 { $marked } 颗，这些格子里还有 { $left } 颗雷。
step-share-at-least = { $a }{ $needs }，其余格子放不下全部，所以这里至少有 { $mines } 颗。
step-share-at-most = { $a }{ $needs }，所以这些格子里最多有 { $mines } 颗。
step-shares = { $numbers }的格子互不重叠，合计有 { $mines } 颗雷。
step-shares-at-least = { $numbers }的着色格子互不重叠，合计至少有 { $mines } 颗雷。
step-shares-at-most = { $numbers }的着色格子互不重叠，合计最多有 { $mines } 颗雷。
step-none-left = 已经没有雷了，所以这 { $cells } 格是安全的。
step-used-up = 剩下的 { $left } 颗雷都在着色的格子里，所以其余 { $cells } 格是安全的。
step-all-left = 剩下的雷数正好等于格子数，所以这 { $cells } 格是雷。
step-rest-needed = { $left } 颗雷中，着色的格子只放得下 { $mines } 颗，所以其余 { $cells } 格是雷。
step-over-the-count = 但连同假设的雷至少就有 { $mines } 颗，而剩下的只有 { $left } 颗。
step-under-the-count = 但这样总共最多只放得下 { $mines } 颗雷，而剩下的有 { $left } 颗。
step-mines-unshown = 数字可以证明这 { $cells } 颗雷，但过程太长，无法在此展示。
step-too-long-mine = 这一格肯定是雷，但推理太长，无法展示。
step-too-long-safe = 这一格肯定安全，但推理太长，无法展示。
so-the-flag-is-wrong = 所以打叉的旗插错了：下面没有雷。

hint-look-here = 看这里：框出的 { $count } 个数字能确定一格。
hint-look-at-flags = 看这里：框出的 { $count } 个数字表明有一面旗插错了。
hint-look-at-total = 看看剩余雷数：数一数剩下的雷就能确定一格。
hint-free-start = 第一次点击在哪里都安全。标出的格子是最佳起点。
guess-safest = 没有确定的格子。带星的格子是最佳猜测：有雷的概率最低，为 { $odds }。
guess-estimated = 局面太复杂，无法完全算清。带星的格子看来是最佳猜测，有雷的概率约为 { $odds }。
guess-coin-toss = 这是任何数字都无法判定的二选一。等待没有用，现在就猜带星的格子。
guess-not-the-safest = 带星的格子风险为 { $odds }，问号格只有 { $lowest }。{ $why }
about-a-number = 这一格已经翻开，周围有 { $mines } 颗雷。
about-the-first-click = 第一次点击在哪里都安全。
doubt = 无法确定：这里有雷或没雷，数字都能满足。有雷的概率为 { $odds }。
doubt-untouched = 无法确定：没有数字挨着这一格。按剩余雷数，有雷的概率为 { $odds }。
doubt-coin-toss = 二选一：任何数字都无法判定这一格是不是雷。
doubt-estimated = 局面太复杂，无法完全算清。这里有雷的概率约为 { $odds }。
step-of = { $step }/{ $steps }
page-back = 上一步
page-on = 下一步
got-it = 明白了
show-why = 为什么
ask-about-a-cell = 询问某一格
ask-short = 询问…
ask-by-mouse = 点击一格，了解它为何安全、是雷或无法确定。它不会被翻开。
ask-by-touch = 点按一格，了解它为何安全、是雷或无法确定。它不会被翻开。
shade-exactly = { $mines } 颗雷
shade-at-most = 至多 { $mines }
shade-at-least = 至少 { $mines }
shade-in-all = 共 { $amount }

verdict-safe = 这一步可以证明是安全的。
verdict-mine-easy = 疏忽：{ $pattern }就能看出这一格是雷。
verdict-mine-medium = 失误：{ $pattern }表明这一格是雷。
verdict-mine-hard = 容易看漏：{ $pattern }表明这一格是雷。
verdict-mine-evil = 很难看出：要靠{ $pattern }才能知道这一格是雷。
verdict-needless = 不必要的猜测，风险为 { $odds }：{ $pattern }表明标出的格子是安全的。
verdict-needless-hard = 情有可原的猜测，风险为 { $odds }。标出的格子是安全的，但要靠{ $pattern }才能看出。
verdict-wrong-flag = 连开依据了一面插错的旗：{ $pattern }表明打叉的格子是安全的。
verdict-guessed-flag = 连开依据了一面插错的旗。打叉的旗只是猜测：那里有雷的概率为 { $odds }。
verdict-coin-toss = 全凭运气：这是任何数字都无法判定的二选一。
verdict-good-guess = 不算失误：当时没有确定的格子，这是个好的猜测，风险为 { $odds }。
verdict-poor-guess = 当时必须猜，但这一格的风险为 { $odds }，带星的格子只有 { $lowest }。
verdict-undecidable = 不算失误：先打开安全的格子也无法判定这一格。风险为 { $odds }。
verdict-poor-undecidable = 先打开安全的格子也无法判定这一格，但它的风险为 { $odds }。带星的格子只有 { $lowest }。
verdict-estimated = 一次猜测，风险约为 { $odds }。局面太复杂，无法判断是否必须猜。
headline-known-mine = 这颗雷本可避开
headline-needless = 这次本不必猜
headline-wrong-flag = 有一面旗插错了
headline-poor-guess = 有更安全的猜法
headline-bad-luck = 只是运气不好
headline-guess = 这是一次猜测
reason-known-mine = 可由{ $pattern }证明。
reason-needless = 由{ $pattern }可知，打勾的格子是安全的。
reason-wrong-flag = 由{ $pattern }可知，打叉的格子是安全的。
reason-guessed-flag = 打叉的旗只是猜测，而你在它旁边连开了。
reason-coin-toss = 这是任何数字都无法判定的二选一。
reason-poor-guess = 这一格的风险为 { $odds }，带星的只有 { $lowest }。
reason-good-guess = 这里必须猜，风险为 { $odds }。

review-working = 正在复盘
review-under-way = 正在复盘…
review-progress = 进度随时间的变化；色带是思考时间最长的地方
figure-accuracy = 准确率
figure-stood-still = 思考时间
whole-seconds = { $seconds } 秒
about-accuracy = 你的每一步与最佳走法有多接近。运气不计在内，单个数字就能确定的步也不计。
about-stood-still = 两步之间所有两秒及以上的停顿之和。看提示的时间不计。
show-me = 看讲解
try-prompt = 轮到你了：翻开一个肯定安全的格子；如果没有，就选最佳的猜测。
review-nothing-found = 没有失误、猜测或长时间停顿。
finding-known-mine = 翻开了可知的雷
finding-wrong-flag = 插错了旗
finding-needless-guess = 不必要的猜测，风险 { $odds }
finding-forced-guess = 被迫猜测，风险 { $odds }
finding-pause = 思考了 { $seconds } 秒
detail-known-mine = 可由{ $pattern }证明。
detail-wrong-flag = 可由{ $pattern }证明安全。
detail-chord = 连开依据了一面插错的旗。
detail-guessed-flag = 没有依据表明那里有雷。
detail-safe-cell = 由{ $pattern }可得安全格。
detail-no-safe-cell = 当时没有确定安全的格子。
detail-coin-toss = 无法避免的二选一。
detail-undecidable = 先打开安全的格子也无法判定它。
detail-good-guess = 与最佳猜测一样安全。
detail-poor-guess = 最佳猜测的风险为 { $odds }。
detail-lucky = 侥幸。{ $detail }
detail-unlucky = 踩雷。{ $detail }
try-safe = 正确：这肯定是安全的。
try-good-guess = 正确：没有更好的猜测了。
try-undecidable = 也正确：先打开安全的格子也无法判定这一格。
try-flag-was-wrong = 正确：这面旗插错了。
try-a-mine = 对，这是雷。现在找一个可以翻开的格子。
try-no-sure-mine = 没有依据表明那里有雷。再试一次。
try-opened-a-mine = 那是雷，从数字就能看出。再试一次。
try-needless = 那是猜测，而现在还有安全的格子。再试一次。
try-poor-guess = 这一格的风险为 { $odds }，还有更安全的猜测。再试一次。

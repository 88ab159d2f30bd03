numbers-contradict = 没有符合此局面的雷区布局：{ $number }与附近的数字矛盾。
number-lacks-room = 没有符合此局面的雷区布局：{ $number }周围未翻开的格子不够。
total-does-not-fit = 总雷数为 { $mines } 时，没有符合此局面的布局。
no-room-for-opening = 无猜棋盘从一片空白开始，而 { $mines } 颗雷使该处留不出空白：最多可放 { $most } 颗。
no-guess-not-found = 未能找到有 { $mines } 颗雷的 { $size } 无猜棋盘。请减少雷数。
grade-impossible = 有 { $mines } 颗雷的 { $size } 棋盘不可能是“{ $grade }”。请更改大小或雷数。
grade-not-found = 未能找到有 { $mines } 颗雷的 { $size }“{ $grade }”棋盘。请更改难度、大小或雷数。

solver-place = 第 { $row } 行第 { $column } 列
solver-number = { $place }的“{ $number }”
solver-list = { $list }、{ $next }
solver-many-numbers = 由共用格子相连的 { $count } 个数字
solver-percent = { $whole }.{ $tenth }%
solver-whole-percent = { $whole }%
solver-estimated = { $sentence }局面过于复杂，无法完全算清，因此概率为估计值，也可能漏掉了安全格。

proof-safe = { $place }是安全的：{ $reason }
proof-mine = { $place }是雷：{ $reason }
proof-one-met = { $number }{ $count ->
        [0] 周围没有雷。
       *[other] 周围已有 { $count } 颗雷，所以其余邻格都没有雷。
    }
proof-one-full = { $number }周围只有 { $count } 个格子可能有雷。
proof-two-inside = { $first }还差 { $fewer } 颗雷，而剩下的格子都与{ $second }相邻。后者因此已被满足，它的其余邻格都没有雷。
proof-two-safe = { $first }还差 { $more } 颗雷，其中只有 { $own } 颗能放在不与{ $second }相邻的格子里。所以共用的格子里有 { $fewer } 颗，正好满足后者，它的其余邻格都没有雷。
proof-two-mine = { $first }还差 { $more } 颗雷，而它与{ $second }共用的格子里最多有 { $fewer } 颗。所以它其余的 { $own } 个格子必定是雷。
proof-group-safe = 如果这里有雷，这些数字就无法同时满足：{ $numbers }。
proof-group-mine = 如果这里没有雷，这些数字就无法同时满足：{ $numbers }。
proof-total-none-left = 按总雷数，所有的雷都已确定，其余格子不会有雷。
proof-total-used-up = 按总雷数还剩 { $left } 颗雷，而数字周围正需要这么多，不与数字相邻的格子不会有雷。
proof-total-safe = 按总雷数还剩 { $left } 颗雷；如果这里有雷，就无法恰好用这么多雷满足所有数字。
proof-total-mine = 按总雷数还剩 { $left } 颗雷；不用这一格，就无法恰好放下这么多雷。
proof-too-long = 推理太长，无法展示。

hint-start = 第一次点击在哪里都安全。最佳起点是{ $place }。
hint-guess = 没有确定安全的格子。最佳猜测是{ $place }，有雷的概率为 { $odds }。
hint-safer = 最安全的格子是{ $place }，有雷的概率为 { $odds }。{ $why }
guess-cannot-wait = 但风险更高的那格要么安全，要么属于二选一，等待没有用。
guess-wins-most = 但一直下到终局，风险更高的那格胜率不会更低。
guess-heads-off = 但风险更高的那格可能让你免去一次二选一。
guess-tells-more = 但风险更高的那格应该能让之后的猜测更少或更安全。

hint-working = 正在计算概率
hint-more-safe = 另有 { $count } 个安全格，--json 会全部列出。
hint-nothing-left = 未翻开的格子都是雷，已没有可翻开的格子。
hint-stream-needs-size = --stream 需要 --size 列数x行数 或 --level，才能知道一个局面在哪里结束。
hint-other-size = 局面的大小是 { $found }，而不是 { $wanted }。
hint-bad-position = 第 { $number } 个局面：{ $cause }

autoplay-playing = 正在对局
autoplay-decimal = { $whole }.{ $fraction }
autoplay-score = { $games } 局中获胜 { $won } 局：{ $rate }%（95% 置信区间 { $low }% 至 { $high }%），用时 { $seconds } 秒。

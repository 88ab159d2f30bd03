weakness-pattern = 看出{ $pattern }
weakness-unused-flags = 没有用于连开的旗
weakness-idle-clicks = 无效的点击
weakness-missed-chords = 本可用连开省下的点击
weakness-travel = 近处有安全格却去远处
weakness-forced-guess = 必须猜时想得太久
cost-often = 每次 { $each }，每局 { $times } 次
cost-seldom = 每次 { $each }，每 { $games } 局一次
coach-costs = 哪里可以省时间
coach-in-a-whole-game = 完整一局中的秒数
coach-in-a-game = 平均一局中的秒数
coach-needs-games = 再有 { $games } 局才能看出时间用在哪里。开局几步就结束的不算。
coach-needs-games-for-the-rare = “{ $name }”可能费时间，但很少见，大约再有 { $games } 局才能确定。
coach-finds-nothing = 没有突出的问题：这些对局中没有明显费时的定式或习惯。
coach-see-the-moment = 查看为此用了 { $time }的一个局面
coach-moment = { $name }：在圈出的格子用了 { $time }。点击格子可以提问。
coach-train = 练习
coach-is-reading = 正在分析对局…

records = 记录
coach-last-wins = 你最近 { $wins } 场胜局的平均
coach-imported-wins = { $wins } 场胜局的平均
coach-no-win = 还没有胜局
coach-best = 最佳 { $time }
coach-games-won = { $games } 局中胜 { $wins } 局
coach-last-games-won = 最近 { $games } 局中胜 { $wins } 局
trend-faster = 比{ $than ->
        [month] 一个月前
       *[before] 以前
    }快 { $by }
trend-slower = 比{ $than ->
        [month] 一个月前
       *[before] 以前
    }慢 { $by }
trend-level = 和{ $than ->
        [month] 一个月前
       *[before] 以前
    }差不多快
trend-needs-wins = 再胜 { $wins } 局即可看出走势

coach-since-training = 练习之后
change-better = 有进步：每局从 { $before }降到 { $after }
change-worse = 没有进步：每局从 { $before }升到 { $after }
change-unclear = 还没有明显变化：之前每局 { $before }，之后 { $after }
change-needs-games = 再玩 { $games } 局即可看出是否有进步
change-has-no-past = 练习之前的对局太少，无法比较
change-by = { $sign }{ $time }
change-against-earlier = 与更早的对局相比 { $change }

loss-slip = 失手
loss-misread = 看错定式
loss-needless-guess = 不必要的猜测
loss-luck = 运气不好
about-loss-slip = 单个数字就能看出是雷。
about-loss-misread = 用定式能看出是雷。
about-loss-needless-guess = 先走安全的格子就能确定。
about-loss-luck = 只能猜。
loss-games = { $games } 局
loss-without = { $games }。没有这一项，胜率会是 { $percent }%。
losses-now = 现在的胜率是 { $percent }%
losses-given-up = 放弃：{ $games }
losses-need-a-win = 先胜一局，才能算出没有各项时的胜率。
losses-need-games = 再有 { $games } 局，才能算出没有各项时的胜率。

import-heading = 在别处玩过？
import-about = 把 Arbiter、Viennasweeper 或 Metasweeper 的回放文件夹拖到这里，看看时间用在了哪里。它们不会计入你的记录。
import-choose = 选择文件夹…
import-is-reading = 正在读取回放 { $replay }/{ $replays }
import-stop = 到此为止
import-was-stopped = 已停止，读取了 { $replay }/{ $replays } 个回放
imported = 导入的
import-left-out = 跳过了 { $files } 个文件
import-and-more = 还有 { $files } 个。“akna coach”会全部列出。
no-replays-in-the-folder = 里面没有回放。回放的文件名以 .akna、.avf、.evf、.rawvf 或 .rmv 结尾。
folder-is-too-large = 里面的文件太多：上限为 { $most } 个。
coach-board-is-too-large = 棋盘太大，无法分析：上限为 { $most } 格。
coach-mines-were-shown = 这局显示过雷，用时没有意义。
coach-nothing-was-opened = 这局没有翻开任何格子。

drill = 练习
drill-length = 2 分钟
drill-pattern-rules = 每一题都要找{ $pattern }。
drill-no-flags = 不插旗清空棋盘
drill-no-flags-rules = 把雷记在心里，翻开安全的格子。
drill-golf-rules = 给数字周围的雷插旗，再点击数字。每次点击都计数，最多比标准杆多 { $over } 次。
drill-stay-near = 不跑远，清空棋盘
drill-stay-near-rules = 先处理完上次点击的附近，再去别处。
drill-guess = 立即猜最安全的格子
drill-guess-rules = 这里没有确定的格子，多想用处不大。
drill-from-a-game = 来自你的对局
drill-takes-no-flags = 这项练习不插旗。
drill-went-far = 太远了，打勾的格子就在附近，而且安全。
drill-poor-guess = 带星号的格子是更好的猜测。
drill-is-a-mine = 这是雷。打勾的格子安全，“提示”会说明原因。
drill-may-be-a-mine = 这可能是雷。打勾的格子安全，“提示”会说明原因。
drill-slips = 走错 { $slips } 次
drill-is-over = 现在去玩几局，“进步”会显示是否有改善。
about-drill-time = 这次练习剩余的时间。
about-drill-clicks = 这个棋盘上的每次点击都计数，无效的也算。
about-drill-solved = 没有走错、没用提示就解开的棋盘数。

coach-has-no-games = 还没有对局。请在窗口中玩几局，或指定回放或其文件夹。
coach-board = { $board }：{ $won }。
coach-board-with-wins = { $board }：{ $won }，平均用时 { $time }。
coach-line = { $name }：{ $detail }
coach-aside = { $words }（{ $aside }）
coach-away = 提示和离开的时间未计入：每局 { $time }。
coach-at-pace = 按自己节奏的操作

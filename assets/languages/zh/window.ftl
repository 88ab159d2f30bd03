title-playing = Akna · 剩 { $remaining } 格 · 第 { $turn } 步
title-won = Akna · 胜利
title-lost = Akna · 失败
cursor-at = 第 { $row } 行第 { $column } 列：{ $sight }
sight-number = { $count }
sight-hidden = 未翻开
sight-flag = 旗子
sight-mine = 雷

no-display = 没有可用于打开窗口的显示器，但可以用 `akna play` 在终端里玩。引擎的消息：{ $words }
no-graphics-driver = 没有可用的显卡驱动（Vulkan、Metal 或 DirectX 12），但可以用 `akna play` 在终端里玩。引擎的消息：{ $words }
window-failed = 窗口因错误而停止。可以用 `akna play` 在终端里玩。
bad-link = 无法打开链接中的棋盘。{ $cause }
browser-storage-failed = 浏览器未能保存（{ $cause }）。
page-says = { $words }

figure-mines = 雷数
figure-remaining = 剩余
figure-turn = 步数
figure-time = 时间
mode-game = 游戏
mode-test = 测试

tool-new = 新局
tool-retry = 重试
tool-hint = 提示
tool-odds = 概率
tool-undo = 撤销
tool-pause = 暂停
tool-resume = 继续
tool-replay = 回放
tool-flag = 插旗
tool-stop = 停止
tool-speed = { $times }×
tool-back = 上一步
tool-on = 下一步
tool-take-over = 从此接手
tool-close = 关闭
tool-cancel = 取消

tip-mouse = 点击任意格子开始。数字表示周围的雷数，右键插旗。
tip-touch = 轻触任意格子开始。数字表示周围的雷数，长按插旗。
tip-start = 请从标记的格子开始。
tip-take-back = 点击任意格子开始。在此之前，“撤销”可以找回刚放弃的那一局。
tip-start-or-take-back = 从标记的格子开始。在此之前，“撤销”可以找回刚放弃的那一局。
tip-zoom = 滚轮或双指缩放。按住 Shift 拖动，或在小地图上拖动来移动。
tip-assisted = 本局使用了辅助，不计入纪录。
paused = 已暂停
tip-paused = 计时已停止。点击棋盘或按 P 继续。
dealing = 正在寻找无需猜测的棋盘…
thinking = 思考中…
odds-exact = 每个数字是该格有雷的概率（百分比）。
odds-estimated = 局面过于复杂，无法精确计算：数字为估计的百分比。
hint-look-here = 标记的数字可以确定一个格子。再按一次提示，查看是哪一格以及原因。
hint-look-at-total = 数一数剩下的雷。再按一次提示，查看由此能确定什么。
solver-is-playing = 求解器正在玩。
you-won = 你赢了！
you-lost = 踩雷了！
new-best = 新的最佳时间！
result = { $seconds } 秒 · 3BV { $bbbv } · { $speed } 3BV/s · { $clicks } 次点击 · 效率 { $efficiency }
result-assisted = { $result } · 有辅助
replay-legend = 回放 · 猜测：被迫 { $forced } 次（圆点），多余 { $needless } 次（三角）
replay-is-gone = 这局的回放已不存在。
game-is-set-aside = 你的另一局已搁置。用菜单里的“继续对局”可以找回。
game-went-on-elsewhere = 这一局已在另一个窗口中继续。
game-ended-elsewhere = 那一局已在另一个窗口中结束。

menu = 菜单
menu-new-game = 新游戏…
menu-retry = 重玩此棋盘
menu-daily = 每日棋盘
menu-watch-solver = 观看求解器
menu-open-file = 打开回放或棋盘…
menu-continue = 继续对局…
continue = 继续对局
continue-none = 没有搁置的对局。因代码、文件、回放或每日棋盘而离开的对局会留在这里。
continue-progress = { $moves } 步 · { $seconds } 秒

new-game = 新游戏
start = 开始
level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-custom = { $size }，{ $mines } 颗雷
columns = 列数
rows = 行数
no-guess-switch = 无猜：仅凭推理即可完成
first-click = 第一次点击
first-click-opening = 翻开一片
first-click-safe = 必定安全
first-click-any = 可能是雷
win-rule = 获胜条件
win-reveal = 全部翻开
win-flags = 标出所有雷
win-either = 任一即可

options = 选项
theme = 主题
copy-theme = 复制为我的主题
theme-is-copied = 副本位于 { $folder }。在那里保存图片，游戏会立即显示。
theme-not-watched = 主题文件的改动要重新启动后才会显示：{ $cause }
language = 语言
language-en = English
language-hu = Magyar
language-zh = 简体中文
interface-scale = 界面缩放
option-mute = 静音
option-left-click-chords = 左键点击数字即连开
option-question-marks = 问号标记
option-open-on-press = 按下即翻开
option-swap-buttons = 交换鼠标左右键
option-reduced-motion = 减少动画
long-press-time = 长按所需时间

share = 分享
code-of-this-board = 此棋盘及起点的代码
code-fixes-the-board = 复制后会立即布雷，并为双方标出同一个起点。
copy-code = 复制代码
copy-link = 复制链接
copied = 已复制。
save-as = 将本局保存为
code-from-someone = 别人给的代码
paste-code = 粘贴代码…
exported = 已保存为 { $file }
not-exported = 无法保存 { $file }：{ $cause }
nowhere-to-export = 没有可用于保存的文件夹。请用 AKNA_HOME 指定一个。

records = 纪录
records-none = 不借助辅助完成一局，就会显示在这里。
records-games = 局数
records-win-rate = 胜率
records-streak = 连胜
records-best-streak = 最长连胜
records-best-times = 最佳时间
records-latest = 最近对局
records-progress = 每次获胜的秒数，从早到晚
records-export = 全部导出为 CSV
record-won = { $seconds } 秒 · { $speed } 3BV/s
record-lost = 未获胜
kind-no-guess = 无猜
kind-daily = 每日棋盘

help = 帮助
help-rules = 翻开所有不是雷的格子。数字表示周围八格中的雷数。周围的旗子数与数字相同时，连开即可翻开其余格子。
help-mouse = 鼠标
help-mouse-table =
    左键 | 翻开
    右键 | 插旗
    点击数字、中键或双键 | 连开
    滚轮 | 缩放
    Shift + 拖动、中键拖动 | 移动视图
help-keys = 键盘
help-keys-cursor = 移动光标（Shift：十格）
help-keys-cells = 翻开或连开、插旗
help-keys-games = 新局、选择新局、重试
help-keys-lists = 继续对局、记录
help-keys-advice = 提示、概率、撤销
help-keys-switches = 测试模式、暂停、静音
help-keys-watching = 观看求解器、回放、速度
help-keys-zoom = 放大、缩小、适应窗口
help-keys-menu = 菜单，可用 Tab 切换按钮
help-touch = 触屏
help-touch-table =
    轻触、长按 | 翻开或连开、插旗
    拖动、双指 | 移动视图、缩放
key-named = { $name }
key-with = { $modifier }+{ $key }
key-space = 空格

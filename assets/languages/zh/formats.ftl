not-this-format = 这不是 { $format } 格式的文件。
file-is-cut-off = 文件不完整：内容提前结束。
line-is-damaged = 第 { $line } 行已损坏。
layout-has-other-size = 文件已损坏：其布局与 { $size } 的棋盘不符。
layout-has-other-mines = 文件已损坏：声明有 { $stated } 颗雷，但布局中有 { $found } 颗。
recording-is-newer = 该对局由更新版本的 Akna 保存，格式版本为 { $version }。当前程序最高可读取版本 { $known }。
recording-undoes-too-much = 这局游戏撤销得太多：撤销的格子总共不能超过 { $most } 个。

code-is-mistyped = 这不是有效的对局代码。请检查是否有错漏的字符。
code-is-newer = 该对局代码需要更新版本的 Akna。

file-is-empty = 文件是空的。
cannot-read-ending = Akna 不认识这种文件。可读取的类型：{ $endings }，以及用 UTF-8 保存的文本。
cannot-write-ending = Akna 无法写入这种扩展名的文件。可写入的类型：{ $endings }
unknown-version = 这不是已知的 { $format } 文件：其声明的版本为 { $version }。
replay-has-unknown-event = 录像已损坏或类型未知：其中有类型为 { $code } 的事件。
replay-has-no-cell-size = 录像已损坏：格子宽度为 0 像素。
replay-has-other-rules = 该对局使用了 Akna 不支持的规则：{ $rule }。
rawvf-lacks = 文件不完整或不是 RAWVF：缺少“{ $key }:”一行。
rawvf-has-several-boards = 第 { $line } 行开始了另一个棋盘。Akna 每个文件只读取一个棋盘。
game-is-not-dealt = 该对局尚未布雷：还没有翻开任何格子。
layout-has-no-moves = 布局中没有操作，无法生成录像。请保存为 .mbf、.txt 或 .akna。
too-large-for-format = { $size } 的棋盘太大：{ $format } 格式每边最多为 { $most }。
format-has-no-undo = 该对局撤销过操作，此格式无法保存。请保存为 .akna。
format-has-no-win-by-flags = 该对局以插旗判定胜利，此格式无法保存。请保存为 .akna。

convert-onto-itself = 不能把文件转换到它自身。请另外指定输出文件。
stats-board = { $size }，{ $mines } 颗雷
stats-bbbv = 3BV：{ $bbbv }  空：{ $openings }  岛：{ $islands }
stats-won = 胜利，用时 { $seconds } 秒
stats-lost = 失败，用时 { $seconds } 秒
stats-unfinished = 未完成，已用 { $seconds } 秒
stats-speed = 已解 3BV：{ $solved }  3BV/s：{ $speed }  效率：{ $efficiency }
stats-clicks = 点击：左键 { $left } 次，右键 { $right } 次，双键 { $double } 次
stats-player = 玩家：{ $name }
stats-program = 程序：{ $name }
stats-other-outcome = 文件声明的结果与其操作在 Akna 规则下得到的结果不符。
stats-failed = { $files } 个文件中有 { $failed } 个无法读取。

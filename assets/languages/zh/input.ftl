not-text = 这不是 UTF-8 文本文件。如果它是文本，请用 UTF-8 编码重新保存。
no-board = 其中没有棋盘。
at-line-and-column = 第 { $line } 行第 { $column } 列：{ $cause }
not-in-a-layout = “{ $symbol }”不是格子。布局中 * 表示雷，. 或数字表示安全格。
not-in-a-position = “{ $symbol }”不是格子。局面中 . 表示未翻开，0 到 8 表示已翻开，! 或 F 表示旗子。
ragged-row = 这一行有 { $cells } 个格子，而第一行有 { $width } 个。
one-cell-a-field = 逗号、分号或制表符之间的每个字段必须正好是一个格子。
row-too-long = 每行最多 { $most } 个格子。
too-many-rows = 棋盘最多 { $most } 行。

bad-number = { $option } 不能为“{ $typed }”：须为 { $least } 到 { $most } 的整数。
bad-choice = { $option } 不能为“{ $typed }”：可选值为 { $choices }。
bad-size = “{ $typed }”不是有效的尺寸。请写成 N 或 列x行，如 9 或 30x16：每边须为 1 到 { $most }。
bad-mines = “{ $typed }”不是有效的雷数：{ $size } 的棋盘可放 0 到 { $most } 颗。
options-conflict = { $first } 和 { $second } 都会决定棋盘，请去掉其中一个。
board-differs = --board 的布局为 { $size }，有 { $mines } 颗雷。请去掉 --level、--size 和 --mines。
no-file-in-a-link = 链接不能指定文件。请把文件拖到页面上，或使用对局代码。

file-over-the-limit = 文件太大：上限为 { $most } MiB。
settings-too-large = 文件过大：上限为 { $most } kB。
io-not-found = 找不到该文件或文件夹。
io-is-a-folder = 这是文件夹，不是文件。
io-not-allowed = 没有权限，或磁盘为只读。
io-disk-full = 磁盘已满。
io-other = 系统报告：{ $reason }

about-file = { $file }：{ $cause }

side-out-of-range = 边长不能为 { $side }：每边须为 1 到 { $most }。
too-few-cells = 棋盘至少需要 2 个格子。
too-many-mines = 放不下 { $mines } 颗雷：{ $size } 的棋盘可放 0 到 { $most } 颗。
off-the-board = 第 { $row } 行第 { $column } 列在棋盘之外：行为 1 到 { $rows }，列为 1 到 { $columns }。

game-is-over = 本局已结束。
cell-is-flagged = 该格已插旗。请先取下旗子再翻开。
cell-is-open = 该格已经翻开。
cell-is-hidden = 只能对已翻开的数字进行连开。
cell-has-a-flag = 该格已经插了旗。
cell-has-no-flag = 该格没有旗子。
chord-needs-flags = 连开需要周围正好有 { $count } 面旗，现在有 { $flags } 面。
nothing-to-open = 该格周围已没有可翻开的格子。
nothing-to-undo = 没有可撤销的操作。

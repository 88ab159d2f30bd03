not-saved = Akna 无法保存，但你可以继续玩。{ $cause }
not-read = Akna 无法读取已保存的数据，但你可以继续玩。{ $cause }
file-is-kept = { $file }：{ $cause }该文件将原样保留，Akna 会改用新文件。
from-a-newer-release = 它来自较新版本的 Akna。
no-usable-file = 该文件及其所有替代文件都无法使用。
no-home-folder = 找不到主文件夹。请用 AKNA_HOME 指定一个。
